"""The bot joining and leaving chats, and groups changing their id."""

from telegram import ChatMember
from telegram.ext import filters

from bot.handlers.basics import greet
from bot.intake.routing import Routes
from bot.turn import Turn
from bot.upgrade import follow_upgrade


def _is_present(member: ChatMember) -> bool:
    gone = member.status in (ChatMember.LEFT, ChatMember.BANNED)
    return not gone and getattr(member, "is_member", True)


async def membership_changed(turn: Turn) -> None:
    change = turn.update.my_chat_member
    assert change is not None
    if change.chat.id != turn.chat.id:
        return  # the bot "leaves" a group that has been upgraded
    present = _is_present(change.new_chat_member)
    turn.chat.muted = not present
    turn.tx.chats.save(turn.chat)
    turn.tx.outbox.chats_to_serve.add(turn.chat.id)
    if present and not _is_present(change.old_chat_member) and not turn.place.is_private:
        await greet(turn)


async def group_upgraded(turn: Turn) -> None:
    notice = turn.message
    old_id = notice.migrate_from_chat_id or notice.chat_id
    await follow_upgrade(turn, old_id, notice.migrate_to_chat_id or notice.chat_id)


def setup(routes: Routes) -> None:
    routes.membership(membership_changed)
    routes.message(filters.StatusUpdate.MIGRATE, group_upgraded)
