from bot.base.i18n import Translator
from bot.views.board import play_button
from bot.views.view import Keyboard, View, button
from game import alphabet

SETTINGS_BUTTON = "set"
DAILY_BUTTON = "daily"


def welcome(t: Translator, more: Keyboard = (), *, in_private: bool) -> View:
    return View(t("welcome-private" if in_private else "welcome-group"), [[play_button(t)], *more])


def language_notice(t: Translator) -> View:
    """Name the chat's language. The button is also in English, for those who cannot read it."""
    label = " · ".join(dict.fromkeys([t.plain("setting-language"), "Language"]))
    text = t("language-kept", language=alphabet(t.language).name)
    return View(text, [[button(f"🌐 {label}", SETTINGS_BUTTON, "language")]])
