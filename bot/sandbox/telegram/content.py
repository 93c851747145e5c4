"""What a message shows, and the checks on what a bot asks it to show."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from html import escape
from typing import Self
from urllib.parse import parse_qsl

from bot.sandbox.telegram.entities import utf16_length, with_automatic_links
from bot.sandbox.telegram.errors import Json, bad_request
from bot.sandbox.telegram.html import FindUser, parse_html
from bot.sandbox.telegram.params import objects, optional, required

Keyboard = list[list[Json]]

MAX_TEXT = 4096
MAX_CAPTION = 1024
MAX_ENTITIES = 100
MAX_BUTTONS = 100
MAX_BUTTONS_IN_ROW = 8
MAX_CALLBACK_BYTES = 64
START_PARAMETER = re.compile(r"[A-Za-z0-9_-]{1,64}")

_BUTTON_STYLES = (None, "danger", "primary", "success")
_BUTTON_ACTIONS = frozenset(
    {
        "callback_data",
        "copy_text",
        "switch_inline_query",
        "switch_inline_query_chosen_chat",
        "switch_inline_query_current_chat",
        "url",
    }
)


@dataclass(frozen=True, slots=True)
class Content:
    """What a message shows. Two contents are equal when a reader could not tell them apart."""

    text: str
    html: str = field(compare=False)
    entities: list[Json]
    keyboard: Keyboard

    @classmethod
    def typed(cls, text: str, style: str = "") -> Self:
        styled = [{"type": style, "offset": 0, "length": utf16_length(text)}] if style else []
        return cls(text, escape(text), with_automatic_links(text, styled), [])


Reader = Callable[[str, str, Json, FindUser], Content]


def read_text(source: str, parse_mode: str, markup: Json, find_user: FindUser) -> Content:
    content = _read(source, parse_mode, markup, find_user)
    if not content.text:
        raise bad_request("message text is empty")
    if utf16_length(content.text) > MAX_TEXT:
        raise bad_request("message is too long")
    return content


def read_caption(source: str, parse_mode: str, markup: Json, find_user: FindUser) -> Content:
    content = _read(source, parse_mode, markup, find_user)
    if utf16_length(content.text) > MAX_CAPTION:
        raise bad_request("message caption is too long")
    return content


def _read(source: str, parse_mode: str, markup: Json, find_user: FindUser) -> Content:
    # Telegram strips embeddings and overrides, and keeps only the last of a run of marks.
    source = re.sub(
        "[\u200e\u200f](?=[\u200e\u200f])", "\u200c", re.sub("[\u2028-\u202e]", "", source)
    )
    if parse_mode.upper() == "HTML":
        html = source
        text, entities = _trim(*parse_html(source, find_user))
    elif not parse_mode:
        html, text, entities = escape(source), source.strip(), []
    else:
        raise bad_request("unsupported parse_mode")
    entities = with_automatic_links(text, entities)
    if len(entities) > MAX_ENTITIES:
        raise bad_request("ENTITIES_TOO_LONG")
    return Content(text, html, entities, _read_keyboard(markup))


def _trim(text: str, entities: list[Json]) -> tuple[str, list[Json]]:
    """Drop outer whitespace, but not the indent of a drawing that opens the message."""
    text = text.rstrip()
    end = utf16_length(text)
    entities = [entity for entity in entities if entity["offset"] < end]
    cut = min([len(text) - len(text.lstrip()), *(entity["offset"] for entity in entities)])
    for entity in entities:
        entity["length"] = min(entity["length"], end - entity["offset"])
        entity["offset"] -= cut
    return text[cut:], entities


def _read_keyboard(markup: Json) -> Keyboard:
    rows = [
        objects(row, "InlineKeyboardButton")
        for row in optional(markup, "inline_keyboard", list, [])
    ]
    if sum(map(len, rows)) > MAX_BUTTONS or any(len(row) > MAX_BUTTONS_IN_ROW for row in rows):
        raise bad_request("reply markup is too long")
    for row in rows:
        for button in row:
            _check_button(button)
    return [row for row in rows if row]


def _check_button(button: Json) -> None:
    required(button, "text", str)
    if len(button.keys() & _BUTTON_ACTIONS) != 1:
        raise bad_request("can't parse inline keyboard button: exactly one action is expected")
    if button.get("style") not in _BUTTON_STYLES:
        raise bad_request("can't parse inline keyboard button: invalid button style")
    if "callback_data" in button:
        data = optional(button, "callback_data", str, "")
        if not 0 < len(data.encode()) <= MAX_CALLBACK_BYTES:
            raise bad_request("BUTTON_DATA_INVALID")
    if "url" in button and not _is_usable_link(optional(button, "url", str, "")):
        raise bad_request("BUTTON_URL_INVALID")


def _is_usable_link(url: str) -> bool:
    if url.startswith("https://t.me/"):
        query = parse_qsl(url.partition("?")[2])
        starts = (value for name, value in query if name in ("start", "startgroup"))
        return all(START_PARAMETER.fullmatch(start) for start in starts)
    return url.startswith(("http://", "https://", "tg://"))
