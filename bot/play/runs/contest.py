"""The words and rules of a run that players compete in."""

from bot.play.chat_settings import CLUES, STRICT_ACCENTS, attempts_in
from bot.play.context import PlaceContext
from bot.play.options import Options
from bot.play.word_choice import choose_words, clues_for
from storage.games.records import Clues
from storage.games.runs import RunDetails, RunWord

_WORDS = 5


async def contest_words(ctx: PlaceContext, options: Options) -> RunDetails:
    """Five words, and this chat's rules for them."""
    ctx.keep_language()
    words = await choose_words(ctx, options, _WORDS)
    own = words[0].own_list
    return RunDetails(
        words=[RunWord(w.entry.word, w.entry.clue, w.entry.category, "", w.origin) for w in words],
        language=words[0].language,
        attempts=attempts_in(ctx),
        strict=STRICT_ACCENTS.of(ctx),
        options=options.as_words(),
        chosen_category=min(word.category for word in words),
        chosen_difficulty=min(word.difficulty for word in words),
        clues=clues_for(ctx, words[0]) if own or CLUES.of(ctx) is Clues.SHOWN else Clues.OFF,
        from_pack=words[0].from_pack,
        list_id=own.id if own else None,
        list_name=own.name if own else "",
        list_owner=own.player_id if own else None,
    )
