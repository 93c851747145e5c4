"""The /settings menu."""

from collections.abc import Mapping

from markupsafe import Markup

from bot.base.i18n import Translator
from bot.routing.settings_pages import Choices
from bot.views.view import View, button, in_rows, lines
from storage.marks import digest

SETTINGS_BUTTON = "set"


def overview(t: Translator, pages: Mapping[str, Choices]) -> View:
    rows = []
    for name, choices in pages.items():
        value = choices.status or choices.labels.get(choices.chosen)
        label = t.plain(f"setting-{name}") + (f": {value}" if value else "")
        rows.append([button(label, SETTINGS_BUTTON, name)])
    return View(t("settings-title"), rows)


def page(t: Translator, name: str, choices: Choices) -> View:
    buttons = [
        button(f"✓ {label}", SETTINGS_BUTTON, name, value, style="success")
        if value == choices.chosen
        else button(label, SETTINGS_BUTTON, name, value)
        for value, label in choices.labels.items()
    ]
    # As many to a row as fit a phone.
    width = max(1, min(4, 32 // (max(map(len, choices.labels.values())) + 2)))
    title = Markup("<b>{}</b>").format(t(f"setting-{name}"))
    back = button(t.plain("button-back"), SETTINGS_BUTTON)
    return View(lines([title, t(f"about-{name}")]), [*in_rows(buttons, width), [back]])


def agreement(warning: str) -> str:
    """A yes holds only for the warning that it was given under."""
    return f"{digest(str(warning)) % 2**32:x}"


def are_you_sure(t: Translator, name: str, choice: str, choices: Choices) -> View:
    yes = button(
        choices.labels[choice],
        SETTINGS_BUTTON,
        name,
        choice,
        agreement(choices.warnings[choice]),
        style="danger",
    )
    return View(
        choices.warnings[choice], [[yes], [button(t.plain("button-back"), SETTINGS_BUTTON)]]
    )
