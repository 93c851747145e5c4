"""Games and runs follow the changes to the lists and concepts that their words are from."""

from dataclasses import replace

from markupsafe import Markup

from bot.play.context import PlaceContext
from game.alphabets import alphabet_for
from game.core import glossary
from storage.games.records import GameRecord
from storage.games.runs import Run


async def mend_game(ctx: PlaceContext, record: GameRecord) -> Markup | None:
    """Give a game its list's spelling and clue, and return the news for its board, if any."""
    entry, game = await ctx.tx.lists.word(record.details.origin), record.game
    if entry is None or (entry.word, entry.clue) == (game.word, record.details.definition):
        return None
    record.details.definition = entry.clue
    if entry.word == game.word:
        return Markup()
    letters = alphabet_for(entry.word, game.alphabet.language, strict=game.alphabet.strict)
    record.game = type(game)(entry.word, letters, game.attempts)
    record.details.state.pop("last_word", None)  # which a run refuses, and this may now be
    return ctx.board_translator(record)("word-mended")


async def mend_run(ctx: PlaceContext, run: Run) -> set[int]:
    """Give a run its lists' spellings, and return the places of the words that are removed."""
    words, removed = run.details.words, _follow_the_core(ctx, run)
    origins = {at: word.origin for at, word in enumerate(words) if word.origin}
    for list_id in {origin.list_id for origin in origins.values()}:
        own = await ctx.tx.lists.get(list_id)
        if own is None or not (own.revision or own.removed):
            continue
        numbers = {at: o.number for at, o in origins.items() if o.list_id == list_id}
        entries = await ctx.tx.lists.words(own, list(numbers.values()))
        removed |= {at for at, number in numbers.items() if not own.has(number)}
        for at, number in numbers.items():
            if not (entry := entries[number]).word:
                continue
            # A practice run's clues are on its cards.
            mended = replace(
                words[at], word=entry.word, clue=entry.clue * bool(run.details.list_id)
            )
            if mended != words[at]:
                words[at] = mended
                ctx.tx.runs.save(run)
    return removed


def _follow_the_core(ctx: PlaceContext, run: Run) -> set[int]:
    """Respell the words that a release has mended, and return the places of those that are gone."""
    removed = set()
    for at, word in enumerate(run.details.words):
        if not word.concept:
            continue
        term = glossary(word.language or run.details.language).get(word.concept)
        if term is None or term.word in ctx.services.lexicon.blocked:
            removed.add(at)
        elif term.word != word.word:
            word.word = term.word
            ctx.tx.runs.save(run)
    return removed
