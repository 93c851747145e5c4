"""Choosing the word for a new game."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from bot.play.chat_settings import ADAPTIVE_LEVEL, CATEGORY, DIFFICULTIES, DIFFICULTY
from bot.play.context import PlaceContext
from bot.play.fair_play import quoted
from bot.play.options import OWN_LIST, Options, UnknownOption, option_name
from bot.play.refusal import Refusal
from bot.views.names import user_text
from bot.views.view import View, lines, paragraphs
from game import Entry, languages
from game.adaptive import ADAPTIVE

_DRAWS_PAST_BLOCKED = 20


@dataclass(frozen=True, kw_only=True, slots=True)
class ChosenWord:
    entry: Entry
    language: str
    category: str  # each as it was asked for, if the word is of it
    difficulty: str
    from_pack: bool


async def categories(ctx: PlaceContext, language: str | None = None) -> list[str]:
    own = [OWN_LIST] if await ctx.tx.lists.size(ctx.chat.id) else []
    return [*ctx.services.lexicon.categories(language or ctx.language), *own]


async def read_options(ctx: PlaceContext, words: Sequence[str]) -> Options:
    """Refuses, with the choices, what is no option or is not on offer here."""
    try:
        options = ctx.services.vocabulary.parse(words)
    except UnknownOption as unknown:
        raise await _no_such_option(ctx, unknown.option) from None
    category = options.category
    # The operator's own list has no categories, and stands in for any of the packs'.
    matters = category == OWN_LIST or ctx.services.lexicon.is_built_in
    if category and matters and category not in await categories(ctx, options.language):
        raise await _no_such_option(ctx, option_name(ctx.t, "category", category))
    return options


async def choose_word(ctx: PlaceContext, options: Options) -> ChosenWord:
    language = options.language or ctx.language
    category = options.category or CATEGORY.of(ctx)
    difficulty = options.difficulty or DIFFICULTY.of(ctx)
    own = await _from_own_list(ctx) if category == OWN_LIST else None
    pool: Sequence[Entry] = ctx.services.lexicon.pool(language, category, difficulty)
    if is_adaptive := difficulty == ADAPTIVE and not own:
        pool = ADAPTIVE_LEVEL.of(ctx).among(pool)
    entry = own or await ctx.tx.words.draw(ctx.chat.id, pool, ctx.services.random, ctx.now)
    return ChosenWord(
        entry=entry,
        language=language,
        category=category if own or entry.category == category else "",
        difficulty=difficulty
        if difficulty and (is_adaptive or entry.difficulty == difficulty)
        else "",
        from_pack=not own and ctx.services.lexicon.is_built_in,
    )


async def choose_words(ctx: PlaceContext, options: Options, count: int) -> list[ChosenWord]:
    """All different, and so fewer where there are not that many."""
    chosen: dict[str, ChosenWord] = {}
    # In this many draws, a list or a pool comes round whole at least once.
    for _ in range(2 * count):
        word = await choose_word(ctx, options)
        chosen[word.entry.word] = word
        if len(chosen) == count:
            break
    return list(chosen.values())


async def _from_own_list(ctx: PlaceContext) -> Entry | None:
    for _ in range(_DRAWS_PAST_BLOCKED):
        entry = await ctx.tx.lists.draw(ctx.chat.id, ctx.services.random)
        if entry is None or entry.word not in ctx.services.lexicon.blocked:
            return entry
    return None


async def _no_such_option(ctx: PlaceContext, option: str) -> Refusal:
    t, offered = ctx.t, await categories(ctx)

    def named(kind: str, values: Iterable[str]) -> str:
        return ", ".join(option_name(t, kind, value) for value in values)

    choices = [
        t("options-categories", choices=named("category", offered)) if offered else None,
        t("options-difficulties", choices=named("difficulty", DIFFICULTIES)),
        t("options-languages", choices=", ".join(languages())),
        t("options-variants", choices=named("variant", ctx.services.vocabulary.variants)),
    ]
    text = paragraphs(t("options-unknown", option=user_text(quoted(ctx, option))), lines(choices))
    return Refusal("options-unknown", View(text))
