"""Which words a player has to practise, and how each game moves them on."""

from dataclasses import replace

from bot.play.context import PlaceContext
from bot.play.runs.answers import recall_of
from game import Outcome
from game.core import glossary
from game.spacing import Recall, review
from game.words import in_pack
from storage.games.records import ERASED_PLAYER, GameRecord
from storage.lists.practice import PracticeCard

A_SITTING = 10  # words
_MASTERED_SECONDS = 365 * 24 * 60 * 60


def word_on(card: PracticeCard) -> str:
    """Return the card's word, or "" if a release has removed its concept."""
    term = glossary(card.language).get(card.concept) if card.concept else None
    return term.word if term else card.word


async def soonest_cards(ctx: PlaceContext) -> list[PracticeCard]:
    blocked = ctx.services.lexicon.blocked
    cards = await ctx.tx.practice.soonest(ctx.chat.id, A_SITTING + len(blocked))
    if gone := [card for card in cards if not word_on(card)]:
        for card in gone:
            await ctx.tx.practice.put(replace(card, is_removed=True))
        return await soonest_cards(ctx)
    return [card for card in cards if word_on(card) not in blocked][:A_SITTING]


async def update_cards(ctx: PlaceContext, record: GameRecord, *, is_practice: bool = False) -> None:
    is_given_up_alone = ctx.place.is_private and record.outcome is Outcome.GIVEN_UP
    if record.outcome in (Outcome.WON, Outcome.LOST) or is_given_up_alone:
        update = _update_concepts_card if record.details.concept else _update_words_cards
        await update(ctx, record, is_practice)


async def _update_concepts_card(ctx: PlaceContext, record: GameRecord, is_practice: bool) -> None:
    language, concept = record.game.alphabet.language, record.details.concept
    card = await ctx.tx.practice.get(ctx.chat.id, language, concept=concept)
    recall = recall_of(record)
    is_known = recall is not Recall.FORGOTTEN
    if card and card.is_known and is_known and not (is_practice or card.is_removed):
        return  # it was on show a moment ago, so this proves nothing
    # One that was missed in an ordinary game has a card by its spelling, which this replaces.
    twin = None if card else await ctx.tx.practice.get(ctx.chat.id, language, record.game.word)
    if twin and not twin.list_id:
        await ctx.tx.practice.remove(twin)
    memory, due_at = review(card.memory if card else None, ctx.now, recall)
    await ctx.tx.practice.put(
        PracticeCard(
            player_id=ctx.chat.id,
            language=language,
            concept=concept,
            due_at=due_at,
            memory=memory,
            is_known=is_known,
        )
    )


async def _update_words_cards(ctx: PlaceContext, record: GameRecord, is_practice: bool) -> None:
    game, details, solved = record.game, record.details, record.outcome is Outcome.WON
    language = game.alphabet.language
    # A player's own word may be nonsense, and could not be taken back from everyone's practice.
    is_real = details.setter is None or ctx.services.lexicon.look_up(game.word, language)
    if details.setter == ERASED_PLAYER or not is_real:
        return
    own = await ctx.tx.lists.get(details.list_id)
    if details.list_id and own is None:
        return  # or its card would outlive its owner's erasure
    if own and details.origin and not own.has(details.origin.number):
        return
    owner_id = own.player_id if own else None
    for player in {ctx.chat.id} if ctx.place.is_private else set(game.guessers) - {ERASED_PLAYER}:
        hinted = any(move.is_hint and move.player == player for move in game.moves)
        if solved and not hinted and not is_practice:
            continue
        card = await ctx.tx.practice.get(player, language, game.word)
        card = None if card and card.is_removed else card
        if card is None and is_practice:
            continue  # it has been mastered, or its list's owner erased, since the run began
        if card is None and own is None and await _is_in_their_course(ctx, record, player):
            continue
        recall = Recall.SHAKY if hinted else Recall.SURE
        memory, due_at = review(
            card.memory if card else None, ctx.now, recall if solved and card else Recall.FORGOTTEN
        )
        # A card goes with its owner, so it must not take a clue of anybody else's.
        is_anothers = card is not None and card.owner_id != owner_id
        # A word that has been missed in two people's lists follows neither.
        origin = None if is_anothers and not is_practice else details.origin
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


async def _is_in_their_course(ctx: PlaceContext, record: GameRecord, player: int) -> bool:
    language = record.game.alphabet.language
    entry = in_pack(record.game.word, language)
    concept = entry and entry.concept and entry.concept.id
    return bool(concept and await ctx.tx.practice.get(player, language, concept=concept))
