"""The start of a game. It needs no update, so a timer can start one as a command does."""

from collections.abc import Sequence, Set
from typing import ClassVar

from bot.play.being_erased import check_not_being_erased
from bot.play.chat_settings import (
    COOL_DOWN,
    FAIR_SHARE,
    STRICT_ACCENTS,
    TOPICS,
    TYPED_GUESSES,
    attempts_in,
    word_language,
)
from bot.play.context import PlaceContext
from bot.play.fair_play import check_not_benched, note_presence
from bot.play.lifecycle import begin
from bot.play.mode import SOLO, Mode
from bot.play.not_possible import NotPossible
from bot.play.options import WORD_OPTIONS, Options
from bot.play.player import Player
from bot.play.word_choice import PLAY, choose_word, clues_for, read_options
from game import Entry, Game
from game.alphabets import alphabet_for, fitting
from storage.games.records import Clues, Details, GameRecord


def is_topic_for_games(ctx: PlaceContext) -> bool:
    topics = TOPICS.of(ctx)
    return not topics or ctx.chat.is_forum is False or ctx.place.thread_id in topics


def check_place(ctx: PlaceContext) -> None:
    if ctx.place.chat_id in ctx.services.banned:
        raise NotPossible("cannot-post-there")
    if not is_topic_for_games(ctx):
        raise NotPossible("not-in-this-topic")


async def check_start(
    ctx: PlaceContext, mode: Mode, player: Player | None, arguments: Sequence[str]
) -> None:
    """Raise a `NotPossible` if the game could not start, even with the place free."""
    check_place(ctx)
    await check_not_benched(ctx, player.id if player else None)
    await check_not_being_erased(ctx, player.id if player else None)
    if ctx.place.is_private:
        dialogue = await ctx.tx.dialogues.get(ctx.place.chat_id)
        if dialogue and dialogue.is_open:
            raise NotPossible("question-first", ctx.waiting_for(dialogue))
    await mode.check_start(ctx, player, arguments)


async def start_game(
    ctx: PlaceContext, mode: Mode, player: Player | None, arguments: Sequence[str] = ()
) -> GameRecord:
    """Start a game or raise `NotPossible`. The caller checks the player's right to start one."""
    await check_start(ctx, mode, player, arguments)
    if await ctx.game_in_the_way():
        raise NotPossible("already-playing")
    record = await mode.deal(ctx, player, arguments)
    record.details.opener = player.id if player and ctx.is_prompted else None
    await begin(ctx, record)
    return record


async def new_record(
    ctx: PlaceContext,
    mode: Mode,
    entry: Entry,
    starter: Player | None,
    *,
    language: str | None = None,
    attempts: int | None = None,
    strict: bool | None = None,
    clues: Clues = Clues.HINT,
) -> GameRecord:
    """Make a game under the chat's present settings. Later changes to them do not reach it."""
    ctx.keep_language()
    strict = STRICT_ACCENTS.of(ctx) if strict is None else strict
    language = language or word_language(ctx)
    letters = alphabet_for(entry.word, language, strict=strict)
    record = GameRecord(
        id=await ctx.tx.games.new_id(ctx.now),
        place=ctx.place,
        mode=mode.name,
        game=Game(entry.word, letters, attempts or attempts_in(ctx)),
        details=Details(
            locale=ctx.language,
            starter=starter.id if starter else None,
            definition=entry.clue,
            clues=clues,
            category=entry.category,
            is_alphabet_a_guess=letters.language != language and len(list(fitting(entry.word))) > 1,
            typed_guesses=TYPED_GUESSES.of(ctx),
            cool_down=COOL_DOWN.of(ctx) and not ctx.place.is_private,
            fair_share=FAIR_SHARE.of(ctx) and not ctx.place.is_private,
        ),
        started_at=ctx.now,
        last_move_at=ctx.now,
    )
    if starter:
        record.add_player(starter.id, starter.name, starter.tag)
        note_presence(ctx, record, starter.id)
    return record


async def dealt_record(
    ctx: PlaceContext,
    mode: Mode,
    starter: Player | None,
    options: Options,
    taken: Set[str] = frozenset(),
) -> GameRecord:
    """Make a game with a word that the bot chooses."""
    word = await choose_word(ctx, options, taken)
    record = await new_record(
        ctx, mode, word.entry, starter, language=word.language, clues=clues_for(ctx, word)
    )
    details = record.details
    details.options, details.dealt_from_pack = options.as_words(), word.from_pack
    # A chosen topic has few enough words to be learnt, which would farm the global board.
    details.dealt_from_pack &= details.clues is not Clues.SHOWN and not word.category
    details.topic = word.entry.category
    details.chosen_category, details.chosen_difficulty = word.category, word.difficulty
    if own := word.own_list:
        details.list_id, details.list_name, details.origin = own.id, own.name, word.origin
        details.list_owner, details.is_last_of_list = own.player_id, word.is_last_of_list
    return record


async def read_options_for(
    ctx: PlaceContext, mode: Mode, words: Sequence[str], command: str = PLAY
) -> Options:
    """Read the options, and refuse by name any that the mode does not take."""
    options = await read_options(ctx, words, command)
    for kind, value in options.chosen.items():
        if kind not in mode.takes and value != mode.name:
            typed = ctx.services.vocabulary.as_typed(ctx.t, kind, value)
            raise NotPossible("option-not-here", option=typed)
    return options


class DealtMode(Mode):
    """A mode whose arguments are the options of /play, and whose word is chosen by them."""

    can_repeat = True
    family = SOLO
    takes: ClassVar[tuple[str, ...]] = WORD_OPTIONS

    async def is_same_game(
        self, ctx: PlaceContext, running: GameRecord, arguments: Sequence[str]
    ) -> bool:
        return set(arguments) <= {self.name, *running.details.options}

    async def check_start(
        self, ctx: PlaceContext, player: Player | None, arguments: Sequence[str]
    ) -> None:
        await read_options_for(ctx, self, arguments)

    async def deal(
        self, ctx: PlaceContext, player: Player | None, arguments: Sequence[str]
    ) -> GameRecord:
        return await dealt_record(ctx, self, player, ctx.services.vocabulary.parse(arguments))
