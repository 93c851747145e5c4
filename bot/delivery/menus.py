"""The command menus that Telegram shows beside the message box."""

from contextlib import suppress
from functools import partial

from telegram import (
    Bot,
    BotCommand,
    BotCommandScopeAllChatAdministrators,
    BotCommandScopeAllGroupChats,
    BotCommandScopeAllPrivateChats,
)
from telegram.error import TelegramError

from bot.base.clock import Clock
from bot.base.i18n import DEFAULT_LANGUAGE
from bot.base.worker import Worker
from bot.play.chat_settings import Where
from bot.play.services import Services
from bot.routing.feature import Registry
from game import languages
from storage.database import Database

# Menus are published again now and then, in case somebody has changed them by hand.
_PUBLISH_AGAIN_SECONDS = 30 * 24 * 60 * 60
_DESCRIPTIONS = ("bot-description", "bot-short-description")


class MenuPublisher(Worker):
    """A worker that publishes the menus, a language at a step, unless Telegram has them already."""

    on_hold = "the command menus are not up to date"

    def __init__(
        self, clock: Clock, bot: Bot, database: Database, services: Services, registry: Registry
    ) -> None:
        super().__init__(clock)
        self._bot, self._database, self._services = bot, database, services
        self._menus = {
            BotCommandScopeAllPrivateChats(): registry.menu(Where.PRIVATE),
            BotCommandScopeAllGroupChats(): registry.menu(Where.GROUPS, is_admin=False),
            BotCommandScopeAllChatAdministrators(): registry.menu(Where.GROUPS),
        }
        self._keys = sorted({entry.message for menu in self._menus.values() for entry in menu})
        self._default = services.settings.hangman_language or DEFAULT_LANGUAGE
        self._may_describe = False
        self._remaining = [None, *languages()]

    async def step(self) -> float | None:
        messages, language = self._services.messages, self._remaining[0]
        published = ("menus", self._default, messages.sources_of(self._keys), *self._menus.values())
        async with self._database.transaction() as tx:
            if await tx.recent_facts.has(published, self.clock.now()):
                return None
        read = partial(messages.plain_variants, language or self._default)
        for scope, entries in self._menus.items():
            commands = [BotCommand(each.name, read(each.message)["menu"]) for each in entries]
            await self._bot.set_my_commands(commands, scope=scope, language_code=language)
        with suppress(TelegramError):  # the menus matter more
            await self._describe(language)
        if len(self._remaining) > 1:
            self._remaining.pop(0)
            return 0
        async with self._database.transaction() as tx:
            await tx.recent_facts.put(published, self.clock.now() + _PUBLISH_AGAIN_SECONDS)
        return None

    async def _describe(self, language: str | None) -> None:
        """Describe the bot in this language, unless its operator has written a description."""
        bot, read = self._bot, self._services.messages.plain_variants
        if language is None:
            theirs = [
                (await bot.get_my_description()).description,
                (await bot.get_my_short_description()).short_description,
            ]
            self._may_describe = all(
                text in ("", read(self._default, key)[""])
                for text, key in zip(theirs, _DESCRIPTIONS, strict=True)
            )
        if self._may_describe:
            long, short = (read(language or self._default, key)[""] for key in _DESCRIPTIONS)
            await bot.set_my_description(long, language_code=language)
            await bot.set_my_short_description(short, language_code=language)
