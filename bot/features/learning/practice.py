"""/practice: the words that are due, a sitting at a time."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta

from babel.dates import format_timedelta
from markupsafe import Markup

from bot.features.learning.cards import soonest_cards, word_on
from bot.features.learning.learner import LEARNER, courses, today, ways_on
from bot.features.learning.recalling import Recalling
from bot.play.context import PlaceContext
from bot.play.not_possible import NotPossible
from bot.play.runs.alone import abandon
from bot.play.runs.words import own_rules
from bot.routing.context import UpdateContext
from bot.routing.launching import launch
from bot.views.courses import PRACTICE_BUTTON
from bot.views.view import Keyboard, View, button
from game.text import loosely
from storage.games.runs import Run, Runner, RunWord
from storage.lists.practice import PracticeCard


class PracticeRun(Recalling):
    name, title, prefix = "practice", "mode-practice", "p"
    is_practice = True

    async def check_runner(
        self, ctx: PlaceContext, run: Run, player_id: int, *, is_new: bool
    ) -> None:
        await super().check_runner(ctx, run, player_id, is_new=is_new)
        if await _has_lost_a_card(ctx, run):
            raise NotPossible("practice-changed")

    async def word_of(self, ctx: PlaceContext, run: Run, number: int) -> tuple[RunWord, int | None]:
        """A clue is kept only on its card, which goes when its owner is erased."""
        if (word := run.details.words[number]).concept:
            return await super().word_of(ctx, run, number)
        card = await ctx.tx.practice.get(ctx.chat.id, word.language, word.word)
        return (replace(word, clue=card.clue), card.owner_id) if card else (word, None)

    async def closed(self, ctx: PlaceContext, run: Run, runners: Sequence[Runner]) -> None:
        await super().closed(ctx, run, runners)
        for runner in runners:
            if courses(home := await ctx.at(runner.home)) and not runner.words_left:
                LEARNER.store(home, replace(LEARNER.of(home), sitting_on=today(home)))

    async def next_steps(self, ctx: PlaceContext, run: Run) -> tuple[Markup | None, Keyboard]:
        return await _what_next(ctx, await soonest_cards(ctx))


PRACTICE = PracticeRun()


async def practise(ctx: UpdateContext) -> None:
    if not ctx.place.is_private:
        raise NotPossible("private-only")
    run = await _run_to_go_on_with(ctx) or await _new_run(ctx)
    await launch(ctx, PRACTICE, [run.token])


async def _run_to_go_on_with(ctx: UpdateContext) -> Run | None:
    for run in await PRACTICE.begun_by(ctx, ctx.person.id):
        if not await _has_lost_a_card(ctx, run):
            return run
        await abandon(ctx, run)
    return None


async def _has_lost_a_card(ctx: PlaceContext, run: Run) -> bool:
    """Return whether an unsolved word's card has gone, as when its list's owner is erased.

    A solved word does not count, since its card may have been mastered.
    """
    for runner in await ctx.tx.runners.in_run(run.token):
        solved = {n for n, result in runner.results.items() if result.solved}
        for n, each in enumerate(run.details.words):
            may_go = not (each.concept or n in solved)
            if may_go and not await ctx.tx.practice.get(runner.player_id, each.language, each.word):
                return True
    return False


async def _new_run(ctx: UpdateContext) -> Run:
    cards = await soonest_cards(ctx)
    # A run takes its last word for an answer that was sent twice, so each spelling comes once.
    due = {
        loosely(word_on(c)): RunWord(word_on(c), "", "", c.language, c.origin, c.concept)
        for c in reversed(cards)
        if c.due_at <= ctx.now
    }
    if not due:
        note, ways = await _what_next(ctx, cards)
        raise NotPossible("practice-empty", View(note or ctx.t("practice-empty"), ways))
    words = list(reversed(due.values()))
    return await PRACTICE.begin_run(ctx, ctx.person, own_rules(ctx, words, words[0].language))


async def _what_next(
    ctx: PlaceContext, soonest: Sequence[PracticeCard]
) -> tuple[Markup | None, Keyboard]:
    is_due = bool(soonest) and soonest[0].due_at <= ctx.now
    more = [[button(ctx.t.plain("button-continue"), PRACTICE_BUTTON)]] * is_due
    ways = await ways_on(ctx, courses(ctx)[-1]) if courses(ctx) else more
    if is_due or not soonest:
        return None, ways
    wait = timedelta(seconds=max(60, soonest[0].due_at - ctx.now))
    when = format_timedelta(wait, threshold=1, add_direction=True, locale=ctx.language)
    return ctx.t("practice-next", when=when), ways
