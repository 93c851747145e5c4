"""A piece of homework, and how each pupil stands with it."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from babel.dates import format_skeleton
from markupsafe import Markup

from bot.base.i18n import Translator
from bot.play.context import PlaceContext
from bot.play.mended_words import mend_run
from bot.views.courses import topic_name
from bot.views.meanings import language_name
from bot.views.names import user_text
from game.alphabets import in_capitals
from storage.classes.assignments import Assignment
from storage.classes.rolls import Member
from storage.games.runs import Run, RunDetails, Runner
from storage.lists.results import WordTally, hardest_first

AGAIN = "again"  # among the options of a run of the words that most pupils failed


class Mark(NamedTuple):
    solved: int
    total: int
    is_begun: bool = False
    is_finished: bool = False
    is_late: bool = False
    has_practised: bool = False
    is_second_try: bool = False


@dataclass(frozen=True)
class Work:
    assignment: Assignment
    run: Run
    present: frozenset[int]  # the places of its words, less those removed from their list

    @property
    def is_playable(self) -> bool:
        """Its words go when their list's owner is erased, though its marks stay."""
        has_lost_its_list = self.run.details.list_id and not self.run.details.list_owner
        return bool(self.present) and not (self.assignment.is_withdrawn or has_lost_its_list)

    @property
    def people(self) -> set[int]:
        return set(filter(None, [self.run.details.list_owner]))

    def spelling(self, number: int) -> str:
        return in_capitals(self.run.details.words[number].word, self.run.details.language)

    def is_for(self, pupil: Member) -> bool:
        """Say whether it fell due after they first joined, and was set before they left."""
        has_left = pupil.left_at is not None and pupil.left_at < self.assignment.set_at
        return pupil.joined_at < self.assignment.due_at and not has_left

    def mark_of(self, runner: Runner | None) -> Mark:
        if runner is None:
            return Mark(0, len(self.present))
        played = [result for n, result in runner.results.items() if n in self.present]
        is_finished = runner.is_told or len(played) == len(self.present)
        return Mark(
            solved=sum(result.solved for result in played),
            total=len(played) if is_finished else len(self.present),
            is_begun=True,
            is_finished=is_finished,
            is_late=is_finished and any(result.at > self.assignment.due_at for result in played),
            is_second_try=runner.progress.is_second_try,
            has_practised=bool(runner.progress.retry),
        )

    def tallies(self, runners: Iterable[Runner]) -> list[WordTally]:
        results = [pair for runner in runners for pair in runner.results.items()]
        played, failed = (
            Counter(n for n, _ in results),
            Counter(n for n, r in results if not r.solved),
        )
        named = (n for n in self.present if self.run.details.words[n].word)
        return hardest_first(WordTally(n, failed[n], 0, played[n]) for n in named)

    def describe(self, t: Translator) -> Markup:
        due = day_name(t, date.fromisoformat(self.assignment.due_day))
        name = user_text(title(t, self.run.details))
        return t("homework-line", name=name, count=len(self.present), day=due)


async def load(ctx: PlaceContext, assignment: Assignment | None) -> Work | None:
    if not (assignment and (run := await ctx.tx.runs.get(assignment.token))):
        return None
    removed = await mend_run(ctx, run)
    return Work(assignment, run, frozenset(range(len(run.details.words))) - removed)


async def find(ctx: PlaceContext, token: str) -> Work | None:
    return await load(ctx, await ctx.tx.assignments.get(token))


def title(t: Translator, rules: RunDetails) -> str:
    """Name homework in its reader's language. A course's has its lesson's number as an option."""
    name = rules.list_name or topic_name(t, rules.chosen_category)
    if not rules.list_id:
        name = " ".join(
            [f"{language_name(t, rules.language)}: {name}", *filter(str.isdigit, rules.options)]
        )
    return t.plain("homework-again", name=name) if AGAIN in rules.options else name


def day_name(t: Translator, day: date) -> str:
    return format_skeleton("MMMEd", day, locale=t.language)


def had_a_try(token: str, player_id: int) -> tuple[object, ...]:
    """Name the fact that outlasts a pupil's erasure, so that a second try is marked as one."""
    return ("homework", token, player_id)
