"""The operator's word list, from disk."""

import logging
from pathlib import Path

from bot.base.errors import OperatorError
from bot.base.i18n import DEFAULT_LANGUAGE, Translator
from bot.views.word_lists import describe_causes, describe_guesses
from game import Refused
from game.lists.reader import Wishes, read_word_list
from game.lists.result import Reading, WordList
from game.words import Lexicon

logger = logging.getLogger(__name__)


def read_word_file(path: Path, reading: Reading | None = None) -> WordList:
    try:
        content = path.expanduser().read_bytes()
        return read_word_list(content, path.name, wishes=Wishes(reading or Reading()))
    except OSError as error:
        raise OperatorError(f"Cannot read the word list {path}: {error.strerror}.") from None
    except Refused as refused:
        why = Translator(DEFAULT_LANGUAGE).refusal(refused)
        raise OperatorError(f"Cannot read the word list {path}: {why}") from None


def require_entries(words: WordList, path: Path) -> None:
    if not words.entries:
        raise OperatorError(f"The word list {path} is empty, or has no word that can be played.")


def load_lexicon(path: Path | None) -> Lexicon:
    if path is None:
        return Lexicon()
    words = read_word_file(path)
    require_entries(words, path)
    for guess in describe_guesses(Translator(DEFAULT_LANGUAGE), words):
        logger.info("%s: %s", path, guess)
    for cause in describe_causes(Translator(DEFAULT_LANGUAGE), words):
        logger.warning("%s: %s", path, cause)
    if words.doubts:
        logger.warning("%s could be read another way. `hangman-bot words check` shows how.", path)
    logger.info("Took %d words from %s.", len(words.entries), path)
    return Lexicon(words.entries, words.alphabets)
