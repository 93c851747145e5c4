from typing import NamedTuple

from markupsafe import Markup

from bot.base.i18n import Translator
from bot.views.view import Button, View, button, paragraphs
from storage.messaging.invitations import Dialogue

CANCEL_BUTTON = "cancel"
WITHDRAW_BUTTON = "secret-withdraw"


class QuestionTexts(NamedTuple):
    """The keys of a question's messages."""

    ask: str
    waiting: str
    timed_out: str
    withdrawn: str = ""  # only for a question that a group links to


def cancel_button(t: Translator, dialogue: Dialogue) -> Button:
    return button(t.plain("button-cancel"), CANCEL_BUTTON, dialogue.id)


def cancellable(t: Translator, dialogue: Dialogue, *parts: Markup | str | None) -> View:
    return View(paragraphs(*parts), [[cancel_button(t, dialogue)]])
