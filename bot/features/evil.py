"""/play evil: the word keeps changing, as far as the board allows."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.play.chat_settings import word_language
from bot.play.context import PlaceContext
from bot.play.player import Player
from bot.play.starting import DealtMode, new_record
from bot.routing.feature import Feature, PlayOption
from bot.views.view import View
from game import Entry, Move
from game.evil import EVIL_ATTEMPTS, dodge
from storage.games.records import GameRecord


class Evil(DealtMode):
    name, title = "evil", "mode-evil"
    tip = "tip-evil"
    takes = ("language",)
    gives_hints = word_is_fixed = False

    async def deal(
        self, ctx: PlaceContext, player: Player | None, arguments: Sequence[str]
    ) -> GameRecord:
        language = ctx.services.vocabulary.parse(arguments).language or word_language(ctx)
        entries = ctx.services.lexicon.entries(language)
        # This word settles only the length. A phrase's spaces would leave it nowhere to go.
        entry = ctx.services.random.choice([e for e in entries if e.word.isalpha()] or entries)
        language = ctx.services.lexicon.played_in(language)
        record = await new_record(
            ctx, self, entry, player, language=language, attempts=EVIL_ATTEMPTS
        )
        record.details.options = list(arguments)
        return record

    def guess(self, ctx: PlaceContext, record: GameRecord, text: str, player: int) -> Move:
        lexicon, letters = ctx.services.lexicon, record.game.alphabet
        record.game = game = dodge(record.game, text, lexicon.index(letters))
        entry = lexicon.look_up(game.word, letters.language) or Entry(game.word)
        record.details.definition, record.details.category = entry.clue, entry.category
        return game.guess(text, player)

    def running_view(
        self, ctx: PlaceContext, record: GameRecord, notes: Sequence[Markup | None]
    ) -> View:
        warning = ctx.board_translator(record)("evil-warning")
        return super().running_view(ctx, record, [warning, *notes])


EVIL = Evil()
FEATURE = Feature(modes=[EVIL], play_options=[PlayOption(EVIL, "variant-evil", inline=True)])
