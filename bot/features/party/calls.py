"""Calling members to a party in private, if they have asked for it and still come."""

from dataclasses import dataclass

from bot.base.i18n import Translator
from bot.play.context import PlaceContext
from bot.play.fair_play import check_not_benched
from bot.play.not_possible import NotPossible
from bot.play.timers import Timer
from bot.routing.context import UpdateContext
from bot.views.names import user_text
from bot.views.view import Button, View, button, id_in, lines, link_button
from storage.games.records import GameRecord
from storage.modes.party_calls import PartyCall
from storage.place import Place

CALL_BUTTON = "call"
CALLS_LINK = "bell"
_MOST_IN_A_GROUP, _MOST_GROUPS = 200, 20
_MOST_UNANSWERED = 5
_CALLS_A_SLICE = 10
_REST_SECONDS, _WORTH_SENDING_SECONDS = 3 * 60 * 60, 10 * 60
_SUPERGROUPS_FROM = -(10**12)


@dataclass
class Calling:
    message_id: int
    began_at: float
    starter: int | None
    after: int = 0  # the id of the last member who has been called


def call_button(t: Translator) -> Button:
    return button(t.plain("button-call-me"), CALL_BUTTON)


async def tap(ctx: UpdateContext) -> None:
    calls, me = ctx.tx.party_calls, ctx.person.id
    if ctx.place.is_private:
        group = await ctx.at_chat(id_in("".join(ctx.args)))
        await calls.remove(chat_id=group.chat.id, player_id=me)
        await ctx.notify("call-stopped")
        return
    await check_not_benched(ctx, me)
    others = [c for c in await calls.of_group(ctx.chat.id, _MOST_IN_A_GROUP) if c.player_id != me]
    elsewhere = [call for call in await calls.of_player(me) if call.chat_id != ctx.chat.id]
    if len(others) >= _MOST_IN_A_GROUP or len(elsewhere) >= _MOST_GROUPS:
        raise NotPossible("call-limit", members=_MOST_IN_A_GROUP, groups=_MOST_GROUPS)
    await calls.save(PartyCall(ctx.chat.id, me, ctx.title))
    ctx.response["url"] = ctx.link(CALLS_LINK)  # a bot cannot open a private chat itself


async def show_calls(ctx: UpdateContext) -> None:
    t, calls = ctx.t, await ctx.tx.party_calls.of_player(ctx.person.id)
    ctx.keep_language()
    keys = [[button(f"🔕 {call.title}", CALL_BUTTON, call.chat_id)] for call in calls]
    text = t("calls-on", limit=_MOST_UNANSWERED) if calls else t("calls-none")
    await ctx.reply("calls", View(text, keys))


async def call_members(ctx: PlaceContext, record: GameRecord, message_id: int) -> None:
    is_wanted = await ctx.tx.party_calls.of_group(ctx.chat.id, 1)
    if is_wanted and await ctx.tx.recent_facts.claim(
        ("called", ctx.chat.id), ctx.now, _REST_SECONDS
    ):
        await CALL.set(ctx, ctx.now, Calling(message_id, ctx.now, record.details.starter))


async def _call_some(ctx: PlaceContext, calling: Calling) -> None:
    calls, stale_at = ctx.tx.party_calls, calling.began_at + _WORTH_SENDING_SECONDS
    some = (
        await calls.of_group(ctx.chat.id, _CALLS_A_SLICE, calling.after)
        if ctx.now < stale_at
        else []
    )
    await ctx.tx.chats.preload(call.player_id for call in some)
    for call in some:
        calling.after, call.unanswered = call.player_id, call.unanswered + 1
        if call.player_id == calling.starter:
            continue
        can_reach = await ctx.can_reach(call.player_id)
        if can_reach:
            home = await ctx.notice_at(Place(call.player_id))
            slot, home.stale_at = await home.reply_slot(f"call{ctx.chat.id}"), stale_at
            slot.is_loud = True
            home.owe(slot, _call(home.t, call, calling.message_id))
        if can_reach and call.unanswered < _MOST_UNANSWERED:
            await calls.save(call)
        else:
            await calls.remove(chat_id=call.chat_id, player_id=call.player_id)
    if len(some) == _CALLS_A_SLICE:
        await CALL.set(ctx, ctx.now, calling)


def _call(t: Translator, call: PartyCall, message_id: int) -> View:
    is_last = call.unanswered >= _MOST_UNANSWERED
    text = lines([t("call", title=user_text(call.title)), t("call-last") if is_last else None])
    # Only a supergroup's messages have links.
    there = f"https://t.me/c/{_SUPERGROUPS_FROM - call.chat_id}/{message_id}"
    go = [[link_button(t.plain("button-go-there"), there)]] * (call.chat_id < _SUPERGROUPS_FROM)
    stop = [[button(t.plain("button-call-stop"), CALL_BUTTON, call.chat_id)]] * (not is_last)
    return View(text, [*go, *stop])


CALL = Timer("party-call", Calling, _call_some)
