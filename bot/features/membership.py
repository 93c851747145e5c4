"""The bot joining and leaving chats, and groups changing their id."""

from telegram import ChatMember
from telegram.ext import filters

from bot.play.supergroup import follow_upgrade
from bot.routing.context import UpdateContext
from bot.routing.feature import Feature
from bot.routing.routes import Membership, Message
from bot.views.welcome import welcome


def _is_present(member: ChatMember) -> bool:
    gone = member.status in (ChatMember.LEFT, ChatMember.BANNED)
    return not gone and getattr(member, "is_member", True)


async def membership_changed(ctx: UpdateContext) -> None:
    change = ctx.update.my_chat_member
    assert change is not None
    if change.chat.id != ctx.chat.id:
        return  # the bot "leaves" a group that has been upgraded
    present = _is_present(change.new_chat_member)
    ctx.chat.muted = not present
    ctx.tx.chats.save(ctx.chat)
    ctx.tx.outbox.chats_to_serve.add(ctx.chat.id)
    if present and not _is_present(change.old_chat_member) and not ctx.place.is_private:
        await ctx.reply("welcome", welcome(ctx.t, in_private=False))


async def group_upgraded(ctx: UpdateContext) -> None:
    notice = ctx.message
    old_id = notice.migrate_from_chat_id or notice.chat_id
    await follow_upgrade(ctx, old_id, notice.migrate_to_chat_id or notice.chat_id)


FEATURE = Feature(
    routes=[
        Membership(membership_changed),
        Message(group_upgraded, filters.StatusUpdate.MIGRATE, "upgrade notice"),
    ]
)
