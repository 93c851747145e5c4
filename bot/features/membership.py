"""The bot joining and leaving chats, what it can hear in them, and groups changing their id."""

from dataclasses import dataclass

from telegram import Bot, ChatMember
from telegram.ext import filters

from bot.play.boards import hears_talk, show_board
from bot.play.context import PlaceContext
from bot.play.lookups import Lookup
from bot.play.supergroup import MOVE_HISTORY, follow_upgrade
from bot.play.timers import NoPayload, Timer
from bot.routing.context import UpdateContext
from bot.routing.feature import Feature
from bot.routing.routes import Membership, Message
from bot.views.welcome import welcome
from storage.games import GameRecord


@dataclass(frozen=True)
class HearsTalk(Lookup[bool]):
    """Whether a group's plain messages reach the bot, as of its being added there."""

    chat_id: int

    async def fetch(self, bot: Bot) -> bool:
        if (await bot.get_me()).can_read_all_group_messages:
            return True
        member = await bot.get_chat_member(self.chat_id, bot.id)
        return member.status == ChatMember.ADMINISTRATOR


async def _learn_hearing(ctx: PlaceContext, _payload: NoPayload) -> None:
    hears, assumed = ctx.ask(HearsTalk(ctx.chat.id)), hears_talk(ctx)
    if hears is not None:
        ctx.chat.hears_talk = hears
        ctx.tx.chats.save(ctx.chat)
        if hears != assumed and (record := await ctx.running()):
            await show_board(ctx, record)


LEARN_HEARING = Timer("hearing", NoPayload, _learn_hearing)


async def _game_started(ctx: PlaceContext, _record: GameRecord) -> None:
    if ctx.chat.hears_talk is None and not (ctx.place.is_private or ctx.place.inline_id):
        await LEARN_HEARING.set(ctx, ctx.now, NoPayload())


def _is_present(member: ChatMember) -> bool:
    gone = member.status in (ChatMember.LEFT, ChatMember.BANNED)
    return not gone and getattr(member, "is_member", True)


async def membership_changed(ctx: UpdateContext) -> None:
    change = ctx.update.my_chat_member
    assert change is not None
    if change.chat.id != ctx.chat.id:
        return  # the bot "leaves" a group that has been upgraded
    if ctx.place.is_private and not await ctx.tx.chats.get(ctx.chat.id):
        return  # blocking the bot after /forgetme must not put the player's id back
    present = _is_present(change.new_chat_member)
    ctx.chat.muted = not present
    ctx.tx.chats.save(ctx.chat)
    ctx.tx.outbox.serve(ctx.chat.id)
    if present and not ctx.place.is_private:
        await LEARN_HEARING.set(ctx, ctx.now, NoPayload())
        if not _is_present(change.old_chat_member):
            await ctx.reply("welcome", welcome(ctx.t, in_private=False))


async def group_upgraded(ctx: UpdateContext) -> None:
    notice = ctx.message
    old_id = notice.migrate_from_chat_id or notice.chat_id
    await follow_upgrade(ctx, old_id, notice.migrate_to_chat_id or notice.chat_id)


FEATURE = Feature(
    routes=[
        Membership(membership_changed),
        Message(
            group_upgraded, filters.StatusUpdate.MIGRATE, "upgrade notice", despite_erasure=True
        ),
    ],
    timers=[LEARN_HEARING, MOVE_HISTORY],
    game_started=_game_started,
)
