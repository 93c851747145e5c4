"""The /settings menu."""

from collections.abc import Mapping, Sequence

from markupsafe import Markup

from bot.base.i18n import Translator
from bot.play.chat_settings import Section
from bot.routing.settings_pages import Choices, SettingsPage, back_button
from bot.views.view import Keyboard, View, button, in_rows, lines, paragraphs, tagged
from bot.views.welcome import SETTINGS_BUTTON
from storage.messaging.recent_facts import digest


def _rows(t: Translator, pages: Mapping[SettingsPage, Choices]) -> Keyboard:
    rows = []
    for page, choices in pages.items():
        value = choices.status or choices.labels.get(choices.chosen)
        title = t.plain(page.texts[0])
        label = t.plain("label-and-value", label=title, value=value) if value else title
        rows.append([button(label, SETTINGS_BUTTON, page.name)])
    return rows


def overview(
    t: Translator,
    pages: Mapping[SettingsPage, Choices],
    sections: Mapping[Section, Sequence[SettingsPage]],
) -> View:
    """Draw the top menu: `pages` are in no section, and each section lists its pages' names."""
    contents = (
        t(
            "label-and-value",
            label=tagged("b", t("section-names", name=section)),
            value=Markup(", ").join(t(page.texts[0]) for page in its_pages),
        )
        for section, its_pages in sections.items()
    )
    buttons = [
        button(t.plain("section-names", name=each) + " ›", SETTINGS_BUTTON, each)
        for each in sections
    ]
    text = paragraphs(t("settings-title"), lines(contents))
    return View(text, [*_rows(t, pages), *in_rows(buttons, 2)])


def section_menu(t: Translator, section: Section, pages: Mapping[SettingsPage, Choices]) -> View:
    title = tagged("b", t("section-names", name=section))
    return View(title, [*_rows(t, pages), [back_button(t)]])


def agreement(warning: str) -> str:
    """Return a warning's fingerprint, so that a yes holds only for the warning it answered."""
    return f"{digest(str(warning)) % 2**32:x}"


def are_you_sure(t: Translator, page: SettingsPage, choice: str, choices: Choices) -> View:
    warning = choices.warnings[choice]
    data = (SETTINGS_BUTTON, page.name, choice, agreement(warning))
    yes = button(choices.labels[choice], *data, style="danger")
    return View(warning, [[yes], [back_button(t, page.section)]])
