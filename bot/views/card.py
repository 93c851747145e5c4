"""A player's figures as a picture. The outbox holds its description; it is drawn when sent."""

import io
import json
from importlib.resources import files
from itertools import zip_longest

from markupsafe import Markup

from bot.base.i18n import Translator
from bot.views.names import user_text
from bot.views.view import View, lines, paragraphs, to_json
from game.engine import DEFAULT_ATTEMPTS
from game.rating import Rating
from game.scoring import Tally

_WIDTH, _MARGIN, _BARS_TOP, _BAR_PITCH = 720, 40, 350, 44
_FIGURES_A_ROW, _ROW_PITCH = 3, 110
_PAPER, _INK, _FAINT, _WON, _LOST = "#17212b", "#f2f5f8", "#a3b3c2", "#3fa35a", "#d9564e"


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
    description = {
        "figures": [[value, t.plain(key)] for key, value in figures.items()],
        "heading": t.plain("card-misses"),
        "bars": [
            *([str(misses), count, _WON] for misses, (_, count) in enumerate(wins)),
            [t.plain("card-lost"), tally.losses, _LOST],
        ],
    }
    # The name goes in the caption: no one font has every script and emoji.
    return View(t("card-caption", name=user_text(name)), picture=to_json(description))


def draw_card(description: str) -> bytes:
    """Draw the card as a PNG. That takes tens of milliseconds, so keep it off the event loop."""
    from PIL import Image, ImageDraw, ImageFont  # most runs never draw one

    card = json.loads(description)
    typeface = (files("bot.views") / "fonts" / "DejaVuSans.ttf").read_bytes()
    small, normal, large = (ImageFont.truetype(io.BytesIO(typeface), size) for size in (20, 24, 52))
    image = Image.new("RGB", (_WIDTH, _BARS_TOP + len(card["bars"]) * _BAR_PITCH + 20), _PAPER)
    pen = ImageDraw.Draw(image)

    column = (_WIDTH - _MARGIN) / _FIGURES_A_ROW
    for number, (value, label) in enumerate(card["figures"]):
        row, place = divmod(number, _FIGURES_A_ROW)
        centre, baseline = _MARGIN / 2 + column * (place + 0.5), 90 + row * _ROW_PITCH
        pen.text((centre, baseline), value, _INK, large, "ms")
        pen.text((centre, baseline + 35), label, _FAINT, small, "ms")

    pen.text((_MARGIN, _BARS_TOP - 35), card["heading"], _INK, normal, "ls")
    left = _MARGIN + max(normal.getlength(label) for label, _, _ in card["bars"]) + 16
    scale = (_WIDTH - left - _MARGIN - 70) / max(1, *(count for _, count, _ in card["bars"]))
    for number, (label, count, colour) in enumerate(card["bars"]):
        middle, right = _BARS_TOP + number * _BAR_PITCH + 10, left + max(3, count * scale)
        pen.text((left - 16, middle), label, _FAINT, normal, "rm")
        pen.rectangle((left, middle - 15, right, middle + 15), colour)
        pen.text((right + 10, middle), str(count), _INK, normal, "lm")

    png = io.BytesIO()
    image.save(png, "PNG")
    return png.getvalue()


def card_as_text(caption: str, description: str) -> Markup:
    """Write the card as text, for a chat that allows no pictures."""
    card = json.loads(description)
    figures = [f"{label}: {value}" for value, label in card["figures"]]
    bars = [f"{label}: {count}" for label, count, _ in card["bars"]]
    return paragraphs(Markup(caption), lines(figures), lines([card["heading"], *bars]))
