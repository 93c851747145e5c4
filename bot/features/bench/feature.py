"""/bench and /unbench, and removing one player's scores."""

from bot.features.bench import views
from bot.features.bench.players import MOST_LISTED, recent_players, replied_to
from bot.features.bench.views import BENCH_BUTTON, DEFAULT_TERM, TERMS
from bot.play.barring import bar_player
from bot.play.chat_settings import Where, Who
from bot.play.lookups import Rank, RankOf
from bot.play.not_possible import NotPossible, OnTheBench
from bot.play.player import Player
from bot.routing.context import UpdateContext
from bot.routing.conversations import refusing
from bot.routing.feature import Feature, MenuEntry
from bot.routing.routes import GROUP, PRIVATE, Command, Tap
from bot.views.names import tell_apart
from bot.views.view import View, numbers
from game.text import with_plain_digits
from storage.chats.bench import Benched
from storage.scores.tallies import chat_scoreboard

_TYPED_TERMS = {"": DEFAULT_TERM, "1h": "hour", "1d": "day", "24h": "day", "forever": "open"}


async def bench_command(ctx: UpdateContext) -> None:
    ctx.require(Who.ADMINS)
    typed = with_plain_digits("".join(ctx.args)).lower()
    term = typed if typed in TERMS else _TYPED_TERMS.get(typed)
    if term is None:
        raise NotPossible("bench-usage")
    if player := replied_to(ctx):
        await ctx.reply(f"benched/{player.id}", await _bench(ctx, player, term))
    else:
        await ctx.reply("bench", await _whom_to_bench(ctx, term))


async def unbench_command(ctx: UpdateContext) -> None:
    ctx.require(Who.ADMINS)
    if player := replied_to(ctx):
        await ctx.reply(f"benched/{player.id}", await _unbench(ctx, player))
        return
    benched = await ctx.tx.bench.in_chat(ctx.chat.id, ctx.now, MOST_LISTED)
    if not benched:
        raise NotPossible("bench-is-empty")
    names = tell_apart({each.player_id: (each.name, "") for each in benched})
    await ctx.reply("unbench", views.whom_to_unbench(ctx.t, names))


async def tap(ctx: UpdateContext) -> None:
    if ctx.place.is_private:
        raise NotPossible("button-expired")
    ctx.require(Who.ADMINS)
    match ctx.args:
        case ["list"]:
            view = await _whom_to_bench(ctx, DEFAULT_TERM)
        case ["scores"]:
            view = views.whose_scores(ctx.t, await recent_players(ctx))
        case [term, _] if term in TERMS:
            view = await _bench(ctx, await _tapped_player(ctx), term)
        case ["lift", _]:
            view = await _unbench(ctx, await _tapped_player(ctx))
        case ["ask", _]:
            player = await _tapped_player(ctx)
            await ctx.reopen_buttons()
            view = views.remove_scores(ctx.t, player)
        case ["remove", _]:
            view = await _remove_scores(ctx, await _tapped_player(ctx))
        case _:
            raise NotPossible("button-expired")
    await ctx.reply("bench", view, editing=ctx.message_id)


async def _whom_to_bench(ctx: UpdateContext, term: str) -> View:
    if not (players := await recent_players(ctx)):
        raise NotPossible("bench-no-players")
    return views.whom_to_bench(ctx.t, players, term)


async def _tapped_player(ctx: UpdateContext) -> Player:
    for id_ in numbers(ctx.args[1:]):
        benched = await ctx.tx.bench.get(ctx.chat.id, id_, ctx.now)
        name = benched.name if benched else (await recent_players(ctx)).get(id_)
        if name:
            return Player(id_, name)
    raise NotPossible("button-expired")


async def _bench(ctx: UpdateContext, player: Player, term: str) -> View:
    if ctx.answer_or_rerun(RankOf(ctx.chat.id, player.id)) is Rank.ADMIN:
        raise NotPossible("bench-not-admins")
    ctx.keep_language()
    seconds = TERMS[term]
    until = seconds and ctx.now + seconds
    await ctx.tx.bench.put(ctx.chat.id, Benched(player.id, player.name, until))
    await bar_player(ctx, player.id, OnTheBench())
    return views.benched(ctx.t, player, term)


async def _unbench(ctx: UpdateContext, player: Player) -> View:
    was_benched = await ctx.tx.bench.get(ctx.chat.id, player.id, ctx.now)
    await ctx.tx.bench.remove(ctx.chat.id, player.id)
    return views.about(ctx.t, "unbench-done" if was_benched else "unbench-needless", player)


async def _remove_scores(ctx: UpdateContext, player: Player) -> View:
    await ctx.claim_buttons()
    had_any = await ctx.tx.scores.remove_player(chat_scoreboard(ctx.chat.id), player.id)
    for record in await ctx.tx.games.in_chat(ctx.chat.id):
        if player.id in record.names:  # or what they have found in it would bring them back
            record.details.unscored.append(player.id)
            ctx.tx.games.save(record)
            had_any = True
    return views.about(ctx.t, "scores-removed" if had_any else "scores-none", player)


FEATURE = Feature(
    menu=[
        MenuEntry("bench", "command-bench", 130, Where.GROUPS, for_admins=True),
        MenuEntry("unbench", "command-unbench", 131, Where.GROUPS, for_admins=True),
    ],
    routes=[
        Command("bench", bench_command, GROUP, during_questions=True),
        Command("unbench", unbench_command, GROUP, during_questions=True),
        Command("bench", refusing("groups-only"), PRIVATE, during_questions=True),
        Command("unbench", refusing("groups-only"), PRIVATE, during_questions=True),
        Tap(BENCH_BUTTON, tap, during_questions=True),
    ],
    player_erased=lambda tx, player_id: tx.bench.erase(player_id),
    chat_moved=lambda old, new: old.tx.bench.move(old.chat.id, new.chat.id),
    tidy=lambda tx, now: tx.bench.prune(now),
)
