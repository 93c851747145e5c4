"""The words and rules of a run that is played to learn: a list's, or a course's."""

from dataclasses import replace

from bot.play.chat_settings import CLUES, STRICT_ACCENTS, attempts_in, word_language
from bot.play.context import PlaceContext
from bot.play.options import OWN_LIST
from game.core import Term
from storage.games.records import Clues
from storage.games.runs import RunDetails, RunWord
from storage.lists.own_lists import ListWord, OwnList

MOST_IN_A_RUN = 100


def own_rules(ctx: PlaceContext, words: list[RunWord], language: str) -> RunDetails:
    return RunDetails(
        words=words,
        language=language,
        attempts=attempts_in(ctx),
        strict=STRICT_ACCENTS.of(ctx),
        clues=CLUES.of(ctx) or Clues.SHOWN,
    )


def list_rules(ctx: PlaceContext, own: OwnList, words: list[RunWord]) -> RunDetails:
    rules = own_rules(ctx, words, own.language or word_language(ctx))
    return replace(
        rules,
        list_id=own.id,
        list_name=own.name,
        list_owner=own.player_id,
        chosen_category=OWN_LIST,
    )


def course_word(term: Term, language: str) -> RunWord:
    return RunWord(term.word, language=language, concept=term.concept.id)


async def list_words(
    ctx: PlaceContext, own: OwnList, numbers: list[int], most: int = MOST_IN_A_RUN
) -> list[RunWord]:
    blocked = ctx.services.lexicon.blocked
    entries = await ctx.tx.lists.words(own, numbers[: most + len(blocked)])
    return [
        RunWord(entry.word, entry.clue, origin=ListWord(own.id, number))
        for number, entry in entries.items()
        if entry.word and entry.word not in blocked
    ][:most]
