"""What must not be so of a language's core vocabulary. Run it to check one: `… core es`."""

import sys
from collections import Counter
from collections.abc import Iterator

from game import Difficulty, Entry, languages
from game.core import Term, concepts, terms
from game.courses import split_article
from scripts.packs.curation import Curation
from scripts.packs.faults import fault_in

MOST_LEFT_OUT = 0.05
_LONGEST_CLUE = 90
_GENDERS = {"", "(m)", "(f)", "(n)", "(pl)"}


def core_faults(found: list[Term], language: str) -> Iterator[str]:
    curation = Curation(language)
    has_articles = any(term.article[:1].isalpha() for term in found)
    for term in found:
        entry = Entry(term.word, term.clue, term.concept.topic, Difficulty.EASY)
        if fault := fault_in(entry, language, curation) or _fault_in_term(
            term, has_articles=has_articles
        ):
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


def _fault_in_term(term: Term, *, has_articles: bool) -> str | None:
    article, bracket, gender = term.article.partition("(")
    is_known = not article or split_article(f"{article.strip()} ")[0]
    if not is_known or bracket + gender not in _GENDERS:
        return f"its article must be in headings.toml, and its gender one of {sorted(_GENDERS)}"
    # Months and the like take no article in use, so a gender will do.
    if bool(term.article) != (term.concept.kind == "noun") and (term.article or has_articles):
        return "a noun needs an article or a gender, and nothing else has one"
    return "the clue is long for a board" if len(term.clue) > _LONGEST_CLUE else None


if __name__ == "__main__":
    faults = [f for code in sys.argv[1:] or languages() for f in core_faults(terms(code), code)]
    print(*faults, f"{len(faults)} faults", sep="\n")
    sys.exit(bool(faults))
