"""The page with no bot behind it, so that a test decides what arrives and when."""

from bot.sandbox.page.routes import Page
from bot.sandbox.telegram.content import read_text
from bot.sandbox.telegram.server import BotApiServer
from bot.sandbox.time_travel import SkippingClock


class Scene:
    def __init__(self):
        self.server = BotApiServer(clock := SkippingClock(), username="hangman_bot")
        self.ana = self.server.add_user("Ana")
        self.bob = self.server.add_user("Bob")
        self.group = self.server.add_group("Game night", admins=[self.ana])
        Page(self.server, self.group, clock)
        self.post("Welcome")

    def content(self, html, keyboard=()):
        markup = {"inline_keyboard": list(keyboard)}
        return read_text(html, "HTML", markup, lambda id: self.server.users[id].to_json())

    def post(self, html, keyboard=()):
        message = self.server.draft(self.server.bot, self.group, self.content(html, keyboard))
        self.server.post(message)
        return message

    def said(self):
        return [message for message in self.group.messages.values() if not message.from_bot]


def letters(game, rows=("ABC", "DEF", "GH")):
    return [[{"text": key, "callback_data": f"{game}:{key}"} for key in row] for row in rows]
