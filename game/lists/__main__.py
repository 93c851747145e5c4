"""Reads an upload from standard input, and writes a `WordList` or a `Refused` as a pickle.

The bot runs this as a process of its own, so that a big file takes nothing from the games.
"""

import os
import pickle
import sys

from game.lists.reader import WordList, read_upload
from game.refusals import Refused

if hasattr(os, "nice"):
    os.nice(10)
result: WordList | Refused
try:
    result = read_upload(sys.stdin.buffer.read(), "".join(sys.argv[1:]))
except Refused as refused:
    result = refused
pickle.dump(result, sys.stdout.buffer)
