"""The page of the settings where a chat gets its lists."""

from bot.play.chat_settings import CATEGORY, Section, Who
from bot.play.context import PlaceContext
from bot.play.list_choice import list_name, lists_here, owner_of
from bot.play.not_possible import NotPossible
from bot.play.options import OWN_LIST
from bot.routing.context import UpdateContext
from bot.routing.dialogues import ask, close, current_dialogue, invite, new_dialogue
from bot.routing.routes import Question
from bot.routing.settings_pages import Choices, SettingsPage, labelled
from bot.views.names import user_text
from bot.views.questions import QuestionTexts
from bot.views.view import Keyboard, View, button, lines, numbers
from storage.lists.own_lists import OwnList
from storage.messaging.invitations import Dialogue

_MOST_OFFERED = 80  # Telegram allows 100 buttons

ATTACH_BUTTON = "attach"


async def _own_lists(ctx: UpdateContext, dialogue: Dialogue) -> Keyboard:
    """For a group, an admin's lists are offered here, where the group cannot read their titles."""
    mine = [] if dialogue.place.is_private else await ctx.tx.lists.of_player(ctx.person.id)
    return [
        [button(f"{list_name(ctx.t, own)} · {own.size}", ATTACH_BUTTON, dialogue.id, own.id)]
        for own in mine
    ]


LIST = Question(
    "list",
    QuestionTexts("list-ask", "list-waiting", "list-timed-out", "list-withdrawn"),
    check=lambda ctx, there: ctx.require(Who.ADMINS, there.place),
    answers=_own_lists,
)


class ListPage(SettingsPage):
    name, rank, section = "list", 60, Section.WORDS
    texts = "setting-list", "about-list"

    async def choices(self, ctx: UpdateContext) -> Choices:
        t, current = ctx.t, await ctx.tx.lists.current(ctx.chat.id)
        mine = await ctx.tx.lists.of_player(ctx.player_id or 0)
        actions = ["own-list"] * (bool(mine) and not ctx.place.is_private) + ["send-list"]
        labels = {str(own.id): list_name(t, own) for own in (await lists_here(ctx))[:_MOST_OFFERED]}
        labels |= labelled(ctx, actions)
        unlisted = [str(own.id) for own in mine]  # which buttons that were sent earlier may name
        if current is None:
            return Choices(labels, status=t.plain("choice-names", name="none"), unlisted=unlisted)
        if ctx.place.is_private:
            return Choices(labels, str(current.id))
        # One with no owner is nowhere else.
        key = "list-detach-ask" if current.player_id else "list-remove-ask"
        warning = t(key, name=user_text(list_name(t, current)), count=current.size)
        labels |= labelled(ctx, ["remove-list"])
        return Choices(
            labels, str(current.id), warnings={"remove-list": warning}, unlisted=unlisted
        )

    async def choose(self, ctx: UpdateContext, choice: str) -> None:
        if choice == "remove-list" and (current := await ctx.tx.lists.current(ctx.chat.id)):
            await _detach(ctx, current)
        elif choice.isdigit() and (own := await ctx.tx.lists.get(int(choice))):
            await attach(ctx, own)
        elif ctx.place.is_private:
            await ask(ctx, new_dialogue(ctx, LIST))
            await ctx.notify("see-below")
        else:
            ctx.response["url"] = await invite(ctx, LIST)


async def tap_own_list(ctx: UpdateContext) -> None:
    dialogue, ids = await current_dialogue(ctx), numbers(ctx.args)
    if len(ids) != 2 or ids[0] != dialogue.id:
        raise NotPossible("question-gone")
    own = await ctx.tx.lists.get(ids[1])
    if own is None or own.player_id != ctx.person.id:
        raise NotPossible("list-gone")
    await attach(await ctx.at(dialogue.place), own)
    await close(ctx, dialogue, lingers=False)
    heading = ctx.t("list-heading", name=user_text(list_name(ctx.t, own)), count=own.size)
    text = lines([heading, ctx.t("list-in-group", title=user_text(dialogue.title))])
    await ctx.reply("list-saved", View(text), editing=ctx.message_id)


async def attach(ctx: PlaceContext, own: OwnList) -> None:
    """It becomes the chat's current list. A group is told who will see its results."""
    attached = await ctx.tx.lists.attached_to(ctx.chat.id)
    await ctx.tx.attached_lists.make_current(ctx.chat.id, own.id)
    if not ctx.place.is_private and own.id not in [each.id for each in attached]:
        text = ctx.t("list-attached", name=user_text(list_name(ctx.t, own)))
        await ctx.reply(f"list-{own.id}", View(text, people=owner_of(own)))


async def _detach(ctx: PlaceContext, own: OwnList) -> None:
    await ctx.tx.attached_lists.detach(ctx.chat.id, own.id)
    await ctx.tx.lists.discard_if_unused(own.id)
    if CATEGORY.of(ctx) == OWN_LIST and not await lists_here(ctx):
        CATEGORY.store(ctx, "")
