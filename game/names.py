"""What people call things, in any language."""

from collections.abc import Iterator
from importlib.resources.abc import Traversable

from game.alphabets import DATA


def names_in(table: Traversable) -> Iterator[tuple[str, str]]:
    """Yield each name with what it names. A line holds one thing, and then its names."""
    for line in table.read_text("utf-8").splitlines():
        if not line.startswith("#"):
            thing, *names = line.split("\t")
            yield from ((name, thing) for name in names)


def language_names() -> Iterator[tuple[str, str]]:
    """Yield each name with its code, for our alphabets and other often learned languages."""
    return names_in(DATA / "language_names.tsv")
