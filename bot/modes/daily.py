"""/daily: one word a day for everyone in a language, and one try at it."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta

from bot.handlers.playing import launch, resume
from bot.intake.routing import GROUP, PRIVATE, Routes
from bot.lifecycle import carry_on, new_record
from bot.modes.base import Mode
from bot.scene import Scene
from bot.turn import Turn
from bot.views import daily as views
from bot.views.board import squares
from bot.views.view import View, paragraphs
from game import Award, Entry, Outcome
from game.engine import DEFAULT_ATTEMPTS
from game.periods import day_of
from storage.daily import DailyTry
from storage.games import GameRecord
from storage.scores import chat_board

# The daily words' history is kept like a chat's, under an id that no chat can have.
_AS_CHAT = 2**62


class DailyWord(Mode):
    name = "daily"
    gives_hints = False

    def setup(self, game: Routes, dialogue: Routes) -> None:
        game.command("daily", self._play, only=PRIVATE)
        game.command("daily", self._show_group, only=GROUP)
        game.link(self.name, self._play)

    async def may_start(self, turn: Turn, arguments: Sequence[str]) -> bool:
        if not turn.place.is_private:
            return False
        latest = await turn.tx.daily.latest_try(turn.person.id)
        if latest is None or latest.day != _today(turn):
            return True
        text = paragraphs(views.result(turn.t, latest), turn.t("daily-done"))
        await turn.reply(
            self.name, View(text, [[views.share(turn.t, latest, turn.link(self.name))]])
        )
        return False

    async def start(self, turn: Turn, arguments: Sequence[str]) -> None:
        player, latest = turn.person, await turn.tx.daily.latest_try(turn.person.id)
        yesterday = str(day_of(turn.now) - timedelta(days=1))
        streak = latest.streak if latest and latest.day == yesterday else 0
        await turn.tx.daily.save_try(
            DailyTry(player_id=player.id, day=_today(turn), name=player.name, streak=streak)
        )
        entry = await _word_of_the_day(turn)
        record = await new_record(
            turn, self, entry, player, attempts=DEFAULT_ATTEMPTS, strict=False
        )
        record.details.dealt_from_pack = turn.services.lexicon.is_built_in
        record.details.state = {"day": _today(turn), "streak": streak}
        await carry_on(turn, record)

    async def score(self, scene: Scene, record: GameRecord, quitter: int | None) -> list[Award]:
        await scene.tx.daily.save_try(_finished_try(record))
        return await super().score(scene, record, quitter)

    def final_view(self, scene: Scene, record: GameRecord, earned: Sequence[Award]) -> View:
        t, attempt = scene.board_translator(record), _finished_try(record)
        board = super().final_view(scene, record, earned)
        return replace(
            board,
            text=paragraphs(board.text, views.result(t, attempt)),
            keyboard=[[views.share(t, attempt, scene.link(self.name))], *board.keyboard],
        )

    async def _play(self, turn: Turn) -> None:
        running = await turn.running()
        if running and running.mode == self.name and running.details.state["day"] == _today(turn):
            await resume(turn)
        else:
            await launch(turn, self.name)

    async def _show_group(self, turn: Turn) -> None:
        board = chat_board(turn.chat.id)
        if turn.player:
            await turn.tx.scores.enrol(board, turn.player.id)
        await turn.tx.scores.flush()
        tries = await turn.tx.daily.finished_tries(_today(turn), board)
        await turn.reply(self.name, views.group(turn.t, _today(turn), tries, turn.link(self.name)))


def _today(scene: Scene) -> str:
    return str(day_of(scene.now))


async def _word_of_the_day(scene: Scene) -> Entry:
    """Drawn at random for the day's first player, so there is no formula to work out."""
    tx, lexicon, language = scene.tx, scene.services.lexicon, scene.language
    if word := await tx.daily.word(_today(scene), language):
        return lexicon.look_up(word, language) or Entry(word)
    pool = lexicon.pool(language, difficulty="medium")
    entry = await tx.words.draw(_AS_CHAT, pool, scene.services.random, scene.now)
    await tx.daily.set_word(_today(scene), language, entry.word)
    return entry


def _finished_try(record: GameRecord) -> DailyTry:
    state, won = record.details.state, record.outcome is Outcome.WON
    return DailyTry(
        player_id=record.place.chat_id,
        day=state["day"],
        name=record.names[record.place.chat_id],
        squares=squares(record.game),
        won=won,
        streak=state["streak"] + 1 if won else 0,
    )
