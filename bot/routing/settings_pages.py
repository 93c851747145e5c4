"""A page of /settings. A declared setting gets one by itself; anything else can subclass it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from markupsafe import Markup

from bot.play.chat_settings import ANY, ChatSetting, Where
from bot.routing.context import UpdateContext


@dataclass(frozen=True, slots=True)
class Choices:
    """The only values that a tap may choose, each with its label."""

    labels: Mapping[str, str]
    chosen: str = ""
    status: str = ""  # for a page whose choices are actions
    warnings: Mapping[str, Markup] = field(default_factory=dict)  # for choices that ask first


class SettingsPage(ABC):
    """Its messages are `setting-<name>` and `about-<name>`."""

    name: str
    rank: int  # its place in the menu
    where: Where = Where.ANYWHERE

    def is_offered(self, ctx: UpdateContext) -> bool:
        return self.where.includes(ctx.place)

    @abstractmethod
    async def choices(self, ctx: UpdateContext) -> Choices: ...

    @abstractmethod
    async def choose(self, ctx: UpdateContext, choice: str) -> None: ...


class DeclaredPage(SettingsPage):
    def __init__(self, setting: ChatSetting[Any]) -> None:
        self.setting = setting
        self.name, self.rank, self.where = setting.name, setting.rank, setting.where

    async def choices(self, ctx: UpdateContext) -> Choices:
        setting, in_force = self.setting, self.setting.of(ctx)
        chosen = next((name for name, value in setting.choices.items() if value == in_force), "")
        return Choices(labelled(ctx, setting.choices, setting.labels), chosen)

    async def choose(self, ctx: UpdateContext, choice: str) -> None:
        self.setting.store(ctx, self.setting.choices[choice])


def labelled(ctx: UpdateContext, choices: Iterable[str], prefix: str = "choice") -> dict[str, str]:
    return {c: ctx.t.plain("choice-any" if c == ANY else f"{prefix}-{c}") for c in choices}
