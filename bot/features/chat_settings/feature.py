"""/settings: a menu of every feature's pages."""

from dataclasses import replace

from bot.features.chat_settings import views
from bot.features.chat_settings.pages import PAGES
from bot.play.chat_settings import CLUES, DIFFICULTY, STARTERS, STRICT_ACCENTS, Section, Where, Who
from bot.play.list_choice import owner_of
from bot.play.not_possible import NotPossible
from bot.routing.context import UpdateContext
from bot.routing.feature import Feature, MenuEntry
from bot.routing.routes import Command, Tap
from bot.routing.settings_pages import SettingsPage
from bot.views.view import View
from bot.views.welcome import SETTINGS_BUTTON

_MOST_ON_ONE_SCREEN = 10


async def open_settings(ctx: UpdateContext) -> None:
    ctx.require(Who.ADMINS)
    ctx.keep_language()
    await _show(ctx, await _menu(ctx))


async def tap_setting(ctx: UpdateContext) -> None:
    ctx.require(Who.ADMINS)
    pages = _pages(ctx)
    match ctx.args:
        case []:
            view = await _menu(ctx)
        case [name] if name in pages:
            view = await pages[name].view(ctx)
        case [name] if name in list(Section):
            view = await _menu(ctx, Section(name))
        case [name, choice, *rest] if name in pages:
            view = await _choose(ctx, pages[name], choice, rest)
        case _:
            raise NotPossible("button-expired")
    await _show(ctx, view, ctx.message_id)


async def _show(ctx: UpdateContext, view: View, editing: int | None = None) -> None:
    owners = owner_of(*await ctx.tx.lists.attached_to(ctx.chat.id))  # their titles are on buttons
    await ctx.reply("settings", replace(view, people=owners), editing=editing)


async def _choose(ctx: UpdateContext, page: SettingsPage, choice: str, rest: list[str]) -> View:
    choices = await page.choices(ctx)
    if choice not in choices.labels and choice not in choices.unlisted:
        raise NotPossible("button-expired")
    if choice in choices.warnings and rest != [views.agreement(choices.warnings[choice])]:
        return views.are_you_sure(ctx.t, page, choice, choices)
    await page.choose(ctx, choice)
    if not ctx.response:
        await ctx.notify("settings-saved")
    return await _menu(ctx, page.section)


def _pages(ctx: UpdateContext) -> dict[str, SettingsPage]:
    return {page.name: page for page in ctx.registry.settings_pages if page.is_offered(ctx)}


async def _menu(ctx: UpdateContext, section: Section | None = None) -> View:
    """Sections show only where there are too many pages for one screen."""
    pages = _pages(ctx).values()
    if len(pages) <= _MOST_ON_ONE_SCREEN:
        return views.overview(ctx.t, {page: await page.choices(ctx) for page in pages}, {})
    here = {page: await page.choices(ctx) for page in pages if page.section is section}
    if section:
        return views.section_menu(ctx.t, section, here)
    sections = {each: [page for page in pages if page.section is each] for each in Section}
    return views.overview(ctx.t, here, {each: its for each, its in sections.items() if its})


FEATURE = Feature(
    menu=[MenuEntry("settings", "command-settings", 95, for_admins=True, in_menu=Where.ANYWHERE)],
    settings=[*PAGES, CLUES, DIFFICULTY, STRICT_ACCENTS, STARTERS],
    routes=[
        Command("settings", open_settings, during_questions=True),
        Tap(SETTINGS_BUTTON, tap_setting, during_questions=True),
    ],
)
