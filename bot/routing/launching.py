"""A player asks for a game to start or to end."""

from collections.abc import Sequence

from bot.play.lifecycle import finish, show_board
from bot.play.mode import Mode
from bot.play.refusal import Refusal
from bot.play.starting import check_place, check_start, start_game
from bot.routing.context import UpdateContext
from bot.views.view import View, button
from game import Outcome
from storage.games import GameRecord

RESUME_BUTTON = "resume"
SWITCH_BUTTON = "switch"
ABANDONED_AFTER_SECONDS = 5 * 60


async def check_launch(ctx: UpdateContext, mode: Mode, arguments: Sequence[str]) -> None:
    check_place(ctx)
    ctx.require(mode.who_may_start(ctx))
    await check_start(ctx, mode, ctx.player, arguments)


async def launch(ctx: UpdateContext, mode: Mode, arguments: Sequence[str] = ()) -> None:
    """Start a game or, if another is in the way, offer to resume that or give it up."""
    await check_launch(ctx, mode, arguments)
    running = await ctx.running()
    if running is None:
        await start_game(ctx, mode, ctx.player, arguments)
        return
    t = ctx.t
    back = button(t.plain("button-resume"), RESUME_BUTTON, style="primary")
    switch = button(t.plain("button-switch"), SWITCH_BUTTON, running.id, mode.name, *arguments)
    await ctx.reply("busy", View(t("already-playing"), [[back], [switch]]))


async def resume(ctx: UpdateContext) -> None:
    await show_board(ctx, await ctx.current(), repost=True)


async def give_up(ctx: UpdateContext, record: GameRecord) -> None:
    owners = {record.details.starter, record.details.setter} - {None}
    abandoned = ctx.now - record.last_move_at >= ABANDONED_AFTER_SECONDS
    if not (ctx.player_id in owners or abandoned or ctx.is_admin()):
        raise Refusal("exit-not-yours", minutes=ABANDONED_AFTER_SECONDS // 60)
    await finish(ctx, record, Outcome.GIVEN_UP, repost=True, quitter=ctx.player_id)


async def finished_game(ctx: UpdateContext) -> GameRecord | None:
    """The game of this chat that a button names."""
    match ctx.args:
        case [game_id] if game_id.isascii() and game_id.isdigit() and len(game_id) < 19:
            record = await ctx.tx.history.get(int(game_id))
            return record if record and record.place.chat_id == ctx.place.chat_id else None
    return None
