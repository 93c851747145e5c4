"""The operator's word list, from disk."""

import logging
from pathlib import Path

from bot.errors import OperatorError
from bot.i18n import DEFAULT_LANGUAGE, Translator
from game.wordlist import read_word_list
from game.words import Lexicon

logger = logging.getLogger(__name__)


def load_lexicon(path: Path | None) -> Lexicon:
    if path is None:
        return Lexicon()
    try:
        words = read_word_list(path.expanduser().read_bytes())
    except OSError as error:
        raise OperatorError(f"Cannot read the word list {path}: {error.strerror}.") from None
    if not words.entries:
        raise OperatorError(f"The word list {path} is empty, or has no word that can be played.")
    t = Translator(DEFAULT_LANGUAGE)
    for skipped in words.skipped:
        logger.warning("%s, line %d: %s", path, skipped.line, t.refusal(skipped.why))
    return Lexicon(words.entries)
