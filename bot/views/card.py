"""A player's figures as a picture. The outbox holds its description; it is drawn when sent."""

import io
import json
import math
from collections.abc import Mapping, Sequence
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

from markupsafe import Markup

from bot.base.i18n import Translator
from bot.views.names import user_text
from bot.views.view import View, lines, paragraphs, to_json
from game.engine import DEFAULT_ATTEMPTS
from game.rating import Rating
from game.scoring import Tally
from game.text import script_of

_TYPEFACE = Path(__file__).with_name("fonts") / "DejaVuSans.ttf"
_WIDTH, _MARGIN, _ABOVE_BARS, _BAR_PITCH = 720, 40, 130, 44
_DRAWN_SCRIPTS = ("LATIN", "CYRILLIC", "GREEK", "MODIFIER")
_FIGURES_A_ROW, _ROW_PITCH = 3, 110
_PAPER, _INK, _FAINT, _TRACK = "#17212b", "#f2f5f8", "#a3b3c2", "#2b3a4a"
_WON, _LOST = "#3fa35a", "#d9564e"


class Bar(NamedTuple):
    label: str
    length: int
    colour: str = _WON
    out_of: int = 0  # if not 0, the bar fills that share of a track


def stats_card(t: Translator, name: str, tally: Tally, rating: Rating) -> View:
    figures = {
        "card-games": str(tally.wins + tally.losses),
        "card-rate": f"{tally.win_rate}%",
        "card-points": str(tally.points),
        "card-streak": str(tally.streak),
        "card-best": str(tally.best_streak),
    }
    if rating.games:
        figures["card-provisional" if rating.is_provisional else "card-rating"] = str(rating.shown)
    wins = zip_longest(range(DEFAULT_ATTEMPTS), tally.wins_by_misses, fillvalue=0)
    bars = [
        *(Bar(str(misses), count) for misses, (_, count) in enumerate(wins)),
        Bar(t.plain("card-lost"), tally.losses, _LOST),
    ]
    # The name goes in the caption: no one font has every script and emoji.
    return card(t, t("card-caption", name=user_text(name)), figures, "card-misses", bars)


def card(
    t: Translator, caption: Markup, figures: Mapping[str, str], heading: str, bars: Sequence[Bar]
) -> View:
    """Describe a card. `heading`, and the keys of `figures`, are messages."""
    legend: list[str] = []

    def drawn(label: str) -> str:
        """Number a label that the font lacks, or that needs shaping, and put it in the caption."""
        if all(script_of(c) in _DRAWN_SCRIPTS for c in label if c.isalpha()):
            return label
        legend.append(f"({len(legend) + 1}) {label}")
        return f"({len(legend)})"

    description = {
        "figures": [[value, drawn(t.plain(key))] for key, value in figures.items()],
        "heading": drawn(t.plain(heading)),
        "bars": [bar._replace(label=drawn(bar.label)) for bar in bars],
    }
    return View(lines([caption, *legend]), picture=to_json(description))


def draw_card(description: str) -> bytes:
    """Draw the card as a PNG. That takes tens of milliseconds, so keep it off the event loop."""
    from PIL import Image, ImageDraw, ImageFont  # most runs never draw one

    drawn = json.loads(description)
    figures, bars = drawn["figures"], [Bar(*each) for each in drawn["bars"]]
    small, normal, large = (ImageFont.truetype(_TYPEFACE, size) for size in (20, 24, 52))
    top = _ABOVE_BARS + math.ceil(len(figures) / _FIGURES_A_ROW) * _ROW_PITCH
    image = Image.new("RGB", (_WIDTH, top + len(bars) * _BAR_PITCH + 20), _PAPER)
    pen = ImageDraw.Draw(image)

    column = (_WIDTH - _MARGIN) / _FIGURES_A_ROW
    for number, (value, label) in enumerate(figures):
        row, place = divmod(number, _FIGURES_A_ROW)
        centre, baseline = _MARGIN / 2 + column * (place + 0.5), 90 + row * _ROW_PITCH
        pen.text((centre, baseline), value, _INK, large, "ms")
        pen.text((centre, baseline + 35), label, _FAINT, small, "ms")

    pen.text((_MARGIN, top - 35), drawn["heading"], _INK, normal, "ls")
    left = _MARGIN + max(normal.getlength(bar.label) for bar in bars) + 16
    room, longest = _WIDTH - left - _MARGIN - 70, max(1, *(bar.length for bar in bars))
    for number, bar in enumerate(bars):
        middle = top + number * _BAR_PITCH + 10
        right = left + max(3, room * bar.length / (bar.out_of or longest))
        end = left + room if bar.out_of else right
        pen.text((left - 16, middle), bar.label, _FAINT, normal, "rm")
        pen.rectangle((left, middle - 15, end, middle + 15), _TRACK)
        pen.rectangle((left, middle - 15, right, middle + 15), bar.colour)
        pen.text((end + 10, middle), str(bar.length), _INK, normal, "lm")
    png = io.BytesIO()
    image.save(png, "PNG")
    return png.getvalue()


def card_as_text(caption: str, description: str) -> Markup:
    """Write the card as text, for a chat that allows no pictures."""
    drawn = json.loads(description)
    figures = [f"{label}: {value}" for value, label in drawn["figures"]]
    bars = [f"{label}: {count}" for label, count, *_ in drawn["bars"]]
    return paragraphs(Markup(caption), lines(figures), lines([drawn["heading"], *bars]))
