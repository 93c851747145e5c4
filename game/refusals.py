"""Why a guess, a secret or a word list was not taken. A refusal never changes a game."""

from enum import StrEnum


class Reason(StrEnum):
    """Each value is also the key of the bot's message about it."""

    GAME_OVER = "game-over"
    REPEATED_LETTER = "repeated-letter"
    REPEATED_WORD = "repeated-word"
    NOT_IN_ALPHABET = "not-in-alphabet"
    WRONG_KEYBOARD = "wrong-keyboard"
    LIGATURE = "ligature"
    WRONG_LENGTH = "wrong-length"
    SITTING_OUT = "party-sitting-out"
    WORD_RULED_OUT = "party-ruled-out"
    HINT_ON_LAST_ATTEMPT = "hint-on-last-attempt"
    HINT_FOR_LAST_LETTER = "hint-for-last-letter"
    SECRET_TOO_SHORT = "secret-too-short"
    SECRET_TOO_LONG = "secret-too-long"
    SECRET_BAD_CHARACTER = "secret-bad-character"
    SECRET_UNKNOWN_LETTER = "secret-unknown-letter"
    SECRET_UNKNOWN_SCRIPT = "secret-unknown-script"
    SECRET_IS_CHINESE = "secret-is-chinese"
    SECRET_MIXED_ALPHABETS = "secret-mixed-alphabets"
    CLUE_TOO_LONG = "clue-too-long"
    CLUE_GIVES_WORD_AWAY = "clue-gives-word-away"
    LIST_NOT_TEXT = "list-not-text"
    LIST_UNKNOWN_FORMAT = "list-unknown-format"
    LIST_UNPACKS_TOO_BIG = "list-unpacks-too-big"
    LIST_TOO_BIG = "list-too-big"
    LIST_TOO_LONG = "list-too-long"
    LIST_BAD_DATE = "list-bad-date"
    LIST_NO_SUCH_PART = "list-no-such-part"
    LINE_IS_NO_ENTRY = "line-is-no-entry"
    LINE_IS_HIDDEN = "line-is-hidden"
    LINE_HAS_ALTERNATIVES = "line-has-alternatives"
    LINE_IS_HEADING = "line-is-heading"
    LINE_IN_OTHER_ALPHABET = "line-in-other-alphabet"
    LINE_IS_DUPLICATE = "line-is-duplicate"


class Refused(Exception):
    """The player's mistake, not ours. `details` holds what a message about it should name."""

    def __init__(self, reason: Reason, **details: str | int) -> None:
        # Details stay out of the exception's text, which may be logged.
        super().__init__(reason.value)
        self.reason = reason
        self.details = details

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.reason,), {"details": self.details}
