"""/practice: the words that a player lost or needed a hint for, again and further apart."""

from collections.abc import Sequence
from datetime import timedelta

from babel.dates import format_timedelta
from markupsafe import Markup

from bot.play.chat_settings import Where
from bot.play.context import PlaceContext
from bot.play.refusal import Refusal
from bot.play.runs.alone import AloneMode, own_rules
from bot.routing.context import UpdateContext
from bot.routing.feature import Feature, MenuEntry
from bot.routing.launching import launch
from bot.routing.routes import Command, Tap
from bot.views.view import Button, View, button
from game import Award, Outcome
from game.spacing import review
from storage.games import ERASED_PLAYER, GameRecord
from storage.practice import PracticeCard
from storage.runs import Run, RunWord

_PRACTICE_BUTTON = "practice"
_MOST_AT_A_TIME = 10
_MASTERED_SECONDS = 365 * 24 * 60 * 60


class PracticeRun(AloneMode):
    name, prefix = "practice", "p"

    async def next_steps(self, ctx: PlaceContext, run: Run) -> tuple[Markup | None, list[Button]]:
        cards = await _soonest(ctx)
        if cards and cards[0].due_at <= ctx.now:
            return None, [button(ctx.t.plain("button-continue"), _PRACTICE_BUTTON)]
        return _when_next(ctx, cards[0]) if cards else None, []


PRACTICE = PracticeRun()


async def practise(ctx: UpdateContext) -> None:
    if not ctx.place.is_private:
        raise Refusal("private-only")
    run = next(iter(await ctx.tx.runs.open_of(ctx.person.id, PRACTICE.name)), None)
    await launch(ctx, PRACTICE, [(run or await _new_run(ctx)).token])


async def _new_run(ctx: UpdateContext) -> Run:
    cards = await _soonest(ctx)
    due = [RunWord(c.word, c.clue, language=c.language) for c in cards if c.due_at <= ctx.now]
    if not due:
        why = _when_next(ctx, cards[0]) if cards else ctx.t("practice-empty")
        raise Refusal("practice-empty", View(why))
    return await PRACTICE.begin_run(ctx, ctx.person, own_rules(ctx, due, due[0].language))


async def _soonest(ctx: PlaceContext) -> list[PracticeCard]:
    blocked = ctx.services.lexicon.blocked
    cards = await ctx.tx.practice.soonest(ctx.chat.id, _MOST_AT_A_TIME + len(blocked))
    return [card for card in cards if card.word not in blocked][:_MOST_AT_A_TIME]


def _when_next(ctx: PlaceContext, card: PracticeCard) -> Markup:
    wait = timedelta(seconds=max(60, card.due_at - ctx.now))
    when = format_timedelta(wait, threshold=1, add_direction=True, locale=ctx.language)
    return ctx.t("practice-next", when=when)


async def game_finished(ctx: PlaceContext, record: GameRecord, _earned: Sequence[Award]) -> None:
    game, details, solved = record.game, record.details, record.outcome is Outcome.WON
    is_given_up_alone = ctx.place.is_private and record.outcome is Outcome.GIVEN_UP
    # A player's own word may be nonsense, and could not be taken back from everyone's practice.
    is_known = details.setter is None or ctx.services.lexicon.look_up(
        game.word, game.alphabet.language
    )
    if details.setter == ERASED_PLAYER or not is_known or not (game.outcome or is_given_up_alone):
        return
    for player in {ctx.chat.id} if ctx.place.is_private else set(game.guessers) - {ERASED_PLAYER}:
        hinted = any(move.is_hint and move.player == player for move in game.moves)
        if solved and not hinted and record.mode != PRACTICE.name:
            continue
        card = await ctx.tx.practice.get(player, game.alphabet.language, game.word)
        if card is None and record.mode == PRACTICE.name:
            continue  # it has been mastered, or its list's owner erased, since the run began
        memory, due_at = review(
            card.memory if card else None, ctx.now, solved=solved, hinted=hinted
        )
        card = PracticeCard(
            player_id=player,
            language=game.alphabet.language,
            word=game.word,
            clue=details.definition,
            owner_id=card.owner_id if card else await _whose_word(ctx, record),
            due_at=due_at,
            memory=memory,
        )
        is_mastered = due_at - ctx.now > _MASTERED_SECONDS
        await (ctx.tx.practice.remove(card) if is_mastered else ctx.tx.practice.put(card))


async def _whose_word(ctx: PlaceContext, record: GameRecord) -> int | None:
    own = await ctx.tx.lists.get(record.details.list_id) if record.details.list_id else None
    return own.player_id if own else None


FEATURE = Feature(
    modes=[PRACTICE],
    menu=[MenuEntry("practice", 75, Where.PRIVATE)],
    routes=[Command("practice", practise), Tap(_PRACTICE_BUTTON, practise)],
    game_finished=game_finished,
    player_erased=lambda tx, player_id: tx.practice.erase_some(player_id),
)
