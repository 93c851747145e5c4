"""An input lands on the game that its sender could see, or on none."""

import asyncio
from dataclasses import dataclass, field

from telegram import Bot, Message
from telegram.constants import ChatType

from bot.play.boards import BURIED_UNDER, board_key, board_slot, show_board
from bot.play.context import PlaceContext
from bot.play.lookups import Lookup
from bot.play.mode import mode_of
from bot.play.not_possible import NotPossible
from bot.play.paused_games import paused_games_here
from bot.play.supergroup import SEEN_IN_THE_OLD_GROUP
from bot.views.board import AGAIN_BUTTON, GUESS_BUTTON, UNPAUSE_BUTTON
from storage.games.records import PARTY, GameRecord
from storage.games.runs import Run

_JUST_ENDED_SECONDS = 5 * 60


@dataclass(frozen=True)
class FirstBoard(Lookup[None]):
    """A wait for a board's id: players can see it and guess before Telegram tells the bot."""

    noted: asyncio.Event

    at_once = Lookup.most_waiting

    async def fetch(self, bot: Bot) -> None:
        await self.noted.wait()


@dataclass
class Seen:
    """What was going on when an update began to wait for an answer from Telegram."""

    game: int | None = None
    question: int | None = None
    runs: list[str] = field(default_factory=list)
    #: The update's sender, if it waits behind their own commands, and so knows of what those start.
    follows: int | None = None
    at: float | None = None

    def covers_game(self, record: GameRecord) -> bool:
        return record.id == self.game or self._is_own(record.details.opener)

    def covers_run(self, run: Run) -> bool:
        return run.token in self.runs or self._is_own(run.player_id)

    def _is_own(self, starter: int | None) -> bool:
        return starter is not None and starter == self.follows


async def what_sender_sees(ctx: PlaceContext, follows: int | None) -> Seen:
    record = await ctx.running()
    dialogue = await ctx.tx.dialogues.get(ctx.chat.id) if ctx.place.is_private else None
    return Seen(
        game=record.id if record else None,
        question=dialogue.id if dialogue and dialogue.is_open else None,
        runs=[run.token for run in await ctx.tx.runs.open_at(ctx.place)],
        follows=follows,
        at=ctx.now,
    )


async def replied_game(ctx: PlaceContext, message: Message) -> int | None:
    """Return the id of the game whose board the message replies to, if it replies to one."""
    target = message.reply_to_message
    if not target or not target.from_user or target.from_user.id != ctx.services.bot_id:
        return None
    # Its buttons identify any copy of a board, also one that a repost has replaced.
    for row in target.reply_markup.inline_keyboard if target.reply_markup else ():
        match str(row[0].callback_data).split(":"):
            case [name, game_id, *_] if name in (GUESS_BUTTON, AGAIN_BUTTON, UNPAUSE_BUTTON):
                return int(game_id)
    record = await ctx.running()
    if record and (await board_slot(ctx, record)).message_id == target.message_id:
        return record.id
    return await ctx.tx.history.shown_in(ctx.place, target.message_id)


async def why_not_in_play(ctx: PlaceContext, game_id: int) -> NotPossible:
    running = await ctx.running()
    ended = (
        await ctx.tx.history.get(game_id) if running and mode_of(ctx, running).is_hectic else None
    )
    if ended and ended.place == ctx.place and ended.mode == PARTY:
        return NotPossible("party-too-late", word=ended.game.alphabet.capitals(ended.game.word))
    is_paused = any(record.id == game_id for record in await paused_games_here(ctx))
    return NotPossible("game-is-aside" if is_paused else "game-over")


async def check_typed(
    ctx: PlaceContext, record: GameRecord, message: Message, sender: int | None
) -> None:
    """Raise a `NotPossible` unless the sender of this message knew of the game.

    A board that is neither out nor on its way is posted, or nobody could ever know of it.
    """
    replied = await replied_game(ctx, message)
    if replied is not None:
        if replied != record.id:
            raise await why_not_in_play(ctx, replied)
        return
    if sender is not None and sender == record.details.opener:
        return
    slot = await board_slot(ctx, record)
    if message.chat_id != ctx.chat.id:  # sent before the group became a supergroup
        if slot.first_message_id != SEEN_IN_THE_OLD_GROUP:
            raise NotPossible("board-not-out")
    elif slot.first_message_id is None and slot.key in ctx.services.boards_on_their_way:
        ctx.answer_or_rerun(FirstBoard(ctx.services.boards_on_their_way[slot.key]))
    if slot.first_message_id is None and slot.owed_since is None:  # it was refused, or dropped
        await show_board(ctx, record)
    # A chat's message ids only rise, so they say which came first, however late we hear of it.
    if slot.first_message_id is None or message.message_id < slot.first_message_id:
        before = await ctx.tx.history.recent(ctx.place, 1)
        just_ended = before and before[0].last_move_at > ctx.acted_at - _JUST_ENDED_SECONDS
        # Where an answer from Telegram was lost, an earlier copy of the board may have been seen.
        raise NotPossible("meant-for-last-game" if just_ended else "board-not-out")


async def count_below_board(ctx: PlaceContext, record: GameRecord, message: Message) -> None:
    slot = await ctx.tx.outbox.get(board_key(record))
    if not slot or not slot.message_id or slot.messages_below >= BURIED_UNDER:
        return
    gap = message.message_id - slot.message_id
    if gap > 0:
        # Ids also count the talk that privacy mode hides, but elsewhere other topics' or chats'.
        is_whole_chat = not (message.chat.is_forum or ctx.place.thread_id)
        ids_are_local = message.chat.type == ChatType.SUPERGROUP and is_whole_chat
        slot.messages_below = gap if ids_are_local else slot.messages_below + 1
        ctx.tx.outbox.save(slot)
