"""Players' own text, made safe to put among ours."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Mapping, Sequence

from markupsafe import Markup
from wcwidth import clip, width

from bot.base.direction import isolate
from bot.views.view import tagged
from game.text import one_line
from storage.games.records import GameRecord

NO_NAME = "?"

# To Unicode these are letters or symbols, but they are drawn as nothing.
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"
_NARROWEST_NAME = 4
_NAME_COLUMNS, _TITLE_COLUMNS = 24, 40
# Combining marks take no columns, so a name needs a limit in characters too.
_NAME_CHARACTERS = 48
# Telegram turns @names, /commands, #tags and addresses into links, except inside <code>.
_LINKABLE = re.compile(r"[@/#$]\w|\w\.\w")


def shorten(text: str, columns: int) -> str:
    if width(text) <= columns:
        return text
    return clip(text, 0, columns - 1).rstrip() + "…"


def tidy_name(name: str) -> str:
    name = shorten(one_line(name)[:_NAME_CHARACTERS], _NAME_COLUMNS)
    shows = any(unicodedata.category(c)[0] not in "CMZ" and c not in _BLANK_LETTERS for c in name)
    return name if shows else NO_NAME


def tidy_title(title: str) -> str:
    return shorten(one_line(title)[: 2 * _TITLE_COLUMNS], _TITLE_COLUMNS)


def make_tag(surname: str | None, username: str | None) -> str:
    """Return what tells a player from a namesake: "K. @kim", or as much as they have of it."""
    initial = next((c for c in surname or "" if c.isalpha() and c not in _BLANK_LETTERS), None)
    return " ".join(filter(None, [initial and f"{initial}.", username and f"@{username}"]))


def tell_apart(people: Mapping[int, tuple[str, str]], columns: int = 64) -> dict[int, str]:
    """Make distinct names from each id's name and tag. Only namesakes get anything added."""
    namesakes: dict[str, list[int]] = defaultdict(list)
    for id_, (name, _) in sorted(people.items()):
        namesakes[shorten(tidy_name(name), columns).casefold()].append(id_)
    shown = {}
    for name, ids in namesakes.items():
        tags = [people[id_][1].split() or [""] for id_ in ids]
        endings = [""] if len(ids) == 1 and name != NO_NAME else _distinct_endings(tags, columns)
        for id_, ending in zip(ids, endings, strict=True):
            room = columns - width(ending) - bool(ending)
            shown[id_] = f"{shorten(tidy_name(people[id_][0]), room)} {ending}".strip()
    return shown


def _distinct_endings(tags: Sequence[Sequence[str]], columns: int) -> list[str]:
    for part in (0, -1):  # the initial, and then the username
        endings = [shorten(tag[part], columns - _NARROWEST_NAME) for tag in tags]
        if len(set(endings)) == len(endings):
            return endings
    return [f"({number})" for number in range(1, len(tags) + 1)]


def name_in(record: GameRecord, player: int) -> str:
    """Return the player's name, told apart from any namesake in the game."""
    name, tags = record.names[player], record.details.tags
    alike = {
        other: (theirs, tags.get(str(other), ""))
        for other, theirs in record.names.items()
        if theirs.casefold() == name.casefold()
    }
    return name if len(alike) == 1 and name != NO_NAME else tell_apart(alike)[player]


def user_text(text: str, tag: str = "b") -> Markup:
    """Format a player's text so that it has no markup, no links and no effect on its line."""
    tag = "code" if _LINKABLE.search(text) else tag
    return tagged(tag, isolate(text))


def mention(player: int, name: str) -> Markup:
    """Link a name so that a new message with it notifies its owner."""
    return Markup('<a href="tg://user?id={}">{}</a>').format(player, isolate(name))
