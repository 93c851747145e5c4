"""What a mode can differ in. Each default is the plain game's."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, ClassVar

from markupsafe import Markup

from bot.i18n import Translator
from bot.views import board
from bot.views.view import Button, View
from game import Award, Move, awards
from storage.games import GameRecord

if TYPE_CHECKING:
    from bot.intake.routing import Routes
    from bot.scene import Scene
    from bot.turn import Turn

GROUP_IDLE_SECONDS = 30 * 60


class Mode:
    """A mode keeps nothing itself: what it must remember goes in `record.details.state`."""

    name: ClassVar[str]
    gives_hints: ClassVar[bool] = True
    #: Whether the word is settled before the first guess, so that luck means something.
    is_fair: ClassVar[bool] = True
    #: The mode that "Play again" starts.
    sequel: ClassVar[str] = "classic"

    def setup(self, game: Routes, dialogue: Routes) -> None:
        """Add the mode's own commands and buttons."""

    # Starting. `arguments` are short ASCII words, which may have been through a button's data.

    async def may_start(self, turn: Turn, arguments: Sequence[str]) -> bool:
        """Changes nothing, other than to tell the player why not."""
        return False

    async def start(self, turn: Turn, arguments: Sequence[str]) -> None:
        """Called only after `may_start`, at a place with no game."""
        raise NotImplementedError

    async def place_freed(self, scene: Scene) -> None:
        """A game of any mode has ended here, and no other has begun."""

    # Playing

    def objection(self, t: Translator, record: GameRecord, player: int) -> str | None:
        """Why this player may not move now."""
        return None

    def guess(self, scene: Scene, record: GameRecord, text: str, player: int) -> Move:
        return record.game.guess(text, player)

    def seconds_allowed(self, record: GameRecord) -> float | None:
        """How long the game waits for its next move."""
        return None if record.place.is_private else GROUP_IDLE_SECONDS

    async def outlives_deadline(self, scene: Scene, record: GameRecord) -> bool:
        """Deal with the time running out, or return False to have the game expire."""
        return False

    async def forget(self, scene: Scene, record: GameRecord, player: int) -> None:
        """Remove a player who is being erased from the mode's state."""

    # Ending

    async def score(self, scene: Scene, record: GameRecord, quitter: int | None) -> list[Award]:
        """The game has its outcome, and is not yet in the history."""
        return awards(record.game, quitter=quitter)

    async def after_result(self, scene: Scene, record: GameRecord) -> None:
        """The result is owed and the place is empty."""

    # Showing

    def running_view(
        self, scene: Scene, record: GameRecord, notes: Sequence[Markup | None]
    ) -> View:
        """`notes` go under the board: first the news, then how to guess."""
        t = scene.board_translator(record)
        buttons = [board.hint_button(t, record)] if self.gives_hints else []
        return board.running_board(t, record, notes, buttons)

    def final_view(self, scene: Scene, record: GameRecord, earned: Sequence[Award]) -> View:
        t = scene.board_translator(record)
        return board.final_board(t, record, earned, [self.final_buttons(t, record)])

    def final_buttons(self, t: Translator, record: GameRecord) -> list[Button]:
        # An inline message has no chat that a review could be sent to.
        can_review = record.game.moves and not record.place.inline_id
        review = [board.review_button(t, record)] if can_review else []
        return [board.again_button(t, record), *review]
