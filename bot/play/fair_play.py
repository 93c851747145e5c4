"""The rules that keep one player from spoiling a group's game."""

import math

from bot.play.chat_settings import CLEAN_WORDS
from bot.play.context import PlaceContext
from bot.play.lookups import Rank, RankOf
from bot.play.not_possible import NotNow, NotPossible, OnTheBench
from bot.views.names import tidy_name
from game import Move
from game.alphabets import alphabet, alphabets, languages
from game.obscenity import is_obscene
from game.text import script_of
from storage.games.records import GameRecord

COOL_DOWN_SECONDS = 5
_COMPANY_SECONDS = 60


async def check_not_benched(ctx: PlaceContext, player_id: int | None) -> None:
    is_group = not (ctx.place.is_private or ctx.place.inline_id)
    if is_group and player_id and await ctx.tx.bench.get(ctx.chat.id, player_id, ctx.now):
        raise OnTheBench


def check_member(group: PlaceContext, player_id: int) -> None:
    """Ask Telegram whether the player is in the group, since its links can be forwarded."""
    rank = group.answer_or_rerun(RankOf(group.chat.id, player_id))
    if rank in (None, Rank.HIDDEN):
        raise NotNow("could-not-check-member")
    # Those who comment on a channel's post need not have joined its group.
    if rank is Rank.THROWN_OUT or (rank is Rank.ABSENT and not group.place.post_id):
        raise NotPossible("members-only")


async def check_may_move(ctx: PlaceContext, record: GameRecord, player_id: int) -> None:
    await check_not_benched(ctx, player_id)
    _check_share(ctx, record, player_id)
    _check_cool_down(ctx, record, player_id)


def note_presence(ctx: PlaceContext, record: GameRecord, player_id: int) -> None:
    """Note that for the next minute nobody else in this game is playing alone."""
    if record.details.fair_share:
        record.details.active_at[str(player_id)] = ctx.acted_at


def note_move(ctx: PlaceContext, record: GameRecord, move: Move) -> None:
    note_presence(ctx, record, move.player)
    if move.costs_attempt and record.details.is_unasked:
        note_presence(
            ctx, record, ctx.services.bot_id
        )  # the bot stands in for the rest of the group
    if move.costs_attempt and record.details.cool_down and ctx.acted_at_is_known:
        record.details.missed_at[str(move.player)] = ctx.acted_at


def is_unfit(ctx: PlaceContext, text: str, *played_in: str) -> bool:
    """Return whether the chat forbids this text as obscene, in its language or the word's.

    Text in another script is judged by each language that has that script.
    """
    if not CLEAN_WORDS.of(ctx):
        return False
    scripts = {*map(script_of, text)} - {"LATIN", alphabet(ctx.language).script}
    foreign = (code for script in scripts for code in alphabets(script) if code in languages())
    return any(is_obscene(text, each) for each in {ctx.language, *played_in, *foreign})


def quoted(ctx: PlaceContext, typed: str) -> str:
    """Make what a player has typed fit to be said back to the chat."""
    return "***" if is_unfit(ctx, typed, ctx.language) else tidy_name(typed)


def _check_share(ctx: PlaceContext, record: GameRecord, player_id: int) -> None:
    game, active_at = record.game, record.details.active_at
    others = (at for other, at in active_at.items() if other != str(player_id))
    has_spent_half = 2 * game.spent_by(player_id) >= game.attempts
    if has_spent_half and any(abs(ctx.acted_at - at) < _COMPANY_SECONDS for at in others):
        raise NotPossible("share-spent")


def _check_cool_down(ctx: PlaceContext, record: GameRecord, player_id: int) -> None:
    missed_at = record.details.missed_at.get(str(player_id), -math.inf)
    wait = missed_at + COOL_DOWN_SECONDS - ctx.acted_at
    # A longer wait means that the clock has been set back.
    if 0 < wait <= COOL_DOWN_SECONDS and len(record.game.guessers) > 1:
        raise NotPossible("cooling-down", seconds=math.ceil(wait))
