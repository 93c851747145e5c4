"""The hooks in which ways of playing differ. Each default is the plain game's."""

from collections.abc import Sequence
from typing import ClassVar

from markupsafe import Markup

from bot.base.i18n import Translator
from bot.play.chat_settings import STARTERS, Who
from bot.play.context import PlaceContext
from bot.play.not_possible import NotPossible
from bot.play.player import Player
from bot.views import board
from bot.views.view import Button, Keyboard, View, button, one_row
from game import Award, Move, Outcome
from game.courses import as_an_answer
from game.scoring import awards
from storage.games.records import GameRecord

GROUP_IDLE_SECONDS = 30 * 60
ABANDONED_AFTER_SECONDS = 5 * 60
SOLO = "solo"


class Mode:
    """A mode keeps nothing itself: what it must remember goes in `GameRecord.keep_state`."""

    name: ClassVar[str]
    title: ClassVar[str] = "mode-classic"  # a message
    #: The message that points a solo player to it, if they have not tried it.
    tip: ClassVar[str] = ""
    gives_hints: ClassVar[bool] = True
    #: Whether the word is settled before the first guess, so that luck means something.
    word_is_fixed: ClassVar[bool] = True
    #: Whether "Play again" starts this mode, rather than a plain game.
    can_repeat: ClassVar[bool] = False
    #: Whether an outage gives the whole wait for a move again, and not only what was left of it.
    waits_afresh_after_outage: ClassVar[bool] = False
    #: Whether the owner of a word's list sees how it went. Its players must have been told.
    is_reported: ClassVar[bool] = True
    #: Whether guesses come so fast that telling of each late one would hold up the boards.
    is_hectic: ClassVar[bool] = False
    #: A player has one game of a family at a time, in play or put aside. With none, any number.
    family: ClassVar[str | None] = None
    #: The kinds of option that it takes, for a mode whose arguments are options.
    takes: ClassVar[tuple[str, ...]] = ()

    # Starting. `arguments` are short ASCII words, which may have been through a button's data.

    def who_may_start(self, ctx: PlaceContext) -> Who:
        return STARTERS.of(ctx)

    async def check_start(
        self, ctx: PlaceContext, player: Player | None, arguments: Sequence[str]
    ) -> None:
        """Raise a `NotPossible` if the game could not start, even with the place free."""
        raise NotPossible("button-expired")

    async def is_same_game(
        self, ctx: PlaceContext, running: GameRecord, arguments: Sequence[str]
    ) -> bool:
        """Return whether the arguments ask for the game of this mode that is running already."""
        return False

    async def deal(
        self, ctx: PlaceContext, player: Player | None, arguments: Sequence[str]
    ) -> GameRecord:
        """Make a new game. This is called only after `check_start`."""
        raise NotImplementedError

    # Playing

    def check_move(self, record: GameRecord, player: int) -> None:
        """Raise a `NotPossible` if this player may not move now."""

    def guess(self, ctx: PlaceContext, record: GameRecord, text: str, player: int) -> Move:
        return record.game.guess(as_an_answer(text, record.game)[1], player)

    def has_hint(self, t: Translator, record: GameRecord) -> bool:
        return self.gives_hints

    def seconds_allowed(self, record: GameRecord) -> float | None:
        """Return how long the game waits for its next move, or None for no limit."""
        return None if record.place.is_private else GROUP_IDLE_SECONDS

    def deadline(self, ctx: PlaceContext, record: GameRecord) -> float | None:
        allowed = self.seconds_allowed(record)
        return None if allowed is None else ctx.deadline_now + allowed

    async def board_is_out(self, ctx: PlaceContext, record: GameRecord, message_id: int) -> None:
        """React to a group's game having been posted."""

    async def handle_deadline(self, ctx: PlaceContext, record: GameRecord) -> bool:
        """Deal with the time running out, or return False to have the game expire."""
        return False

    async def remove_player(self, ctx: PlaceContext, record: GameRecord, player: int) -> None:
        """Take a player who is being erased out of the mode's state."""

    async def bar_player(
        self, ctx: PlaceContext, record: GameRecord, player: int, why: NotPossible
    ) -> None:
        """React to one of the game's players being barred from this chat."""

    # Ending

    def is_abandoned(self, record: GameRecord, now: float) -> bool:
        """Return whether the game has been idle so long that anybody may end it."""
        return now - record.last_move_at >= ABANDONED_AFTER_SECONDS

    def check_exit(self, record: GameRecord, player: int | None) -> None:
        """Raise a `NotPossible` unless this player may end it without being an admin."""
        if player is None or player not in (record.details.starter, record.details.setter):
            raise NotPossible("exit-not-yours", minutes=ABANDONED_AFTER_SECONDS // 60)

    async def score(
        self, ctx: PlaceContext, record: GameRecord, quitter: int | None
    ) -> list[Award]:
        """Return the awards. The game has its outcome, and is not yet in the history."""
        return awards(record.game, quitter=quitter)

    async def also_scores_at(self, ctx: PlaceContext, record: GameRecord) -> PlaceContext | None:
        """Return another chat whose scoreboard the game counts for, if there is one."""
        return None

    async def after_result(self, ctx: PlaceContext, record: GameRecord) -> None:
        """Act once the result is owed and the place is empty, before other features hear."""

    # Showing

    def has_board(self, record: GameRecord) -> bool:
        """Return False for a game that holds its place, and is not to be posted yet."""
        return True

    def is_sequel(self, record: GameRecord) -> bool:
        """Return whether the game goes on from another, so that /exit means both."""
        return False

    def shows_word(self, record: GameRecord) -> bool:
        """Return whether the game's message shows the blanks yet. A lobby does not."""
        return True

    def titles(self, t: Translator, record: GameRecord) -> list[Markup]:
        return board.dealt_as(t, record.details) or [t(self.title)]

    def paused_text(self, t: Translator, record: GameRecord) -> Markup:
        title = Markup(" · ").join(self.titles(t, record))
        return t("aside-solo") if self.family == SOLO else t("aside-other", title=title)

    def verdict(self, t: Translator, record: GameRecord) -> Markup:
        word, audience = board.the_word(record), board.audience(record)
        return t(board.ENDINGS[record.outcome or Outcome.EXPIRED], word=word, audience=audience)

    def running_view(
        self, ctx: PlaceContext, record: GameRecord, notes: Sequence[Markup | None]
    ) -> View:
        """Draw the board, with `notes` under it: first the news, then how to guess."""
        t = ctx.board_translator(record)
        buttons = [board.hint_button(t, record)] if self.has_hint(t, record) else []
        return board.running_board(t, record, self.titles(t, record), notes, buttons)

    def final_view(self, ctx: PlaceContext, record: GameRecord, earned: Sequence[Award]) -> View:
        t = ctx.board_translator(record)
        buttons = self.final_buttons(ctx, record) + more_buttons(ctx, record)
        titles, verdict = self.titles(t, record), self.verdict(t, record)
        return board.final_board(t, record, titles, verdict, earned, _in_two_rows(buttons))

    def final_buttons(self, ctx: PlaceContext, record: GameRecord) -> list[Button]:
        return [board.again_button(ctx.board_translator(record), record)]


def mode_of(ctx: PlaceContext, record: GameRecord) -> Mode:
    return ctx.services.hooks.modes[record.mode]


def features_buttons(ctx: PlaceContext, record: GameRecord) -> list[Button]:
    offered = (offer(ctx, record) for offer in ctx.services.hooks.result_buttons)
    return [button for button in offered if button]


def more_buttons(ctx: PlaceContext, record: GameRecord) -> list[Button]:
    """Put the features' buttons behind one, except on an inline message, which has no chat."""
    behind = features_buttons(ctx, record)
    if record.place.inline_id or not behind:
        return behind
    return [button(ctx.board_translator(record).plain("button-more"), board.MORE_BUTTON, record.id)]


def _in_two_rows(buttons: list[Button]) -> Keyboard:
    """Give the first a row of its own if three would be cut short on a phone."""
    return [buttons[:1], buttons[1:]] if len(buttons) > 2 else one_row(buttons)
