"""Two runs, side by side."""

from markupsafe import Markup
from wcwidth import ljust

from bot.base.direction import isolate
from bot.base.i18n import Translator
from bot.views.names import shorten, user_text
from bot.views.runs import figures
from bot.views.view import lines, tagged
from game.alphabets import in_capitals
from storage.games.runs import Run, Runner, WordResult
from storage.scores.ratings import Rivalry

_COLUMN = 5


def verdict(t: Translator, me: Runner, rival: Runner) -> Markup:
    lead = rival.progress.place - me.progress.place
    key = "duel-won" if lead > 0 else "duel-lost" if lead else "duel-drawn"
    return t(key, name=user_text(rival.name))


def side_by_side(t: Translator, run: Run, me: Runner, rival: Runner) -> Markup:
    def row(mine: str, theirs: str, word: str = "") -> str:
        cells = (isolate(ljust(shorten(cell, _COLUMN), _COLUMN)) for cell in (mine, theirs))
        return " ".join([*cells, word]).rstrip()

    mine, theirs = me.results, rival.results
    rows = [row(t.plain("column-you"), rival.name)] + [
        row(_cell(mine.get(n)), _cell(theirs.get(n)), in_capitals(each.word, run.details.language))
        for n, each in enumerate(run.details.words)
    ]
    totals = (
        t("label-and-value", label=name, value=figures(t, runner))
        for name, runner in ((t("column-you"), me), (user_text(rival.name), rival))
    )
    return lines([tagged("pre", lines(rows)), *totals])


def tally(t: Translator, rivalry: Rivalry, rival: Runner) -> Markup:
    name = user_text(rival.name)
    return t("duel-tally", name=name, wins=rivalry.wins, losses=rivalry.losses, draws=rivalry.draws)


def _cell(result: WordResult | None) -> str:
    return "–" if result is None else f"✓ {result.misses}" if result.solved else "✗"
