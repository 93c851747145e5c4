from markupsafe import Markup

from bot.base.i18n import Translator
from bot.views.names import user_text
from bot.views.view import Button, View, button, paragraphs
from storage.messaging.invitations import Dialogue

CANCEL_BUTTON = "cancel"
WITHDRAW_BUTTON = "secret-withdraw"


def cancel_button(t: Translator, dialogue: Dialogue) -> Button:
    return button(t.plain("button-cancel"), CANCEL_BUTTON, dialogue.id)


def cancellable(t: Translator, dialogue: Dialogue, *parts: Markup | str | None) -> View:
    return View(paragraphs(*parts), [[cancel_button(t, dialogue)]])


def waiting_for(t: Translator, dialogue: Dialogue) -> View:
    return cancellable(
        t, dialogue, t(f"{dialogue.purpose}-waiting", title=user_text(dialogue.title))
    )
