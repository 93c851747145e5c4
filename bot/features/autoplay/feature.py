"""/autoplay, and its page in the settings."""

import re

from markupsafe import Markup

from bot.base.i18n import Translator
from bot.base.zones import find_zone, time_of_day
from bot.features.autoplay import posting
from bot.play.chat_settings import AUTO_PLAY, PODIUM, Section, Where, Who
from bot.play.not_possible import NotPossible
from bot.play.starting import check_place, is_topic_for_games, read_options_for
from bot.play.time_zones import change_zone, common_zones
from bot.routing.context import UpdateContext
from bot.routing.conversations import refusing
from bot.routing.feature import Feature, MenuEntry
from bot.routing.routes import GROUP, PRIVATE, Command, Tap
from bot.routing.settings_pages import Choices, SettingsPage, labelled
from bot.views.runs import day_and_time
from bot.views.view import View, button, in_rows, lines
from bot.views.welcome import EVENING_BUTTON
from game.schedule import EVENING_HOUR, INTERVALS, Pace, Schedule
from game.text import unaccented, with_plain_digits
from storage.games.records import PARTY

_EVERY = re.compile(r"(?:every ?([0-9]*) ?(?:h|hours?)?|([136]) ?(?:h|hours?))")
_DAILY = re.compile(r"(?:daily |every ?day )?(?:at )?([0-9]{1,2})(?:[:.h]([0-5][0-9]))? ?(am|pm)?")
_BOARD = "board"
_OFFERED = {
    **{f"every-{hours}": Schedule(every=hours) for hours in INTERVALS},
    **{f"at-{hour}": Schedule(hour=hour) for hour in (9, 12, 15, 18, 20)},
    "off": None,
}


async def autoplay_command(ctx: UpdateContext) -> None:
    ctx.require(Who.ADMINS)
    if ctx.args:
        await _change_as_typed(
            ctx, ["party" if w == "parties" else w for w in map(str.lower, ctx.args)]
        )
    view = View(await _status(ctx, ctx.t)) if ctx.args else await PAGE.view(ctx)
    await ctx.reply("autoplay", view)


async def _change_as_typed(ctx: UpdateContext, words: list[str]) -> None:
    """Apply any of a schedule, a kind of post and options of /play, which come last."""
    words = ctx.services.vocabulary.grouped(words)
    first = next((n for n, word in enumerate(words) if ctx.services.vocabulary.meaning(word)), None)
    words, asked = words[:first], [] if first is None else words[first:]
    if asked and asked[-1].removesuffix("s") in _post_kinds(ctx):
        words.append(asked.pop())
    options = await read_options_for(ctx, posting.AUTO_GAME, asked, "autoplay")
    singulars = [word.removesuffix("s") for word in words]
    kinds = [word for word in singulars if word in _post_kinds(ctx)]
    if when := " ".join(word for word in words if word.removesuffix("s") not in kinds):
        await posting.set_schedule(ctx, _read_schedule(ctx, with_plain_digits(when)))
    state = AUTO_PLAY.of(ctx)
    if asked or state.schedule is None:
        state.options = options.as_words()
        AUTO_PLAY.store(ctx, state)
    if kinds:
        await POSTS_PAGE.choose(ctx, kinds[-1])


def _post_kinds(ctx: UpdateContext) -> list[str]:
    return [_BOARD, *ctx.services.hooks.auto_posts]


def _read_schedule(ctx: UpdateContext, text: str) -> Schedule | None:
    if unaccented(text) in ("off", "stop", unaccented(ctx.t.plain("choice-names", name="off"))):
        return None
    if every := _EVERY.fullmatch(text):
        hours = every[1] or every[2] or ("1" if "h" in text else "")
        if hours in map(str, INTERVALS):
            return Schedule(every=int(hours))
    elif daily := _DAILY.fullmatch(text):
        hour, minute, half = int(daily[1]), int(daily[2] or 0), daily[3]
        if half and 1 <= hour <= 12:
            return Schedule(hour=hour % 12 + 12 * (half == "pm"), minute=minute)
        # A bare 3 could as well mean every three hours.
        if not half and hour < 24 and text not in map(str, range(1, max(INTERVALS) + 1)):
            return Schedule(hour=hour, minute=minute)
    raise NotPossible("autoplay-usage", View(ctx.t("autoplay-usage")))


def _label(t: Translator, schedule: Schedule | None) -> str:
    if schedule is None:
        return t.plain("choice-names", name="off")
    if schedule.every:
        return t.plain("autoplay-choice-every", hours=schedule.every)
    return f"{schedule.daily_at:%H:%M}"


async def _status(ctx: UpdateContext, t: Translator) -> Markup:
    state, zone = AUTO_PLAY.of(ctx), ctx.chat.time_zone
    if (schedule := state.schedule) is None:
        return t("autoplay-off")
    vocabulary = ctx.services.vocabulary
    chosen = vocabulary.parse(state.options).chosen.items()
    options = " · ".join(vocabulary.title(t, kind, value) for kind, value in chosen)
    if not is_topic_for_games(await ctx.at_topic(state.thread_id)):
        outlook = t("autoplay-no-topic")
    elif state.next_at is None:
        outlook = t("autoplay-is-paused")
    elif state.fallback:
        is_daily = Pace.after(state.unplayed) is Pace.DAILY
        when = day_and_time(t, state.next_at, ctx.zone, zone)
        outlook = t("autoplay-is-daily" if is_daily else "autoplay-is-weekly", time=when)
    else:
        outlook = t("autoplay-next", time=time_of_day(state.next_at, ctx.zone))
    parts = [
        t("autoplay-every", hours=schedule.every, zone=zone)
        if schedule.every
        else t("autoplay-daily", time=_label(t, schedule), zone=zone),
        t(post.status) if (post := ctx.services.hooks.auto_posts.get(state.posts)) else None,
        t("autoplay-options", options=options) if options else None,
        t("autoplay-elsewhere") if state.thread_id != (ctx.place.topic_id or 0) else None,
        outlook,
        t("time-zone-is-utc") if zone == "UTC" else None,
    ]
    return lines(parts)


class AutoPlayPage(SettingsPage):
    name, rank, where, section = "autoplay", 110, Where.GROUPS, Section.TIME
    texts = "setting-autoplay", "about-autoplay"

    async def choices(self, ctx: UpdateContext) -> Choices:
        schedule = AUTO_PLAY.of(ctx).schedule
        chosen = next((name for name, each in _OFFERED.items() if each == schedule), "")
        labels = {name: _label(ctx.t, each) for name, each in _OFFERED.items()}
        return Choices(labels, chosen, _label(ctx.t, schedule), note=await _status(ctx, ctx.t))

    async def choose(self, ctx: UpdateContext, choice: str) -> None:
        await posting.set_schedule(ctx, _OFFERED[choice])
        ctx.toast((await _status(ctx, ctx.toast_t)).striptags())


class PostsPage(SettingsPage):
    name, rank, where, section = "autoplay-posts", 111, Where.GROUPS, Section.TIME
    texts = "setting-autoplay-posts", "about-autoplay-posts"

    async def choices(self, ctx: UpdateContext) -> Choices:
        return Choices(labelled(ctx, _post_kinds(ctx)), AUTO_PLAY.of(ctx).posts or _BOARD)

    async def choose(self, ctx: UpdateContext, choice: str) -> None:
        state = AUTO_PLAY.of(ctx)
        state.posts = "" if choice == _BOARD else choice
        AUTO_PLAY.store(ctx, state)


async def play_every_evening(ctx: UpdateContext) -> None:
    """Turn on a nightly party and the weekly podium, asking for the time zone if none is set."""
    if ctx.place.is_private:
        raise NotPossible("button-expired")
    ctx.require(Who.ADMINS)
    check_place(ctx)
    if zone := find_zone(":".join(ctx.args)):
        await change_zone(ctx, zone)
    elif ctx.chat.time_zone == "UTC":
        keys = [
            button(label, EVENING_BUTTON, each)
            for each, label in common_zones(ctx.now, ctx.language).items()
        ]
        await ctx.reply_to_button(View(ctx.t("evening-zone"), in_rows(keys, 2)))
        return
    await posting.set_schedule(ctx, Schedule(hour=EVENING_HOUR))
    await POSTS_PAGE.choose(ctx, PARTY)
    PODIUM.store(ctx, PODIUM.of(ctx) or None)
    view = View(ctx.t("evening-is-on", time=f"{EVENING_HOUR}:00", zone=ctx.chat.time_zone))
    await ctx.reply("autoplay", view, editing=ctx.message_id if zone else None)


PAGE, POSTS_PAGE = AutoPlayPage(), PostsPage()

FEATURE = Feature(
    modes=[posting.AUTO_GAME],
    menu=[MenuEntry("autoplay", "command-autoplay", 110, Where.GROUPS, for_admins=True)],
    settings=[PAGE, POSTS_PAGE],
    timers=[posting.SLOT],
    routes=[
        Tap(EVENING_BUTTON, play_every_evening),
        Command("autoplay", autoplay_command, GROUP, during_questions=True),
        Command("autoplay", refusing("groups-only"), PRIVATE, during_questions=True),
    ],
    game_started=posting.game_started,
    game_finished=posting.game_finished,
    run_played=posting.somebody_played,
    members_played=posting.somebody_played,
    zone_changed=posting.zone_changed,
)
