"""Lines that mix directions. Telegram strips embeddings, but keeps isolates and single marks."""

import html
import re
import unicodedata

from game.text import is_right_to_left

LRM, RLM = "\u200e", "\u200f"
_FSI, _PDI = "\u2068", "\u2069"
_LINE_WITH_ISOLATE = re.compile(f"^((?:<pre>)?)(.*{_FSI}.*)", re.MULTILINE)


def isolate(text: str) -> str:
    """Keep right-to-left text from reordering the line around it."""
    return f"{_FSI}{text}{_PDI}" if is_right_to_left(text) and _FSI not in text else text


def left_to_right(text: str) -> str:
    """Telegram Desktop takes a line's direction from its first letter, even an isolated one."""
    return _LINE_WITH_ISOLATE.sub(_with_direction_mark, text) if _FSI in text else text


def _with_direction_mark(line: re.Match[str]) -> str:
    tags, rest = line.groups()
    directions = map(unicodedata.bidirectional, html.unescape(re.sub("<[^>]*>", "", rest)))
    first = next((each for each in directions if each in ("L", "R", "AL")), "L")
    return line[0] if first == "L" else f"{tags}{LRM}{rest}"


def in_columns(row: str) -> str:
    """Keep a table's row in its order from the left, whatever the direction of its cells."""
    return LRM + re.sub(r"\S+", lambda cell: cell[0] + LRM * is_right_to_left(cell[0]), row)
