"""Moves in a place's game. They need no update, so a timer can make them."""

from collections.abc import Callable

from bot.play.boards import Repost
from bot.play.context import PlaceContext
from bot.play.fair_play import check_may_move, is_unfit, note_move
from bot.play.lifecycle import await_move, finish
from bot.play.mode import mode_of
from bot.play.not_possible import NotPossible
from bot.play.player import Player
from bot.views.board import has_clue_to_sell, move_news, spelled
from game import Move, MoveKind, Refused
from storage.games.records import GameRecord


async def guess(
    ctx: PlaceContext, player: Player, text: str, repost: Repost = Repost.NEVER
) -> Move:
    """Play a guess. A refused one raises `NotPossible`, and costs the player nothing."""
    record = await ctx.current()

    def play() -> Move:
        move, game = mode_of(ctx, record).guess(ctx, record, text, player.id), record.game
        if move.kind is MoveKind.WORD and not move.revealed:
            as_typed_and_shown = (text, spelled(game, move))
            if any(is_unfit(ctx, each, game.alphabet.language) for each in as_typed_and_shown):
                game.blank_out_last_miss()
        return game.moves[-1]

    return await _move(ctx, record, player, play, repost)


async def take_hint(ctx: PlaceContext, player: Player, repost: Repost = Repost.NEVER) -> Move:
    """Give a hint. A refused one raises `NotPossible`, and costs the player nothing."""
    record = await ctx.current()
    if not mode_of(ctx, record).has_hint(ctx.t, record):
        raise NotPossible("no-hints-here")
    has_clue = has_clue_to_sell(ctx.t, record.details, record.game)
    return await _move(
        ctx, record, player, lambda: record.game.hint(player.id, has_clue=has_clue), repost
    )


async def _move(
    ctx: PlaceContext, record: GameRecord, player: Player, play: Callable[[], Move], repost: Repost
) -> Move:
    await check_may_move(ctx, record, player.id)
    mode_of(ctx, record).check_move(record, player.id)
    try:
        move = play()
    except Refused as refused:
        raise NotPossible.by_the_rules(refused) from None
    record.add_player(player.id, player.name, player.tag)
    record.last_move_at = ctx.now
    note_move(ctx, record, move)
    if outcome := record.game.outcome:
        await finish(ctx, record, outcome, repost=repost)
    else:
        t = ctx.board_translator(record)
        news = None if ctx.place.is_private else move_news(t, record, move)
        await await_move(ctx, record, news=news, repost=repost)
    return move
