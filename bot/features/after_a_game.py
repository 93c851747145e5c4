"""What a result leads on to: another topic or difficulty, its other buttons, and things to try."""

from dataclasses import dataclass, field

from markupsafe import Markup

from bot.play.chat_settings import DIFFICULTIES, ChatState
from bot.play.context import PlaceContext
from bot.play.mode import SOLO, features_buttons, mode_of
from bot.play.not_possible import NotPossible
from bot.play.options import Options
from bot.play.word_choice import categories
from bot.routing.context import UpdateContext
from bot.routing.feature import Feature
from bot.routing.launching import finished_game
from bot.routing.routes import Tap
from bot.views.board import CHANGE_BUTTON, MORE_BUTTON, PLAY_BUTTON
from bot.views.view import Button, View, button, in_rows
from game import Difficulty
from game.adaptive import ADAPTIVE
from game.core import LEVELS
from game.text import unaccented
from storage.games.records import GameRecord
from storage.scores.tallies import chat_scoreboard

_FIRST_TIP_AFTER, _GAMES_BETWEEN_TIPS = 2, 5
_GAMES_LOOKED_BACK = 50


@dataclass
class Tips:
    done: list[str] = field(default_factory=list)  # the modes that were pointed to, or tried
    next_after: int = _FIRST_TIP_AFTER  # games


_TIPS = ChatState("tips", Tips)


async def offer_changes(ctx: UpdateContext) -> None:
    record, t, vocabulary = await _game(ctx), ctx.t, ctx.services.vocabulary
    ctx.require(mode_of(ctx, record).who_may_start(ctx))
    if not ctx.place.is_private and await ctx.game_in_the_way():
        raise NotPossible("already-playing")
    last = vocabulary.parse(record.details.options)
    # Most topics have few words that are not easy.
    kept = last.difficulty if last.difficulty in (Difficulty.EASY, ADAPTIVE, *LEVELS) else None

    def choice(label: str, category: str | None = None, difficulty: str | None = None) -> Button:
        options = Options(language=last.language, category=category, difficulty=difficulty)
        return button(label, PLAY_BUTTON, *options.as_words())

    titles = {vocabulary.title(t, "category", c): c for c in await categories(ctx, last.language)}
    rows = [
        [choice(vocabulary.title(t, "difficulty", each), None, each) for each in DIFFICULTIES],
        *in_rows([choice(each, titles[each], kept) for each in sorted(titles, key=unaccented)], 3),
        [choice(t.plain("clue-choice-names", name="usual"))],
    ]
    await ctx.reply_to_button(View(t("change-ask"), rows))


async def offer_more(ctx: UpdateContext) -> None:
    rows = [[each] for each in features_buttons(ctx, await _game(ctx))]
    await ctx.reply_to_button(View(ctx.t("more-ask"), rows))


async def _game(ctx: UpdateContext) -> GameRecord:
    if (record := await finished_game(ctx)) is None:
        raise NotPossible("button-expired")
    return record


async def tip(ctx: PlaceContext, record: GameRecord) -> Markup | None:
    """Now and then, point a solo player to one way of playing that they have not tried."""
    if not (ctx.place.is_private and record.game.outcome and mode_of(ctx, record).family == SOLO):
        return None
    tips = _TIPS.of(ctx)
    modes = [m for m in ctx.services.hooks.modes.values() if m.tip and m.name not in tips.done]
    if not modes:
        return None
    tally = await ctx.tx.scores.tally(chat_scoreboard(ctx.chat.id), ctx.chat.id)
    if (games := tally.wins + tally.losses) < tips.next_after:
        return None
    tried = {each.mode for each in await ctx.tx.history.recent(ctx.place, _GAMES_LOOKED_BACK)}
    tried |= {"daily"} if await ctx.tx.daily.tries(ctx.chat.id) else set()
    untried = sorted((m for m in modes if m.name not in tried), key=lambda m: m.name != "daily")
    done = [mode.name for mode in modes if mode not in untried[1:]]
    _TIPS.store(ctx, Tips([*tips.done, *done], games + _GAMES_BETWEEN_TIPS))
    return ctx.board_translator(record)(untried[0].tip) if untried else None


FEATURE = Feature(
    routes=[
        Tap(CHANGE_BUTTON, offer_changes, during_questions=True),
        Tap(MORE_BUTTON, offer_more, during_questions=True),
    ],
    result_note=tip,
)
