"""The operator's word list, from disk."""

import logging
from pathlib import Path

from bot.base.errors import OperatorError
from bot.base.i18n import DEFAULT_LANGUAGE, Translator
from bot.views.word_lists import describe_guesses, describe_note
from game import Refused
from game.lists.reader import read_word_list
from game.lists.result import WordList
from game.words import Lexicon

logger = logging.getLogger(__name__)

_MOST_NOTES_LOGGED = 10


def read_word_file(path: Path) -> WordList:
    try:
        return read_word_list(path.expanduser().read_bytes(), path.name)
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
    for note in words.notes[:_MOST_NOTES_LOGGED]:
        logger.warning("%s: %s", path, describe_note(Translator(DEFAULT_LANGUAGE), note))
    if len(words.notes) > _MOST_NOTES_LOGGED:
        logger.warning("`hangman-bot words check` lists all %d such lines.", len(words.notes))
    logger.info("Took %d words from %s.", len(words.entries), path)
    return Lexicon(words.entries, words.alphabets)
