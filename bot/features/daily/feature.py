"""/daily: the game in private, and in a group how its players did."""

import hmac
from contextlib import suppress

from bot.base.zones import zone_named
from bot.features.daily import views
from bot.features.daily.mode import LINK, REMINDER, DailyWord, erase_player, other_language, today
from bot.play.chat_settings import WORD_LANGUAGE, Where
from bot.play.context import PlaceContext
from bot.play.fair_play import check_member, quoted
from bot.play.hooks import AutoPost
from bot.play.not_possible import NotPossible
from bot.play.options import Options
from bot.routing.context import UpdateContext
from bot.routing.feature import Feature, MenuEntry
from bot.routing.launching import launch
from bot.routing.routes import GROUP, PRIVATE, Command, Link, Tap
from bot.views.view import View
from bot.views.welcome import DAILY_BUTTON
from game import languages
from game.periods import day_of
from storage.modes.daily import DailyTry
from storage.scores.tallies import chat_scoreboard

DAILY = DailyWord()
_DAY_SECONDS = 24 * 60 * 60


async def play(ctx: UpdateContext) -> None:
    await _launch(ctx, _language_asked(ctx))


async def _launch(ctx: UpdateContext, language: list[str]) -> None:
    begun = (await ctx.tx.daily.tries(ctx.chat.id)).get(today(ctx))
    await launch(ctx, DAILY, language)
    if begun and (note := other_language(ctx, begun.language, language)):
        await ctx.reply("daily-language", View(note))


async def open_link(ctx: UpdateContext) -> None:
    """A group's link also puts a member who follows it in that group's rows."""
    parts = ctx.args[0].split("_")
    match parts:
        case [_, chat_id, _, *_] if "_".join(parts[:3]) == _payload_for(ctx, int(chat_id)):
            group = await ctx.at_chat(int(chat_id))
            with suppress(NotPossible):  # the word itself is anybody's
                check_member(group, ctx.person.id)
                await ctx.tx.scores.enrol(chat_scoreboard(group.chat.id), ctx.person.id)
                for listener in ctx.services.hooks.members_played:
                    await listener(group)
    await _launch(ctx, [code for code in parts[3:] if code in languages()])


async def show_group(ctx: UpdateContext) -> None:
    language = _language_asked(ctx)
    if ctx.player:
        await ctx.tx.scores.enrol(chat_scoreboard(ctx.chat.id), ctx.player.id)
    await ctx.reply_once("daily", await _table(ctx, language))


async def _post_table(ctx: PlaceContext, options: Options, _until: float) -> None:
    table = await _table(ctx, options.as_words(only=DAILY.takes))
    if await ctx.tx.recent_facts.claim((ctx.place.key, str(table.text)), ctx.now, _DAY_SECONDS):
        await ctx.reply("daily", table)


async def _is_never_in_the_way(_ctx: PlaceContext) -> bool:
    return True


async def _table(ctx: PlaceContext, language: list[str]) -> View:
    language = language or list(filter(None, [WORD_LANGUAGE.of(ctx)]))
    tries = await _todays_tries(ctx, chat_scoreboard(ctx.chat.id))
    link = ctx.link("_".join([_payload_for(ctx, ctx.chat.id), *language]))
    return views.group(ctx.t, today(ctx), tries, link)


async def _todays_tries(ctx: PlaceContext, scoreboard: str) -> list[tuple[DailyTry, str]]:
    """Return each player's try at the group's date or, failing that, at their own date."""
    chosen: dict[int, tuple[DailyTry, str]] = {}
    for attempt, tag, zone in await ctx.tx.daily.finished_tries(today(ctx), scoreboard):
        if attempt.day == today(ctx):
            chosen[attempt.player_id] = attempt, tag
        elif attempt.day == str(day_of(ctx.acted_at, zone_named(zone))):
            chosen.setdefault(attempt.player_id, (attempt, tag))
    return list(chosen.values())


def _language_asked(ctx: UpdateContext) -> list[str]:
    for word in ctx.services.vocabulary.grouped(ctx.args):
        if (ctx.services.vocabulary.meaning(word) or ("",))[0] not in DAILY.takes:
            raise NotPossible("option-not-here", option=quoted(ctx, word))
    return ctx.services.vocabulary.parse(ctx.args).as_words()


def _payload_for(ctx: PlaceContext, chat_id: int) -> str:
    """Sign a group's link, so that nobody can join the rows of a group without seeing it."""
    key = ctx.services.settings.token.encode()
    return f"{LINK}_{chat_id}_{hmac.digest(key, f'{LINK} {chat_id}'.encode(), 'sha256').hex()[:16]}"


FEATURE = Feature(
    modes=[DAILY],
    menu=[MenuEntry("daily", "command-daily", 30, in_menu=Where.PRIVATE)],
    settings=[REMINDER],
    timers=[REMINDER.timer],
    routes=[
        Tap(DAILY_BUTTON, play),
        REMINDER.route,
        Command("daily", play, PRIVATE),
        Command("daily", show_group, GROUP),
        Link(LINK + "(_-[0-9]{1,18}_[0-9a-f]{16}(_[a-z]{2})?)?", open_link),
    ],
    auto_post=AutoPost("table", "autoplay-now-posts-table", _is_never_in_the_way, _post_table),
    player_erased=erase_player,
    zone_changed=REMINDER.wait_for_next,
)
