"""A player asks for a game to start or to end."""

from collections.abc import Awaitable, Callable, Sequence

from bot.play.boards import Repost, show_board
from bot.play.fair_play import check_not_benched
from bot.play.lifecycle import finish
from bot.play.mode import SOLO, Mode, mode_of
from bot.play.not_possible import NotPossible
from bot.play.paused_games import MOST_PAUSED, pause_game, paused_games_here, unpause_game
from bot.play.runs.mode import paused
from bot.play.starting import check_place, check_start, start_game
from bot.routing.context import DOUBLE_TAP_SECONDS, UpdateContext
from bot.routing.routes import Handler
from bot.routing.visible_game import replied_game
from bot.views.view import View, button, numbers
from game import Outcome
from storage.games.records import GameRecord

RESUME_BUTTON = "resume"
SWITCH_BUTTON = "switch"

# For this long after one game has made way for the next, an /exit was meant for the first.
_LATE_EXIT_SECONDS = 10


async def check_launch(ctx: UpdateContext, mode: Mode, arguments: Sequence[str]) -> None:
    check_place(ctx)
    await check_not_benched(ctx, ctx.player_id)
    ctx.require(mode.who_may_start(ctx))
    await check_start(ctx, mode, ctx.player, arguments)


async def launch(ctx: UpdateContext, mode: Mode, arguments: Sequence[str] = ()) -> None:
    """Start a game, or bring it back.

    If another is in the way and cannot be put aside, offer to resume that or give it up.
    """
    running, waiting = await ctx.game_in_the_way(), await paused_games_here(ctx)
    for record in filter(None, [running, *waiting]):
        if record.mode == mode.name and await mode.is_same_game(ctx, record, arguments):
            await (resume(ctx) if record is running else unpause_game(ctx, record))
            return
    await check_launch(ctx, mode, arguments)
    if relative := next((each for each in waiting if _is_same_family(ctx, each, mode)), None):
        await unpause_game(ctx, running := relative)
    has_room = ctx.place.is_private and len(waiting) < MOST_PAUSED
    if running and has_room and not _is_same_family(ctx, running, mode):
        await pause_game(ctx, running)
    elif running:
        await _offer_to_switch(ctx, running, mode, arguments)
        return
    await start_game(ctx, mode, ctx.player, arguments)


def launcher(mode: Mode) -> Handler:
    """Make a handler that launches the mode with the arguments of its link."""
    return lambda ctx: launch(ctx, mode, ctx.args)


def _is_same_family(ctx: UpdateContext, record: GameRecord, mode: Mode) -> bool:
    return mode.family is not None and mode_of(ctx, record).family == mode.family


async def _offer_to_switch(
    ctx: UpdateContext, running: GameRecord, mode: Mode, arguments: Sequence[str]
) -> None:
    t = ctx.t
    back = button(t.plain("button-resume"), RESUME_BUTTON, style="primary")
    switch = button(t.plain("button-switch"), SWITCH_BUTTON, running.id, mode.name, *arguments)
    offer = View(t("already-playing"), [[back], [switch]])
    await ctx.reply("-".join(["busy", mode.name, *arguments]), offer)


async def resume(ctx: UpdateContext) -> None:
    """Bring back the board of whatever game is running."""
    record = await ctx.running()
    if record is None:
        raise NotPossible("game-over")
    await check_not_benched(ctx, ctx.player_id)
    if ctx.tap:
        await ctx.notify("see-below" if ctx.place.is_private else "already-playing")
    is_new = ctx.now - record.started_at < DOUBLE_TAP_SECONDS
    is_double_tap = is_new and ctx.tap and ctx.tap.data != RESUME_BUTTON
    await show_board(ctx, record, repost=Repost.NEVER if is_double_tap else Repost.ALWAYS)


async def resume_any(ctx: UpdateContext) -> bool:
    """Resume a paused solo game, or else the running game. Return False if there is neither."""
    solos = [each for each in await paused_games_here(ctx) if mode_of(ctx, each).family == SOLO]
    if solos:
        await unpause_game(ctx, solos[0])
    elif await ctx.game_in_the_way():
        await resume(ctx)
    else:
        return False
    return True


async def refuse_for_no_game(ctx: UpdateContext) -> None:
    if ctx.place.is_private:
        if await ctx.tx.paused_games.at(ctx.place):
            raise NotPossible("no-game-but-aside")
        unfinished = [r for r in await ctx.tx.runners.under_way(ctx.chat.id) if r.words_left]
        latest = max(unfinished, key=lambda runner: runner.progress.word_began_at, default=None)
        if latest and (run := await ctx.tx.runs.get(latest.token)):
            raise NotPossible("no-game", paused(ctx, run, latest))
    runs = await ctx.tx.runs.open_at(ctx.place)
    raise NotPossible("no-game-but-race" if runs else "no-game")


async def give_up(ctx: UpdateContext, then: Callable[[], Awaitable[object]] | None = None) -> None:
    """End the current game as given up. `then` has the first claim on the freed place."""
    record = await ctx.running()
    if ctx.tap or not (record and mode_of(ctx, record).is_sequel(record)):
        record = await ctx.current()
    assert record
    await check_not_benched(ctx, ctx.player_id)
    just_ended = ("given up", ctx.place.key)
    if record.details.opener is None and not ctx.tap:  # it began by itself
        is_new = ctx.acted_at < record.started_at + _LATE_EXIT_SECONDS
        is_new_secret = is_new and record.details.setter
        may_be_late = is_new_secret or await ctx.tx.recent_facts.has(just_ended, ctx.acted_at)
        if may_be_late and await replied_game(ctx, ctx.message) is None:
            raise NotPossible("exit-too-soon")
    if not mode_of(ctx, record).is_abandoned(record, ctx.acted_at):
        _check_right_to_end(ctx, record)
    await finish(
        ctx, record, Outcome.GIVEN_UP, repost=Repost.ALWAYS, quitter=ctx.player_id, then=then
    )
    await ctx.tx.recent_facts.put(just_ended, ctx.now + _LATE_EXIT_SECONDS)


def _check_right_to_end(ctx: UpdateContext, record: GameRecord) -> None:
    try:
        mode_of(ctx, record).check_exit(record, ctx.player_id)
    except NotPossible:
        if not ctx.is_admin_or_rerun():
            raise


async def finished_game(ctx: UpdateContext) -> GameRecord | None:
    """Return the finished game of this chat that the tapped button names."""
    ids = numbers(ctx.args)
    record = await ctx.tx.history.get(ids[0]) if ids else None
    # Its row may not have followed the group to its supergroup yet.
    is_of_here = record and (await ctx.at_chat(record.place.chat_id)).chat.id == ctx.chat.id
    return record if is_of_here else None
