"""Reads the pickled arguments of `read_upload`, and writes a `WordList` or a `Refused` likewise.

The bot runs this as a process of its own, so that a big file takes nothing from the games.
"""

import copyreg
import os
import pickle
import sys

from game.lists.reader import read_upload
from game.lists.result import WordList
from game.refusals import Refused
from game.words import Entry

_MOST_MEGABYTES = 160

if sys.platform == "linux":
    import resource

    os.nice(10)
    resource.setrlimit(resource.RLIMIT_DATA, (_MOST_MEGABYTES * 2**20,) * 2)
result: WordList | Refused
try:
    result = read_upload(*pickle.load(sys.stdin.buffer))
except Refused as refused:
    result = refused
# The default for a frozen dataclass would hold the bot up several times as long.
copyreg.pickle(Entry, lambda e: (Entry, (e.word, e.clue, e.category, e.difficulty)))
pickle.dump(result, sys.stdout.buffer)
