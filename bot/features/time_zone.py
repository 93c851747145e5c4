"""/timezone: what the chat's days, weeks and hours go by."""

from markupsafe import Markup

from bot.base.zones import find_zone, time_of_day, zones_like, zones_of
from bot.play.chat_settings import Section, Where, Who
from bot.play.not_possible import NotPossible
from bot.play.time_zones import change_zone, city_of, common_zones
from bot.routing.context import UpdateContext
from bot.routing.feature import Feature, MenuEntry
from bot.routing.routes import Command, Tap
from bot.routing.settings_pages import Choices, SettingsPage
from bot.views.names import tidy_name, user_text
from bot.views.view import View, button, lines, paragraphs

_ZONE_BUTTON = "zone"


async def time_zone_command(ctx: UpdateContext) -> None:
    if not ctx.args:
        await ctx.reply_once("time-zone", View(paragraphs(_status(ctx), ctx.t("time-zone-how"))))
        return
    ctx.require(Who.ADMINS)
    typed = " ".join(ctx.args)
    if name := find_zone(typed):
        await change_zone(ctx, name)
        await ctx.reply("time-zone", View(_status(ctx)))
        return
    near = [[button(each, _ZONE_BUTTON, each)] for each in zones_like(typed)]
    if zones_of(typed):
        text = [ctx.t("time-zone-several"), ctx.t("time-zone-how")]
    else:
        unknown = ctx.t("time-zone-unknown", name=user_text(tidy_name(typed)))
        text = [unknown, ctx.t("time-zone-near" if near else "time-zone-how")]
    await ctx.reply("time-zone", View(lines(text), near))


async def tap_zone(ctx: UpdateContext) -> None:
    ctx.require(Who.ADMINS)
    if not (name := find_zone(":".join(ctx.args))):
        raise NotPossible("button-expired")
    await change_zone(ctx, name)
    await ctx.reply("time-zone", View(_status(ctx)), editing=ctx.message_id)


def _status(ctx: UpdateContext) -> Markup:
    return ctx.t("time-zone-is", zone=ctx.chat.time_zone, time=time_of_day(ctx.now, ctx.zone))


class TimeZonePage(SettingsPage):
    name, rank, section = "time-zone", 100, Section.TIME
    texts = "setting-time-zone", "about-time-zone"

    async def choices(self, ctx: UpdateContext) -> Choices:
        zone, note = ctx.chat.time_zone, paragraphs(_status(ctx), ctx.t("time-zone-how"))
        cities = {each: city_of(each, ctx.language) for each in common_zones(ctx.now, ctx.language)}
        return Choices(cities, zone, city_of(zone, ctx.language), note=note)

    async def choose(self, ctx: UpdateContext, choice: str) -> None:
        await change_zone(ctx, choice)


FEATURE = Feature(
    menu=[MenuEntry("timezone", "command-timezone", 120, Where.GROUPS, for_admins=True)],
    settings=[TimeZonePage()],
    routes=[
        Command("timezone", time_zone_command, during_questions=True),
        Tap(_ZONE_BUTTON, tap_zone, during_questions=True),
    ],
)
