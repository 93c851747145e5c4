"""What is deleted: on request, with a player, or once it has been kept long enough."""

from markupsafe import Markup

from bot.features.classes import results
from bot.features.classes.roll import KEPT_SECONDS
from bot.features.classes.work import had_a_try
from bot.play.context import PlaceContext
from bot.play.timers import NoPayload, Timer
from bot.views.view import lines
from storage.classes.rolls import Role, SchoolClass
from storage.games.runs import NOWHERE
from storage.transaction import Transaction

_LEAVERS_KEPT_SECONDS = 90 * 24 * 60 * 60


async def delete(ctx: PlaceContext, school_class: SchoolClass) -> None:
    await ctx.tx.classes.discard(school_class.id)
    await _purge(await ctx.at(NOWHERE), NoPayload())


async def _purge(ctx: PlaceContext, payload: NoPayload) -> None:
    if await ctx.tx.assignments.purge_one():
        await PURGE.set(ctx, ctx.now, payload)


async def erasure_warning(ctx: PlaceContext, player_id: int) -> Markup | None:
    """Give only a count, since a group may be reading."""
    count = len(await _taught_alone(ctx.tx, player_id))
    shares_some = len(await ctx.tx.classes.of_player(player_id, Role.TEACHER)) > count
    deleted = ctx.t("forget-classes", count=count) if count else None
    return lines([deleted, ctx.t("forget-homework") if shares_some else None])


async def erase_player(tx: Transaction, player_id: int) -> bool:
    """Erase their places in classes. Their marks go with their other runs."""
    for school_class in await _taught_alone(tx, player_id):
        await tx.classes.discard(school_class.id)
    is_first_slice = await tx.classes.has_member(player_id)
    for each in await tx.assignments.begun_by(player_id) if is_first_slice else ():
        await tx.recent_facts.put(had_a_try(each.token, player_id), each.due_at)
    await results.stop_waiting_for(tx, player_id)
    await tx.members.remove(player_id=player_id)
    return await tx.assignments.purge_one()


async def tidy(tx: Transaction, now: float) -> bool:
    if leaver := await tx.members.one_who_left(now - _LEAVERS_KEPT_SECONDS):
        await tx.assignments.remove_marks(leaver.class_id, leaver.player_id)
        await tx.members.remove(class_id=leaver.class_id, player_id=leaver.player_id)
        return True
    long_ago = now - KEPT_SECONDS
    return await tx.assignments.purge_one(long_ago) or await tx.classes.discard_one_unused(long_ago)


async def _taught_alone(tx: Transaction, player_id: int) -> list[SchoolClass]:
    taught = await tx.classes.of_player(player_id, Role.TEACHER)
    return [each for each in taught if len(await tx.members.of_class(each.id, Role.TEACHER)) == 1]


PURGE = Timer("drop-homework", NoPayload, _purge)
