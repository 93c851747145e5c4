"""A match's lobby, its rounds and its podium."""

from collections.abc import Sequence
from dataclasses import replace

from markupsafe import Markup

from bot.base.i18n import Translator
from bot.views.board import dealt_as, running_board
from bot.views.names import mention, name_in, user_text
from bot.views.ranks import and_others, medal
from bot.views.view import Button, View, button, lines, paragraphs
from game.match import MAX_PLAYERS, MIN_PLAYERS, ROUNDS, TURN_SECONDS, Match, Seat
from game.scoring import letter_points
from storage.games.records import GameRecord

MATCH_BUTTON = "m"


def _seat_buttons(t: Translator, record: GameRecord) -> list[Button]:
    labels = {"join": "button-join", "leave": "button-leave"}
    return [button(t.plain(key), MATCH_BUTTON, record.id, each) for each, key in labels.items()]


def lobby(t: Translator, record: GameRecord, match: Match, news: Markup | None) -> View:
    rules = t(
        "match-lobby", fewest=MIN_PLAYERS, most=MAX_PLAYERS, rounds=ROUNDS, seconds=TURN_SECONDS
    )
    seated = lines(f"{n}. " + user_text(name_in(record, p)) for n, p in enumerate(match.players, 1))
    start = button(t.plain("button-start"), MATCH_BUTTON, record.id, "start", style="primary")
    rules = lines([rules, Markup(" · ").join(dealt_as(t, replace(record.details, topic="")))])
    return View(paragraphs(rules, seated, news), [_seat_buttons(t, record), [start]])


def round_board(
    t: Translator,
    record: GameRecord,
    titles: Sequence[Markup],
    match: Match,
    notes: Sequence[Markup | None],
) -> View:
    name = mention(match.players[0], name_in(record, match.players[0]))
    found = letter_points(record.game)
    scores = Markup(" · ").join(
        user_text(name_in(record, seat.player), "i") + f" {seat.points + found[seat.player]}"
        for seat in match.seats
    )
    status = [
        t("match-round", round=match.round, rounds=ROUNDS) + (" · " + scores),
        t("match-turn", name=name, seconds=TURN_SECONDS),
    ]
    news, *others = notes
    notes = [news, lines(status), *others]
    return running_board(t, record, titles, notes, _seat_buttons(t, record))


def _podium_row(t: Translator, record: GameRecord, place: int | None, seat: Seat) -> Markup:
    name = user_text(name_in(record, seat.player))
    if place is None:
        key = "match-row-dropped" if seat.was_dropped else "match-row-left"
        return t(key, name=name, points=seat.points)
    return f"{medal(place)} " + name + f" {seat.points}"


def with_podium(t: Translator, board: View, record: GameRecord, match: Match) -> View:
    rows = [_podium_row(t, record, *standing) for standing in match.standings()[:MAX_PLAYERS]]
    others = and_others(t, len(match.standings()) - len(rows))
    text = paragraphs(board.text, lines([t("match-podium"), *rows, others]))
    return View(text, board.keyboard, lines([board.summary, Markup(" ").join(rows[:3])]))
