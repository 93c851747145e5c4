"""Telegram's HTML dialect.

Stricter than the real parser in one way: a bare `&` or `>`, which the documentation forbids
and Telegram lets through, is an error here, because it betrays text that nobody escaped.
"""

import re
import sys
from collections.abc import Callable
from html import unescape
from typing import NamedTuple

from bot.sandbox.telegram.entities import utf16_length
from bot.sandbox.telegram.errors import ApiError, Json, bad_request

FindUser = Callable[[int], Json | None]

_ENTITY_TYPES = {
    "a": "text_link",
    "b": "bold",
    "blockquote": "blockquote",
    "code": "code",
    "del": "strikethrough",
    "em": "italic",
    "i": "italic",
    "ins": "underline",
    "pre": "pre",
    "s": "strikethrough",
    "span": "spoiler",
    "strike": "strikethrough",
    "strong": "bold",
    "tg-spoiler": "spoiler",
    "u": "underline",
}
_NAMED_CHARACTERS = {"lt": "<", "gt": ">", "amp": "&", "quot": '"'}
_TOKEN = re.compile(
    r"""
      (?P<text> [^<>&]+ )
    | </ (?P<end> [^\s<>]* ) \s* >
    | < (?P<start> [^\s<>]* ) (?P<attributes> \s[^<>]* )? >
    | & (?P<character> lt | gt | amp | quot | \#[0-9]{1,7} | \#x[0-9a-fA-F]{1,6} ) ;
    | (?P<stray> . )
    """,
    re.VERBOSE,
)
_ATTRIBUTE = re.compile(r"""([\w-]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+)))?""")
_USER_LINK = re.compile(r"tg://user\?id=([0-9]{1,19})")


class _OpenTag(NamedTuple):
    name: str
    offset: int
    attributes: dict[str, str]


def parse_html(source: str, find_user: FindUser) -> tuple[str, list[Json]]:
    pieces: list[str] = []
    entities: list[Json] = []
    open_tags: list[_OpenTag] = []
    offset = 0
    for token in _TOKEN.finditer(source):
        if token["stray"]:
            raise _unparsable(f'Unescaped "{token[0]}"', token)
        if token["start"] is not None:
            open_tags.append(_open(token, offset))
        elif token["end"] is not None:
            tag = _close(token, open_tags)
            if tag.name == "code" and open_tags and open_tags[-1].name == "pre":
                open_tags[-1].attributes.update(tag.attributes)  # It only names the language.
            elif offset > tag.offset and (entity := _entity(tag, find_user)):
                entities.append(entity | {"offset": tag.offset, "length": offset - tag.offset})
        else:
            pieces.append(token["text"] or _character(token))
            offset += utf16_length(pieces[-1])
    if open_tags:
        raise bad_request(
            "can't parse entities: "
            f'Can\'t find end tag corresponding to start tag "{open_tags[-1].name}"'
        )
    return "".join(pieces), entities


def _open(token: re.Match[str], offset: int) -> _OpenTag:
    name = token["start"].lower()
    if name not in _ENTITY_TYPES:
        raise _unparsable(f'Unsupported start tag "{name}"', token)
    attributes = {
        key.lower(): unescape("".join(value))
        for key, *value in _ATTRIBUTE.findall(token["attributes"] or "")
    }
    if name == "span" and attributes.get("class") != "tg-spoiler":
        raise _unparsable('Tag "span" must have class "tg-spoiler"', token)
    return _OpenTag(name, offset, attributes)


def _close(token: re.Match[str], open_tags: list[_OpenTag]) -> _OpenTag:
    if not open_tags:
        raise _unparsable("Unexpected end tag", token)
    if token["end"].lower() != open_tags[-1].name:
        raise _unparsable("Unmatched end tag", token)
    return open_tags.pop()


def _character(token: re.Match[str]) -> str:
    name = token["character"]
    if name in _NAMED_CHARACTERS:
        return _NAMED_CHARACTERS[name]
    code = int(name[2:], 16) if name.startswith("#x") else int(name[1:])
    if not 0 < code <= sys.maxunicode or 0xD800 <= code <= 0xDFFF:
        raise _unparsable("Invalid character code", token)
    return chr(code)


def _entity(tag: _OpenTag, find_user: FindUser) -> Json | None:
    """Return the entity that a tag stands for. A link that leads nowhere is dropped."""
    if tag.name == "a":
        url = tag.attributes.get("href", "")
        if link := _USER_LINK.fullmatch(url):
            user = find_user(int(link[1]))
            return {"type": "text_mention", "user": user} if user else None
        is_link = url.startswith(("http://", "https://", "tg://"))
        return {"type": "text_link", "url": url} if is_link else None
    if tag.name == "blockquote" and "expandable" in tag.attributes:
        return {"type": "expandable_blockquote"}
    if tag.name == "pre" and tag.attributes.get("class", "").startswith("language-"):
        return {"type": "pre", "language": tag.attributes["class"].removeprefix("language-")}
    return {"type": _ENTITY_TYPES[tag.name]}


def _unparsable(problem: str, token: re.Match[str]) -> ApiError:
    position = len(token.string[: token.start()].encode(errors="replace"))
    return bad_request(f"can't parse entities: {problem} at byte offset {position}")
