"""The /settings menu."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from markupsafe import Markup

from bot.i18n import Translator
from bot.views.view import View, button, in_rows, lines

SETTINGS_BUTTON = "set"


@dataclass(frozen=True, slots=True)
class Page:
    """One setting as it stands: its label for each value, and which value is in force."""

    name: str
    choices: Mapping[str, str]
    chosen: str = ""
    status: str = ""  # for a page whose choices are actions


def overview(t: Translator, pages: Sequence[Page]) -> View:
    rows = []
    for page in pages:
        value = page.status or page.choices.get(page.chosen)
        label = t.plain(f"setting-{page.name}") + (f": {value}" if value else "")
        rows.append([button(label, SETTINGS_BUTTON, page.name)])
    return View(t("settings-title"), rows)


def choices(t: Translator, page: Page) -> View:
    buttons = [
        button(f"✓ {label}", SETTINGS_BUTTON, page.name, value, style="success")
        if value == page.chosen
        else button(label, SETTINGS_BUTTON, page.name, value)
        for value, label in page.choices.items()
    ]
    # As many to a row as fit a phone.
    width = max(1, min(4, 32 // (max(map(len, page.choices.values())) + 2)))
    title = Markup("<b>{}</b>").format(t(f"setting-{page.name}"))
    back = button(t.plain("button-back"), SETTINGS_BUTTON)
    return View(lines([title, t(f"about-{page.name}")]), [*in_rows(buttons, width), [back]])
