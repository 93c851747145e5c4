"""What a result leads on to: another topic or difficulty, its other buttons, and things to try."""

from dataclasses import dataclass, field, replace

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
    """Each button changes one thing from the last game, and starts the next."""
    t, vocabulary = ctx.t, ctx.services.vocabulary
    last = replace(vocabulary.parse((await _game(ctx)).details.options), variant=None)

    def choice(kind: str, value: str) -> Button:
        options = replace(last, **{kind: value})
        return button(vocabulary.title(t, kind, value), PLAY_BUTTON, *options.as_words())

    topics = [choice("category", each) for each in await categories(ctx, last.language)]
    as_usual = Options(language=last.language).as_words()
    rows = [
        [choice("difficulty", each) for each in DIFFICULTIES],
        *in_rows(sorted(topics, key=lambda each: unaccented(each["text"])), 3),
        [button(t.plain("button-as-usual"), PLAY_BUTTON, *as_usual)],
    ]
    await ctx.reply("change", View(t("change-ask"), rows))


async def offer_more(ctx: UpdateContext) -> None:
    record = await _game(ctx)
    rows = [[each] for each in features_buttons(ctx, record)]
    await ctx.reply(f"more-{record.id}", View(ctx.t("more-ask"), rows))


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
    tally = await ctx.tx.scores.tally(chat_scoreboard(ctx.chat.id), ctx.chat.id)
    if not modes or (games := tally.wins + tally.losses) < tips.next_after:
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
