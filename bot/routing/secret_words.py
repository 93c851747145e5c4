"""Reading a word that a player sets for others, and a clue that is added to it later."""

from collections.abc import Sequence

from bot.base.i18n import Translator
from bot.routing.context import UpdateContext
from bot.routing.dialogues import try_again
from bot.views.view import Button, View, lines
from game import Entry, Refused, parse_secret
from game.secret import parse_clue


async def read_secret(ctx: UpdateContext, text: str, language: str) -> Entry | None:
    """A word, with its clue on a second line. If it will not do, the player is told why."""
    first_line, _, rest = text.strip().partition("\n")
    try:
        word, _ = parse_secret(first_line, language)
        return Entry(word, parse_clue(rest, word))
    except Refused as refused:
        await try_again(ctx, ctx.t.refusal(refused))
        return None


async def read_clue(ctx: UpdateContext, word: str) -> str | None:
    try:
        return parse_clue(ctx.message.text or "", word)
    except Refused as refused:
        await try_again(ctx, ctx.t.refusal(refused))
        return None


def pointer_to(
    t: Translator, buttons: Sequence[Button], *, has_clue: bool, is_queued: bool = False
) -> View:
    """For text that follows the word, which is most often its clue."""
    text = lines(
        [
            t("word-taken-already"),
            None if has_clue else t("how-to-add-clue"),
            t("how-to-withdraw") if is_queued else None,
        ]
    )
    return View(text, [buttons] if buttons else [])
