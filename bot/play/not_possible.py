from typing import Self

from bot.base.i18n import Translator
from bot.views.view import View
from game import Refused


class NotPossible(Exception):
    """What was asked for cannot be done. Raise it before changing anything.

    `key` names a plain-text message. Where that is not enough, `view` is shown in its place.
    """

    def __init__(self, key: str, view: View | None = None, /, **values: str | int) -> None:
        # Values stay out of the exception's text, which may be logged.
        super().__init__(key)
        self.key = key
        self.view = view
        self.values = values

    @classmethod
    def by_the_rules(cls, refused: Refused) -> Self:
        return cls(refused.reason, None, **refused.details)

    def text(self, t: Translator) -> str:
        return t.plain(self.key, **self.values)


class OnTheBench(NotPossible):
    def __init__(self) -> None:
        super().__init__("on-the-bench")


class NotNow(NotPossible):
    """A temporary refusal: the same request may well work if it is sent again."""


class CouldNotCheck(NotNow):
    """Telegram did not say whether the player has the right, which is not the same as a no."""

    def __init__(self) -> None:
        super().__init__("could-not-check")
