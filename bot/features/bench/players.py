"""The players that an admin's command can refer to."""

from collections.abc import Iterator

from bot.play.context import PlaceContext
from bot.play.not_possible import NotPossible
from bot.play.player import Player
from bot.routing.context import UpdateContext
from bot.views.names import tell_apart, tidy_name
from game.periods import Period
from storage.games.records import ERASED_PLAYER, GameRecord
from storage.scores.tallies import chat_scoreboard

MOST_LISTED = 24

_GAMES_LOOKED_BACK = 30


def replied_to(ctx: UpdateContext) -> Player | None:
    """Return the player whose message the command replies to, if there is one."""
    target = ctx.message.reply_to_message
    # In a topic, and under a channel's post, every message is a reply to the first.
    if not target or not target.from_user or target.forum_topic_created:
        return None
    if target.is_automatic_forward or target.from_user.id == ctx.services.bot_id:
        return None
    if target.sender_chat or target.from_user.is_bot:
        raise NotPossible("bench-needs-person")
    return Player(target.from_user.id, tidy_name(target.from_user.first_name))


async def recent_players(ctx: PlaceContext) -> dict[int, str]:
    """Return distinct names by id: first the players of the chat's games, then of its tables."""
    tx, people = ctx.tx, dict[int, tuple[str, str]]()
    running = sorted(await tx.games.in_chat(ctx.chat.id), key=lambda game: game.place != ctx.place)
    for record in running:
        people.update(_players_of(record))
    for secret in await tx.secrets.waiting(ctx.place):
        people.setdefault(secret.player_id, (secret.name, ""))
    for record in await tx.history.recent(ctx.place, _GAMES_LOOKED_BACK):
        for player, naming in _players_of(record):
            people.setdefault(player, naming)
    for period in (Period.DAY, Period.WEEK, Period.ALL):
        during = period.key(ctx.now, ctx.zone)
        for row in await tx.standings.get(chat_scoreboard(ctx.chat.id), during, MOST_LISTED, ()):
            name, tag = people.get(row.player_id, (row.name, ""))
            people[row.player_id] = (name, tag or row.tag)
    names = tell_apart(people)
    return {player: names[player] for player in people}


def _players_of(record: GameRecord) -> Iterator[tuple[int, tuple[str, str]]]:
    """Yield the game's setter, and then its players, starting with whoever moved last."""
    moved = (move.player for move in reversed(record.game.moves))
    for player in dict.fromkeys([record.details.setter, *moved, *record.names]):
        if player is not None and player != ERASED_PLAYER:
            yield player, (record.names[player], record.details.tags.get(str(player), ""))
