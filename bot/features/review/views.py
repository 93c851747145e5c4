"""The coach's table."""

from markupsafe import Markup

from bot.base.direction import in_columns
from bot.base.i18n import Translator
from bot.views.board import spelled
from bot.views.view import aligned, lines, paragraphs, tagged
from game import Alphabet, Game, MoveKind
from game.coach import Review, Step

# Less than this many hits either way is no luck worth a mention.
_NOTABLE_LUCK = 0.75


def review_text(
    t: Translator, game: Game, review: Review | None, *, word_was_fixed: bool
) -> Markup:
    title = t("review-title", word=game.alphabet.capitals(game.word))
    if review is None:
        return lines([title, t("review-unknown")])
    header = list(map(t.plain, ("column-guess", "column-words", "column-chance", "column-best")))
    rows = aligned([header, *(_row(step, game.alphabet) for step in review.steps)])
    for number, step in enumerate(review.steps, 1):
        if step.move.kind is MoveKind.WORD:  # too wide for its column, so it goes above its row
            rows[number] = f"{spelled(game, step.move)}\n{rows[number]}"
    if game.alphabet.is_right_to_left:
        rows = list(map(in_columns, rows))
    table = tagged("pre", lines(rows))
    if not word_was_fixed:
        luck = "review-luck-unfair"
    elif abs(review.luck) < _NOTABLE_LUCK:
        luck = "review-luck-even"
    else:
        luck = "review-luck-good" if review.luck > 0 else "review-luck-bad"
    skill, hits = round(100 * review.skill), round(abs(review.luck), 1)
    audience = "group" if len(game.guessers) > 1 else "solo"
    verdict = t("review-skill", percent=skill, audience=audience)
    verdict += " " + t(luck, hits=hits, audience=audience)
    return paragraphs(lines([title, table, t("review-legend")]), verdict)


def _row(step: Step, letters: Alphabet) -> list[str]:
    move = step.move
    guess = "↳" if move.kind is MoveKind.WORD else letters.capitals(move.text)
    mark = "?" if move.is_hint else "✓" if move.revealed else "✗"
    chance = "" if step.chance is None else f"{step.chance:.0%}"
    best = f" {letters.capitals(step.best_letter)} {step.best_chance:4.0%}"
    return [f"{guess} {mark}", str(step.possible), chance, best]
