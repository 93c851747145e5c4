"""/start and /help."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.play.chat_settings import Where
from bot.routing.context import UpdateContext
from bot.routing.feature import Feature, MenuEntry
from bot.routing.routes import GROUP, PRIVATE, Command, Link
from bot.views.view import View, button, lines, link_button, paragraphs
from bot.views.welcome import DAILY_BUTTON, evening_button, welcome

_GROUP_HELP_LINK = "help"


async def greet(ctx: UpdateContext) -> None:
    t, in_private = ctx.t, ctx.place.is_private
    daily = button(t.plain("button-daily-word"), DAILY_BUTTON)
    add_me = link_button(t.plain("button-add-me"), ctx.link("new").replace("start=", "startgroup="))
    more = [[daily], [add_me]] if in_private else []
    await ctx.reply_once("welcome", welcome(t, more, in_private=in_private))


async def help_in_private(ctx: UpdateContext) -> None:
    text = _page(ctx, "private", ctx.registry.help(Where.PRIVATE))
    await ctx.reply("help", View(paragraphs(text, ctx.t("help-add-me"))))


async def help_in_a_group(ctx: UpdateContext) -> None:
    basics = [entry for entry in ctx.registry.help(Where.GROUPS) if entry.is_basic]
    the_rest = link_button(ctx.t.plain("button-all-commands"), ctx.link(_GROUP_HELP_LINK))
    await ctx.reply_once(
        "help", View(_page(ctx, "group", basics), [[evening_button(ctx.t)], [the_rest]])
    )


async def all_of_a_groups_help(ctx: UpdateContext) -> None:
    text = _page(ctx, "group", ctx.registry.help(Where.GROUPS))
    await ctx.reply("group-help", View(paragraphs(text, ctx.t("help-group-only"))))


def _page(ctx: UpdateContext, where: str, entries: Sequence[MenuEntry]) -> Markup:
    """List the commands, with those of the simple game first and apart."""
    t = ctx.t

    def listed(*, is_basic: bool) -> Markup:
        some = (entry for entry in entries if entry.is_basic == is_basic)
        return lines(f"/{each.name}{t.at} – " + t(each.message, where=where) for each in some)

    heading = t("help-private" if where == "private" else "help-group")
    return paragraphs(heading, listed(is_basic=True), listed(is_basic=False))


FEATURE = Feature(
    menu=[MenuEntry("help", "command-help", 200, in_help=None, in_menu=Where.ANYWHERE)],
    routes=[
        Command("start", greet, during_questions=True),
        Command("help", help_in_private, PRIVATE, during_questions=True),
        Command("help", help_in_a_group, GROUP, during_questions=True),
        Link(_GROUP_HELP_LINK, all_of_a_groups_help, during_questions=True),
    ],
)
