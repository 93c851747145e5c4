"""/start, /help, and an answer for whatever no feature wants."""

from telegram.ext import filters

from bot.intake.routing import PRIVATE, Routes
from bot.turn import Turn
from bot.views.board import PLAY_BUTTON
from bot.views.view import View, button


async def greet(turn: Turn) -> None:
    text = turn.t("welcome-private" if turn.place.is_private else "welcome-group")
    play = button(turn.t.plain("button-play"), PLAY_BUTTON, style="primary")
    await turn.reply("welcome", View(text, [[play]]))


async def show_help(turn: Turn) -> None:
    await turn.tell("help-private" if turn.place.is_private else "help-group")


async def unknown_command(turn: Turn) -> None:
    addressee = (turn.message.text or "").split()[0].partition("@")[2]
    if addressee.lower() in ("", turn.services.username.lower()):
        await turn.tell("unknown-command")


async def unknown_button(turn: Turn) -> None:
    await turn.notify("button-expired")


def setup(routes: Routes) -> None:
    routes.command("start", greet)
    routes.command("help", show_help)
    routes.message(filters.COMMAND & PRIVATE, unknown_command)
    routes.tap(None, unknown_button, inline=True)
