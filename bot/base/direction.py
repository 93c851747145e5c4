"""Lines that mix directions. Telegram strips embeddings, but keeps isolates and single marks."""

import html
import re
import unicodedata

from game import alphabet
from game.text import MARK, is_right_to_left

LRM, RLM = "\u200e", "\u200f"
_LRI, _FSI, _PDI = "\u2066", "\u2068", "\u2069"
_ISOLATED = f"{_FSI}[^{_PDI}]*{_PDI}"
_LINE_OR_BLOCK = re.compile(r"<pre>(?P<block>.*?)</pre>|[^\n]+", re.DOTALL)
_NOT_RIGHT_TO_LEFT = "[^<\u0590-\u08ff]"
_LETTER = "[^\\W\\d_\u0590-\u08ff]"
_WORD = rf"{_LETTER}(?:[@/+:.'-]?(?:[^\W\u0590-\u08ff]|{MARK}))*"
# What a right-to-left line would draw backwards, or run together with a number beside it.
_PIECE = re.compile(
    rf"<(?P<tag>b|i|code|a)\b[^>]*>{_NOT_RIGHT_TO_LEFT}+</(?P=tag)>"
    rf"|(?P<untouched><[^>]*>|&#?\w+;|https://\S+|{_ISOLATED})"
    rf"|(?:[/@]|[0-9]*){_WORD}(?: {_WORD})*"
    r"|(?<!\w)[+−-]\d+|\d+(?:[-/]\d+)+"
)
_LINE_WITH_ISOLATE = re.compile(f"^((?:<pre>)?)(.*{_FSI}.*)", re.MULTILINE)


def isolate(text: str, *, always: bool = False) -> str:
    """Keep right-to-left text from reordering the line around it."""
    is_needed = always or (is_right_to_left(text) and _FSI not in text)
    return f"{_FSI}{text}{_PDI}" if is_needed else text


def in_direction(text: str, language: str) -> str:
    """Give each line its language's direction, and keep what runs the other way in its order.

    Telegram Desktop takes a line's direction from its first letter, even an isolated one.
    """
    if alphabet(language).is_right_to_left:
        return _LINE_OR_BLOCK.sub(_right_to_left, text)
    return _LINE_WITH_ISOLATE.sub(_with_direction_mark, text) if _FSI in text else text


def _with_direction_mark(line: re.Match[str]) -> str:
    tags, rest = line.groups()
    directions = map(unicodedata.bidirectional, html.unescape(re.sub("<[^>]*>", "", rest)))
    first = next((each for each in directions if each in ("L", "R", "AL")), "L")
    return line[0] if first == "L" else f"{tags}{LRM}{rest}"


def _right_to_left(found: re.Match[str]) -> str:
    if (block := found["block"]) is not None:
        rows = (row if row[:1] in (LRM, RLM) else in_columns(row) for row in block.split("\n"))
        return "<pre>" + "\n".join(rows) + "</pre>"
    line = found[0]
    return RLM + _PIECE.sub(_kept_in_order, line) if is_right_to_left(line) else line


def _kept_in_order(found: re.Match[str]) -> str:
    piece = found[0]
    return piece if found["untouched"] else f"{_LRI}{piece}{_PDI}"


def in_columns(row: str) -> str:
    """Keep a table's row in its order from the left, whatever the direction of its cells."""
    cells = re.sub(rf"{_ISOLATED}|\S+", lambda cell: cell[0] + LRM * is_right_to_left(cell[0]), row)
    return LRM + cells
