"""What races, duels and other runs share: each word is a game, and the next follows by itself."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import ClassVar

from markupsafe import Markup

from bot.base.i18n import Translator
from bot.play.context import PlaceContext
from bot.play.lifecycle import begin
from bot.play.mended_words import mend_run
from bot.play.mode import Mode
from bot.play.not_possible import NotPossible
from bot.play.options import WORD_OPTIONS
from bot.play.player import Player
from bot.play.starting import new_record
from bot.play.tokens import new_token, token_pattern
from bot.views.board import dealt_as
from bot.views.view import Button, View, button, lines
from game import Award, Entry, Move, Outcome, Reason, Refused
from game.courses import split_article
from storage.games.records import Clues, GameRecord
from storage.games.runs import Progress, Run, RunDetails, Runner, RunWord, WordResult
from storage.place import Place

CONTINUE_BUTTON = "run"


@dataclass
class WordOfRun:
    token: str
    number: int
    total: int
    last_word: str = ""
    # For a word of a course:
    remark: str = ""  # a message about an answer that was nearly right
    wrong_answers: list[str] = field(default_factory=list)  # the first few that did not fit


class RunMode(Mode):
    """Its one argument is a run's token."""

    gives_hints = False
    takes = WORD_OPTIONS
    #: The first letter of its tokens, which are also its links.
    prefix: ClassVar[str]
    is_contest: ClassVar[bool] = True  # whether others play the same words
    is_timed: ClassVar[bool] = False  # whether the faster of two otherwise equal runners wins
    #: Whether a course's word has its meaning on show and lenient accents, whatever the rules.
    is_teaching: ClassVar[bool] = False

    # What a kind of run can differ in

    async def check_runner(
        self, ctx: PlaceContext, run: Run, player_id: int, *, is_new: bool
    ) -> None:
        """Raise a `NotPossible` if this player may not enter, or go on."""

    async def entered(self, ctx: PlaceContext, run: Run, runner: Runner) -> None:
        """Their first word is about to be dealt."""

    async def changed(self, ctx: PlaceContext, run: Run) -> None:
        """Somebody has finished a word, or has been taken out. It may close the run."""

    async def closed(self, ctx: PlaceContext, run: Run, runners: Sequence[Runner]) -> None:
        """At the run's place. The runners, the best first, have their places and are told next."""

    async def changed_after_closing(self, ctx: PlaceContext, run: Run) -> None:
        """Draw again, without a runner who has been erased, what the run's place is still owed."""

    async def summary(self, ctx: PlaceContext, run: Run, runner: Runner) -> View:
        """For one who has played every word, or whose run has closed."""
        raise NotImplementedError

    async def word_of(self, ctx: PlaceContext, run: Run, number: int) -> tuple[RunWord, int | None]:
        """One of its words, and the player whose clue that has."""
        return run.details.words[number], run.details.list_owner

    async def catch_up(self, ctx: PlaceContext, run: Run, runner: Runner | None) -> None:
        """Follow changes to the run's lists. In a contest, all keep the same words."""
        await mend_run(ctx, run)

    def is_solved(self, record: GameRecord) -> bool:
        return record.outcome is Outcome.WON

    # Making one

    @property
    def link_pattern(self) -> str:
        return token_pattern(self.prefix)

    def new_run(self, place: Place, starter: int | None, details: RunDetails) -> Run:
        token = new_token(self.prefix)
        return Run(token=token, kind=self.name, place=place, player_id=starter, details=details)

    async def begun_by(self, ctx: PlaceContext, player_id: int) -> list[Run]:
        """The open ones that this player has started, and has words left in."""
        started = await ctx.tx.runs.open_of(player_id, self.name)
        theirs = [await ctx.tx.runners.find(run.token, player_id) for run in started]
        for run, own in zip(started, theirs, strict=True):
            await self.catch_up(ctx, run, own)
        return [run for run, own in zip(started, theirs, strict=True) if own and own.words_left]

    # Playing it

    async def is_same_game(
        self, ctx: PlaceContext, running: GameRecord, arguments: Sequence[str]
    ) -> bool:
        return [running.state(WordOfRun).token] == list(arguments)

    async def check_start(
        self, ctx: PlaceContext, player: Player | None, arguments: Sequence[str]
    ) -> None:
        run = await ctx.tx.runs.get("".join(arguments))
        if not (run and run.kind == self.name and player and ctx.place.is_private):
            raise NotPossible("run-over")
        runner = await ctx.tx.runners.find(run.token, player.id)
        await self.catch_up(ctx, run, runner)
        if runner and (run.closed_at or not runner.words_left):
            raise NotPossible("run-done", await self.summary(ctx, run, runner))
        if run.closed_at:
            raise NotPossible("run-over")
        if runner is None and await ctx.tx.recent_facts.has(
            has_left(run.token, player.id), ctx.now
        ):
            raise NotPossible("run-done")
        await self.check_runner(ctx, run, player.id, is_new=runner is None)
        if runner and runner.home != ctx.place and await word_in_play(ctx, runner):
            raise NotPossible("already-playing")

    async def deal(
        self, ctx: PlaceContext, player: Player | None, arguments: Sequence[str]
    ) -> GameRecord:
        run = await ctx.tx.runs.get("".join(arguments))
        assert run and player
        runner = await ctx.tx.runners.find(run.token, player.id)
        if runner is None:
            await self.entered(ctx, run, runner := seat(ctx, run, player))
        return await self.next_word(ctx, run, runner)

    async def next_word(self, ctx: PlaceContext, run: Run, runner: Runner) -> GameRecord:
        rules, progress = run.details, runner.progress
        done = progress.order[: len(progress.results)]
        word, owner = await self.word_of(ctx, run, progress.order[len(done)])
        last_word = rules.words[done[-1]].word if done else ""
        is_taught = bool(word.concept) and self.is_teaching
        record = await new_record(
            ctx,
            self,
            Entry(word.word, word.clue, word.category),
            Player(runner.player_id, runner.name, runner.tag),
            language=word.language or rules.language,
            attempts=rules.attempts,
            strict=rules.strict and not is_taught,
            clues=Clues.SHOWN if is_taught else rules.clues,
        )
        record.details.topic, record.details.concept = word.category, word.concept
        record.details.chosen_category = rules.chosen_category
        record.details.chosen_difficulty = rules.chosen_difficulty
        record.details.list_id, record.details.list_name = rules.list_id, rules.list_name
        record.details.list_owner, record.details.origin = owner, word.origin
        record.keep_state(WordOfRun(run.token, len(done) + 1, len(progress.order), last_word))
        progress.thread_id, progress.word_began_at = ctx.place.thread_id, ctx.deadline_now
        ctx.tx.runners.save(runner)
        return record

    def guess(self, ctx: PlaceContext, record: GameRecord, text: str, player: int) -> Move:
        """The answer that was sent twice is not a guess at the next word."""
        letters, last_word = record.game.alphabet, record.state(WordOfRun).last_word
        typed = letters.fold(letters.normalize(text))
        if last_word and letters.fold(last_word) in (typed, split_article(typed)[1]):
            raise Refused(Reason.REPEATED_WORD)
        return super().guess(ctx, record, text, player)

    async def score(
        self, ctx: PlaceContext, record: GameRecord, quitter: int | None
    ) -> list[Award]:
        run, runner = await part_in_run(ctx, record)
        if run and runner and runner.words_left and not run.closed_at:
            solved = self.is_solved(record)
            # Or giving up would be the cheap way to lose a word.
            misses = record.game.misses if solved else record.game.attempts
            runner.progress.results.append(WordResult(solved, misses, round(ctx.acted_at, 1)))
            runner.solved, runner.misses = runner.solved + solved, runner.misses + misses
            runner.seconds += ctx.deadline_now - runner.progress.word_began_at
            ctx.tx.runners.save(runner)
        return await super().score(ctx, record, quitter)

    async def after_result(self, ctx: PlaceContext, record: GameRecord) -> None:
        run, runner = await part_in_run(ctx, record)
        if not (run and runner and runner.progress.order) or run.closed_at:
            return
        await self.catch_up(ctx, run, runner)
        await _note_first_word(ctx, run)
        await self.changed(ctx, run)
        if run.closed_at:
            return
        dialogue = await ctx.tx.dialogues.get(runner.player_id)
        if not runner.words_left:
            await ctx.reply(f"run-{run.token}", await self.summary(ctx, run, runner))
        elif record.outcome is Outcome.GIVEN_UP or (dialogue and dialogue.is_open):
            await ctx.reply(f"run-{run.token}", paused(ctx, run, runner))
        else:
            try:
                await self.check_runner(ctx, run, runner.player_id, is_new=False)
            except NotPossible as refusal:
                await ctx.tell(refusal.key, **refusal.values)
            else:
                await begin(ctx, await self.next_word(ctx, run, runner))

    # Showing it

    def titles(self, t: Translator, record: GameRecord) -> list[Markup]:
        word = record.state(WordOfRun)
        progress = t("run-progress", number=word.number, total=word.total)
        return [t(self.title), progress, *dealt_as(t, record.details)]

    def paused_text(self, t: Translator, record: GameRecord) -> Markup:
        return lines([super().paused_text(t, record), t("aside-timed") if self.is_timed else None])

    def final_buttons(self, ctx: PlaceContext, record: GameRecord) -> list[Button]:
        return []


def seat(ctx: PlaceContext, run: Run, player: Player) -> Runner:
    """Each runner has the words in an order of their own."""
    count = len(run.details.words)
    progress = Progress(order=ctx.services.random.sample(range(count), count))
    runner = Runner(
        token=run.token, player_id=player.id, name=player.name, tag=player.tag, progress=progress
    )
    run.details.entered += 1
    ctx.tx.runs.save(run)
    ctx.tx.runners.save(runner)
    return runner


def run_mode(ctx: PlaceContext, run: Run) -> RunMode:
    mode = ctx.services.hooks.modes[run.kind]
    assert isinstance(mode, RunMode)
    return mode


async def part_in_run(ctx: PlaceContext, record: GameRecord) -> tuple[Run | None, Runner | None]:
    """The run that a game is a word of, and its player's part in that, if they are still there."""
    token = record.state(WordOfRun).token
    return await ctx.tx.runs.get(token), await ctx.tx.runners.find(token, record.place.chat_id)


async def word_in_play(ctx: PlaceContext, runner: Runner) -> GameRecord | None:
    """Running, or put aside."""
    games = [await ctx.tx.games.get(runner.home.key), *await ctx.tx.paused_games.at(runner.home)]
    return next((g for g in games if g and g.details.state.get("token") == runner.token), None)


def has_left(token: str, player_id: int) -> tuple[object, ...]:
    return ("run", token, player_id)


def paused(ctx: PlaceContext, run: Run, runner: Runner) -> View:
    text = ctx.t(run_mode(ctx, run).title) + " · " + ctx.t("run-paused", count=runner.words_left)
    return View(text, [[continue_button(ctx.t, run)]])


def continue_button(t: Translator, run: Run, label: str = "button-continue") -> Button:
    return button(t.plain(label), CONTINUE_BUTTON, run.token, style="primary")


async def _note_first_word(ctx: PlaceContext, run: Run) -> None:
    if not run.details.is_played:
        run.details.is_played = True
        ctx.tx.runs.save(run)
        for listener in ctx.services.hooks.run_played if run.place.chat_id < 0 else ():
            await listener(await ctx.notice_at(run.place))
