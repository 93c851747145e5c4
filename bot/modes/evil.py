"""/play evil: the word keeps changing, as far as the board allows."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.lifecycle import carry_on, new_record
from bot.modes.classic import Classic
from bot.options import parse_options
from bot.scene import Scene
from bot.turn import Turn
from bot.views.view import View
from game import Entry, Move
from game.evil import EVIL_ATTEMPTS, dodge
from storage.games import GameRecord


class Evil(Classic):
    name = sequel = "evil"
    gives_hints = is_fair = False

    async def start(self, turn: Turn, arguments: Sequence[str]) -> None:
        language = parse_options(arguments).language or turn.language
        entries = turn.services.lexicon.entries(language)
        # This word settles only the length. A phrase's spaces would leave it nowhere to go.
        entry = turn.services.random.choice([e for e in entries if e.word.isalpha()] or entries)
        record = await new_record(
            turn, self, entry, turn.player, language=language, attempts=EVIL_ATTEMPTS
        )
        record.details.options = list(arguments)
        await carry_on(turn, record)

    def guess(self, scene: Scene, record: GameRecord, text: str, player: int) -> Move:
        lexicon, letters = scene.services.lexicon, record.game.alphabet
        record.game = game = dodge(record.game, text, lexicon.index(letters))
        entry = lexicon.look_up(game.word, letters.language) or Entry(game.word)
        record.details.definition, record.details.category = entry.clue, entry.category
        return game.guess(text, player)

    def running_view(
        self, scene: Scene, record: GameRecord, notes: Sequence[Markup | None]
    ) -> View:
        warning = scene.board_translator(record)("evil-warning")
        return super().running_view(scene, record, [warning, *notes])
