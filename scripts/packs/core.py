"""What must not be so of a language's core vocabulary. Run it to check one: `… core es`."""

import sys
from collections import Counter
from collections.abc import Iterator

from game import Difficulty, Entry, languages
from game.core import Term, concepts, terms
from scripts.packs.curation import Curation
from scripts.packs.faults import fault_in

MOST_LEFT_OUT = 0.05
_LONGEST_CLUE = 90
_ARTICLES = {
    "es": {"el", "la", "los", "las", "el (f)"},
    "fr": {"le", "la", "les", "l' (m)", "l' (f)"},
    "de": {"der", "die", "das", "die (pl)"},
    "it": {"il", "lo", "la", "i", "gli", "le", "l' (m)", "l' (f)"},
    "pt": {"o", "a", "os", "as"},
}
_GENDERS = {"", "(m)", "(f)", "(n)", "(pl)"}


def core_faults(found: list[Term], language: str) -> Iterator[str]:
    curation = Curation(language)
    for term in found:
        entry = Entry(term.word, term.clue, term.concept.topic, Difficulty.EASY)
        if fault := fault_in(entry, language, curation) or _fault_in_term(term, language):
            yield f"{term.concept.id}: {fault}"
    repeats = {
        "concept": Counter(term.concept.id for term in found),
        "word in one topic": Counter(f"{term.word} ({term.concept.topic})" for term in found),
        "clue": Counter(term.clue for term in found),
    }
    for what, counts in repeats.items():
        yield from (f"{each}: a repeated {what}" for each, count in counts.items() if count > 1)
    if len(missing := concepts().keys() - repeats["concept"].keys()) > MOST_LEFT_OUT * len(
        concepts()
    ):
        yield f"{len(missing)} concepts are left out, such as {sorted(missing)[:5]}"


def _fault_in_term(term: Term, language: str) -> str | None:
    allowed = _ARTICLES.get(language, _GENDERS) if term.concept.kind == "noun" else {""}
    # Months and the like take no article in use, so a gender will do.
    if term.article not in allowed | (_GENDERS - {""} if term.concept.kind == "noun" else set()):
        return f"its article must be one of {sorted(allowed)}"
    return "the clue is long for a board" if len(term.clue) > _LONGEST_CLUE else None


if __name__ == "__main__":
    faults = [f for code in sys.argv[1:] or languages() for f in core_faults(terms(code), code)]
    print(*faults, f"{len(faults)} faults", sep="\n")
    sys.exit(bool(faults))
