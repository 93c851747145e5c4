"""An answer to a word of a course, which is asked for by its meaning."""

from bot.play.context import PlaceContext
from bot.play.not_possible import NotPossible
from bot.play.runs.mode import WordOfRun
from game import Move, Reason, Refused
from game.core import Term
from game.courses import as_an_answer, is_but_for_accents, is_wrong_article, split_article, synonyms
from game.spacing import Recall, recall_in
from game.text import loosely, without_punctuation, words_in
from storage.games.records import GameRecord

_WRONG_ANSWERS_KEPT, _LETTERS_KEPT = 2, 30


def take_answer(ctx: PlaceContext, record: GameRecord, term: Term, text: str, player: int) -> Move:
    """Take the word with an article or without its accents, and spare another sense of its clue."""
    game, letters, state = record.game, record.game.alphabet, record.state(WordOfRun)
    article, answer = as_an_answer(text, game)
    is_exact = letters.as_guessed(answer) == game.word
    if is_but_for_accents(answer, game.word) and (is_exact or not letters.strict):
        typed = letters.expand(letters.normalize(answer))
        if without_punctuation(typed) != without_punctuation(game.word):
            state.remark = "lesson-accents"
        elif is_wrong_article(article, term, letters.language):
            state.remark = "lesson-article"
        record.keep_state(state)
        return game.guess(game.word, player)
    readings = (text, split_article(letters.normalize(text))[1])
    if state.last_word and any(is_but_for_accents(each, state.last_word) for each in readings):
        raise Refused(Reason.REPEATED_WORD)
    for other in synonyms(term, letters.language, record.details.locale):
        if any(is_but_for_accents(each, other) for each in readings):
            raise NotPossible("lesson-synonym")
    try:
        return game.guess(answer, player)
    except Refused as refused:
        if refused.reason is not Reason.WRONG_LENGTH or words_in(loosely(text)) != [loosely(text)]:
            raise
    tried = dict.fromkeys([*state.wrong_answers, loosely(text)[:_LETTERS_KEPT]])
    state.wrong_answers = list(tried)[:_WRONG_ANSWERS_KEPT]
    record.keep_state(state)
    ctx.tx.games.save(record)
    raise NotPossible("lesson-not-that", count=game.letter_count)


def recall_of(record: GameRecord) -> Recall:
    return recall_in(record.game, len(record.state(WordOfRun).wrong_answers))
