"""`check --chat`: the calls that play depends on, made in a real chat and then cleaned up."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any

from telegram import Bot, ChatMember
from telegram.error import ChatMigrated, RetryAfter, TelegramError

from bot.base.api import build_application, is_network_fault
from bot.base.i18n import DEFAULT_LANGUAGE, Translator
from bot.base.settings import load_settings
from bot.base.worker import seconds_to_wait
from bot.cli.diagnosis import Finding, Verdict
from bot.delivery.batching import Outgoing
from bot.delivery.sending import api_call
from bot.views.board import running_board
from bot.views.card import stats_card
from bot.views.view import View
from game import Game, alphabet
from game.rating import Rating
from game.scoring import Tally
from storage.games.records import Details, GameRecord
from storage.messaging.outbox import Kind, Slot
from storage.place import Place

# Each key is a phrase in Telegram's answer, in lower case.
_ADVICE = {
    "chat not found": "Check the id, with its minus sign for a group. Add the bot to the group, "
    "or send it /start in private.",
    "initiate conversation": "Send the bot /start from that account first.",
    "blocked": "Unblock the bot in that account.",
    "kicked": "Add the bot to the group again.",
    "not a member": "Add the bot to the group.",
    "photos": "Allow members to send photos there, or make the bot an admin. Until then, "
    '"My stats" comes as text.',
    "rights": "Allow the bot to write there, or make it an admin.",
    "chat_admin_required": "Make the bot an admin there.",
    "topic_closed": "Reopen the General topic for this check.",
}


async def try_chat(chat_id: int) -> list[Finding]:
    """Try a chat without taking updates or opening the database, so a running bot goes on."""
    bot: Bot = build_application(load_settings()).bot
    trial = _Trial(bot, Place(chat_id))
    try:
        async with bot:
            await trial.run()
    except TelegramError as error:
        trial.findings.append(Finding(Verdict.FAULT, "Chat", _explain(error)))
    return trial.findings


class _Trial:
    def __init__(self, bot: Bot, place: Place) -> None:
        self._bot = bot
        self._place = place
        self._t = Translator(DEFAULT_LANGUAGE)
        self._game = Game("check", alphabet(DEFAULT_LANGUAGE))
        self._posted: list[int] = []
        self.findings: list[Finding] = []

    async def run(self) -> None:
        if not await self._step("Post a board", self._post_board):
            return
        try:
            await self._step("Edit it", self._edit_board)
            await self._step("Send a picture", self._send_picture)
            if not self._place.is_private:
                await self._step("Look up the admins", self._look_up_admins)
                await self._step("The bot's rights", self._look_up_rights)
        finally:
            await self._step("Delete what was posted", self._delete)

    async def _step(self, subject: str, step: Callable[[], Awaitable[str]]) -> bool:
        try:
            self.findings.append(Finding(Verdict.GOOD, subject, await step()))
        except TelegramError as error:
            self.findings.append(Finding(Verdict.FAULT, subject, _explain(error)))
            return False
        return True

    async def _post_board(self) -> str:
        self._posted.append((await self._send(self._board()))["message_id"])
        return "done."

    async def _edit_board(self) -> str:
        self._game.guess("c")
        await self._send(self._board(), editing=self._posted[0])
        return "done."

    async def _send_picture(self) -> str:
        card = stats_card(self._t, self._bot.first_name, Tally(), Rating())
        self._posted.append((await self._send(card))["message_id"])
        return "done."

    async def _look_up_admins(self) -> str:
        admins = await self._bot.get_chat_administrators(self._place.chat_id)
        return f"{sum(not admin.user.is_bot for admin in admins)} can be seen."

    async def _look_up_rights(self) -> str:
        member = await self._bot.get_chat_member(self._place.chat_id, self._bot.id)
        if member.status != ChatMember.ADMINISTRATOR:
            return (
                "not an admin, which is enough to play. As one, it would also see anonymous "
                "admins and plain letters, and could delete a secret typed in the group."
            )
        may_delete = getattr(member, "can_delete_messages", False)
        return f"an admin, {'with' if may_delete else 'without'} the right to delete messages."

    async def _delete(self) -> str:
        deletions = [self._bot.delete_message(self._place.chat_id, each) for each in self._posted]
        for outcome in await asyncio.gather(*deletions, return_exceptions=True):
            if isinstance(outcome, BaseException):
                raise outcome
        return "done."

    def _board(self) -> View:
        record = GameRecord(
            id=0,
            place=self._place,
            mode="",
            game=self._game,
            details=Details(locale=DEFAULT_LANGUAGE),
            started_at=0,
            last_move_at=0,
        )
        return running_board(self._t, record, [self._t("inline-title")], [], [])

    async def _send(self, view: View, editing: int | None = None) -> Any:
        """Send a view by the very call that the bot would make."""
        slot = Slot(key="", place=self._place, kind=Kind.REPLY, is_notice=True)
        outgoing = Outgoing(
            slots=[slot], content=view.to_content(DEFAULT_LANGUAGE), message_id=editing
        )
        return await self._bot.do_api_request(*await api_call(outgoing))


def _explain(error: TelegramError) -> str:
    if isinstance(error, ChatMigrated):
        return f"that group has become a supergroup. Check again with --chat {error.new_chat_id}."
    if isinstance(error, RetryAfter):
        return f"the chat is at its flood limit. Check again in {seconds_to_wait(error):g} s."
    if is_network_fault(error):
        return f"no proper answer came ({error}). Check the network, and try again."
    said = error.message.lower()
    advice = next((advice for text, advice in _ADVICE.items() if text in said), None)
    otherwise = "Check the bot's rights there, and remove by hand whatever it has left."
    return f"Telegram said “{error.message}”. {advice or otherwise}"
