"""What a game adds up to: the last line of a solo result, and the adaptive difficulty."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.play.chat_settings import ADAPTIVE_LEVEL
from bot.play.context import PlaceContext
from bot.play.mode import SOLO, mode_of
from bot.play.options import OWN_LIST
from bot.routing.feature import Feature
from game import Award, Outcome
from game.adaptive import ADAPTIVE
from storage.games.records import GameRecord
from storage.scores.tallies import chat_scoreboard

_SHORTEST_STREAK = 2


async def last_line(ctx: PlaceContext, record: GameRecord) -> Markup | None:
    is_solo = ctx.place.is_private and mode_of(ctx, record).family == SOLO
    if not (is_solo and record.game.moves) or record.details.is_last_of_list:
        return None
    t, details, won = ctx.board_translator(record), record.details, record.outcome is Outcome.WON
    tally = await ctx.tx.scores.tally(chat_scoreboard(ctx.chat.id), ctx.chat.id)
    found, total, is_new = await _record_found_word(ctx, record)
    category = t("category-names", name=details.category) if total else ""
    if is_new and found == total:
        return t("progress-complete", category=category, total=total)
    is_on_a_streak = won and tally.streak >= _SHORTEST_STREAK
    if total and (details.chosen_category or (won and not is_on_a_streak)):
        return t("progress-category", category=category, found=found, total=total)
    if is_on_a_streak and tally.streak == tally.best_streak:
        return t("progress-best", streak=tally.streak)
    if is_on_a_streak:
        return t("progress-streak", streak=tally.streak, best=tally.best_streak)
    if tally.best_streak >= _SHORTEST_STREAK:
        return t("progress-to-beat", best=tally.best_streak)
    games = tally.wins + tally.losses
    return t("progress-wins", wins=tally.wins, games=games) if tally.wins else None


async def _record_found_word(ctx: PlaceContext, record: GameRecord) -> tuple[int, int, bool]:
    """Store a win's word. Return its category's found and total words, and whether it is new."""
    lexicon, word, language = ctx.services.lexicon, record.game.word, record.game.alphabet.language
    if not lexicon.is_built_in or record.details.chosen_category == OWN_LIST:
        return 0, 0, False
    category, won = record.details.category, record.outcome is Outcome.WON
    has_category = category in lexicon.categories(language)
    words = {entry.word for entry in lexicon.pool(language, category)} if has_category else set()
    found = await ctx.tx.found_words.among(ctx.chat.id, language, words) if words else set()
    if won:
        ctx.tx.found_words.add(ctx.chat.id, language, word)
    is_new = won and word in words - found
    return len(found) + is_new, len(words), is_new


async def adapt(ctx: PlaceContext, record: GameRecord, earned: Sequence[Award]) -> None:
    decided = [award.won for award in earned if award.won is not None]
    is_own_game = mode_of(ctx, record).family == SOLO and not ctx.place.inline_id
    if decided and is_own_game and record.details.chosen_difficulty == ADAPTIVE:
        level = ADAPTIVE_LEVEL.of(ctx)
        level.note(won=any(decided))
        ADAPTIVE_LEVEL.store(ctx, level)


FEATURE = Feature(
    result_note=last_line,
    game_finished=adapt,
    player_erased=lambda tx, player_id: tx.found_words.erase_some(player_id),
)
