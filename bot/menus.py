"""The command menus that Telegram shows beside the message box."""

from telegram import Bot, BotCommand, BotCommandScopeAllGroupChats, BotCommandScopeAllPrivateChats

from bot.clock import Clock
from bot.i18n import Translator
from bot.worker import Worker
from game import languages

_EVERYWHERE = ("daily", "secret", "guess", "hint", "review", "results", "exit", "settings", "help")
PRIVATE_COMMANDS = ("play", *_EVERYWHERE, "forgetme")
GROUP_COMMANDS = ("play", "match", *_EVERYWHERE)


class MenuPublisher(Worker):
    on_hold = "the command menus are not up to date"

    def __init__(self, clock: Clock, bot: Bot, default_language: str) -> None:
        super().__init__(clock)
        self._bot = bot
        self._default_language = default_language
        self._remaining = [None, *languages()]

    async def step(self) -> float | None:
        language = self._remaining[0]
        t = Translator(language or self._default_language)
        for scope, names in (
            (BotCommandScopeAllPrivateChats(), PRIVATE_COMMANDS),
            (BotCommandScopeAllGroupChats(), GROUP_COMMANDS),
        ):
            commands = [BotCommand(name, t.plain(f"command-{name}")) for name in names]
            await self._bot.set_my_commands(commands, scope=scope, language_code=language)
        self._remaining.pop(0)
        return 0 if self._remaining else None
