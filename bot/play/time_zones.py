"""The time zones that are offered as buttons, and a chat's move to another."""

from babel.dates import get_timezone_location

from bot.base.zones import time_of_day, zone_named
from bot.play.context import PlaceContext

_COMMON_ZONES = (
    "UTC",
    "America/Los_Angeles",
    "America/Mexico_City",
    "America/New_York",
    "America/Sao_Paulo",
    "Europe/London",
    "Europe/Paris",
    "Europe/Kyiv",
    "Europe/Moscow",
    "Asia/Tehran",
    "Asia/Dubai",
    "Asia/Tashkent",
    "Asia/Kolkata",
    "Asia/Jakarta",
    "Asia/Singapore",
    "Asia/Tokyo",
)


def city_of(zone: str, language: str) -> str:
    if "/" not in zone:
        return zone
    return get_timezone_location(zone_named(zone), language, return_city=True)


def common_zones(now: float, language: str) -> dict[str, str]:
    """Label each with its time, by which anybody can tell theirs."""
    return {
        zone: f"{time_of_day(now, zone_named(zone))} {city_of(zone, language)}"
        for zone in _COMMON_ZONES
    }


async def change_zone(ctx: PlaceContext, name: str) -> None:
    if name != ctx.chat.time_zone:
        ctx.keep_language()
        ctx.chat.time_zone = name
        ctx.tx.chats.save(ctx.chat)
        for listener in ctx.services.hooks.zone_changed:
            await listener(ctx)
