"""A word of a list is known by its number, which is its place in the list's pages."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
_A_PAGE = 100
_COUNTS = ("tries", "failed", "hints")
_PAGES = sa.table(
    "list_words", sa.column("list_id"), sa.column("page"), sa.column("entries", sa.JSON)
)


def _defaulted(name: str, kind: Any, default: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=False, server_default=default)


def _run(statement: Any, **values: object) -> Any:
    statement = sa.text(statement) if isinstance(statement, str) else statement
    return op.get_bind().execute(statement, values)


def upgrade() -> None:
    op.add_column("lists", _defaulted("removed", sa.Text, "0"))
    op.add_column("lists", _defaulted("revision", sa.Integer, "0"))
    op.add_column("list_players", _defaulted("has_finished", sa.Boolean, sa.false()))
    op.create_table(
        "list_undos",
        sa.Column("list_id", ID, primary_key=True, autoincrement=False),
        sa.Column("change", sa.JSON, nullable=False),
    )
    _keep_passes_as_bits()
    _number_results()
    _link_cards()
    for table, key in (("runs", "token"), ("running_games", "place"), ("aside_games", "id")):
        _link_words_in(table, key)
    _pairs_of.cache_clear()


@lru_cache(maxsize=4)
def _pairs_of(list_id: int) -> dict[str, tuple[int, str]]:
    """Give each word's number and clue. A damaged page has none."""
    pages = _run(sa.select(_PAGES.c.page, _PAGES.c.entries).where(_PAGES.c.list_id == list_id))
    return {
        pair[0]: (page * _A_PAGE + at, pair[1])
        for page, entries in pages
        for at, pair in enumerate(entries if isinstance(entries, list) else ())
        if isinstance(pair, list) and len(pair) == 2
    }


def _keep_passes_as_bits() -> None:
    op.add_column("attached_lists", _defaulted("passed", sa.Text, "0"))
    op.add_column("attached_lists", sa.Column("latest", sa.Integer))
    begun = (
        "SELECT chat_id, list_id, dealt, start, step, size FROM attached_lists "
        "JOIN lists ON lists.id = list_id WHERE dealt > 0 AND size > 0"
    )
    for chat_id, list_id, dealt, start, step, size in _run(begun).all():
        numbers = [(start + turn * step) % size for turn in range(dealt)]
        _run(
            "UPDATE attached_lists SET passed = :passed, latest = :latest "
            "WHERE chat_id = :chat_id AND list_id = :list_id",
            passed=f"{sum(1 << number for number in set(numbers)):x}",
            latest=numbers[-1],
            chat_id=chat_id,
            list_id=list_id,
        )
    for name in ("dealt", "start", "step"):
        op.drop_column("attached_lists", name)


def _number_results() -> None:
    """A result for a word that has been replaced keeps it, as a removed word of its list."""
    op.execute("CREATE TABLE spelt_results AS SELECT * FROM list_results")
    op.drop_table("list_results")
    op.create_index("ix_spelt_results", "spelt_results", ["list_id"])
    results = op.create_table(
        "list_results",
        sa.Column("list_id", ID, primary_key=True, autoincrement=False),
        sa.Column("player_id", ID, primary_key=True, autoincrement=False, index=True),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        *(sa.Column(name, sa.Integer, nullable=False) for name in _COUNTS),
    )
    played = "SELECT id, size FROM lists WHERE id IN (SELECT list_id FROM spelt_results)"
    for list_id, size in _run(played).all():
        rows = _run("SELECT * FROM spelt_results WHERE list_id = :id", id=list_id).mappings().all()
        numbers = {word: number for word, (number, _) in _pairs_of(list_id).items()}
        replaced = sorted({row["word"] for row in rows} - numbers.keys())
        numbers |= {word: number for number, word in enumerate(replaced, size)}
        _append_as_removed(list_id, size, replaced)
        kept = ("list_id", "player_id", *_COUNTS)
        op.bulk_insert(
            results, [{k: r[k] for k in kept} | {"number": numbers[r["word"]]} for r in rows]
        )
    op.drop_table("spelt_results")


def _append_as_removed(list_id: int, size: int, words: list[str]) -> None:
    if not words:
        return
    first = size // _A_PAGE
    last_page = (_PAGES.c.list_id == list_id) & (_PAGES.c.page == first)
    pairs = _run(sa.select(_PAGES.c.entries).where(last_page)).scalar() or []
    pairs = [*pairs, *[None] * _A_PAGE][: size % _A_PAGE] + [[word, ""] for word in words]
    _run(_PAGES.delete().where(last_page))
    for page, at in enumerate(range(0, len(pairs), _A_PAGE), first):
        _run(_PAGES.insert().values(list_id=list_id, page=page, entries=pairs[at : at + _A_PAGE]))
    removed = f"{(2 ** len(words) - 1) << size:x}"
    _run("UPDATE lists SET removed = :removed WHERE id = :id", removed=removed, id=list_id)
    _pairs_of.cache_clear()


def _link_cards() -> None:
    """A card knew only its owner. Of their lists that have its word, one with its clue wins."""
    op.add_column("practice_cards", sa.Column("list_id", ID))
    op.add_column("practice_cards", sa.Column("number", sa.Integer))
    op.add_column("practice_cards", _defaulted("is_removed", sa.Boolean, sa.false()))
    op.create_index(
        "ix_practice_cards_list_id", "practice_cards", ["list_id", "number", "player_id"]
    )
    owned = (
        "SELECT id, player_id, size FROM lists "
        "WHERE player_id IN (SELECT owner_id FROM practice_cards)"
    )
    for list_id, owner, size in _run(owned).all():
        spellings = "SELECT DISTINCT word FROM practice_cards WHERE owner_id = :owner"
        for word in _pairs_of(list_id).keys() & set(_run(spellings, owner=owner).scalars()):
            number, clue = _pairs_of(list_id)[word]
            if number < size:
                _run(
                    "UPDATE practice_cards SET list_id = :list_id, number = :number "
                    "WHERE owner_id = :owner AND word = :word "
                    "AND (list_id IS NULL OR clue = :clue)",
                    list_id=list_id,
                    number=number,
                    owner=owner,
                    word=word,
                    clue=clue,
                )


def _link_words_in(name: str, key: str) -> None:
    columns = {key, "kind", "player_id"} if name == "runs" else {key, "mode", "place", "word"}
    table = sa.table(name, sa.column("details", sa.JSON), *map(sa.column, columns))
    for row in _each(table, key):
        try:
            is_practice = "practice" in (row.get("kind"), row.get("mode"))
            player = row["player_id"] if name == "runs" else int(row["place"].partition(":")[0])
            details, list_id = row["details"], row["details"].get("list_id")
            for holder in details["words"] if name == "runs" else [details]:
                word = holder["word"] if name == "runs" else row["word"]
                holder["origin"] = _origin(word, list_id, player if is_practice else None)
        except (TypeError, LookupError, AttributeError, ValueError):
            continue  # a damaged row is left as it is
        if list_id or is_practice:
            _run(table.update().where(table.c[key] == row[key]).values(details=details))


def _each(table: Any, key: str) -> Iterator[dict[str, Any]]:
    page = sa.select(table).order_by(table.c[key]).limit(1000)
    rows = _run(page).mappings().all()
    while rows:
        yield from map(dict, rows)
        rows = _run(page.where(table.c[key] > rows[-1][key])).mappings().all()


def _origin(word: str, list_id: int | None, practising: int | None) -> list[int] | None:
    if practising:
        linked = (
            "SELECT list_id, number FROM practice_cards "
            "WHERE player_id = :player AND word = :word AND list_id IS NOT NULL"
        )
        return next(map(list, _run(linked, player=practising, word=word).all()), None)
    found = _pairs_of(list_id).get(word) if list_id else None
    return [list_id, found[0]] if list_id and found else None
