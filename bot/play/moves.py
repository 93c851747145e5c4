"""Making a move in the place's game. It needs no update."""

import math
from collections.abc import Callable

from bot.play.boards import Repost
from bot.play.context import PlaceContext
from bot.play.lifecycle import await_move, finish
from bot.play.mode import mode_of
from bot.play.player import Player
from bot.play.refusal import Refusal
from bot.views.board import hint_clue, move_news
from game import Move, Refused
from storage.games import GameRecord

COOL_DOWN_SECONDS = 5


async def guess(
    ctx: PlaceContext, player: Player, text: str, repost: Repost = Repost.NEVER
) -> Move:
    """Raises `Refusal`, at no cost to the player."""
    record = await ctx.current()
    mode = mode_of(ctx, record)
    return await _move(
        ctx, record, player, lambda: mode.guess(ctx, record, text, player.id), repost
    )


async def take_hint(ctx: PlaceContext, player: Player, repost: Repost = Repost.NEVER) -> Move:
    """Raises `Refusal`, at no cost to the player."""
    record = await ctx.current()
    if not mode_of(ctx, record).gives_hints:
        raise Refusal("no-hints-here")
    has_clue = bool(hint_clue(ctx.t, record.details))
    return await _move(
        ctx, record, player, lambda: record.game.hint(player.id, has_clue=has_clue), repost
    )


async def _move(
    ctx: PlaceContext, record: GameRecord, player: Player, play: Callable[[], Move], repost: Repost
) -> Move:
    _check_cool_down(ctx, record, player)
    mode_of(ctx, record).check_move(record, player.id)
    try:
        move = play()
    except Refused as refused:
        raise Refusal.by_the_rules(refused) from None
    record.add_player(player.id, player.name, player.tag)
    record.last_move_at = ctx.now
    if move.costs_attempt and record.details.cool_down and ctx.acted_at_is_known:
        record.details.missed_at[str(player.id)] = ctx.acted_at
    if outcome := record.game.outcome:
        await finish(ctx, record, outcome, repost=repost)
    else:
        t = ctx.board_translator(record)
        news = None if ctx.place.is_private else move_news(t, record, move)
        await await_move(ctx, record, news=news, repost=repost)
    return move


def _check_cool_down(ctx: PlaceContext, record: GameRecord, player: Player) -> None:
    missed_at = record.details.missed_at.get(str(player.id), -math.inf)
    wait = missed_at + COOL_DOWN_SECONDS - ctx.acted_at
    # A longer wait means that the clock has been set back.
    if 0 < wait <= COOL_DOWN_SECONDS and len(record.game.guessers) > 1:
        raise Refusal("cooling-down", seconds=math.ceil(wait))
