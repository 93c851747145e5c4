"""A friend's try at a challenge."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.play.context import PlaceContext
from bot.play.mode import Mode
from bot.play.not_possible import NotPossible
from bot.play.player import Player
from bot.play.starting import new_record
from bot.views.board import squares
from bot.views.names import user_text
from bot.views.view import View, button, lines
from game import Award, Entry
from storage.games.records import GameRecord
from storage.modes.challenges import Challenge
from storage.place import Place
from storage.transaction import Transaction

BACK_BUTTON = "challenge-back"


@dataclass
class ChallengeState:
    token: str = ""


class FriendChallenge(Mode):
    name, title = "challenge", "mode-challenge"

    async def check_start(
        self, ctx: PlaceContext, player: Player | None, arguments: Sequence[str]
    ) -> None:
        challenge = await ctx.tx.challenges.get("".join(arguments), ctx.acted_at)
        if challenge is None or player is None or not ctx.place.is_private:
            raise NotPossible("challenge-expired")
        if challenge.player_id in ctx.services.banned:
            raise NotPossible("challenge-expired")
        if challenge.player_id == player.id:
            raise NotPossible("challenge-own")
        tried = _tried_fact(challenge, player.id)
        tried_before_erasure = await ctx.tx.recent_facts.has(tried, ctx.acted_at)
        if tried_before_erasure or await ctx.tx.challenges.has_tried(challenge.token, player.id):
            raise NotPossible("challenge-tried")

    async def is_same_game(
        self, ctx: PlaceContext, running: GameRecord, arguments: Sequence[str]
    ) -> bool:
        return [running.state(ChallengeState).token] == list(arguments)

    async def deal(
        self, ctx: PlaceContext, player: Player | None, arguments: Sequence[str]
    ) -> GameRecord:
        challenge = await ctx.tx.challenges.get("".join(arguments), ctx.acted_at)
        assert challenge and player
        await ctx.tx.challenges.add_try(challenge.token, player.id)
        known = ctx.services.lexicon.look_up(challenge.word, challenge.language)
        # Every friend plays by the same rules, whatever their own settings.
        record = await new_record(
            ctx,
            self,
            known or Entry(challenge.word),
            player,
            language=challenge.language,
            attempts=ctx.services.settings.hangman_attempts,
            strict=False,
        )
        record.details.setter, record.details.clue = challenge.player_id, challenge.clue
        record.names[challenge.player_id] = challenge.name
        record.keep_state(ChallengeState(challenge.token))
        return record

    def final_view(self, ctx: PlaceContext, record: GameRecord, earned: Sequence[Award]) -> View:
        board = super().final_view(ctx, record, earned)
        t = ctx.board_translator(record)
        back = button(t.plain("button-send-back"), BACK_BUTTON, record.id)
        return replace(board, keyboard=[[back], *board.keyboard])

    async def after_result(self, ctx: PlaceContext, record: GameRecord) -> None:
        if not record.details.setter or record.details.setter in ctx.services.banned:
            return
        home = await ctx.notice_at(Place(record.details.setter))
        report = home.t(
            "challenge-report",
            outcome=str(record.outcome),
            name=user_text(record.names[record.place.chat_id]),
            word=record.game.alphabet.capitals(record.game.word),
        )
        view = View(lines([report, squares(record.game)]), people=record.people)
        await home.reply(f"challenge-{record.id}", view)


CHALLENGE = FriendChallenge()


async def erase_player(tx: Transaction, player_id: int) -> None:
    """Erase a player, but mark their tries, so that erasure earns no second try at a word."""
    for challenge in await tx.challenges.tried_by(player_id):
        await tx.recent_facts.put(_tried_fact(challenge, player_id), challenge.expires_at)
    await tx.challenges.erase(player_id)


def _tried_fact(challenge: Challenge, player_id: int) -> tuple[object, ...]:
    return ("challenge", challenge.token, player_id)
