"""The race's card in the group. It has no letter of any word until the race is over."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.base.i18n import Translator
from bot.views.board import dealt_as
from bot.views.names import tell_apart, user_text
from bot.views.ranks import and_others, medal
from bot.views.runs import figures, the_words, withdrawal
from bot.views.view import Keyboard, View, button, joined, lines, link_button, paragraphs
from game import alphabet
from game.scoring import shared_ranks
from storage.games.runs import Run, Runner

END_BUTTON = "race-end"
MOST_SHOWN = 10


def buttons(t: Translator, run: Run, link: str) -> Keyboard:
    join = link_button(t.plain("button-race"), link)
    return [[join], [button(t.plain("button-race-end"), END_BUTTON, run.token)]]


def card(
    t: Translator, run: Run, best: Sequence[Runner], racers: int, when: Markup, link: str
) -> View:
    rules = run.details
    language = alphabet(rules.language).name if rules.language != t.language else None
    title = joined(" · ", [t("race-title"), *dealt_as(t, rules), language])
    about = t("race-rules", count=len(rules.words), attempts=rules.attempts)
    places = shared_ranks([(each.solved, each.misses, each.seconds) for each in best])
    rows = _rows(t, best, [f"{place}." for place in places], racers)
    text = paragraphs(lines([title, about, when]), rows or t("race-nobody-yet"))
    return View(text, buttons(t, run, link), people=[each.player_id for each in best])


def unplayed(t: Translator, run: Run) -> Markup:
    return lines([t("race-unplayed"), withdrawal(t, run)])


def podium(t: Translator, run: Run, ranked: Sequence[Runner]) -> View:
    best = ranked[:MOST_SHOWN]
    enders = [runner for runner in ranked if runner.progress.has_forfeited]
    marks = [_mark(runner) for runner in best]
    forfeits = (t("race-forfeited", name=user_text(runner.name)) for runner in enders)
    result = lines([t("race-over"), _rows(t, best, marks, len(ranked)), *forfeits])
    text = paragraphs(result, the_words(t, run))
    return View(text, summary=text, people=[runner.player_id for runner in (*best, *enders)])


def _mark(runner: Runner) -> str:
    if runner.progress.has_forfeited:
        return "–"
    return medal(runner.progress.place) if runner.solved else f"{runner.progress.place}."


def timed_figures(t: Translator, runner: Runner) -> Markup:
    minutes, seconds = divmod(round(runner.seconds), 60)
    return figures(t, runner) + f" · {minutes}:{seconds:02}"


def _rows(t: Translator, best: Sequence[Runner], marks: Sequence[str], racers: int) -> Markup:
    names = tell_apart({runner.player_id: (runner.name, runner.tag) for runner in best})
    rows = [
        f"{mark} "
        + user_text(names[runner.player_id])
        + " · "
        + timed_figures(t, runner)
        + ("" if runner.words_left or runner.progress.place else " 🏁")
        for mark, runner in zip(marks, best, strict=True)
    ]
    return lines([*rows, and_others(t, racers - len(best))])
