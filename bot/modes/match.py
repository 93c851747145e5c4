"""/match: a lobby, three rounds taken in turns, and a podium. Each round is a game."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict

from markupsafe import Markup

from bot.dealing import deal_word
from bot.handlers.playing import launch, resume
from bot.i18n import Translator
from bot.intake.routing import GROUP, PRIVATE, Routes, State
from bot.lifecycle import carry_on, finish, new_record, show_board
from bot.modes.base import Mode
from bot.options import Options
from bot.scene import Scene
from bot.turn import Player, Turn
from bot.views import match as views
from bot.views.names import inert
from bot.views.view import View
from game import Award, Move, Outcome
from game.match import MAX_PLAYERS, MIN_PLAYERS, ROUNDS, TURN_SECONDS, Match, Seat
from storage.games import GameRecord

_LOBBY_SECONDS = 10 * 60


def _read(record: GameRecord) -> Match:
    state = record.details.state
    seats, departed = ([Seat(**seat) for seat in state[part]] for part in ("seats", "departed"))
    return Match(seats=seats, departed=departed, round=state["round"])


@contextmanager
def _changing(record: GameRecord) -> Iterator[Match]:
    match = _read(record)
    yield match
    record.details.state = asdict(match)


def _has_next_round(record: GameRecord) -> bool:
    return record.game.outcome is not None and _read(record).round < ROUNDS


class TurnMatch(Mode):
    name = sequel = "match"
    gives_hints = False

    def setup(self, game: Routes, dialogue: Routes) -> None:
        game.command("match", self._open, only=GROUP)
        game.command("match", lambda turn: turn.tell("match-needs-group"), only=PRIVATE)
        game.tap(views.MATCH_BUTTON, self._tap, State.PLAYING)

    async def may_start(self, turn: Turn, arguments: Sequence[str]) -> bool:
        return not turn.place.is_private and await turn.may_start(turn.chat.preferences.starters)

    async def start(self, turn: Turn, arguments: Sequence[str]) -> None:
        match = Match(seats=[Seat(player=turn.player.id)] if turn.player else [])
        await carry_on(turn, await self._new_round(turn, match, turn.player))

    def objection(self, t: Translator, record: GameRecord, player: int) -> str | None:
        match = _read(record)
        if not match.round:
            return t.plain("match-not-started")
        if player not in match.players:
            return t.plain("match-join-first")
        if player != match.players[0]:
            return t.plain("match-wait-your-turn")
        return None

    def guess(self, scene: Scene, record: GameRecord, text: str, player: int) -> Move:
        move = record.game.guess(text, player)
        with _changing(record) as match:
            # Whoever ends a round does not also open the next.
            match.moved(keeps_turn=bool(move.revealed) and not record.game.outcome)
        return move

    def seconds_allowed(self, record: GameRecord) -> float:
        return TURN_SECONDS if _read(record).round else _LOBBY_SECONDS

    async def outlives_deadline(self, scene: Scene, record: GameRecord) -> bool:
        with _changing(record) as match:
            if not match.round:
                return False
            late, dropped = match.players[0], match.time_out()
        if match.has_enough_players:
            t, name = scene.board_translator(record), inert(record.names[late])
            news = t("match-dropped" if dropped else "match-too-slow", name=name)
            await carry_on(scene, record, news=news, repost=True)
        return match.has_enough_players

    async def forget(self, scene: Scene, record: GameRecord, player: int) -> None:
        await self._unseat(scene, record, player, keeps_points=False)

    async def score(self, scene: Scene, record: GameRecord, quitter: int | None) -> list[Award]:
        earned = await super().score(scene, record, quitter)
        with _changing(record) as match:
            match.credit(earned)
        return earned

    async def after_result(self, scene: Scene, record: GameRecord) -> None:
        if _has_next_round(record):
            match = _read(record)
            match.round += 1
            following = await self._new_round(scene, match, None)
            following.names = dict(record.names)
            following.details.starter = record.details.starter
            await carry_on(scene, following)

    def running_view(
        self, scene: Scene, record: GameRecord, notes: Sequence[Markup | None]
    ) -> View:
        t, match = scene.board_translator(record), _read(record)
        if not match.round:
            return views.lobby(t, record, match, notes[0])
        return views.round_board(t, record, match, notes)

    def final_view(self, scene: Scene, record: GameRecord, earned: Sequence[Award]) -> View:
        t, match = scene.board_translator(record), _read(record)
        if not match.round:
            return View(t("match-cancelled"), summary=t("match-cancelled"))
        board = super().final_view(scene, record, earned)
        if _has_next_round(record):
            return View(board.text, summary=board.summary)
        return views.with_podium(t, board, record, match)

    async def _new_round(self, scene: Scene, match: Match, starter: Player | None) -> GameRecord:
        deal = await deal_word(scene, Options())
        record = await new_record(scene, self, deal.entry, starter)
        record.details.announced = ["mode-match", *deal.announced]
        record.details.cool_down = False
        record.details.state = asdict(match)
        return record

    async def _open(self, turn: Turn) -> None:
        running = await turn.running()
        await (resume(turn) if running and running.mode == self.name else launch(turn, self.name))

    async def _tap(self, turn: Turn) -> None:
        record = await turn.current()
        actions = {"join": self._join, "leave": self._leave, "start": self._begin}
        match turn.args:
            case [game_id, action] if (game_id, record.mode) == (str(record.id), self.name):
                if action in actions:
                    await actions[action](turn, record)
            case _:
                await turn.notify("refused-game-over")

    async def _join(self, turn: Turn, record: GameRecord) -> None:
        with _changing(record) as match:
            seated = match.join(turn.person.id)
        await turn.notify("match-joined" if seated else "match-full", limit=MAX_PLAYERS)
        if seated:
            record.names[turn.person.id] = turn.person.name
            turn.tx.games.save(record)
            await show_board(turn, record)

    async def _leave(self, turn: Turn, record: GameRecord) -> None:
        await turn.notify("match-left")
        if turn.person.id in _read(record).players:
            await self._unseat(turn, record, turn.person.id, keeps_points=True)

    async def _unseat(
        self, scene: Scene, record: GameRecord, player: int, *, keeps_points: bool
    ) -> None:
        with _changing(record) as match:
            had_the_turn = match.round and player == match.players[0]
            match.leave(player, keeps_points=keeps_points)
        if not match.seats or (match.round and not match.has_enough_players):
            await finish(scene, record, Outcome.GIVEN_UP, repost=False)
        elif had_the_turn:
            await carry_on(scene, record)
        else:
            scene.tx.games.save(record)
            await show_board(scene, record)

    async def _begin(self, turn: Turn, record: GameRecord) -> None:
        match = _read(record)
        if match.round:
            await turn.notify("already-playing")
        elif turn.person.id not in match.players:
            await turn.notify("match-join-first")
        elif not match.has_enough_players:
            await turn.notify("match-too-few", limit=MIN_PLAYERS)
        else:
            with _changing(record) as match:
                match.round = 1
            record.last_move_at = turn.now
            await carry_on(turn, record, repost=True)
