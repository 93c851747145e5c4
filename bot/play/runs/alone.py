"""A run that one player has to themselves, to learn its words."""

from collections.abc import Sequence
from dataclasses import replace

from markupsafe import Markup

from bot.base.i18n import Translator
from bot.play.context import PlaceContext
from bot.play.mended_words import mend_run
from bot.play.not_possible import NotPossible
from bot.play.player import Player
from bot.play.runs.answers import take_answer
from bot.play.runs.closing import close_run, discard_run, end_word, open_run
from bot.play.runs.mode import RunMode, WordOfRun, seat, word_in_play
from bot.views.meanings import term_row
from bot.views.ranks import and_others
from bot.views.view import Keyboard, View, button, lines, paragraphs
from bot.views.word_lists import word_and_clue
from game import Award, Move
from game.core import Term, glossary
from game.courses import meaning_as_clue
from game.text import is_one_letter
from storage.games.records import GameRecord
from storage.games.runs import NOWHERE, Run, RunDetails, Runner, RunWord

RETRY_BUTTON = "retry"

_KEPT_OPEN_SECONDS = 30 * 24 * 60 * 60
_MOST_MISSED_SHOWN = 30


class AloneMode(RunMode):
    gives_hints = True
    is_contest = False
    offers_retry = True
    score_message, missed_message = "alone-summary", "alone-missed"

    async def check_runner(
        self, ctx: PlaceContext, run: Run, player_id: int, *, is_new: bool
    ) -> None:
        if is_new:
            raise NotPossible("run-over")

    async def catch_up(self, ctx: PlaceContext, run: Run, runner: Runner | None) -> None:
        """Skip the words that have been removed, and take in those that are new or back."""
        removed = await mend_run(ctx, run)
        if not (runner and runner.progress.order) or run.closed_at:
            return
        order = runner.progress.order
        begun = len(runner.progress.results) + bool(removed and await word_in_play(ctx, runner))
        missing = sorted(set(range(len(run.details.words))).difference(order))
        order = order[:begun] + [at for at in order[begun:] + missing if at not in removed]
        if order != runner.progress.order:
            runner.progress.order = order
            ctx.tx.runners.save(runner)

    async def word_of(self, ctx: PlaceContext, run: Run, number: int) -> tuple[RunWord, int | None]:
        """Give a course's word its meaning as its clue, in the language that its player reads."""
        word = run.details.words[number]
        if term := _term_of(run, word):
            clue = f"{term.concept.emoji} {meaning_as_clue(term, ctx.language)}".strip()
            return replace(word, clue=clue, category=term.concept.topic), None
        return await super().word_of(ctx, run, number)

    def guess(self, ctx: PlaceContext, record: GameRecord, text: str, player: int) -> Move:
        concept, language = record.details.concept, record.game.alphabet.language
        if concept and (term := glossary(language).get(concept)) and not _is_one_key(record, text):
            return take_answer(ctx, record, term, text, player)
        return super().guess(ctx, record, text, player)

    async def score(
        self, ctx: PlaceContext, record: GameRecord, quitter: int | None
    ) -> list[Award]:
        """Keep a course's words out of the wins, losses and points."""
        earned = await super().score(ctx, record, quitter)
        return [] if record.details.concept else earned

    def verdict(self, t: Translator, record: GameRecord) -> Markup:
        remark = record.state(WordOfRun).remark
        return lines([self.outcome_text(t, record), remark and t(remark)])

    def outcome_text(self, t: Translator, record: GameRecord) -> Markup:
        return super().verdict(t, record)

    async def next_steps(self, ctx: PlaceContext, run: Run) -> tuple[Markup | None, Keyboard]:
        """Give a last line for the summary, and more buttons."""
        return None, []

    async def begin_run(self, ctx: PlaceContext, player: Player, details: RunDetails) -> Run:
        run = self.new_run(NOWHERE, player.id, details)
        ctx.keep_language()
        await open_run(ctx, run, _KEPT_OPEN_SECONDS)
        seat(ctx, run, player)
        return run

    async def retry(self, ctx: PlaceContext, player: Player, run: Run, runner: Runner) -> str:
        """The token of a run of the missed words. Asked for twice, it is the same one."""
        if not runner.progress.retry:
            await self.check_runner(ctx, run, player.id, is_new=False)
            if not (words := [run.details.words[n] for n in await _missed(ctx, run, runner)]):
                raise NotPossible("word-gone")
            details = replace(run.details, words=words, entered=0, joining_from=0)
            runner.progress.retry = (await self.retried_as.begin_run(ctx, player, details)).token
            ctx.tx.runners.save(runner)
        return runner.progress.retry

    @property
    def retried_as(self) -> "AloneMode":
        return self

    async def changed(self, ctx: PlaceContext, run: Run) -> None:
        runners = await ctx.tx.runners.in_run(run.token)
        if not runners:
            await discard_run(ctx, run)
        elif not runners[0].words_left:
            await close_run(ctx, run)

    async def closed(self, ctx: PlaceContext, run: Run, runners: Sequence[Runner]) -> None:
        for runner in runners:  # one that was left a month ago ends without a word
            runner.is_told = ctx.deadline_now >= (run.details.closes_at or 0)
            ctx.tx.runners.save(runner)

    async def summary(self, ctx: PlaceContext, run: Run, runner: Runner) -> View:
        t, missed = ctx.t, await _missed(ctx, run, runner)
        removed = await mend_run(ctx, run)
        solved = sum(result.solved for n, result in runner.results.items() if n not in removed)
        total = len(set(runner.progress.order) - removed)
        score = t(self.score_message, solved=solved, total=total)
        shown = [await self.word_of(ctx, run, n) for n in missed[:_MOST_MISSED_SHOWN]]
        rows = [
            term_row(t, term)
            if (term := _term_of(run, each))
            else word_and_clue(each.word, each.clue, each.language or run.details.language)
            for each, _ in shown
        ]
        listed = lines([t(self.missed_message), *rows, and_others(t, len(missed) - len(rows))])
        note, more = await self.next_steps(ctx, run)
        retry = [button(t.plain("button-retry"), RETRY_BUTTON, run.token, style="primary")]
        text = paragraphs(score, listed if missed else None, note)
        owners = {owner for _, owner in shown if owner}
        return View(text, [*[retry] * bool(missed and self.offers_retry), *more], people=owners)


async def abandon(ctx: PlaceContext, run: Run) -> None:
    """For a run whose words are no longer the ones to learn."""
    runners = await ctx.tx.runners.in_run(run.token)
    await discard_run(ctx, run)
    for runner in runners:
        await end_word(await ctx.at(runner.home), runner)


async def _missed(ctx: PlaceContext, run: Run, runner: Runner) -> list[int]:
    """Return the places of the missed words that are still to be learnt."""
    removed = await mend_run(ctx, run)
    return [n for n, result in runner.results.items() if not (result.solved or n in removed)]


def _term_of(run: Run, word: RunWord) -> Term | None:
    language = word.language or run.details.language
    return glossary(language).get(word.concept) if word.concept else None


def _is_one_key(record: GameRecord, text: str) -> bool:
    letters = record.game.alphabet
    return is_one_letter(text) or letters.normalize(text) in letters.keys
