"""The command menus that Telegram shows beside the message box."""

from telegram import (
    Bot,
    BotCommand,
    BotCommandScopeAllChatAdministrators,
    BotCommandScopeAllGroupChats,
    BotCommandScopeAllPrivateChats,
)

from bot.base.clock import Clock
from bot.base.i18n import DEFAULT_LANGUAGE
from bot.base.worker import Worker
from bot.play.chat_settings import Where
from bot.play.services import Services
from bot.routing.feature import Registry
from game import languages


class MenuPublisher(Worker):
    on_hold = "the command menus are not up to date"

    def __init__(self, clock: Clock, bot: Bot, services: Services, registry: Registry) -> None:
        super().__init__(clock)
        self._bot = bot
        self._services = services
        self._registry = registry
        self._remaining = [None, *languages()]

    async def step(self) -> float | None:
        language = self._remaining[0]
        default = self._services.settings.hangman_language or DEFAULT_LANGUAGE
        t = self._services.translator(language or default)
        for scope, names in (
            (BotCommandScopeAllPrivateChats(), self._registry.menu(Where.PRIVATE)),
            (BotCommandScopeAllGroupChats(), self._registry.menu(Where.GROUPS, is_admin=False)),
            (BotCommandScopeAllChatAdministrators(), self._registry.menu(Where.GROUPS)),
        ):
            commands = [BotCommand(name, t.plain(f"command-{name}")) for name in names]
            await self._bot.set_my_commands(commands, scope=scope, language_code=language)
        self._remaining.pop(0)
        return 0 if self._remaining else None
