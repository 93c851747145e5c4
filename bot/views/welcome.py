from bot.base.i18n import Translator
from bot.views.board import play_button
from bot.views.view import View


def welcome(t: Translator, *, in_private: bool) -> View:
    return View(t("welcome-private" if in_private else "welcome-group"), [[play_button(t)]])
