"""/party, and the parties that auto-play posts."""

from bot.features.party import calls
from bot.features.party.mode import MODE
from bot.play.chat_settings import Where
from bot.play.context import PlaceContext
from bot.play.hooks import AutoPost
from bot.play.starting import read_options_for
from bot.routing.context import UpdateContext
from bot.routing.feature import Feature, MenuEntry
from bot.routing.launching import launch
from bot.routing.routes import Command, Link, Tap


async def party(ctx: UpdateContext) -> None:
    await launch(ctx, MODE, (await read_options_for(ctx, MODE, ctx.args, "party")).as_words())


async def _is_free(ctx: PlaceContext) -> bool:
    return await ctx.running() is None


FEATURE = Feature(
    modes=[MODE],
    menu=[
        MenuEntry("party", "command-party", 15, Where.GROUPS, in_menu=Where.GROUPS, is_basic=True)
    ],
    timers=[calls.CALL],
    routes=[
        Command("party", party),
        Tap(calls.CALL_BUTTON, calls.tap, during_questions=True),
        Link(calls.CALLS_LINK, calls.show_calls, during_questions=True),
    ],
    auto_post=AutoPost(MODE.name, "autoplay-now-posts-party", _is_free, MODE.post_unasked),
    player_barred=lambda ctx, id_, _why: ctx.tx.party_calls.remove(
        chat_id=ctx.chat.id, player_id=id_
    ),
    player_erased=lambda tx, player_id: tx.party_calls.remove(player_id=player_id),
    chat_moved=lambda old, new: old.tx.party_calls.move(old.chat.id, new.chat.id),
)
