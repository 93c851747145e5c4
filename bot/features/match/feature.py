"""/match, and the buttons that seat its players."""

from bot.features.match.mode import MATCH, changing
from bot.features.match.views import MATCH_BUTTON
from bot.play.boards import Repost, show_board
from bot.play.chat_settings import Where
from bot.play.fair_play import check_not_benched
from bot.play.lifecycle import await_move, finish
from bot.play.not_possible import NotPossible
from bot.play.word_choice import read_options
from bot.routing.context import UpdateContext
from bot.routing.feature import Feature, MenuEntry
from bot.routing.launching import launch
from bot.routing.routes import Command, Tap
from game import Outcome
from game.match import MAX_PLAYERS, MIN_PLAYERS, Match
from storage.games.records import GameRecord


async def open_match(ctx: UpdateContext) -> None:
    await launch(ctx, MATCH, (await read_options(ctx, ctx.args, "match")).as_words())


async def tap_seat(ctx: UpdateContext) -> None:
    record = await ctx.current()
    action = {"join": _join, "leave": _leave, "start": _begin}.get(":".join(ctx.args))
    if action is None or record.mode != MATCH.name:
        raise NotPossible("button-expired")
    await check_not_benched(ctx, ctx.player_id)
    await action(ctx, record)


async def _join(ctx: UpdateContext, record: GameRecord) -> None:
    with changing(record) as match:
        if not match.join(ctx.person.id):
            raise NotPossible("match-full", limit=MAX_PLAYERS)
    await ctx.notify("match-joined")
    record.add_player(ctx.person.id, ctx.person.name, ctx.person.tag)
    ctx.tx.games.save(record)
    await show_board(ctx, record)


async def _leave(ctx: UpdateContext, record: GameRecord) -> None:
    await ctx.notify("match-left")
    if ctx.person.id in record.state(Match).players:
        await MATCH.unseat(ctx, record, ctx.person.id, keeps_points=True)


async def _begin(ctx: UpdateContext, record: GameRecord) -> None:
    match, list_id = record.state(Match), record.details.list_id
    if match.round:
        raise NotPossible("already-playing")
    if ctx.person.id not in match.players:
        raise NotPossible("match-join-first")
    if not match.has_enough_players:
        raise NotPossible("match-too-few", limit=MIN_PLAYERS)
    if list_id and not await ctx.tx.lists.get(list_id):
        await ctx.notify("list-gone")
        await finish(ctx, record, Outcome.GIVEN_UP)
        return
    with changing(record) as match:
        match.round = 1
    await MATCH.replace_blocked_word(ctx, record)
    record.last_move_at = ctx.now
    await await_move(ctx, record, repost=Repost.ALWAYS)


FEATURE = Feature(
    modes=[MATCH],
    menu=[MenuEntry("match", "command-match", 20, Where.GROUPS)],
    routes=[Command("match", open_match), Tap(MATCH_BUTTON, tap_seat, names_game=True)],
)
