"""/practice: the words that a player lost or needed a hint for, again and further apart."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta

from babel.dates import format_timedelta
from markupsafe import Markup

from bot.play.chat_settings import Where
from bot.play.context import PlaceContext
from bot.play.not_possible import NotPossible
from bot.play.runs.alone import AloneMode, abandon, own_rules
from bot.routing.context import UpdateContext
from bot.routing.feature import Feature, MenuEntry
from bot.routing.launching import launch
from bot.routing.routes import Command, Tap
from bot.views.view import Button, View, button
from game import Award, Outcome
from game.spacing import review
from storage.games.records import ERASED_PLAYER, GameRecord
from storage.games.runs import Run, RunWord
from storage.lists.practice import PracticeCard

_PRACTICE_BUTTON = "practice"
_MOST_AT_A_TIME = 10
_MASTERED_SECONDS = 365 * 24 * 60 * 60


class PracticeRun(AloneMode):
    name, title, prefix = "practice", "mode-practice", "p"

    async def check_runner(
        self, ctx: PlaceContext, run: Run, player_id: int, *, is_new: bool
    ) -> None:
        await super().check_runner(ctx, run, player_id, is_new=is_new)
        if await _has_lost_a_card(ctx, run):
            raise NotPossible("practice-changed")

    async def word_of(self, ctx: PlaceContext, run: Run, number: int) -> tuple[RunWord, int | None]:
        """A clue is kept only on its card, which goes when its owner is erased."""
        word = run.details.words[number]
        card = await ctx.tx.practice.get(ctx.chat.id, word.language, word.word)
        return (replace(word, clue=card.clue), card.owner_id) if card else (word, None)

    async def after_result(self, ctx: PlaceContext, record: GameRecord) -> None:
        await _update_cards(ctx, record)  # before the summary says what is due next
        await super().after_result(ctx, record)

    async def next_steps(self, ctx: PlaceContext, run: Run) -> tuple[Markup | None, list[Button]]:
        cards = await _soonest_cards(ctx)
        if cards and cards[0].due_at <= ctx.now:
            return None, [button(ctx.t.plain("button-continue"), _PRACTICE_BUTTON)]
        return _when_next(ctx, cards[0]) if cards else None, []


PRACTICE = PracticeRun()


async def practise(ctx: UpdateContext) -> None:
    if not ctx.place.is_private:
        raise NotPossible("private-only")
    run = await _run_to_go_on_with(ctx) or await _new_run(ctx)
    await launch(ctx, PRACTICE, [run.token])


async def _run_to_go_on_with(ctx: UpdateContext) -> Run | None:
    for run in await PRACTICE.begun_by(ctx, ctx.person.id):
        if not await _has_lost_a_card(ctx, run):
            return run
        await abandon(ctx, run)
    return None


async def _has_lost_a_card(ctx: PlaceContext, run: Run) -> bool:
    """Return whether an unsolved word's card has gone, as when its list's owner is erased.

    A solved word does not count, since its card may have been mastered.
    """
    for runner in await ctx.tx.runners.in_run(run.token):
        solved = {n for n, result in runner.results.items() if result.solved}
        for n, each in enumerate(run.details.words):
            card = await ctx.tx.practice.get(runner.player_id, each.language, each.word)
            if card is None and n not in solved:
                return True
    return False


async def _new_run(ctx: UpdateContext) -> Run:
    cards = await _soonest_cards(ctx)
    due = [
        RunWord(c.word, language=c.language, origin=c.origin) for c in cards if c.due_at <= ctx.now
    ]
    if not due:
        why = _when_next(ctx, cards[0]) if cards else ctx.t("practice-empty")
        raise NotPossible("practice-empty", View(why))
    return await PRACTICE.begin_run(ctx, ctx.person, own_rules(ctx, due, due[0].language))


async def _soonest_cards(ctx: PlaceContext) -> list[PracticeCard]:
    blocked = ctx.services.lexicon.blocked
    cards = await ctx.tx.practice.soonest(ctx.chat.id, _MOST_AT_A_TIME + len(blocked))
    return [card for card in cards if card.word not in blocked][:_MOST_AT_A_TIME]


def _when_next(ctx: PlaceContext, card: PracticeCard) -> Markup:
    wait = timedelta(seconds=max(60, card.due_at - ctx.now))
    when = format_timedelta(wait, threshold=1, add_direction=True, locale=ctx.language)
    return ctx.t("practice-next", when=when)


async def game_finished(ctx: PlaceContext, record: GameRecord, _earned: Sequence[Award]) -> None:
    if record.mode != PRACTICE.name:
        await _update_cards(ctx, record)


async def _update_cards(ctx: PlaceContext, record: GameRecord) -> None:
    game, details, solved = record.game, record.details, record.outcome is Outcome.WON
    language = game.alphabet.language
    is_given_up_alone = ctx.place.is_private and record.outcome is Outcome.GIVEN_UP
    # A player's own word may be nonsense, and could not be taken back from everyone's practice.
    is_known = details.setter is None or ctx.services.lexicon.look_up(game.word, language)
    if details.setter == ERASED_PLAYER or not is_known or not (game.outcome or is_given_up_alone):
        return
    own = await ctx.tx.lists.get(details.list_id)
    if details.list_id and own is None:
        return  # or its card would outlive its owner's erasure
    if own and details.origin and not own.has(details.origin.number):
        return
    owner_id = own.player_id if own else None
    for player in {ctx.chat.id} if ctx.place.is_private else set(game.guessers) - {ERASED_PLAYER}:
        hinted = any(move.is_hint and move.player == player for move in game.moves)
        if solved and not hinted and record.mode != PRACTICE.name:
            continue
        card = await ctx.tx.practice.get(player, language, game.word)
        card = None if card and card.is_removed else card
        if card is None and record.mode == PRACTICE.name:
            continue  # it has been mastered, or its list's owner erased, since the run began
        before = card.memory if card else None
        memory, due_at = review(before, ctx.now, solved=solved, hinted=hinted)
        # A card goes with its owner, so it must not take a clue of anybody else's.
        is_anothers = card is not None and card.owner_id != owner_id
        # A word that has been missed in two people's lists follows neither.
        origin = None if is_anothers and record.mode != PRACTICE.name else details.origin
        card = PracticeCard(
            player_id=player,
            language=language,
            word=game.word,
            clue=card.clue if card and is_anothers else details.definition,
            owner_id=card.owner_id if card else owner_id,
            due_at=due_at,
            memory=memory,
            list_id=origin.list_id if origin else None,
            number=origin.number if origin else None,
        )
        is_mastered = due_at - ctx.now > _MASTERED_SECONDS
        await (ctx.tx.practice.remove(card) if is_mastered else ctx.tx.practice.put(card))


FEATURE = Feature(
    modes=[PRACTICE],
    menu=[MenuEntry("practice", "command-practice", 75, Where.PRIVATE)],
    routes=[Command("practice", practise), Tap(_PRACTICE_BUTTON, practise)],
    game_finished=game_finished,
    player_erased=lambda tx, player_id: tx.practice.erase_some(player_id),
)
