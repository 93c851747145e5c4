from bot.base.i18n import Translator
from bot.views.board import PLAY_BUTTON
from bot.views.view import View, button


def welcome(t: Translator, *, in_private: bool) -> View:
    play = button(t.plain("button-play"), PLAY_BUTTON, style="primary")
    return View(t("welcome-private" if in_private else "welcome-group"), [[play]])
