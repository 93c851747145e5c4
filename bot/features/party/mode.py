"""Each word of a party is a game. It waits a moment, is posted, and then runs against the clock."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from markupsafe import Markup

from bot.base.i18n import Translator
from bot.features.party import calls, views
from bot.play.boards import Repost, board_slot
from bot.play.chat_settings import CLUES
from bot.play.context import PlaceContext
from bot.play.lifecycle import await_move, begin, finish, take_down
from bot.play.mode import GROUP_IDLE_SECONDS
from bot.play.not_possible import NotPossible
from bot.play.options import Options
from bot.play.player import Player
from bot.play.starting import DealtMode, dealt_record
from bot.play.word_choice import put_back
from bot.views.board import dealt_as, running_board
from bot.views.view import View
from game import Award, Move, Outcome, draw_gallows
from game.party import (
    CLUE_STEP,
    GAP_SECONDS,
    MISSES_EACH,
    STEP_SECONDS,
    STEPS,
    WORDS,
    Party,
    PartyGame,
    party_awards,
)
from storage.games.records import ERASED_PLAYER, PARTY, Clues, GameRecord

_POST_AGAIN_SECONDS = 30
_STUCK_SECONDS = 10  # for a board, more than a busy group's own pace explains


@dataclass(kw_only=True)
class WordOfParty:
    party: Party = field(default_factory=Party)
    number: int = 1
    gives_clue: bool = True
    step: int = 0
    # These are by the deadline clock.
    shows_at: float | None = None  # while it waits its turn
    started_at: float | None = None  # once its board is out or, if auto-play posted it, touched
    waits_until: float | None = None  # for that


class PartyMode(DealtMode):
    name = PARTY
    gives_hints, is_hectic = False, True

    async def check_start(
        self, ctx: PlaceContext, player: Player | None, arguments: Sequence[str]
    ) -> None:
        if ctx.place.is_private or ctx.place.inline_id:
            raise NotPossible("party-needs-group")
        await super().check_start(ctx, player, arguments)

    async def deal(
        self, ctx: PlaceContext, player: Player | None, arguments: Sequence[str]
    ) -> GameRecord:
        return await self._new_word(
            ctx, player, ctx.services.vocabulary.parse(arguments), WordOfParty()
        )

    async def post_unasked(self, ctx: PlaceContext, options: Options, until: float) -> None:
        state = WordOfParty(waits_until=ctx.deadline_now + until - ctx.now)
        record = await self._new_word(ctx, None, options, state)
        record.details.is_unasked = True
        await begin(ctx, record)

    async def _new_word(
        self, ctx: PlaceContext, starter: Player | None, options: Options, state: WordOfParty
    ) -> GameRecord:
        record = await dealt_record(ctx, self, starter, options, frozenset(state.party.words))
        record.game = PartyGame(record.game.word, record.game.alphabet, MISSES_EACH)
        details = record.details
        details.dealt_from_pack = details.cool_down = details.fair_share = (
            details.is_last_of_list
        ) = False
        details.clues = Clues.SHOWN if CLUES.of(ctx) is Clues.SHOWN else Clues.OFF
        details.active_at, state.gives_clue = {}, CLUES.of(ctx) is not Clues.OFF
        if state.number == 1 and (own := await ctx.tx.lists.get(details.list_id)):
            state.party.total = min(WORDS, own.size)
        record.keep_state(state)
        return record

    # The clock

    def deadline(self, ctx: PlaceContext, record: GameRecord) -> float:
        state = record.state(WordOfParty)
        if state.started_at is not None:
            return state.started_at + (state.step + 1) * STEP_SECONDS
        return state.shows_at or state.waits_until or ctx.deadline_now + _POST_AGAIN_SECONDS

    async def board_is_out(self, ctx: PlaceContext, record: GameRecord, message_id: int) -> None:
        if not record.details.is_unasked:
            _start_clock(ctx, record)
            record.deadline = self.deadline(ctx, record)
            ctx.tx.games.save(record)
        if record.state(WordOfParty).number == 1:
            await calls.call_members(ctx, record, message_id)

    def guess(self, ctx: PlaceContext, record: GameRecord, text: str, player: int) -> Move:
        game, earlier = record.game, record.state(WordOfParty).party.words
        if (
            earlier
            and len(text) > 1
            and game.alphabet.as_guessed(text)
            == game.alphabet.fold(earlier[-1])
            != game.alphabet.fold(game.word)
        ):
            raise NotPossible("party-too-late", word=game.alphabet.capitals(earlier[-1]))
        move = super().guess(ctx, record, text, player)
        if record.details.is_unasked:
            _start_clock(ctx, record)
        return move

    async def handle_deadline(self, ctx: PlaceContext, record: GameRecord) -> bool:
        state, owed_since = record.state(WordOfParty), (await board_slot(ctx, record)).owed_since
        if state.shows_at is not None:
            state.shows_at, record.last_move_at = None, ctx.now
        elif state.started_at is None:  # its board has not been posted
            if ctx.now - record.last_move_at > GROUP_IDLE_SECONDS:
                await take_down(ctx, record)
                for listener in ctx.services.hooks.game_dropped:
                    await listener(ctx)
                return True
        elif owed_since and _STUCK_SECONDS < ctx.now - owed_since < GROUP_IDLE_SECONDS:
            state.started_at += STEP_SECONDS
        else:
            state.step += 1
        record.keep_state(state)
        if state.step == STEPS:
            await finish(ctx, record, Outcome.EXPIRED)
            return True
        if state.step == CLUE_STEP and state.gives_clue:
            record.details.clues = Clues.SHOWN
        await await_move(ctx, record, repost=Repost.IF_BURIED if state.step else Repost.NEVER)
        return True

    # The players

    async def remove_player(self, ctx: PlaceContext, record: GameRecord, player: int) -> None:
        state = record.state(WordOfParty)
        state.party.remove(player)
        record.keep_state(state)
        ctx.tx.games.save(record)

    async def bar_player(
        self, ctx: PlaceContext, record: GameRecord, player: int, why: NotPossible
    ) -> None:
        record.details.unscored.append(player)
        await self.remove_player(ctx, record, player)

    def is_abandoned(self, record: GameRecord, now: float) -> bool:
        return False

    def check_exit(self, record: GameRecord, player: int | None) -> None:
        if player is None or player != record.details.starter:
            raise NotPossible("party-not-yours")

    async def score(
        self, ctx: PlaceContext, record: GameRecord, quitter: int | None
    ) -> list[Award]:
        """A word that is cut short earns nothing, or its leader could end it at the best moment."""
        state, left_out = record.state(WordOfParty), {ERASED_PLAYER, *record.details.unscored}
        earned = [] if record.outcome is Outcome.GIVEN_UP else party_awards(record.game)
        state.party.add(record.game, earned)
        if record.outcome is Outcome.GIVEN_UP:
            state.party.ended_by = quitter or ERASED_PLAYER
        elif record.details.list_id and not await ctx.tx.lists.get(record.details.list_id):
            state.party.total = len(state.party.words)
        for player in left_out:
            state.party.remove(player)
        record.keep_state(state)
        await ctx.tx.party_calls.note_answers(ctx.chat.id, record.game.guessers)
        return earned

    async def after_result(self, ctx: PlaceContext, record: GameRecord) -> None:
        state = record.state(WordOfParty)
        if not self.has_board(record):
            await put_back(ctx, record)
        if _is_the_last(record, state.party):
            return
        following = WordOfParty(
            party=state.party, number=state.number + 1, shows_at=ctx.deadline_now + GAP_SECONDS
        )
        options = ctx.services.vocabulary.parse(record.details.options)
        new = await self._new_word(ctx, None, options, following)
        new.details.starter, new.details.locale = record.details.starter, record.details.locale
        for player in {*state.party.scores, state.party.solver, record.details.starter}:
            if player and player in record.names:
                new.add_player(
                    player, record.names[player], record.details.tags.get(str(player), "")
                )
        await begin(ctx, new)

    # Showing

    def has_board(self, record: GameRecord) -> bool:
        return record.state(WordOfParty).shows_at is None

    def shows_word(self, record: GameRecord) -> bool:
        return self.has_board(record)

    def is_sequel(self, record: GameRecord) -> bool:
        return record.state(WordOfParty).number > 1

    def check_move(self, record: GameRecord, player: int) -> None:
        if not self.has_board(record):
            raise NotPossible("board-not-out")

    def titles(self, t: Translator, record: GameRecord) -> list[Markup]:
        state = record.state(WordOfParty)
        progress = t("run-progress", number=state.number, total=state.party.total)
        return [t("mode-party"), progress, *dealt_as(t, record.details)]

    def running_view(
        self, ctx: PlaceContext, record: GameRecord, notes: Sequence[Markup | None]
    ) -> View:
        t, state, (news, how) = ctx.board_translator(record), record.state(WordOfParty), notes
        seconds = (STEPS - state.step) * STEP_SECONDS
        clock = t("party-waits") if record.gives_way else t("party-time", seconds=seconds)
        so_far = views.so_far(t, record, state.party) if state.number > 1 else views.rules(t, how)
        keys = [calls.call_button(t)] * record.gives_way
        return running_board(
            t, record, self.titles(t, record), [clock, news, so_far], keys, _gallows(state)
        )

    def final_view(self, ctx: PlaceContext, record: GameRecord, earned: Sequence[Award]) -> View:
        t, state = ctx.board_translator(record), record.state(WordOfParty)
        word = views.result(t, record, self.titles(t, record), earned, _gallows(state))
        if not _is_the_last(record, state.party):
            return word
        return views.ending(
            t, record, state.party, word if self.has_board(record) else View(Markup())
        )


def _start_clock(ctx: PlaceContext, record: GameRecord) -> None:
    if (state := record.state(WordOfParty)).started_at is None:
        record.keep_state(replace(state, started_at=ctx.deadline_now))


def _is_the_last(record: GameRecord, party: Party) -> bool:
    return party.is_over or record.outcome is Outcome.GIVEN_UP


def _gallows(state: WordOfParty) -> str:
    return draw_gallows(state.step, STEPS)


MODE = PartyMode()
