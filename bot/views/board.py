"""The board: one message that shows a game, while it runs and when it is over."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.base.direction import LRM, RLM, isolate
from bot.base.i18n import Translator
from bot.views.meanings import definition_as_clue, explanation
from bot.views.names import name_in, shorten, user_text
from bot.views.ranks import and_others
from bot.views.view import (
    Button,
    Keyboard,
    View,
    button,
    button_data,
    in_rows,
    joined,
    lines,
    one_row,
    paragraphs,
    tagged,
)
from game import Award, Game, Move, MoveKind, Outcome, draw_gallows, spell_out
from game.engine import ATTEMPTS_LEFT_FOR_CLUE
from game.text import is_right_to_left
from storage.games.records import PARTY, Clues, Details, GameRecord
from storage.games.runs import RunDetails

GUESS_BUTTON = "g"
HINT_BUTTON = "hint"
PLAY_BUTTON = "play"
POSTERS_LANGUAGE = "in-"  # starts the last argument of an inline message's Play button
AGAIN_BUTTON = "again"
CHANGE_BUTTON = "change"
MORE_BUTTON = "more"
UNPAUSE_BUTTON = "aside"
OPTION_NAMES = {"category": "category-names", "difficulty": "difficulty-names"}
ENDINGS = {
    Outcome.WON: "ending-won",
    Outcome.LOST: "ending-lost",
    Outcome.GIVEN_UP: "ending-given-up",
    Outcome.EXPIRED: "ending-expired",
}
HIT_SQUARE, MISS_SQUARE = "🟩", "🟥"

TOAST_LENGTH = 198  # Telegram's 200, less room for emoji that count twice

_ROOM_FOR_MARKS = 8  # of direction, in a toast
_KEYS_PER_ROW = 7
_MOST_WORDS_MISSED = 10
_MOST_PLAYERS_CREDITED = 15


def running_board(
    t: Translator,
    record: GameRecord,
    titles: Sequence[Markup],
    notes: Sequence[Markup | None],
    buttons: Sequence[Button],
    gallows: str = "",
) -> View:
    details, game = record.details, record.game
    clue = hint_clue(t, details) if game.clue_taken else None
    if details.definition and (clue or is_clue_free(details, game.attempts_left)):
        clue = definition_as_clue(t, record)
    state = lines([_state(t, record, titles, gallows), clue and _clue(t, clue)])
    return View(paragraphs(state, *notes), [*_keyboard(record), *one_row(buttons)])


def final_board(
    t: Translator,
    record: GameRecord,
    titles: Sequence[Markup],
    verdict: Markup,
    awards: Sequence[Award],
    keys: Keyboard,
    gallows: str = "",
) -> View:
    text = paragraphs(
        _state(t, record, titles, gallows),
        lines([verdict, explanation(t, record)]),
        lines([*_credits(t, record, awards), _quitters_loss(t, record, awards)]),
    )
    return View(text, keys, summary=verdict)


def the_word(record: GameRecord) -> Markup:
    return tagged("b", isolate(record.game.alphabet.capitals(record.game.word)))


def audience(record: GameRecord) -> str:
    return "solo" if record.place.is_private else "group"


def hint_button(t: Translator, record: GameRecord) -> Button:
    return button(t.plain("button-hint"), HINT_BUTTON, record.id)


def play_button(t: Translator) -> Button:
    return button(t.plain("button-play"), PLAY_BUTTON, style="primary")


def again_button(t: Translator, record: GameRecord) -> Button:
    return button(t.plain("button-again"), AGAIN_BUTTON, record.id, style="primary")


def squares(game: Game) -> str:
    """Show the game move by move, without giving away a letter."""
    return "".join(MISS_SQUARE if move.costs_attempt else HIT_SQUARE for move in game.moves)


def is_clue_free(details: Details, attempts_left: int) -> bool:
    is_late = details.clues is Clues.LATE and attempts_left <= ATTEMPTS_LEFT_FOR_CLUE
    return is_late or details.clues is Clues.SHOWN


def hint_clue(t: Translator, details: Details) -> str:
    """Return what the first hint would tell, or "" if the board tells it all."""
    if details.clue or details.clues not in (Clues.HINT, Clues.LATE):
        return ""
    if details.definition or details.chosen_category or details.topic or not details.category:
        return details.definition
    return t.plain("category-names", name=details.category)


def has_clue_to_sell(t: Translator, details: Details, game: Game) -> bool:
    """Say whether a hint would buy a clue that its own cost would not bring for free."""
    return bool(hint_clue(t, details)) and not is_clue_free(details, game.attempts_left - 1)


def dealt_as(t: Translator, details: Details | RunDetails) -> list[Markup]:
    topic = details.chosen_category or (details.topic if isinstance(details, Details) else "")
    chosen = {"category": topic, "difficulty": details.chosen_difficulty}
    return [t(OPTION_NAMES[kind], name=value) for kind, value in chosen.items() if value]


def move_news(t: Translator, record: GameRecord, move: Move) -> Markup:
    hints = {MoveKind.CLUE_HINT: "news-clue-hint", MoveKind.LETTER_HINT: "news-letter-hint"}
    name, guess = user_text(name_in(record, move.player)), spelled(record.game, move)
    news = t(hints.get(move.kind, "news-move"), name=name, guess=guess, count=move.revealed)
    own_attempts = f" · {record.game.attempts_left_for(move.player)}/{record.game.attempts}"
    return news + own_attempts if record.mode == PARTY and move.costs_attempt else news


def move_toast(t: Translator, game: Game, move: Move) -> str:
    hints = {MoveKind.CLUE_HINT: "toast-clue-hint", MoveKind.LETTER_HINT: "toast-letter-hint"}
    key = hints.get(move.kind, "toast-move")
    return t.plain(key, guess=spelled(game, move), count=move.revealed)


def toast_with_game(news: str, game: Game, player: int) -> str:
    """Add the game's state to a toast, since a busy group's board can be seconds behind."""
    # A toast shows a run of spaces as one.
    words = " ".join(_in_capitals(game, game.shown)).replace("   ", " / ")
    if game.alphabet.is_right_to_left:
        words = isolate(RLM + words + RLM)
    elif is_right_to_left(news):
        words = isolate(LRM + words + LRM, always=True)
    state = f" · {words} · {game.attempts_left_for(player)}/{game.attempts}"
    return shorten(news, TOAST_LENGTH - len(state) - _ROOM_FOR_MARKS) + state


def spelled(game: Game, move: Move) -> str:
    """Write a guess in capitals. A whole-word guess gets the secret's spaces back."""
    if move.kind is not MoveKind.WORD:
        return game.alphabet.capitals(move.text)
    if move.revealed:
        return game.alphabet.capitals(game.word)
    theirs = (cell.text for cell in game.alphabet.cells(move.text))
    return game.alphabet.capitals(
        "".join(next(theirs, "") if cell.keys else cell.text for cell in game.cells)
    )


def missed(game: Game, *, has_keys: bool = False) -> str:
    """List the wrong guesses, other than letters that the keys show already."""
    misses = [
        m for m in game.moves if not m.revealed and not (has_keys and m.kind is MoveKind.LETTER)
    ]
    letters = " ".join(spelled(game, move) for move in misses if move.kind is MoveKind.LETTER)
    words = [spelled(game, move) for move in misses if move.kind is MoveKind.WORD]
    return ", ".join(filter(None, [letters, *words[-_MOST_WORDS_MISSED:]]))


def picture(t: Translator, game: Game, gallows: str = "", *, is_over: bool) -> str:
    gallows = gallows or draw_gallows(game.misses, game.attempts)
    word = spell_out(
        _in_capitals(game, [cell.text for cell in game.cells] if is_over else game.shown)
    )
    if game.alphabet.is_right_to_left or t.is_right_to_left:
        # A blank has no direction, and nor has any line of the gallows.
        mark = RLM if game.alphabet.is_right_to_left else LRM
        gallows, word = (
            LRM + gallows.replace("\n", f"\n{LRM}"),
            mark + word.replace("\n", f"{mark}\n{mark}") + mark,
        )
    return f"{gallows}\n\n{word}"


def _in_capitals(game: Game, cells: list[str]) -> list[str]:
    # All at once, since a board is drawn for every tap.
    return game.alphabet.capitals("\n".join(cells)).replace("\u200c", "").split("\n")


def _state(t: Translator, record: GameRecord, titles: Sequence[Markup], gallows: str) -> Markup:
    """Players' own text comes last, so the first n/m on a board is always the attempts."""
    game, details = record.game, record.details
    misses = missed(game, has_keys=record.outcome is None)
    setter = None if details.setter is None else user_text(name_in(record, details.setter))
    attempts = "board-attempts-each" if record.mode == PARTY else "board-attempts"
    parts = [
        _heading(t, record, titles),
        tagged("pre", picture(t, game, gallows, is_over=record.outcome is not None)),
        misses and t("board-missed", guesses=misses),
        t(attempts, left=str(game.attempts_left), total=str(game.attempts)),
        details.list_name and t("board-list", name=user_text(details.list_name)),
        setter and t("board-setter", name=setter),
        details.clue and _clue(t, details.clue),
    ]
    return lines(parts)


def _clue(t: Translator, clue: str) -> Markup:
    return t("board-clue", clue=user_text(clue, "i"))


def _heading(t: Translator, record: GameRecord, titles: Sequence[Markup]) -> Markup:
    letters = record.game.alphabet
    title, *qualifiers = titles
    is_sure = not (record.details.is_alphabet_a_guess or record.details.origin)
    parts = [
        tagged("b", title),
        *qualifiers,
        isolate(letters.name) if is_sure and letters.language != t.language else None,
        t("board-letters", count=record.game.letter_count),
    ]
    return joined(" · ", parts)


def _credits(t: Translator, record: GameRecord, awards: Sequence[Award]) -> list[Markup]:
    game = record.game
    if record.place.is_private:
        return ["+" + t("points", points=award.points) for award in awards if award.points]
    points = {award.player: award.points for award in awards}
    everyone = sorted({**dict.fromkeys(game.guessers), **points}, key=lambda p: -points.get(p, 0))
    credits = []
    for player in everyone[:_MOST_PLAYERS_CREDITED]:
        moves = [move for move in game.moves if move.player == player and not move.is_hint]
        hints = sum(move.player == player and move.is_hint for move in game.moves)
        found = " ".join(spelled(game, move) for move in moves if move.revealed)
        beat_the_group = player == record.details.setter and game.outcome is Outcome.LOST
        deeds = [
            found and t("credit-found", guesses=found),
            t("credit-hints", count=hints) if hints else "",
            t("credit-setter") if beat_the_group else "",
        ]
        earned = f" (+{points[player]})" if points.get(player) else ""
        did = Markup(", ").join(filter(None, deeds))
        if did:
            credits.append(
                Markup("{}{}: {}").format(user_text(name_in(record, player)), earned, did)
            )
    if others := and_others(t, len(everyone[_MOST_PLAYERS_CREDITED:])):
        credits.append(others)
    return credits


def _quitters_loss(t: Translator, record: GameRecord, awards: Sequence[Award]) -> Markup | None:
    quitter = next((award.player for award in awards if award.won is False), None)
    if quitter is None or record.game.outcome:
        return None
    return t("quitter-loses", name=user_text(name_in(record, quitter)), audience=audience(record))


def _keyboard(record: GameRecord) -> Keyboard:
    """A used key keeps its place, so the keyboard never shifts under a finger."""
    letters, tried = record.game.alphabet, record.game.tried
    data = button_data(GUESS_BUTTON, record.id)
    keys = [
        {"text": label, "callback_data": f"{data}:{n}"} for n, label in enumerate(letters.labels)
    ]
    for letter, key in zip(letters.keys, keys, strict=True):
        if letter in tried:
            mark, key["style"] = ("✓", "success") if tried[letter] else ("✗", "danger")
            key["text"] = mark + key["text"]
    rows = in_rows(keys, _KEYS_PER_ROW + (len(keys) > _KEYS_PER_ROW**2))
    return (
        [row[::-1] for row in rows] if letters.is_right_to_left else rows
    )  # no client mirrors them
