"""Which of the own lists a chat means."""

from collections.abc import Sequence

from bot.base.i18n import Translator
from bot.play.context import PlaceContext
from bot.play.not_possible import NotPossible
from bot.play.options import OWN_LIST, Options
from bot.views.names import user_text
from bot.views.view import View, lines
from game.text import loosely
from storage.lists.own_lists import OwnList


def list_name(t: Translator, own: OwnList) -> str:
    return own.name or t.plain("category-names", name="list")


def owner_of(*lists: OwnList) -> set[int]:
    return {own.player_id for own in lists if own.player_id}


async def lists_here(ctx: PlaceContext) -> list[OwnList]:
    """A player's own, or those attached to a group."""
    if ctx.place.is_private:
        return await ctx.tx.lists.of_player(ctx.chat.id)
    return await ctx.tx.lists.attached_to(ctx.chat.id)


async def chosen_list(ctx: PlaceContext, options: Options) -> OwnList | None:
    """The one that was named or, with no name, the current one or the only one."""
    if options.list_id is None and (current := await ctx.tx.lists.current(ctx.chat.id)):
        return current
    matching = [own for own in await lists_here(ctx) if options.list_id in (None, own.id)]
    return matching[0] if len(matching) == 1 else None


def named(lists: Sequence[OwnList], words: Sequence[str]) -> OwnList | None:
    """By its whole name, or by a part of it that no other has."""
    typed = loosely("".join(words))
    whole = [own for own in lists if loosely(own.name) == typed]
    partly = [own for own in lists if typed in loosely(own.name)]
    return next(iter(whole or (partly if len(partly) == 1 else [])), None) if typed else None


async def with_list_named(ctx: PlaceContext, words: Sequence[str]) -> Sequence[str]:
    """The options, with "list week two" replaced by one word that stands for that list."""
    meaning, words = ctx.services.vocabulary.meaning, ctx.services.vocabulary.grouped(words)
    at = next((n for n, word in enumerate(words) if meaning(word) == ("category", OWN_LIST)), None)
    if at is None or not words[at + 1 :] or not (lists := await lists_here(ctx)):
        return words
    for end in range(len(words), at + 1, -1):
        name = words[at + 1 : end]
        own = named(lists, name)
        # An option such as "es" is no part of a name, though it may be the whole of one.
        if own and (not all(map(meaning, name)) or loosely(own.name) == loosely("".join(name))):
            return [*words[:at], f"{OWN_LIST}-{own.id}", *words[end:]]
    if all(map(meaning, words[at + 1 :])):
        return words
    raise no_such_list(ctx.t, lists)


def no_such_list(t: Translator, lists: Sequence[OwnList]) -> NotPossible:
    names = (user_text(list_name(t, own)) for own in lists)
    return NotPossible(
        "list-which", View(lines([t("list-which"), *names]), people=owner_of(*lists))
    )
