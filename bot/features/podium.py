"""Last week's best three, posted on Monday morning in a group that wants it."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import time, timedelta

from bot.base.i18n import Translator
from bot.play.chat_settings import AUTO_PLAY, PODIUM, ChatState
from bot.play.context import PlaceContext
from bot.play.starting import check_place, is_topic_for_games
from bot.play.timers import Timer
from bot.routing.feature import Feature
from bot.views.board import play_button
from bot.views.names import tell_apart, user_text
from bot.views.ranks import CROWN, medal
from bot.views.view import View, lines, paragraphs
from game import Award
from game.periods import Period, monday_of
from game.schedule import FIRST_HOUR, LAST_HOUR, moment
from storage.games.records import GameRecord
from storage.place import Place
from storage.scores.standings import Standing
from storage.scores.tallies import chat_scoreboard

_FEWEST_GAMES = 3
_PLACES = 3
_MOST_SHOWN = 25  # where many share a place
_WEEK_SECONDS = 7 * 24 * 60 * 60


@dataclass
class Week:
    key: str = ""
    games: int = 0  # counted only as far as it matters
    thread_id: int = 0  # the topic of the latest game


THIS_WEEK = ChatState("week", Week)


async def game_finished(ctx: PlaceContext, _record: GameRecord, earned: Sequence[Award]) -> None:
    if earned and not (ctx.place.is_private or ctx.place.inline_id):
        await count_game(ctx)


async def count_game(ctx: PlaceContext) -> None:
    week, key = THIS_WEEK.of(ctx), Period.WEEK.key(ctx.now, ctx.zone)
    games = week.games if week.key == key else 0
    counted = Week(key, min(games + 1, _FEWEST_GAMES), ctx.place.topic_id or 0)
    if counted != week:
        THIS_WEEK.store(ctx, counted)
        await _wait_for_monday(ctx)


async def _wait_for_monday(ctx: PlaceContext) -> None:
    week = THIS_WEEK.of(ctx)
    if week.games >= _FEWEST_GAMES:
        chat = await ctx.at(Place(ctx.chat.id))
        await MONDAY.set(chat, _next_monday(ctx, week, FIRST_HOUR), week, week.key)


def _next_monday(ctx: PlaceContext, week: Week, hour: int) -> float:
    return moment(monday_of(week.key) + timedelta(weeks=1), time(hour), ctx.zone)


async def _post(chat: PlaceContext, week: Week) -> None:
    if chat.now < (morning := _next_monday(chat, week, FIRST_HOUR)):  # the zone has changed
        await MONDAY.set(chat, morning, week, week.key)
        return
    auto, wanted = AUTO_PLAY.of(chat), PODIUM.of(chat)
    ctx = await chat.at_topic(auto.thread_id)
    if not (auto.schedule and is_topic_for_games(ctx)):
        ctx = await chat.at_topic(week.thread_id)
    ctx.stale_at = _next_monday(ctx, week, LAST_HOUR)
    if not (auto.schedule if wanted is None else wanted) or ctx.now > ctx.stale_at:
        return
    check_place(ctx)
    best = await ctx.tx.standings.get(chat_scoreboard(ctx.chat.id), week.key, _MOST_SHOWN, ())
    best = [row for row in best if row.tally.points and row.rank <= _PLACES]
    posted = ("podium", ctx.chat.id, week.key)
    if best and await ctx.tx.recent_facts.claim(posted, ctx.now, _WEEK_SECONDS):
        await ctx.reply("podium", _view(ctx.t, best))


def _view(t: Translator, best: Sequence[Standing]) -> View:
    names = tell_apart({row.player_id: (row.name, row.tag) for row in best})
    rows = (
        f"{medal(row.rank)} "
        + user_text(names[row.player_id])
        + (f" {CROWN}" if row.rank == 1 else "")
        + " · "
        + t("points", points=row.tally.points)
        for row in best
    )
    text = paragraphs(lines([t("podium-title"), *rows]), t("podium-new-week"))
    return View(text, [[play_button(t)]], people=names)


MONDAY = Timer("podium", Week, _post)

FEATURE = Feature(
    settings=[PODIUM],
    timers=[MONDAY],
    game_finished=game_finished,
    run_played=count_game,
    zone_changed=_wait_for_monday,
)
