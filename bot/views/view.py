import math
import re
import unicodedata
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from urllib.parse import quote, urlencode

import pydantic_core
from markupsafe import Markup, escape

from bot.base.direction import in_direction
from storage.messaging.outbox import Content

Button = dict[str, str]
Keyboard = Sequence[Sequence[Button]]


def to_json(value: object) -> str:
    return pydantic_core.to_json(value).decode()


@dataclass(frozen=True, slots=True)
class View:
    text: Markup
    keyboard: Keyboard = ()
    summary: Markup | None = None  # one line that can stand in for it in a shared message
    picture: str = ""  # for `card.draw_card`
    document: tuple[str, str] | None = None  # for `spreadsheets.file_content`
    people: Collection[int] = ()  # whose names, words or lists it holds, for /forgetme

    def to_content(self, language: str) -> Content:
        file = to_json(self.document) if self.document else ""
        summary = in_direction(str(self.summary or ""), language)
        text, keyboard = in_direction(str(self.text), language), to_json(self.keyboard)
        return Content(text, keyboard, summary, self.picture, file)


def button_data(*name_and_arguments: object) -> str:
    return ":".join(map(str, name_and_arguments))


def button(label: str, *data: object, style: str | None = None) -> Button:
    plain = {"text": label, "callback_data": button_data(*data)}
    return plain | {"style": style} if style else plain


def numbers(arguments: Sequence[str]) -> list[int]:
    """Return a button's arguments as ids, or [] if any is not one: a client can send any data."""
    are_ids = all(re.fullmatch(r"-?[0-9]{1,18}", argument) for argument in arguments)
    return list(map(int, arguments)) if are_ids else []


def id_in(argument: str) -> int:
    """Return the id that one argument is, or 0, which nothing has."""
    return next(iter(numbers([argument])), 0)


def link_button(label: str, url: str) -> Button:
    return {"text": label, "url": url}


def share_button(label: str, link: str, text: str) -> Button:
    """Make a button that opens Telegram's chat picker, with the link and text ready to send."""
    query = urlencode({"url": link, "text": text}, quote_via=quote)
    return link_button(label, f"https://t.me/share/url?{query}")


def aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    """Lay out rows as right-aligned columns."""
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    return [
        " ".join(
            " " * (width - _width(cell)) + cell for cell, width in zip(row, widths, strict=True)
        )
        for row in rows
    ]


def _width(text: str) -> int:
    """Count monospace columns: a Korean syllable takes two, and a mark above a letter none."""
    shown = (c for c in text if unicodedata.category(c) not in ("Mn", "Cf"))
    return sum(2 if unicodedata.east_asian_width(c) == "W" else 1 for c in shown)


def one_row(buttons: Sequence[Button]) -> Keyboard:
    return [buttons] if buttons else []


def in_rows(buttons: Sequence[Button], width: int) -> list[list[Button]]:
    """Split buttons into as few rows as `width` allows, as evenly as possible."""
    rows: list[list[Button]] = []
    for rows_left in range(math.ceil(len(buttons) / width), 0, -1):
        size = math.ceil(len(buttons) / rows_left)
        rows.append(list(buttons[:size]))
        buttons = buttons[size:]
    return rows


def lines(parts: Iterable[str | None]) -> Markup:
    return joined("\n", parts)


def paragraphs(*parts: str | None) -> Markup:
    return joined("\n\n", parts)


def joined(separator: str, parts: Iterable[str | None]) -> Markup:
    """Join the parts that are there. Plain strings are escaped."""
    # `Markup.join` would copy each part that is markup already, which most are.
    return Markup(separator.join([p if isinstance(p, Markup) else escape(p) for p in parts if p]))


def tagged(tag: str, text: str) -> Markup:
    """Wrap text in an HTML tag. A plain string is escaped."""
    return Markup(f"<{tag}>{escape(text)}</{tag}>")
