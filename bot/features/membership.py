"""The bot joining and leaving chats, what it can hear in them, and groups changing their id."""

from dataclasses import dataclass

from telegram import Bot, ChatMember
from telegram.ext import filters

from bot.play.barring import bar_player
from bot.play.boards import hears_talk, show_board
from bot.play.context import GREETED_IN, MAY_PIN, PlaceContext
from bot.play.lookups import Lookup, is_present
from bot.play.not_possible import NotPossible
from bot.play.supergroup import MOVE_HISTORY, follow_upgrade
from bot.play.timers import NoPayload, Timer
from bot.routing import dialogues
from bot.routing.context import UpdateContext
from bot.routing.feature import Feature
from bot.routing.routes import Handler, Membership, Message
from bot.views.welcome import welcome
from storage.games.records import GameRecord


@dataclass(frozen=True)
class HearsTalk(Lookup[bool]):
    """Whether a group's plain messages reach the bot, as set when it was added there."""

    chat_id: int

    async def fetch(self, bot: Bot) -> bool:
        if (await bot.get_me()).can_read_all_group_messages:
            return True
        member = await bot.get_chat_member(self.chat_id, bot.id)
        return member.status == ChatMember.ADMINISTRATOR


async def _learn_hearing(ctx: PlaceContext, _payload: NoPayload) -> None:
    hears, assumed = ctx.answer_or_rerun(HearsTalk(ctx.chat.id)), hears_talk(ctx)
    if hears is not None:
        ctx.chat.hears_talk = hears
        ctx.tx.chats.save(ctx.chat)
        if hears != assumed and (record := await ctx.running()):
            await show_board(ctx, record)


LEARN_HEARING = Timer("hearing", NoPayload, _learn_hearing)


async def _game_started(ctx: PlaceContext, _record: GameRecord) -> None:
    if ctx.chat.hears_talk is None and not (ctx.place.is_private or ctx.place.inline_id):
        await LEARN_HEARING.set(ctx, ctx.now, NoPayload())


async def membership_changed(ctx: UpdateContext) -> None:
    change = ctx.update.my_chat_member
    assert change is not None
    if change.chat.id != ctx.chat.id:
        return  # the bot "leaves" a group that has been upgraded
    if ctx.place.is_private and not await ctx.tx.chats.get(ctx.chat.id):
        return  # blocking the bot after /forgetme must not put the player's id back
    present = is_present(change.new_chat_member)
    ctx.chat.muted = not present
    if not ctx.place.is_private:
        ctx.chat.preferences[MAY_PIN] = bool(
            getattr(change.new_chat_member, "can_pin_messages", False)
        )
    ctx.tx.chats.save(ctx.chat)
    ctx.tx.outbox.serve(ctx.chat.id)
    for listener in ctx.services.hooks.bot_blocked if ctx.place.is_private and not present else ():
        await listener(ctx)
    if present and not ctx.place.is_private:
        await LEARN_HEARING.set(ctx, ctx.now, NoPayload())
        if not is_present(change.old_chat_member):
            if ctx.chat.language is None:
                ctx.chat.preferences[GREETED_IN] = ctx.language
            await ctx.reply("welcome", welcome(ctx.t, in_private=False))


async def group_upgraded(ctx: UpdateContext) -> None:
    notice = ctx.message
    old_id = notice.migrate_from_chat_id or notice.chat_id
    await follow_upgrade(ctx, old_id, notice.migrate_to_chat_id or notice.chat_id)


async def member_gone(ctx: UpdateContext) -> None:
    """Bar a member who was thrown out, so that they cannot reach the group from private."""
    gone = ctx.message.left_chat_member
    if gone and gone.id not in (ctx.player_id, ctx.services.bot_id):
        await dialogues.withdraw_all(ctx, gone.id)
        await bar_player(ctx, gone.id, NotPossible("thrown-out"))


async def topic_reopened(ctx: UpdateContext) -> None:
    await ctx.tx.outbox.unpark(ctx.place)


def _notice(handler: Handler, which: filters.BaseFilter) -> Message:
    return Message(handler, which, "notice", despite_erasure=True)


FEATURE = Feature(
    routes=[
        Membership(membership_changed),
        _notice(member_gone, filters.StatusUpdate.LEFT_CHAT_MEMBER),
        _notice(topic_reopened, filters.StatusUpdate.FORUM_TOPIC_REOPENED),
        _notice(group_upgraded, filters.StatusUpdate.MIGRATE),
    ],
    timers=[LEARN_HEARING, MOVE_HISTORY],
    game_started=_game_started,
)
