"""The other readings to offer: those that are close to the best, and those one change away."""

from collections.abc import Sequence

from game.lists.cells import first_alternative, word_and_aside, wordiness
from game.lists.result import NO_CLUES, Choice, Sheet
from game.lists.scoring import Scored

_CLOSE = 0.1
_WORTH_OFFERING = 0.25  # once there is a question anyway
_FAIR_WORDS = 0.6
_MOST_DOUBTS = 4
_MOST_COMPARED = 20
_MOST_CHOICES = (50, 4, 3, 8, 8)  # for each part of a reading


def doubts(best: Scored, ranked: Sequence[Scored], sheets: Sequence[Sheet]) -> list[Choice]:
    """Return the readings to ask about, or none if the best is clear."""
    by_sheet = {each.reading.sheet: each for each in reversed(ranked)}
    fair = [e for e in by_sheet.values() if e.quality > _FAIR_WORDS and len(e.sample.rows) > 1]
    others = sorted((each for each in fair if each is not best), key=lambda each: each.reading[:1])
    found, is_close = [best, *others[: _MOST_DOUBTS - 1]], bool(others)
    for each in ranked[:_MOST_COMPARED] if best.quality > 0.3 and not others else ():
        gap = best.score - each.score
        if (
            gap < _WORTH_OFFERING
            and len(found) < _MOST_DOUBTS
            and all(_differs(each, f) for f in found)
        ):
            is_close |= gap < _CLOSE
            found.append(each)
    found = found if is_close else []
    return [_choice(each, found[each is best], sheets) for each in found]


def choices(best: Scored, ranked: Sequence[Scored], sheets: Sequence[Sheet]) -> list[Choice]:
    """Return, for each part of the reading, the best with each other value of it."""
    found: list[Scored] = []
    for part, most in enumerate(_MOST_CHOICES):
        by_value = {best.reading[part]: best}
        for each in ranked:
            if each.reading[:part] != best.reading[:part] or each.reading[part] in by_value:
                continue
            if part != 1 or (each.quality > 0.3 and _pairs(each) != _pairs(best)):
                by_value[each.reading[part]] = each
        found += list(by_value.values())[1 : 1 + most]
    swap = best.reading.swapped
    found += (each for each in ranked if each.reading == swap and all(swap[3:]))
    return list(dict.fromkeys(_choice(each, best, sheets) for each in found))


def _pairs(scored: Scored) -> list[tuple[str, str]]:
    pairs = scored.sample.pairs(scored.reading.word or 0, scored.reading.clue or 0)
    return [(word_and_aside(word)[0], clue) for _, word, clue in pairs]


def _differs(one: Scored, better: Scored) -> bool:
    """Say whether a reading gives another list, and is more than a spoilt copy of the better."""
    if one.reading[:2] == better.reading[:2]:
        only_drops_clues = one.reading == better.reading._replace(clue=NO_CLUES)
        return not only_drops_clues and _pairs(one) != _pairs(better)
    ours, theirs = (
        {first_alternative(word, has_clue=True).strip() for word, _ in _pairs(each)}
        for each in (one, better)
    )
    is_spoilt = sum(not wordiness(w) for w in ours) > sum(not wordiness(w) for w in theirs)
    return not is_spoilt and 5 * len(ours ^ theirs) >= len(ours | theirs) and len(ours ^ theirs) > 1


def _choice(scored: Scored, beside: Scored, sheets: Sequence[Sheet]) -> Choice:
    """Show a reading by its first row or, if the other begins alike, by the first that differs."""
    pairs, others = _pairs(scored) or [("", "")], _pairs(beside)
    unlike = (pair for pair, other in zip(pairs, others, strict=False) if pair != other)
    sheet = sheets[(scored.reading.sheet or 1) - 1]
    return Choice(scored.reading, *next(unlike, pairs[0]), sheet.name * (len(sheets) > 1))
