"""Players' own text, made safe to put among ours."""

import re
import unicodedata

from markupsafe import Markup
from rich.cells import cell_len, set_cell_size

from game.text import one_line

_NAME_COLUMNS = 24
# Combining marks take no columns, so a name needs a limit in characters too.
_NAME_CHARACTERS = 48
# Telegram turns @names, /commands, #tags and addresses into links, except inside <code>.
_LINKABLE = re.compile(r"[@/#$]\w|\w\.\w")


def shorten(text: str, columns: int) -> str:
    if cell_len(text) <= columns:
        return text
    return set_cell_size(text, columns - 1).rstrip() + "…"


def tidy_name(name: str) -> str:
    return shorten(one_line(name)[:_NAME_CHARACTERS], _NAME_COLUMNS) or "?"


def isolate(text: str) -> str:
    """Keep right-to-left text from reordering the line around it."""
    if not text.isascii() and any(unicodedata.bidirectional(c) in ("R", "AL") for c in text):
        return f"\u2068{text}\u2069"
    return text


def user_text(text: str, tag: str = "b") -> Markup:
    """Text that stays text: no markup, no links, no effect on its neighbours."""
    tag = "code" if _LINKABLE.search(text) else tag
    return Markup("<{0}>{1}</{0}>").format(tag, isolate(text))
