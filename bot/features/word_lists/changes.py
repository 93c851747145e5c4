"""Changing a list: what a change would do, and how it reaches practice and running games."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from markupsafe import Markup

from bot.base.i18n import Translator
from bot.play.boards import show_board
from bot.play.context import PlaceContext
from bot.play.mended_words import mend_game
from bot.play.not_possible import NotPossible
from bot.play.timers import Timer
from bot.views.names import user_text
from bot.views.view import joined, lines
from bot.views.word_lists import word_and_clue
from game import Entry, alphabet
from game.alphabets import in_capitals, language_for
from game.lists.reader import MAX_UPLOAD_ENTRIES
from game.mending import Change, updating
from storage.games.runs import NOWHERE
from storage.lists.own_lists import ENTRIES_A_PAGE, OwnList, numbers_in
from storage.lists.practice import PracticeCard

_MOST_EVER_HELD = 2 * MAX_UPLOAD_ENTRIES  # with the removed ones
_ROWS_SHOWN = 5
_CARDS_A_SLICE = 40
_GAMES_A_SLICE = 10


@dataclass
class Spreading:
    """This is how far a change has reached."""

    list_id: int
    after_card: tuple[int, int] = (-1, 0)
    after_place: str = ""


async def old_and_gone(
    ctx: PlaceContext, own: OwnList
) -> tuple[dict[int, Entry], dict[int, Entry]]:
    """Return the words that a list has, and those that have been removed from it."""
    old = await ctx.tx.lists.words(own)
    return old, await ctx.tx.lists.words(own, numbers_in(own.removed))


async def update_of_a_list(
    ctx: PlaceContext, mine: Sequence[OwnList], entries: Sequence[Entry]
) -> tuple[OwnList, Change] | None:
    """Find the list that these words are a new version of, if any, and how they change it."""
    spellings, clues = {e.word for e in entries}, {e.clue for e in entries} - {""}
    starts = {word[:3] for word in spellings}

    def alikeness(entry: Entry) -> float:
        is_spelt, is_clued = entry.word in spellings, entry.clue in clues
        return 0.9 * (is_spelt or is_clued) + 0.05 * (is_clued + (entry.word[:3] in starts))

    likeness = {}
    for own in mine:  # by its first words alone, since fifty whole lists would hold up every chat
        some = (await ctx.tx.lists.words(own, own.numbers[:ENTRIES_A_PAGE])).values()
        found = sum(map(alikeness, some))
        shared = min(own.size * found / max(1, len(some)), len(entries))
        likeness[own.id] = shared / (own.size + len(entries) - shared or 1)
    if (best := max(mine, key=lambda own: likeness[own.id], default=None)) and likeness[best.id]:
        change = updating(*await old_and_gone(ctx, best), entries)
        kept = best.size - len(change.removed)
        if 2 * kept >= best.size or (2 * kept >= len(entries) and 4 * kept >= best.size):
            return best, change
    return None


async def describe(ctx: PlaceContext, own: OwnList, change: Change) -> Markup:
    """Say what a change that has not been made would do."""
    t, language = ctx.t, change.language or own.language or ctx.language
    present = set(own.numbers)
    changed, added = (
        [n for n in change.words if n in present],
        [n for n in change.words if n not in present],
    )
    some = [numbers[:_ROWS_SHOWN] for numbers in (changed, added, change.removed)]
    old = await ctx.tx.lists.words(own, some[0] + some[2])
    rows = [
        *(_changed_row(t, old[n], change.words[n], language) for n in some[0]),
        *(
            "+ " + word_and_clue(change.words[n].word, change.words[n].clue, language)
            for n in some[1]
        ),
        *("− " + word_and_clue(old[n].word, "", language) for n in some[2]),
    ]
    is_cut = len(rows) < len(change.words) + len(change.removed)
    counts = {"words-changed": changed, "words-added": added, "words-removed": change.removed}
    return lines([_summary(t, counts, change.language), *rows, "…" * is_cut])


def _summary(t: Translator, counts: Mapping[str, Sequence[int]], language: str) -> Markup:
    parts = [t(key, count=len(numbers)) for key, numbers in counts.items() if numbers]
    return joined(t.comma, [*parts, language and t("words-alphabet", name=alphabet(language).name)])


def _changed_row(t: Translator, old: Entry, new: Entry, language: str) -> Markup:
    before = (
        user_text(in_capitals(old.word, language)) + " → " if old.word != new.word else Markup()
    )
    if old.clue and not new.clue:
        return "✏️ " + before + t("word-loses-clue", word=user_text(in_capitals(new.word, language)))
    return "✏️ " + before + word_and_clue(new.word, new.clue * (old.clue != new.clue), language)


async def apply(ctx: PlaceContext, own: OwnList, change: Change, *, is_undo: bool = False) -> None:
    present = set(own.numbers)
    size = len((present | change.words.keys()).difference(change.removed))
    if not size:
        raise NotPossible("list-last-word")
    if size > MAX_UPLOAD_ENTRIES:
        raise NotPossible("list-too-long", limit=MAX_UPLOAD_ENTRIES)
    if max(change.words, default=0) >= _MOST_EVER_HELD:
        raise NotPossible("list-worn-out", limit=_MOST_EVER_HELD)
    if change.words.keys() - present and not is_undo:
        await ctx.tx.list_results.keep_finishers(own)
    await ctx.tx.lists.change(own, change)
    await _spread(await ctx.at(NOWHERE), Spreading(own.id))


async def _spread(ctx: PlaceContext, done: Spreading) -> None:
    """Mend a slice of the games and cards. Runs and paused games follow when they go on."""
    if (own := await ctx.tx.lists.get(done.list_id)) is None:
        return
    games = await ctx.tx.games.on_list(own.id, done.after_place, _GAMES_A_SLICE)
    for record in games:
        there = await ctx.notice_at(record.place)
        if (news := await mend_game(there, record)) is not None:
            ctx.tx.games.save(record)
            await show_board(there, record, news=news)
        done.after_place = record.place.key
    cards = await ctx.tx.practice.of_list(own.id, done.after_card, _CARDS_A_SLICE)
    entries = await ctx.tx.lists.words(own, [card.number or 0 for card in cards])
    for card in cards:
        done.after_card = (number := card.number or 0, card.player_id)
        await _mend_card(ctx, card, entries[number] if own.has(number) else None)
    if len(games) == _GAMES_A_SLICE or len(cards) == _CARDS_A_SLICE:
        await SPREAD.set(ctx, ctx.now, done, str(own.id))


async def _mend_card(ctx: PlaceContext, card: PracticeCard, entry: Entry | None) -> None:
    mended = replace(card, is_removed=entry is None)
    if entry:
        mended.word, mended.clue = entry.word, entry.clue
        mended.language = language_for(entry.word, card.language) or card.language
    practice = ctx.tx.practice
    if mended.word != card.word:
        other = await practice.get(card.player_id, mended.language, mended.word)
        if other and not other.is_removed:  # they practise that spelling already
            await practice.put(replace(card, is_removed=True))
            return
        await practice.remove(card)
        if other:  # a card that is not dealt can wait under any spelling
            await practice.put(replace(other, word=card.word, language=card.language))
    if mended != card:
        await practice.put(mended)


SPREAD = Timer("spread-list-change", Spreading, _spread)
