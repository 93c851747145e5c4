"""Write `game/data/<language>/obscene.txt`: the known words that the language's patterns fit."""

import re
import sys
from pathlib import Path

from wordfreq import iter_wordlist

from scripts.packs.curation import Curation, Recipe, curated_languages
from scripts.packs.sources import blocklist

_DATA = Path(__file__).parents[2] / "game" / "data"

for language in sys.argv[1:] or curated_languages():
    curation = Curation(language)
    attested = {
        *curation.denied,
        *curation.obscene,  # some patterns are plain words
        *iter_wordlist(language),
        *map(str.lower, blocklist(Recipe.of(language).blocklists)),
    }
    if language == "de":  # wordfreq writes ß as ss
        attested |= {word.replace("eiss", "eiß") for word in attested}
    patterns = re.compile("|".join(curation.obscene))
    words = sorted(word for word in attested if word.isalpha() and patterns.fullmatch(word))
    (_DATA / language / "obscene.txt").write_text("\n".join(words) + "\n", "utf-8", newline="\n")
    print(f"{language}: {len(words)} obscenities")
