"""What a party's boards say beside the word, and its podium."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.base.i18n import Translator
from bot.features.party.calls import call_button
from bot.views.board import AGAIN_BUTTON, final_board, the_word
from bot.views.names import name_in, user_text
from bot.views.ranks import and_others, medal
from bot.views.view import View, button, joined, lines, paragraphs, tagged
from game import Award, Outcome
from game.alphabets import in_capitals
from game.party import MISSES_EACH, SOLVING_POINTS, Party
from storage.games.records import GameRecord

_LEADERS, _ON_THE_PODIUM = 3, 10


def rules(t: Translator, how_to_guess: Markup | None) -> Markup:
    return lines([t("party-rules", misses=MISSES_EACH, points=SOLVING_POINTS), how_to_guess])


def so_far(t: Translator, record: GameRecord, party: Party) -> Markup:
    """Give the last word, unless too few words have made it this one again, and the leaders."""
    word = tagged("b", in_capitals(party.words[-1], record.game.alphabet.language))
    last = t("party-last-word", word=word)
    if party.solver in record.names:
        last = t("party-last-solved", word=word, name=_name(record, party.solver))
    leaders = joined(" · ", _rows(record, party, _LEADERS))
    return lines([None if party.words[-1] == record.game.word else last, leaders])


def result(
    t: Translator,
    record: GameRecord,
    titles: Sequence[Markup],
    earned: Sequence[Award],
    gallows: str,
) -> View:
    game, word = record.game, the_word(record)
    if record.outcome is Outcome.WON:
        verdict = t("party-solved", name=_name(record, game.moves[-1].player), word=word)
    else:
        is_late = record.outcome is Outcome.EXPIRED
        verdict = t("party-time-up" if is_late else "ending-given-up", word=word)
    return final_board(t, record, titles, verdict, earned, [], gallows)


def ending(t: Translator, record: GameRecord, party: Party, word: View) -> View:
    is_cut_short = record.outcome is Outcome.GIVEN_UP
    title = t(
        "party-stopped"
        if is_cut_short
        else "party-fizzled"
        if len(party.words) < party.total
        else "party-over"
    )
    rows = _rows(record, party, _ON_THE_PODIUM)
    podium = lines([title, *rows, and_others(t, len(party.scores) - len(rows))])
    again = button(t.plain("button-party-again"), AGAIN_BUTTON, record.id, style="primary")
    summary = lines([word.summary, title, joined(" · ", rows[:_LEADERS])])
    return View(paragraphs(word.text, podium), [[again], [call_button(t)]], summary)


def _rows(record: GameRecord, party: Party, most: int) -> list[Markup]:
    return [
        (f"{medal(place)} " if place else "") + _name(record, player) + f" {party.scores[player]}"
        for place, player in party.standings()[:most]
    ]


def _name(record: GameRecord, player: int) -> Markup:
    return user_text(name_in(record, player))
