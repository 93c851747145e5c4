"""The choice of the word for a new game."""

from collections.abc import Iterable, Sequence, Set
from dataclasses import dataclass

from bot.play.chat_settings import (
    ADAPTIVE_LEVEL,
    CATEGORY,
    CLUES,
    DIFFICULTIES,
    DIFFICULTY,
    word_language,
)
from bot.play.context import PlaceContext
from bot.play.fair_play import quoted
from bot.play.list_choice import chosen_list, lists_here, no_such_list, with_list_named
from bot.play.not_possible import NotPossible
from bot.play.options import OWN_LIST, Options, UnknownOption
from bot.views.names import user_text
from bot.views.view import View, lines, paragraphs
from game import Difficulty, Entry, languages
from game.adaptive import ADAPTIVE
from game.core import LEVELS
from storage.games.records import Clues, GameRecord
from storage.lists.own_lists import ListWord, OwnList

PLAY = "play"  # the only command whose options can name a mode

_MOST_DRAWS = 20


@dataclass(frozen=True, kw_only=True, slots=True)
class ChosenWord:
    entry: Entry
    language: str
    category: str  # this and the difficulty are as asked for, or empty if the word differs
    difficulty: str
    from_pack: bool
    own_list: OwnList | None = None
    origin: ListWord | None = None
    is_last_of_list: bool = False


async def categories(ctx: PlaceContext, language: str | None = None) -> list[str]:
    own = [OWN_LIST] if await lists_here(ctx) else []
    return [*ctx.services.lexicon.categories(language or word_language(ctx)), *own]


async def read_options(ctx: PlaceContext, words: Sequence[str], command: str = PLAY) -> Options:
    """Read the options, or refuse an unknown or unavailable one and list the choices."""
    try:
        options = ctx.services.vocabulary.parse(await with_list_named(ctx, words))
    except UnknownOption as unknown:
        raise await _no_such_option(ctx, unknown.option, command) from None
    category, has_categories = options.category, ctx.services.lexicon.is_built_in
    if category == OWN_LIST or options.list_id:
        if not await chosen_list(ctx, options):
            lists = await lists_here(ctx)
            raise no_such_list(ctx.t, lists) if lists else NotPossible("list-none-here")
    # The operator's own list has no categories, and stands in for any of the packs'.
    elif category and has_categories and category not in await categories(ctx, options.language):
        typed = ctx.services.vocabulary.as_typed(ctx.t, "category", category)
        raise await _no_such_option(ctx, typed, command)
    elif category and has_categories and (level := options.difficulty) in LEVELS:
        pool = ctx.services.lexicon.pool(options.language or word_language(ctx), category, level)
        if any(entry.level != level for entry in pool):
            raise NotPossible("options-no-level", level=level)
    return options


async def choose_word(
    ctx: PlaceContext, options: Options, taken: Set[str] = frozenset()
) -> ChosenWord:
    """Choose a word, avoiding `taken` and the words of open races while there is any other."""
    if ctx.place.chat_id < 0:
        races = await ctx.tx.runs.open_in_chat(ctx.chat.id)
        taken |= {each.word for race in races for each in race.details.words}
    category = options.category or CATEGORY.of(ctx)
    own = await chosen_list(ctx, options) if category == OWN_LIST or options.list_id else None
    from_list = own and await _from_own_list(ctx, own, options, taken)
    return from_list or await _from_lexicon(ctx, options, category, taken)


async def choose_words(ctx: PlaceContext, options: Options, count: int) -> list[ChosenWord]:
    """Choose different words from one source, and fewer than `count` if it has too few."""
    running = [] if ctx.place.is_private else await ctx.tx.games.in_chat(ctx.chat.id)
    taken = frozenset(record.game.word for record in running)
    chosen = [await choose_word(ctx, options, taken)]
    while len(chosen) < count:
        taken |= {chosen[-1].entry.word}
        word = await choose_word(ctx, options, taken)
        if word.entry.word in taken or word.own_list != chosen[0].own_list:
            break
        chosen.append(word)
    return chosen


def clues_for(ctx: PlaceContext, word: ChosenWord) -> Clues:
    is_shown = word.own_list or word.difficulty == Difficulty.EASY
    return CLUES.of(ctx) or (Clues.SHOWN if is_shown else Clues.LATE)


async def put_back(ctx: PlaceContext, record: GameRecord) -> None:
    """Return the word of a game that never began to its list, so that it is not used up."""
    if origin := record.details.origin:
        await ctx.tx.attached_lists.put_back(ctx.chat.id, origin)


async def _from_lexicon(
    ctx: PlaceContext, options: Options, category: str, taken: Set[str]
) -> ChosenWord:
    lexicon, language = ctx.services.lexicon, options.language or word_language(ctx)
    difficulty = options.difficulty or DIFFICULTY.of(ctx) or ""
    pools = lexicon.tiers(language, category, difficulty or None)
    if difficulty == ADAPTIVE:
        pools = [ADAPTIVE_LEVEL.of(ctx).among(pools[0])]
    if taken:
        wider = (pools, [lexicon.pool(language, category)], [lexicon.pool(language)])
        pools = next(filter(None, (_without(taken, each) for each in wider)), pools)
    entry = await ctx.tx.words.draw(ctx.chat.id, pools, ctx.services.random, ctx.now)
    return ChosenWord(
        entry=entry,
        language=lexicon.played_in(language),
        category=category if entry.category == category else "",
        difficulty=difficulty if difficulty in (ADAPTIVE, entry.difficulty, entry.level) else "",
        from_pack=lexicon.is_built_in,
    )


def _without(taken: Set[str], pools: Sequence[Sequence[Entry]]) -> list[list[Entry]]:
    return [rest for pool in pools if (rest := [e for e in pool if e.word not in taken])]


async def _from_own_list(
    ctx: PlaceContext, own: OwnList, options: Options, taken: Set[str]
) -> ChosenWord | None:
    tx, services = ctx.tx, ctx.services
    # In twice its size, a list comes round whole at least once.
    for _ in range(min(2 * own.size, _MOST_DRAWS)):
        number, is_last = await tx.attached_lists.draw(ctx.chat.id, own, services.random)
        entry = await tx.lists.word_in(own, number)
        if entry and entry.word not in services.lexicon.blocked and entry.word not in taken:
            return ChosenWord(
                entry=entry,
                language=options.language or own.language or word_language(ctx),
                category=OWN_LIST,
                difficulty="",
                from_pack=False,
                own_list=own,
                origin=ListWord(own.id, number),
                is_last_of_list=is_last and own.size > 1,
            )
    return None


async def _no_such_option(ctx: PlaceContext, option: str, command: str) -> NotPossible:
    t, offered = ctx.t, await categories(ctx)

    def named(kind: str, values: Iterable[str]) -> str:
        return t.comma.join(ctx.services.vocabulary.as_typed(t, kind, value) for value in values)

    variants = named("variant", ctx.services.vocabulary.variants)
    choices = [
        t("options-categories", choices=named("category", offered)) if offered else None,
        t("options-difficulties", choices=named("difficulty", [*DIFFICULTIES, *LEVELS])),
        t("options-languages", choices=", ".join(languages())),
        t("options-variants", choices=variants) if command == PLAY else None,
    ]
    unknown = t("options-unknown", option=user_text(quoted(ctx, option)), command=command)
    return NotPossible("options-unknown", View(paragraphs(unknown, lines(choices))))
