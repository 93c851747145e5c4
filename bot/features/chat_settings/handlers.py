"""/settings: a menu of every feature's pages."""

from bot.features.chat_settings import views
from bot.features.chat_settings.pages import AttemptsPage, CategoryPage, LanguagePage, TopicsPage
from bot.play.chat_settings import DIFFICULTY, STARTERS, STRICT_ACCENTS, Who
from bot.play.refusal import Refusal
from bot.routing.context import UpdateContext
from bot.routing.feature import Feature, MenuEntry
from bot.routing.routes import Command, Tap
from bot.routing.settings_pages import SettingsPage
from bot.views.view import View


async def open_settings(ctx: UpdateContext) -> None:
    ctx.require(Who.ADMINS)
    ctx.keep_language()
    await ctx.reply("settings", await _overview(ctx))


async def tap_setting(ctx: UpdateContext) -> None:
    ctx.require(Who.ADMINS)
    pages = _pages(ctx)
    match ctx.args:
        case []:
            view = await _overview(ctx)
        case [name] if name in pages:
            view = views.page(ctx.t, name, await pages[name].choices(ctx))
        case [name, choice, *rest] if name in pages:
            view = await _choose(ctx, pages[name], choice, rest)
        case _:
            raise Refusal("button-expired")
    await ctx.reply("settings", view, editing=ctx.message_id)


async def _choose(ctx: UpdateContext, page: SettingsPage, choice: str, rest: list[str]) -> View:
    choices = await page.choices(ctx)
    if choice not in choices.labels:
        raise Refusal("button-expired")
    if choice in choices.warnings and rest != [views.agreement(choices.warnings[choice])]:
        return views.are_you_sure(ctx.t, page.name, choice, choices)
    await page.choose(ctx, choice)
    if not ctx.response:
        await ctx.notify("settings-saved")
    return await _overview(ctx)


def _pages(ctx: UpdateContext) -> dict[str, SettingsPage]:
    return {page.name: page for page in ctx.registry.settings_pages if page.is_offered(ctx)}


async def _overview(ctx: UpdateContext) -> View:
    return views.overview(ctx.t, {name: await p.choices(ctx) for name, p in _pages(ctx).items()})


FEATURE = Feature(
    menu=[MenuEntry("settings", 95)],
    settings=[
        LanguagePage(),
        AttemptsPage(),
        DIFFICULTY,
        CategoryPage(),
        STRICT_ACCENTS,
        STARTERS,
        TopicsPage(),
    ],
    routes=[
        Command("settings", open_settings, during_questions=True),
        Tap(views.SETTINGS_BUTTON, tap_setting, during_questions=True),
    ],
)
