"""/lists: a player's lists, and what they can do with each."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count

from bot.base.spreadsheets import file_name, to_csv
from bot.features.word_lists.attaching import LIST
from bot.features.word_lists.drafts import Draft
from bot.features.word_lists.screens import list_button, list_screen, own_list
from bot.play.context import PlaceContext
from bot.play.list_choice import list_name
from bot.play.not_possible import NotPossible
from bot.play.runs.leaving import close_a_contest_on
from bot.play.timers import Timer
from bot.routing import dialogues
from bot.routing.context import UpdateContext
from bot.routing.routes import Question
from bot.views.names import tidy_title, user_text
from bot.views.questions import QuestionTexts
from bot.views.view import View, in_rows, numbers, paragraphs
from storage.db.typed_json import from_json
from storage.games.runs import NOWHERE
from storage.lists.own_lists import OwnList
from storage.transaction import Transaction

MOST_LISTS = 50


NAME = Question(
    "list-name", QuestionTexts("list-name-ask", "list-name-waiting", "list-name-timed-out")
)


@dataclass
class WhichList:
    list_id: int


def free_name(name: str, others: Sequence[OwnList]) -> str:
    taken = {own.name.casefold() for own in others}
    tries = (name if number == 1 else f"{name} ({number})" for number in count(1))
    return next(each for each in tries if each.casefold() not in taken)


async def show_lists(ctx: UpdateContext) -> None:
    mine = await ctx.tx.lists.of_player(ctx.person.id)
    keys = [list_button(f"{list_name(ctx.t, own)} · {own.size}", own, "show") for own in mine]
    view = View(
        paragraphs(ctx.t("lists-title" if mine else "lists-none"), ctx.t("lists-how")),
        in_rows(keys, 1),
    )
    await ctx.reply("lists", view, editing=ctx.message_id if ctx.tap else None)


async def tap_list(ctx: UpdateContext) -> None:
    if not ctx.place.is_private:
        raise NotPossible("button-expired")
    if not ctx.args:
        await show_lists(ctx)
        return
    own = await own_list(ctx, next(iter(numbers(ctx.args[:1])), 0))
    if view := await _act_on(ctx, own):
        await ctx.reply("lists", view, editing=ctx.message_id)


async def _act_on(ctx: UpdateContext, own: OwnList) -> View | None:
    """What the tapped message becomes, if it changes."""
    t, name = ctx.t, list_name(ctx.t, own)
    match ctx.args[1:]:
        case ["add"]:
            await dialogues.ask_about(ctx, LIST, name, Draft(adding_to=own.id))
        case ["rename"]:
            await dialogues.ask_about(ctx, NAME, name, WhichList(own.id))
        case ["download"]:
            entries = (await ctx.tx.lists.words(own)).values()
            rows = [("Word", "Clue"), *((entry.word, entry.clue) for entry in entries)]
            file = View(user_text(name), document=(file_name(name), to_csv(rows)))
            await ctx.reply(f"list-file-{own.id}", file)
        case ["delete"]:
            yes = list_button(
                t.plain("button-list-action", name="delete"), own, "really", style="danger"
            )
            back = list_button(t.plain("button-back"), own, "show")
            return View(t("list-delete-ask", name=user_text(name), count=own.size), [[yes], [back]])
        case ["really"]:
            await ctx.tx.lists.discard(own.id)
            await _clear_away(await ctx.at(NOWHERE), WhichList(own.id))
            await ctx.notify("list-deleted")
            await show_lists(ctx)
        case ["close" | "open" as action]:
            own.is_shared = action == "open"
            await ctx.tx.lists.save(own)
            return await list_screen(ctx, own)
        case [_, *start]:
            return await list_screen(ctx, own, next(iter(numbers(start)), 0))
        case _:
            raise NotPossible("button-expired")
    return None


async def take_name(ctx: UpdateContext) -> None:
    dialogue = await dialogues.current_dialogue(ctx)
    which = from_json(WhichList, dialogue.state)
    await dialogues.close_softly(ctx, dialogue)
    own = await own_list(ctx, which.list_id)
    others = [each for each in await ctx.tx.lists.of_player(ctx.person.id) if each.id != own.id]
    own.name = free_name(tidy_title(ctx.message.text or "") or own.name, others)
    await ctx.tx.lists.save(own)
    await ctx.reply("lists", await list_screen(ctx, own))


async def erase_player(tx: Transaction, player_id: int) -> bool:
    """One list at a call. True if there may be more."""
    for own in await tx.lists.of_player(player_id):
        if not await tx.list_results.erase_some_of_list(own.id):
            await tx.lists.discard(own.id)
        return True
    await tx.attached_lists.erase(player_id)
    return await tx.list_results.erase_some(player_id)


async def _clear_away(ctx: PlaceContext, which: WhichList) -> None:
    """What a deleted list leaves behind, a slice at a time."""
    goes_on = await close_a_contest_on(ctx, [which.list_id])
    if goes_on or await ctx.tx.list_results.erase_some_of_list(which.list_id):
        await CLEAR_AWAY.set(ctx, ctx.now, which, str(which.list_id))


CLEAR_AWAY = Timer("drop-list-results", WhichList, _clear_away)
