"""A lobby, three rounds taken in turns, and a podium. Each round is a game."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from markupsafe import Markup

from bot.base.i18n import Translator
from bot.features.match import views
from bot.play.boards import Repost, show_board
from bot.play.context import PlaceContext
from bot.play.lifecycle import await_move, begin, finish
from bot.play.mode import more_buttons
from bot.play.not_possible import NotPossible
from bot.play.player import Player
from bot.play.starting import DealtMode, dealt_record
from bot.play.word_choice import put_back
from bot.views.board import dealt_as, the_word
from bot.views.names import name_in, user_text
from bot.views.view import View, one_row
from game import Award, Move, Outcome
from game.match import ROUNDS, TURN_SECONDS, Match, Seat
from storage.games.records import GameRecord

_LOBBY_SECONDS = 10 * 60


@contextmanager
def changing(record: GameRecord) -> Iterator[Match]:
    match = record.state(Match)
    yield match
    record.keep_state(match)


def _has_next_round(record: GameRecord) -> bool:
    return record.game.outcome is not None and record.state(Match).round < ROUNDS


class TurnMatch(DealtMode):
    name = "match"
    gives_hints = False
    waits_afresh_after_outage = True

    async def check_start(
        self, ctx: PlaceContext, player: Player | None, arguments: Sequence[str]
    ) -> None:
        if ctx.place.is_private:
            raise NotPossible("match-needs-group")
        await super().check_start(ctx, player, arguments)

    async def deal(
        self, ctx: PlaceContext, player: Player | None, arguments: Sequence[str]
    ) -> GameRecord:
        match = Match(seats=[Seat(player=player.id)] if player else [])
        return await self._new_round(ctx, match, player, arguments)

    def check_move(self, record: GameRecord, player: int) -> None:
        match = record.state(Match)
        if not match.round:
            raise NotPossible("match-not-started")
        if player not in match.players:
            raise NotPossible("match-join-first")
        if player != match.players[0]:
            raise NotPossible("match-wait-your-turn")

    def guess(self, ctx: PlaceContext, record: GameRecord, text: str, player: int) -> Move:
        move = record.game.guess(text, player)
        with changing(record) as match:
            # Whoever ends a round does not also open the next.
            match.moved(keeps_turn=bool(move.revealed) and not record.game.outcome)
        return move

    def seconds_allowed(self, record: GameRecord) -> float:
        return TURN_SECONDS if record.state(Match).round else _LOBBY_SECONDS

    async def handle_deadline(self, ctx: PlaceContext, record: GameRecord) -> bool:
        with changing(record) as match:
            if not match.round:
                return False
            late, dropped = match.players[0], match.time_out()
        if match.has_enough_players:
            t, name = ctx.board_translator(record), user_text(name_in(record, late))
            news = t("match-dropped" if dropped else "match-too-slow", name=name)
            await await_move(ctx, record, news=news, repost=Repost.ALWAYS)
        return match.has_enough_players

    async def remove_player(self, ctx: PlaceContext, record: GameRecord, player: int) -> None:
        await self.unseat(ctx, record, player, keeps_points=False)

    async def bar_player(
        self, ctx: PlaceContext, record: GameRecord, player: int, why: NotPossible
    ) -> None:
        if player in record.state(Match).players:
            await self.unseat(ctx, record, player, keeps_points=True)

    def check_exit(self, record: GameRecord, player: int | None) -> None:
        super().check_exit(record, player)
        if player not in record.state(Match).players:
            raise NotPossible("match-exit-after-leaving")

    async def score(
        self, ctx: PlaceContext, record: GameRecord, quitter: int | None
    ) -> list[Award]:
        earned = await super().score(ctx, record, quitter)
        with changing(record) as match:
            if quitter is not None and quitter in match.players and not record.game.outcome:
                match.leave(quitter, keeps_points=True)  # or a leader could stop it and take gold
            match.credit(earned)
        return earned

    async def after_result(self, ctx: PlaceContext, record: GameRecord) -> None:
        if not record.state(Match).round:
            await put_back(ctx, record)
        elif _has_next_round(record):
            match = record.state(Match)
            match.round += 1
            following = await self._new_round(ctx, match, None, record.details.options)
            following.names = dict(record.names)
            following.details.tags = dict(record.details.tags)
            following.details.starter = record.details.starter
            await begin(ctx, following)

    def shows_word(self, record: GameRecord) -> bool:
        return record.state(Match).round > 0

    def titles(self, t: Translator, record: GameRecord) -> list[Markup]:
        return [t("mode-match"), *dealt_as(t, record.details)]

    def verdict(self, t: Translator, record: GameRecord) -> Markup:
        game = record.game
        solver = user_text(name_in(record, game.moves[-1].player)) if game.moves else ""
        word = the_word(record)
        return t("match-round-over", outcome=str(record.outcome), name=solver, word=word)

    def running_view(
        self, ctx: PlaceContext, record: GameRecord, notes: Sequence[Markup | None]
    ) -> View:
        t, match = ctx.board_translator(record), record.state(Match)
        if not match.round:
            return views.lobby(t, record, match, notes[0])
        return views.round_board(t, record, self.titles(t, record), match, notes)

    def final_view(self, ctx: PlaceContext, record: GameRecord, earned: Sequence[Award]) -> View:
        t, match = ctx.board_translator(record), record.state(Match)
        if not match.round:
            return View(t("match-cancelled"), summary=t("match-cancelled"))
        board = super().final_view(ctx, record, earned)
        if _has_next_round(record):
            return View(board.text, one_row(more_buttons(ctx, record)), board.summary)
        return views.with_podium(t, board, record, match)

    async def _new_round(
        self, ctx: PlaceContext, match: Match, starter: Player | None, options: Sequence[str]
    ) -> GameRecord:
        record = await dealt_record(ctx, self, starter, ctx.services.vocabulary.parse(options))
        # A match's points go to its chat alone, and its turns keep it fair.
        details = record.details
        details.dealt_from_pack = details.cool_down = details.fair_share = False
        details.active_at = {}
        record.keep_state(match)
        return record

    async def replace_blocked_word(self, ctx: PlaceContext, record: GameRecord) -> None:
        """Deal again if the word, dealt when the lobby opened, has been blocked since."""
        if record.game.word in ctx.services.lexicon.blocked:
            other = await self._new_round(ctx, record.state(Match), None, record.details.options)
            record.game, record.details.definition = other.game, other.details.definition
            record.details.category = other.details.category

    async def unseat(
        self, ctx: PlaceContext, record: GameRecord, player: int, *, keeps_points: bool
    ) -> None:
        with changing(record) as match:
            had_the_turn = match.round and player == match.players[0]
            match.leave(player, keeps_points=keeps_points)
        news = None
        if keeps_points and match.round:
            name = user_text(name_in(record, player))
            news = ctx.board_translator(record)("match-has-left", name=name)
        if not match.seats or (match.round and not match.has_enough_players):
            await finish(ctx, record, Outcome.GIVEN_UP)
        elif had_the_turn:
            await await_move(ctx, record, news=news)
        else:
            ctx.tx.games.save(record)
            await show_board(ctx, record, news=news)


MATCH = TurnMatch()
