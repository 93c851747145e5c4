"""Compare the core vocabulary with what people wrote, and print each disagreement for reading.

A word is confirmed if CLDR's emoji names, a wordnet or FreeDict gives it for the English one.
"""

import gzip
import json
import re
import sys
from collections import defaultdict

from game import alphabet, languages
from game.core import Term, terms
from game.text import unaccented
from scripts.packs.sources import SOURCES, wordnet

# As the wordnets and FreeDict name them.
_THREE_LETTER_CODES = {
    **{"de": "deu", "es": "spa", "fr": "fra", "id": "ind", "it": "ita", "pl": "pol", "pt": "por"},
    **{"ru": "rus", "tr": "tur", "uk": "ukr", "sv": "swe", "vi": "vie", "ar": "ar[ab]"},
    **{"fa": "fas", "hi": "hin", "ko": "kor", "uz": "uzb", "el": "ell", "he": "heb"},
}
_MOST_SHOWN = 6


def _emoji_names(language: str) -> dict[str, list[str]]:
    path = SOURCES / "cldr-annotations-full" / "annotations" / language / "annotations.json"
    found = json.loads(path.read_text("utf-8"))["annotations"]["annotations"]
    return {
        emoji: [*each.get("tts", ()), *each.get("default", ())] for emoji, each in found.items()
    }


def _lemmas_by_sense(code: str) -> dict[str, list[str]]:
    lemmas = defaultdict(list)
    for path in sorted((SOURCES / "corpora").glob(f"*omw*/*/wn-*-{code}.tab")):
        for row in (line.split("\t") for line in path.read_text("utf-8").splitlines()):
            if len(row) >= 3 and row[1].endswith("lemma"):
                lemmas[row[0][:8]].append(row[2].replace("\u0301", ""))
    return lemmas


def _dictionary(code: str) -> dict[str, str]:
    """Return each English headword's entries as plain text."""
    entries: dict[str, str] = defaultdict(str)
    for path in SOURCES.glob(f"debian/usr/share/dictd/freedict-eng-{code}.dict.dz"):
        headword = ""
        for line in gzip.decompress(path.read_bytes()).decode().splitlines():
            found = re.match(r"([A-Za-z][A-Za-z '-]*?) /", line)
            headword = found[1].lower() if found else headword
            entries[headword] += "" if found else f" {line}"
    return entries


def check(language: str) -> None:
    code, letters = _THREE_LETTER_CODES[language], alphabet(language)
    emoji, lemmas, dictionary = _emoji_names(language), _lemmas_by_sense(code), _dictionary(code)
    english = {term.concept.id: term.word for term in terms("en")}

    def is_in(term: Term, text: str) -> bool:
        # Without accents, since some sources leave them out.
        spelt = unaccented(letters.expand(letters.normalize(text)))
        return bool(re.search(rf"(?<!\w){re.escape(unaccented(term.word))}(?!\w)", spelt))

    unconfirmed = 0
    for term in (ours := terms(language)):
        word = english.get(term.concept.id, "")
        senses = wordnet().synsets(word.replace(" ", "_"))
        theirs = [lemma for sense in senses for lemma in lemmas[f"{sense.offset():08}"]]
        theirs = [*emoji.get(term.concept.emoji.replace("\ufe0f", ""), ())[:_MOST_SHOWN], *theirs]
        if not is_in(term, " ; ".join([*theirs, dictionary[word]])):
            unconfirmed += 1
            others = ", ".join(list(dict.fromkeys(theirs))[:_MOST_SHOWN]) or dictionary[word][:60]
            print(term.concept.id, term.word, others.strip() or "(no source has it)", sep="\t")
    print(f"# {language}: {len(ours) - unconfirmed} of {len(ours)} confirmed")


if __name__ == "__main__":
    for each in sys.argv[1:] or [code for code in languages() if code != "en"]:
        check(each)
