"""What happens at each slot of a group's schedule."""

import math
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from bot.play.chat_settings import AUTO_PLAY, AutoPlay
from bot.play.context import MAY_PIN, PlaceContext
from bot.play.lifecycle import finish, take_down
from bot.play.mode import ABANDONED_AFTER_SECONDS, GROUP_IDLE_SECONDS
from bot.play.not_possible import NotPossible
from bot.play.options import Options
from bot.play.player import Player
from bot.play.starting import DealtMode, check_place, start_game
from bot.play.timers import NoPayload, Timer
from bot.play.word_choice import read_options
from bot.views.view import View
from game import Award, Outcome
from game.schedule import POSTS_AT_EACH_PACE, Pace, Schedule, at_the_best_hour
from storage.games.records import PARTY, GameRecord
from storage.place import Place

_HOUR, _DAY = 60 * 60, 24 * 60 * 60
_TRY_AGAIN_SECONDS = 60
_LONGEST_POST_SECONDS = _DAY + _HOUR  # Telegram lets a bot delete a message for two days


@dataclass
class AutoState:
    next_at: float


class AutoGame(DealtMode):
    """An ordinary game that waits until the next slot."""

    name = "auto"
    can_repeat = False

    async def check_start(
        self, ctx: PlaceContext, player: Player | None, arguments: Sequence[str]
    ) -> None:
        if ctx.is_prompted:
            raise NotPossible("button-expired")

    async def deal(
        self, ctx: PlaceContext, player: Player | None, arguments: Sequence[str]
    ) -> GameRecord:
        record = await super().deal(ctx, player, arguments)
        record.details.is_unasked = True
        record.keep_state(AutoState(_post_ends_at(ctx)))
        return record

    def seconds_allowed(self, record: GameRecord) -> float:
        if record.details.is_holding_up:
            return GROUP_IDLE_SECONDS
        return max(GROUP_IDLE_SECONDS, record.state(AutoState).next_at - record.last_move_at)

    def is_abandoned(self, record: GameRecord, now: float) -> bool:
        return bool(record.game.moves) and now - record.last_move_at >= GROUP_IDLE_SECONDS

    def check_exit(self, record: GameRecord, player: int | None) -> None:
        raise NotPossible("exit-not-mine", minutes=GROUP_IDLE_SECONDS // 60)

    async def handle_deadline(self, ctx: PlaceContext, record: GameRecord) -> bool:
        """Expire the game in place: a repost would be a second message that nobody asked for."""
        await finish(ctx, record, Outcome.EXPIRED)
        return True


AUTO_GAME = AutoGame()


async def set_schedule(ctx: PlaceContext, schedule: Schedule | None) -> None:
    """Set the schedule for this topic, starting at the next slot."""
    if schedule:
        check_place(ctx)
    state = AUTO_PLAY.of(ctx)
    state.schedule, state.thread_id, state.unplayed = schedule, ctx.place.topic_id or 0, 0
    if await _options_to_deal(ctx) is None:
        state.options = []
    ctx.keep_language()
    AUTO_PLAY.store(ctx, state)
    await _wait_for_next_slot(ctx)


async def _options_to_deal(ctx: PlaceContext) -> Options | None:
    """Return the stored options, or None if their words have gone, as with a deleted list."""
    try:
        return await read_options(ctx, AUTO_PLAY.of(ctx).options)
    except NotPossible:
        return None


def _post_ends_at(ctx: PlaceContext) -> float:
    return min(AUTO_PLAY.of(ctx).next_at or math.inf, ctx.now + _LONGEST_POST_SECONDS)


async def _wait_for_next_slot(
    ctx: PlaceContext, *, is_paused: bool = False, not_before: float = 0
) -> None:
    state, chat = AUTO_PLAY.of(ctx), await ctx.at(Place(ctx.chat.id))
    pace, state.fallback = Pace.after(state.unplayed), None
    if state.schedule and not is_paused and pace is not Pace.STOPPED:
        if pace is not Pace.AS_SET:
            played = await ctx.tx.history.times_played((await ctx.at_topic(state.thread_id)).place)
            state.fallback = at_the_best_hour(state.schedule, played, ctx.zone)
            not_before = max(not_before, state.posted_at + _rest_before(state, pace))
        state.next_at = (state.fallback or state.schedule).next_slot(
            max(ctx.now, not_before), ctx.zone
        )
        await SLOT.set(chat, state.next_at, NoPayload())
    else:
        state.next_at = None
        await SLOT.cancel(chat)
    AUTO_PLAY.store(ctx, state)


def _rest_before(state: AutoPlay, pace: Pace) -> float:
    """A group that ignored a morning's boards still gets one that evening."""
    if pace is Pace.WEEKLY:
        return 6.5 * _DAY
    is_first = state.unplayed == POSTS_AT_EACH_PACE and state.schedule and state.schedule.every
    return _HOUR / 2 if is_first else _DAY / 2


async def zone_changed(ctx: PlaceContext) -> None:
    state = AUTO_PLAY.of(ctx)
    if state.schedule and state.next_at is not None:
        await _wait_for_next_slot(ctx, not_before=_rested_at(state))


def _rested_at(state: AutoPlay) -> float:
    """A day's game that has been posted does not come again a few hours later."""
    return 0 if state.schedule and state.schedule.every else state.posted_at + _DAY / 2


async def game_started(ctx: PlaceContext, record: GameRecord) -> None:
    if not record.details.is_unasked:
        await somebody_played(ctx)


async def game_finished(ctx: PlaceContext, record: GameRecord, _earned: Sequence[Award]) -> None:
    if record.game.moves:
        await somebody_played(ctx)


async def somebody_played(ctx: PlaceContext) -> None:
    if ctx.place.is_private or not (state := AUTO_PLAY.of(ctx)).schedule:
        return
    if state.unplayed:
        state.unplayed = 0
        AUTO_PLAY.store(ctx, state)
    # Bring it back, or mend a timer that a fault has lost or a wrong clock has set.
    if state.fallback or state.next_at is None or not -_HOUR < state.next_at - ctx.now < 2 * _DAY:
        await _wait_for_next_slot(ctx, not_before=_rested_at(state))


async def _slot_has_come(chat: PlaceContext, _payload: NoPayload) -> None:
    state = AUTO_PLAY.of(chat)
    if state.schedule is None:
        return
    ctx = await chat.at_topic(state.thread_id)
    await _wait_for_next_slot(ctx)
    await _close_last_game(ctx)
    auto_posts = ctx.services.hooks.auto_posts
    is_clear = {name: await each.make_way(ctx) for name, each in auto_posts.items()}
    is_in_the_way = not is_clear[state.posts] if state.posts in is_clear else await ctx.running()
    ctx.stale_at = (state.fallback or state.schedule).open_until(ctx.now, ctx.zone)
    if ctx.chat.muted:
        await _wait_for_next_slot(ctx, is_paused=True)
    elif ctx.now <= ctx.stale_at and not is_in_the_way:
        with suppress(NotPossible):  # the topic is no longer one for games, say
            await _post(ctx)
    elif state.posts == PARTY and not state.schedule.every and ctx.now < ctx.stale_at:
        await SLOT.set(chat, ctx.now + _TRY_AGAIN_SECONDS, NoPayload())  # it is the day's only one


async def _close_last_game(ctx: PlaceContext) -> None:
    if not (record := await ctx.running()):
        return
    if record.gives_way:
        await take_down(ctx, record)
    elif record.mode == AUTO_GAME.name and ctx.now - record.last_move_at >= ABANDONED_AFTER_SECONDS:
        await AUTO_GAME.handle_deadline(ctx, record)


async def _post(ctx: PlaceContext) -> None:
    state = AUTO_PLAY.of(ctx)
    if (options := await _options_to_deal(ctx)) is None:
        # A pause would end at the next game, only to give this notice again.
        await set_schedule(ctx, None)
        check_place(ctx)
        await ctx.reply("autoplay-paused", View(ctx.t("autoplay-has-no-words")))
        return
    state.unplayed, state.posted_at = state.unplayed + 1, ctx.now
    AUTO_PLAY.store(ctx, state)
    if Pace.after(state.unplayed) is not Pace.AS_SET:
        await _wait_for_next_slot(ctx)
    ctx.pins = ctx.chat.preferences.get(MAY_PIN, True)
    if other := ctx.services.hooks.auto_posts.get(state.posts):
        check_place(ctx)
        await other.post(ctx, options, _post_ends_at(ctx))
    else:
        await start_game(ctx, AUTO_GAME, None, state.options)


SLOT = Timer("autoplay", NoPayload, _slot_has_come)
