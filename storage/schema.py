"""Today's tables. Each change here needs a migration; a test compares the two."""

from typing import Any

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Double,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    false,
    true,
)

# A few tables keep the SQL names that they were released with.
metadata = MetaData()

# Telegram's ids need 52 bits. SQLite's INTEGER holds them, and as a key it is the row id.
Id = BigInteger().with_variant(Integer(), "sqlite")


def _key(name: str, kind: Any) -> Column[Any]:
    return Column(name, kind, primary_key=True, autoincrement=False)


def _required(name: str, kind: Any, *, index: bool = False) -> Column[Any]:
    return Column(name, kind, nullable=False, index=index)


def _defaulted(name: str, kind: Any, default: Any) -> Column[Any]:
    return Column(name, kind, nullable=False, server_default=default)


def _game_columns() -> list[Column[Any]]:
    return [
        _required("mode", Text),
        _required("language", Text),
        _required("strict", Boolean),
        _required("attempts", Integer),
        _required("word", Text),
        _required("moves", JSON),
        _required("names", JSON),
        _required("details", JSON),
        _required("started_at", Double),
    ]


handled_updates = Table(
    "handled_updates",
    metadata,
    _key("fingerprint", Id),
    _required("handled_at", Double, index=True),
)

waiting_updates = Table(
    "errands",
    metadata,
    _key("fingerprint", Id),
    _required("question", Text),
    _required("payload", JSON),
    _required("asked_at", Double),
    Column("seen", JSON),
)

chats = Table(
    "chats",
    metadata,
    _key("id", Id),
    Column("language", Text),
    _required("muted", Boolean),
    Column("moved_to", Id),
    _defaulted("preferences", JSON, "{}"),
    Column("hears_talk", Boolean),
    Column("is_forum", Boolean),
    _defaulted("time_zone", Text, "UTC"),
)

players = Table(
    "players",
    metadata,
    _key("id", Id),
    _required("name", Text),
    _defaulted("listed", Boolean, false()),
    _defaulted("tag", Text, ""),
)

lists = Table(
    "lists",
    metadata,
    _key("id", Id),
    Column("player_id", Id, index=True),
    _required("name", Text),
    _required("language", Text),
    _required("size", Integer),
    _required("token", Text, index=True),
    _required("is_shared", Boolean),
    _defaulted("removed", Text, "0"),  # a bit for each word's number, in hexadecimal
    _defaulted("revision", Integer, "0"),
)

list_undos = Table("list_undos", metadata, _key("list_id", Id), _required("change", JSON))

list_words = Table(
    "list_words", metadata, _key("list_id", Id), _key("page", Integer), _required("entries", JSON)
)

attached_lists = Table(
    "attached_lists",
    metadata,
    _key("chat_id", Id),
    _key("list_id", Id),
    _required("is_current", Boolean),
    _defaulted("passed", Text, "0"),  # the words that have been dealt, as in `lists.removed`
    Column("latest", Integer),
    Index("ix_attached_lists_list_id", "list_id"),
)

list_players = Table(
    "list_players",
    metadata,
    _key("list_id", Id),
    _key("player_id", Id),
    _required("name", Text),
    _required("tag", Text),
    _defaulted("has_finished", Boolean, false()),  # even if words are added later
    Index("ix_list_players_player_id", "player_id"),
)

list_results = Table(
    "list_results",
    metadata,
    _key("list_id", Id),
    _key("player_id", Id),
    _key("number", Integer),
    *(_required(name, Integer) for name in ("tries", "failed", "hints")),
    Index("ix_list_results_player_id", "player_id"),
)

practice_cards = Table(
    "practice_cards",
    metadata,
    _key("player_id", Id),
    _key("language", Text),
    _key("word", Text),
    # A card has a word or a concept, and the other is empty.
    Column("concept", Text, primary_key=True, server_default=""),
    _required("clue", Text),
    Column("owner_id", Id, index=True),
    _required("due_at", Double),
    _required("memory", JSON),
    Column("list_id", Id),
    Column("number", Integer),
    _defaulted("is_removed", Boolean, false()),  # from that list, or from the core vocabulary
    _defaulted("is_known", Boolean, false()),
    Index("ix_practice_cards_due_at", "player_id", "due_at"),
    Index("ix_practice_cards_list_id", "list_id", "number", "player_id"),
)

classes = Table(
    "classes",
    metadata,
    _key("id", Id),
    _required("name", Text),
    _required("token", Text, index=True),
    _required("teacher_token", Text, index=True),
    _required("is_open", Boolean),
    _required("is_archived", Boolean),
    _required("used_at", Double, index=True),
)

class_members = Table(
    "class_members",
    metadata,
    _key("class_id", Id),
    _key("player_id", Id),
    *(_required(name, Text) for name in ("role", "name", "tag", "real_name")),
    _required("is_muted", Boolean),
    _required("joined_at", Double),
    Column("left_at", Double, index=True),
    Index("ix_class_members_player_id", "player_id"),
)

assignments = Table(
    "assignments",
    metadata,
    _key("token", Text),
    _required("class_id", Id, index=True),
    *(_required(name, Text) for name in ("source", "due_day", "zone")),
    _required("due_at", Double, index=True),
    _required("set_at", Double),
    _required("is_reported", Boolean),
    _required("is_withdrawn", Boolean),
)

seen_words = Table(
    "seen_words", metadata, _key("chat_id", Id), _key("word", Text), _required("seen_at", Double)
)

running_games = Table(
    "running_games",
    metadata,
    _key("place", Text),
    _required("id", Id, index=True),
    *_game_columns(),
    _required("last_move_at", Double),
    Column("deadline", Double, index=True),
)

paused_games = Table(
    "aside_games",
    metadata,
    _key("id", Id),
    _required("place", Text, index=True),
    *_game_columns(),
    _required("last_move_at", Double),
)

finished_games = Table(
    "finished_games",
    metadata,
    _key("id", Id),
    _required("place", Text),
    *_game_columns(),
    _required("outcome", Text),
    _required("finished_at", Double),
    Column("message_id", Id),  # of its result, once that is out
    Index("ix_finished_games_place_id", "place", "id"),
)

participants = Table(
    "participants",
    metadata,
    _key("game_id", Id),
    _key("player_id", Id),
    _required("points", Integer),
    Column("won", Boolean),
    Index("ix_participants_player_id", "player_id"),
)

scores = Table(
    "scores",
    metadata,
    _key("board", Text),
    _key("period", Text),
    _key("player_id", Id),
    _required("points", Integer),
    _required("wins", Integer),
    _required("losses", Integer),
    _required("streak", Integer),
    _required("best_streak", Integer),
    _defaulted("wins_by_misses", JSON, "[]"),
    _defaulted("listed", Boolean, true()),  # on the global board, a copy of the player's choice
    Index("ix_scores_period", "period"),
    Index("ix_scores_player_id", "player_id"),
)
Index(
    "ix_scores_rank",
    *scores.c["board", "period", "listed"],
    scores.c.points.desc(),
    scores.c.wins.desc(),
    *scores.c["losses", "player_id"],
)

invitations = Table(
    "invitations",
    metadata,
    _key("token", Text),
    _required("player_id", Id, index=True),
    _required("purpose", Text),
    _required("place", Text),
    _required("title", Text),
    _required("expires_at", Double),
)

dialogues = Table(
    "dialogues",
    metadata,
    _key("player_id", Id),
    _required("purpose", Text),
    _required("place", Text),
    _required("title", Text),
    _required("expires_at", Double),
    _defaulted("id", Id, "0"),
    _defaulted("is_open", Boolean, true()),
    _defaulted("state", JSON, "{}"),
)

queued_secrets = Table(
    "queued_secrets",
    metadata,
    _key("place", Text),
    _key("player_id", Id),
    _required("name", Text),
    _required("word", Text),
    _required("clue", Text),
    _required("queued_at", Double),
    _defaulted("id", Id, "0"),
    _defaulted("language", Text, ""),
    _defaulted("title", Text, ""),
)

daily_words = Table(
    "daily_words", metadata, _key("day", Text), _key("language", Text), _required("word", Text)
)

daily_tries = Table(
    "daily_tries",
    metadata,
    _key("player_id", Id),
    _key("day", Text),
    _required("tried_at", Double),
    _required("name", Text),
    _required("squares", Text),
    Column("won", Boolean),
    _required("streak", Integer),
    _defaulted("language", Text, ""),
)

challenges = Table(
    "challenges",
    metadata,
    _key("token", Text),
    _required("player_id", Id, index=True),
    _required("name", Text),
    _required("word", Text),
    _required("language", Text),
    _required("clue", Text),
    _required("expires_at", Double),
)

challenge_tries = Table(
    "challenge_tries",
    metadata,
    _key("token", Text),
    _key("player_id", Id),
    Index("ix_challenge_tries_player_id", "player_id"),
)

runs = Table(
    "runs",
    metadata,
    _key("token", Text),
    _required("kind", Text),
    _required("place", Text),
    Column("player_id", Id, index=True),
    _required("details", JSON),
    Column("closed_at", Double, index=True),
    Column("list_owner", Id, index=True),
    Index("ix_runs_place_closed_at", "place", "closed_at"),
)

runners = Table(
    "runners",
    metadata,
    _key("key", Text),
    _required("token", Text, index=True),
    _required("player_id", Id, index=True),
    _required("name", Text),
    _required("tag", Text),
    _required("solved", Integer),
    _required("misses", Integer),
    _required("seconds", Double),
    _required("is_told", Boolean),
    _required("progress", JSON),
)

ratings = Table(
    "ratings",
    metadata,
    _key("player_id", Id),
    _required("mu", Double),
    _required("sigma", Double),
    _required("games", Integer),
)

rivalries = Table(
    "rivalries",
    metadata,
    _key("player_id", Id),
    _key("rival_id", Id),
    *(_required(name, Integer) for name in ("wins", "losses", "draws", "rated")),
    Index("ix_rivalries_rival_id", "rival_id"),
)

found_words = Table(
    "found_words", metadata, _key("player_id", Id), _key("language", Text), _key("word", Text)
)

outbox = Table(
    "outbox",
    metadata,
    _key("key", Text),
    _required("chat_id", Id, index=True),
    _required("place", Text),
    _required("kind", Text),
    _required("text", Text),
    _required("keyboard", Text),
    _required("summary", Text),
    _defaulted("picture", Text, ""),
    _defaulted("document", Text, ""),
    _required("news", JSON),
    Column("message_id", Id),
    _required("revision", Integer),
    _required("repost_revision", Integer),
    Column("owed_since", Double),
    Column("first_message_id", Id),
    _defaulted("messages_below", Integer, "0"),
    _defaulted("is_notice", Boolean, false()),
    Column("stale_at", Double),
    _defaulted("people", Text, ""),
    *(_defaulted(name, Boolean, false()) for name in ("is_parked", "is_pinned", "is_loud")),
)

party_calls = Table(
    "party_calls",
    metadata,
    _key("chat_id", Id),
    _key("player_id", Id),
    _required("title", Text),
    _required("unanswered", Integer),
    Index("ix_party_calls_player_id", "player_id"),
)

timers = Table(
    "timers",
    metadata,
    _key("name", Text),
    _key("place", Text),
    _key("subject", Text),
    _required("chat_id", Id, index=True),
    _required("due_at", Double, index=True),
    _required("payload", JSON),
    _defaulted("is_deadline", Boolean, false()),
)

recent_facts = Table(
    "marks",
    metadata,
    _key("digest", Id),
    _required("expires_at", Double, index=True),
    _defaulted("is_keyed", Boolean, false()),
)

deadline_clock = Table("deadline_clock", metadata, _key("id", Id), _required("reading", Double))

bans = Table(
    "bans", metadata, _key("id", Id), _required("banned_at", Double), _required("told", Boolean)
)

benched = Table(
    "benched",
    metadata,
    _key("chat_id", Id),
    _key("player_id", Id),
    _required("name", Text),
    Column("until", Double),
    Index("ix_benched_player_id", "player_id"),
)

blocked_words = Table(
    "blocked_words", metadata, _key("word", Text), _required("blocked_at", Double)
)

word_reports = Table(
    "word_reports", metadata, _key("player_id", Id), _key("language", Text), _key("word", Text)
)

game_counts = Table(
    "game_counts", metadata, _key("mode", Text), _key("language", Text), _required("games", Integer)
)

player_activity, chat_activity = (
    Table(
        f"{who}_activity",
        metadata,
        _key(f"{who}_id", Id),
        _required("games", Integer),
        _required("last_at", Double),
    )
    for who in ("player", "chat")
)
