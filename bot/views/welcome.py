from bot.base.i18n import Translator
from bot.views.board import play_button
from bot.views.view import Button, Keyboard, View, button
from game import alphabet

SETTINGS_BUTTON = "set"
DAILY_BUTTON = "daily"
EVENING_BUTTON = "evening"


def welcome(t: Translator, more: Keyboard = (), *, in_private: bool) -> View:
    if in_private:
        return View(t("welcome-private"), [[play_button(t)], *more])
    return View(t("welcome-group"), [[play_button(t)], [evening_button(t)]])


def evening_button(t: Translator) -> Button:
    return button(t.plain("button-evening"), EVENING_BUTTON)


def language_notice(t: Translator) -> View:
    """Name the chat's language. The button is also in English, for those who cannot read it."""
    label = " · ".join(dict.fromkeys([t.plain("setting-language"), "Language"]))
    text = t("language-kept", language=alphabet(t.language).name)
    return View(text, [[button(f"🌐 {label}", SETTINGS_BUTTON, "language")]])
