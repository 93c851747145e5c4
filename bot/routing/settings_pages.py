"""A page of /settings. A declared setting gets one by itself; anything else can subclass it."""

from abc import ABC, abstractmethod
from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from markupsafe import Markup

from bot.base.i18n import Translator
from bot.play.chat_settings import ANY, ChatSetting, PageTexts, Section, Where
from bot.routing.context import UpdateContext
from bot.views.view import Button, View, button, in_rows, lines, paragraphs, tagged
from bot.views.welcome import SETTINGS_BUTTON


@dataclass(frozen=True, slots=True)
class Choices:
    """The only values that a tap may choose, each with its label."""

    labels: Mapping[str, str]
    chosen: str = ""
    status: str = ""  # for a page whose choices are actions
    warnings: Mapping[str, Markup] = field(default_factory=dict)  # for choices that ask first
    note: Markup | None = None  # how things stand, where the tick does not say it all
    unlisted: Container[str] = ()  # also taken, though they get no button


class SettingsPage(ABC):
    name: str
    texts: PageTexts
    rank: int  # the position in the menu
    where: Where = Where.ANYWHERE
    section: Section | None = None

    def is_offered(self, ctx: UpdateContext) -> bool:
        return self.where.includes(ctx.place)

    @abstractmethod
    async def choices(self, ctx: UpdateContext) -> Choices: ...

    @abstractmethod
    async def choose(self, ctx: UpdateContext, choice: str) -> None: ...

    async def view(self, ctx: UpdateContext) -> View:
        t, choices = ctx.t, await self.choices(ctx)
        buttons = [
            button(f"✓ {label}", SETTINGS_BUTTON, self.name, value, style="success")
            if value == choices.chosen
            else button(label, SETTINGS_BUTTON, self.name, value)
            for value, label in choices.labels.items()
        ]
        # As many to a row as fit a phone.
        width = max(1, min(4, 32 // (max(map(len, choices.labels.values())) + 2)))
        title, about = map(t, self.texts)
        text = paragraphs(lines([tagged("b", title), about]), choices.note)
        return View(text, [*in_rows(buttons, width), [back_button(t, self.section)]])


def back_button(t: Translator, section: Section | None = None) -> Button:
    return button(t.plain("button-back"), SETTINGS_BUTTON, *filter(None, [section]))


class DeclaredPage(SettingsPage):
    def __init__(self, setting: ChatSetting[Any]) -> None:
        self.setting = setting
        self.name, self.rank, self.where = setting.name, setting.rank, setting.where
        self.section, self.texts = setting.section, setting.texts

    async def choices(self, ctx: UpdateContext) -> Choices:
        setting, in_force = self.setting, self.setting.of(ctx)
        chosen = next((name for name, value in setting.choices.items() if value == in_force), "")
        return Choices(labelled(ctx, setting.choices, setting.labels), chosen)

    async def choose(self, ctx: UpdateContext, choice: str) -> None:
        self.setting.store(ctx, self.setting.choices[choice])


def labelled(
    ctx: UpdateContext, choices: Iterable[str], key: str = "choice-names"
) -> dict[str, str]:
    return {c: ctx.t.plain("choice-names" if c == ANY else key, name=c) for c in choices}
