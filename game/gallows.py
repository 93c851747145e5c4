"""The gallows and the word, as monospace text."""

import textwrap
from collections.abc import Sequence
from functools import lru_cache

from game.text import capitals

MAX_COLUMNS = 26

_PICTURE = (
    " +---+",
    " |   |",
    " |   O",
    " |  /|\\",
    " |  / \\",
    "=========",
)
# The step at which each character of the picture appears: 0 is the ground, 1 to 4 the
# frame and rope, 5 to A (ten) the figure.
_STEPS = (
    " 23333",
    " 2   4",
    " 2   5",
    " 1  768",
    " 1  9 A",
    "000000000",
)
_LAST_STEP = 10
_FIGURE_PARTS = 6


@lru_cache
def draw_gallows(misses: int, attempts: int) -> str:
    """Every miss adds at least one part, and the last one completes the figure."""
    parts_to_add = max(attempts, _FIGURE_PARTS)
    step = _LAST_STEP - parts_to_add + misses * parts_to_add // attempts
    return "\n".join(
        "".join(
            c if at != " " and int(at, 16) <= step else " "
            for c, at in zip(line, steps, strict=True)
        ).rstrip()
        for line, steps in zip(_PICTURE, _STEPS, strict=True)
    )


def spell_out(word: Sequence[str]) -> str:
    """Return a word, a mask or their cells in spaced capitals, wrapped at spaces if possible."""
    per_line = (MAX_COLUMNS + 1) // 2
    cells = list(capitals(word)) if isinstance(word, str) else list(map(capitals, word))
    if len(cells) <= per_line and not any(map(str.isspace, cells)):
        return " ".join(cells)
    # Each cell is wrapped as one character.
    outline = "".join(cell if len(cell) == 1 else "x" for cell in cells)
    lines: list[str] = []
    for part in outline.split():
        if lines and len(lines[-1]) + 1 + len(part) <= per_line:
            lines[-1] += f" {part}"
        else:
            lines += textwrap.wrap(part, per_line) if len(part) > per_line else [part]
    rest = (cell for cell in cells if not cell.isspace())
    return "\n".join(" ".join(" " if c == " " else next(rest) for c in line) for line in lines)
