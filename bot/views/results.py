"""Scores, for one player and as a group's table."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.i18n import Translator
from bot.views.names import isolate, shorten
from bot.views.view import lines
from game.gallows import MAX_COLUMNS
from game.scoring import Tally
from storage.scores import Standing

_NARROWEST_NAME = 8


def own_results(t: Translator, tally: Tally) -> str:
    # As strings, the counts are printed without a thousands separator.
    return t.plain(
        "results-own",
        wins=str(tally.wins),
        losses=str(tally.losses),
        rate=tally.win_rate,
        streak=tally.streak,
        best=tally.best_streak,
    )


def table(t: Translator, standings: Sequence[Standing]) -> Markup:
    """Names go last: how wide an emoji is drawn varies, and nothing after it could line up."""
    header = ["#", *(t.plain(f"column-{name}") for name in ("points", "wins", "losses"))]
    figures = [
        [str(n) for n in (row.rank, row.tally.points, row.tally.wins, row.tally.losses)]
        for row in standings
    ]
    widths = [max(map(len, column)) for column in zip(header, *figures, strict=True)]
    name_width = max(MAX_COLUMNS - sum(widths) - len(widths), _NARROWEST_NAME)

    def line(cells: Sequence[str], name: str) -> str:
        aligned = " ".join(cell.rjust(width) for cell, width in zip(cells, widths, strict=True))
        return f"{aligned} {isolate(shorten(name, name_width))}"

    rows = [line(header, t.plain("column-player"))]
    previous_rank = 0
    for row, cells in zip(standings, figures, strict=True):
        if row.rank > previous_rank + 1:
            rows.append("…".rjust(widths[0]))
        rows.append(line(cells, row.name))
        previous_rank = row.rank
    return Markup("<pre>{}</pre>").format(lines(rows))
