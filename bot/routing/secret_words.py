"""The word that a player sets for others, and a clue that is added to it later."""

from collections.abc import Sequence

from bot.base.i18n import Translator
from bot.play.chat_settings import word_language
from bot.play.context import PlaceContext
from bot.play.fair_play import is_unfit
from bot.play.not_possible import NotPossible
from bot.routing.context import UpdateContext
from bot.routing.dialogues import try_again
from bot.views.questions import QuestionTexts
from bot.views.view import Button, View, lines, one_row
from game import Entry, Refused, alphabet, parse_secret
from game.alphabets import alphabet_for
from game.secret import parse_clue

CLUE_TEXTS = QuestionTexts("secret-clue-ask", "secret-clue-waiting", "secret-clue-timed-out")


async def read_secret(ctx: UpdateContext, text: str, there: PlaceContext) -> Entry | None:
    """Read a word and a second line's clue. If they will not do, say why and return None."""
    first_line, _, rest = text.strip().partition("\n")
    try:
        word, _ = parse_secret(first_line, word_language(there), *ctx.alphabets_of_sender())
    except Refused as refused:
        await try_again(ctx, ctx.t.refusal(refused))
        return None
    clue = await read_clue(ctx, rest, word, there)
    return None if clue is None else Entry(word, clue)


def language_of(ctx: UpdateContext, word: str, there: PlaceContext) -> str:
    """Return the place's language, unless only one of the setter's knows the word or fits it."""
    spoken = (word_language(there), *ctx.alphabets_of_sender())
    knowing = (code for code in spoken if ctx.services.lexicon.look_up(word, code))
    fitting = (code for code in spoken if alphabet(code).stranger_in(word) is None)
    return next(knowing, None) or next(fitting, spoken[0])


async def read_clue(ctx: UpdateContext, text: str, word: str, there: PlaceContext) -> str | None:
    """Read a clue. If it or its word will not do, tell the player why and return None."""
    try:
        clue = parse_clue(text, word)
        check_clean(there, Entry(word, clue), *ctx.alphabets_of_sender())
        return clue
    except Refused as refused:
        await try_again(ctx, ctx.t.refusal(refused))
    except NotPossible as refusal:
        await try_again(ctx, refusal.text(ctx.t))
    return None


def check_clean(there: PlaceContext, entry: Entry, *setters: str) -> None:
    language = alphabet_for(entry.word, word_language(there)).language
    for part, text in (("word", entry.word), ("clue", entry.clue)):
        if is_unfit(there, text, language, *setters):
            raise NotPossible("not-clean", part=part)


def reply_to_late_text(
    t: Translator, buttons: Sequence[Button], *, has_clue: bool, is_queued: bool = False
) -> View:
    """Make the reply to text that follows the word, which is most often its clue."""
    add_clue = None if has_clue else t("how-to-add-clue")
    withdraw = t("how-to-withdraw") if is_queued else None
    return View(lines([t("word-taken-already"), add_clue, withdraw]), one_row(buttons))
