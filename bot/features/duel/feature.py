"""/duel, its link, and the rematch."""

from bot.features.duel import mode
from bot.features.duel.mode import DUEL, REMATCH_BUTTON, SEATS, DuelState
from bot.play.chat_settings import STRICT_ACCENTS, Where, attempts_in
from bot.play.context import PlaceContext
from bot.play.not_possible import NotPossible
from bot.play.options import OWN_LIST, Options
from bot.play.player import Player
from bot.play.runs.closing import open_run
from bot.play.runs.contest import contest_words
from bot.play.runs.mode import continue_button, seat
from bot.play.starting import read_options_for
from bot.routing.context import UpdateContext
from bot.routing.conversations import refusing
from bot.routing.feature import Feature, MenuEntry
from bot.routing.launching import launch, launcher
from bot.routing.routes import GROUP, PRIVATE, Command, Link, Tap
from bot.views.view import View
from storage.games.runs import NOWHERE, Run
from storage.place import Place

_SECONDS = 3 * 24 * 60 * 60
_MOST_OPEN = 20


async def duel_command(ctx: UpdateContext) -> None:
    options = await read_options_for(ctx, DUEL, ctx.args, "duel")
    run = await _identical_fresh_duel(ctx, options) or await _new_duel(ctx, options, ctx)
    await ctx.reply(f"duel-{run.token}", View(mode.invitation(ctx, run), [[mode.share(ctx, run)]]))
    await launch(ctx, DUEL, [run.token])


async def _identical_fresh_duel(ctx: UpdateContext, options: Options) -> Run | None:
    """The same command twice is one duel, until a word of it is played or its link is taken."""
    for run in await DUEL.begun_by(ctx, ctx.person.id):
        details = run.details
        is_fresh = details.entered < SEATS and not details.is_played
        asked = (options.as_words(), attempts_in(ctx), STRICT_ACCENTS.of(ctx))
        if is_fresh and (details.options, details.attempts, details.strict) == asked:
            return run
    return None


async def _new_duel(ctx: UpdateContext, options: Options, source: PlaceContext) -> Run:
    """Open a duel with the words and rules of the chat `source`."""
    if len(await ctx.tx.runs.open_of(ctx.person.id, DUEL.name)) >= _MOST_OPEN:
        raise NotPossible("duel-limit", limit=_MOST_OPEN)
    run = DUEL.new_run(NOWHERE, ctx.person.id, await contest_words(source, options))
    await open_run(ctx, run, _SECONDS)
    seat(ctx, run, ctx.person)
    return run


async def rematch(ctx: UpdateContext) -> None:
    """Start a rematch, or join the one that the rival has started."""
    last = await ctx.tx.runs.get(":".join(ctx.args))
    is_theirs = last and await ctx.tx.runners.find(last.token, ctx.chat.id)
    if not (last and last.kind == DUEL.name and last.closed_at and is_theirs):
        raise NotPossible("button-expired")
    state = last.state(DuelState)
    if not state.rematch:
        state.rematch = (await _open_rematch(ctx, last)).token
        last.keep_state(state)
        ctx.tx.runs.save(last)
    await launch(ctx, DUEL, [state.rematch])


async def _open_rematch(ctx: UpdateContext, last: Run) -> Run:
    rival = await mode.rival_of(ctx, last, ctx.person.id)
    if rival is None or not await ctx.can_reach(rival.player_id):
        raise NotPossible("duel-rival-gone")
    own = await ctx.tx.lists.get(last.details.list_id)
    if last.details.list_id and own is None:
        raise NotPossible("list-gone")
    source = await ctx.at(Place(own.player_id)) if own and own.player_id else ctx
    asked = [f"{OWN_LIST}-{own.id}"] if own else last.details.options
    run = await _new_duel(ctx, await read_options_for(source, DUEL, asked), source)
    seat(ctx, run, Player(rival.player_id, rival.name, rival.tag))
    home = await ctx.notice_at(rival.home)
    call = mode.terms(home, run, "duel-rematch", ctx.person.name)
    accept = continue_button(home.t, run, "button-play")
    await home.reply(f"duel-{run.token}", View(call, [[accept]], people=[ctx.person.id]))
    called = mode.terms(ctx, run, "duel-entered", rival.name)
    await ctx.reply(f"duel-{run.token}", View(called, people=[rival.player_id]))
    return run


FEATURE = Feature(
    modes=[DUEL],
    menu=[MenuEntry("duel", "command-duel", 35, Where.PRIVATE)],
    routes=[
        Command("duel", duel_command, PRIVATE),
        Command("duel", refusing("duel-needs-private"), GROUP),
        Link(DUEL.link_pattern, launcher(DUEL)),
        Tap(REMATCH_BUTTON, rematch),
    ],
)
