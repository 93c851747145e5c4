"""/start and /help."""

from bot.play.chat_settings import Where
from bot.routing.context import UpdateContext
from bot.routing.feature import Feature, MenuEntry
from bot.routing.routes import Command
from bot.views.view import View, lines, paragraphs
from bot.views.welcome import welcome


async def greet(ctx: UpdateContext) -> None:
    await ctx.reply("welcome", welcome(ctx.t, in_private=ctx.place.is_private))


async def show_help(ctx: UpdateContext) -> None:
    t, is_private = ctx.t, ctx.place.is_private
    key, where = ("help-private", Where.PRIVATE) if is_private else ("help-group", Where.GROUPS)
    commands = lines(f"/{name}{t.at} – " + t(f"{key}-{name}") for name in ctx.registry.help(where))
    await ctx.reply(
        key, View(paragraphs(t(key), commands, t("help-add-me") if is_private else None))
    )


FEATURE = Feature(
    menu=[MenuEntry("help", 200, in_help=None)],
    routes=[
        Command("start", greet, during_questions=True),
        Command("help", show_help, during_questions=True),
    ],
)
