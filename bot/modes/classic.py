"""/play: a word from the pack, or from the list that stands in for it."""

from collections.abc import Sequence

from bot.dealing import check_available, deal_word, tell_choices
from bot.lifecycle import carry_on, new_record
from bot.modes.base import Mode
from bot.options import UnknownOption, parse_options
from bot.turn import Turn


class Classic(Mode):
    name = "classic"

    async def may_start(self, turn: Turn, arguments: Sequence[str]) -> bool:
        if not await turn.may_start(turn.chat.preferences.starters):
            return False
        try:
            await check_available(turn, parse_options(arguments))
        except UnknownOption as unknown:
            await tell_choices(turn, unknown)
            return False
        return True

    async def start(self, turn: Turn, arguments: Sequence[str]) -> None:
        deal = await deal_word(turn, parse_options(arguments))
        record = await new_record(turn, self, deal.entry, turn.player, language=deal.language)
        record.details.options = list(arguments)
        record.details.announced = deal.announced
        record.details.dealt_from_pack = deal.from_pack
        await carry_on(turn, record)
