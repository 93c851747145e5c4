"""Message entities, and the ones Telegram finds in a text unasked."""

import re
from collections.abc import Sequence

from bot.sandbox.telegram.errors import Json

_NEVER_LINKED_INSIDE = frozenset({"code", "pre", "text_link", "text_mention"})
_LINKABLE = re.compile(
    r"""
      (?P<url>
          (?: https?://[\w-]+ | (?<![\w@.-]) (?:[a-z0-9-]+\.)+ (?:com|org|net|io|me|ru|de|es)\b )
          (?: [./:?\#] [^\s<>]* [^\s<>.,:;!?)] )?
      )
    | (?P<bot_command> (?<![\w/<>]) /[a-z0-9_]{1,64} (?:@[a-z0-9_]{3,32})? (?![\w/]) )
    | (?P<mention> (?<!\w) @[a-z0-9_]{4,32} (?!\w) )
    """,
    re.VERBOSE | re.IGNORECASE,
)


def utf16_length(text: str) -> int:
    return len(text) if text.isascii() else len(text.encode("utf-16-le", "surrogatepass")) // 2


def with_automatic_links(text: str, entities: Sequence[Json] = ()) -> list[Json]:
    """Add the URLs, /commands and @names in `text` to `entities`, outermost first."""
    shielded = [
        (entity["offset"], entity["offset"] + entity["length"])
        for entity in entities
        if entity["type"] in _NEVER_LINKED_INSIDE
    ]
    found = list(entities)
    for match in _LINKABLE.finditer(text):
        offset, length = utf16_length(text[: match.start()]), utf16_length(match[0])
        if not any(start < offset + length and offset < end for start, end in shielded):
            found.append({"type": match.lastgroup, "offset": offset, "length": length})
    return sorted(found, key=lambda entity: (entity["offset"], -entity["length"]))
