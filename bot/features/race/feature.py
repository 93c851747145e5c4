"""/race, the link on its card, and ending it early."""

import re

from bot.features.race import mode, views
from bot.features.race.mode import RACE, RaceState
from bot.play.chat_settings import STARTERS, Where
from bot.play.context import PlaceContext
from bot.play.fair_play import check_not_benched
from bot.play.hooks import AutoPost
from bot.play.not_possible import NotPossible
from bot.play.runs.closing import close_run, end_word
from bot.play.runs.leaving import take_out
from bot.play.starting import check_place, read_options_for
from bot.routing.context import UpdateContext
from bot.routing.conversations import refusing
from bot.routing.feature import Feature, MenuEntry
from bot.routing.launching import launcher
from bot.routing.routes import GROUP, PRIVATE, Command, Link, Tap
from bot.views.view import View
from game.text import with_plain_digits
from storage.games.runs import Run

_UNITS = {"m": 60, "h": 60 * 60, "d": 24 * 60 * 60}
_SHORTEST, _USUAL, _LONGEST = _UNITS["m"], 10 * _UNITS["m"], _UNITS["d"]
_LENGTH = re.compile(r"(?<!\S)([0-9]{1,6}) ?(m|min\w*|h|h[oe]u?r\w*|d|d[aií][ya]s?)(?!\S)", re.I)


async def race_command(ctx: UpdateContext) -> None:
    if [word.lower() for word in ctx.args] in (["stop"], ["end"], ["off"]):
        runs = await ctx.tx.runs.open_at(ctx.place)
        await _end(ctx, next((r for r in runs if not ctx.seen or ctx.seen.covers_run(r)), None))
        return
    check_place(ctx)
    await check_not_benched(ctx, ctx.player_id)
    seconds, rest = _read_length(with_plain_digits(" ".join(ctx.args)))
    options = await read_options_for(ctx, RACE, rest.split(), "race")
    ctx.require(STARTERS.of(ctx))
    if run := await mode.race_in_the_way(ctx):
        way_in = views.buttons(ctx.t, run, ctx.link(run.token))
        await ctx.reply_once("race", View(ctx.t("race-running"), way_in))
    else:
        await mode.start_race(ctx, ctx.player_id, options, RaceState(seconds, ctx.title))


def _read_length(typed: str) -> tuple[int, str]:
    """Return the race's length in seconds, and the rest of what was typed."""
    typed += "m" * typed.isdigit()
    found, rest = _LENGTH.search(typed), _LENGTH.sub("", typed, count=1).strip()
    seconds = int(found[1]) * _UNITS[found[2][0].lower()] if found else _USUAL
    if rest[:1].isdigit() or not _SHORTEST <= seconds <= _LONGEST:
        raise NotPossible("race-length")
    return seconds, rest


async def tap_end(ctx: UpdateContext) -> None:
    run = await ctx.tx.runs.get(":".join(ctx.args))
    await _end(ctx, run if run and run.place.chat_id == ctx.chat.id else None)
    ctx.toast(ctx.toast_t("race-over").striptags())


async def _end(ctx: UpdateContext, run: Run | None) -> None:
    if run is None or run.closed_at:
        raise NotPossible("race-none")
    await check_not_benched(ctx, ctx.player_id)
    if not ((ctx.player and ctx.player.id == run.player_id) or ctx.is_admin_or_rerun()):
        raise NotPossible("race-not-yours")
    if ctx.player is None and run.details.is_played:  # they may be one of its racers
        way_out = views.buttons(ctx.t, run, ctx.link(run.token))[1:]
        raise NotPossible("race-end-by-button", View(ctx.t("race-end-by-button"), way_out))
    await close_run(ctx, run, is_early=True, ended_by=ctx.player_id)


async def player_barred(ctx: PlaceContext, player_id: int, why: NotPossible) -> None:
    for run in await ctx.tx.runs.open_in_chat(ctx.chat.id):
        if runner := await ctx.tx.runners.find(run.token, player_id):
            await take_out(ctx, run.token, player_id)
            await end_word(home := await ctx.notice_at(runner.home), runner)
            await home.tell(why.key)


async def chat_moved(old: PlaceContext, new: PlaceContext) -> None:
    await old.tx.runs.move(old.place, new.place)
    await show_cards(await new.notice_at(new.place))


async def show_cards(ctx: PlaceContext) -> None:
    for run in await ctx.tx.runs.open_at(ctx.place):
        await mode.show_card(ctx, run)


FEATURE = Feature(
    modes=[RACE],
    menu=[MenuEntry("race", "command-race", 21, Where.GROUPS, in_menu=Where.GROUPS)],
    routes=[
        Command("race", race_command, GROUP),
        Command("race", refusing("race-needs-group"), PRIVATE),
        Link(RACE.link_pattern, launcher(RACE)),
        Tap(views.END_BUTTON, tap_end),
    ],
    auto_post=AutoPost(RACE.name, "autoplay-now-posts-race", mode.make_way, mode.post_unasked),
    player_barred=player_barred,
    chat_moved=chat_moved,
    zone_changed=show_cards,
)
