"""Print a seeded sample of each pack, for a reader who did not write it to judge."""

import sys
from random import Random

from game import Difficulty, languages, pack
from game.core import terms
from scripts.packs.curation import curated_languages

for language in sys.argv[1:] or languages():
    random, entries = Random(language), pack(language)
    easy = [entry for entry in entries if entry.difficulty is Difficulty.EASY]
    hard = [entry for entry in entries if entry.difficulty is Difficulty.HARD]
    clued = [entry for entry in entries if entry.clue]
    print(f"# {language}: is each the right word, with the right article, and a useful clue?")
    for term in Random(f"core {language}").sample(terms(language), 200):
        print(term.concept.id, term.article, term.word, term.clue, sep="\t")
    if language not in curated_languages():
        continue
    print(f"# {language}: are these fair words?")
    print(", ".join(entry.word for entry in random.sample(entries, 200)))
    print(f"# {language}: would a child, or a first-year learner, know these?")
    print(", ".join(entry.word for entry in random.sample(easy, 100)))
    print(f"# {language}: are these clues useful?")
    print("\n".join(f"{entry.word}: {entry.clue}" for entry in random.sample(clued, 100)))
    print(f"# {language}: would a child, or a first-year learner, know any of these hard ones?")
    print(", ".join(entry.word for entry in random.sample(hard, 100)))
