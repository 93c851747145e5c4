"""Choosing the word for a new game."""

from dataclasses import dataclass

from bot.options import OWN_LIST, Options, UnknownOption
from bot.scene import Scene
from bot.views.options import list_options
from bot.views.view import View
from game import Entry


@dataclass(frozen=True, slots=True)
class Deal:
    entry: Entry
    language: str
    announced: list[str]  # message keys for what the word was chosen to be
    from_pack: bool


async def categories(scene: Scene, language: str | None = None) -> list[str]:
    own = [OWN_LIST] if await scene.tx.words.own_list(scene.chat.id) else []
    return [*scene.services.lexicon.categories(language or scene.language), *own]


async def check_available(scene: Scene, options: Options) -> None:
    """The operator's own list has no categories, and stands in for any of the packs'."""
    category = options.category
    matters = category == OWN_LIST or scene.services.lexicon.is_built_in
    if category and matters and category not in await categories(scene, options.language):
        raise UnknownOption(scene.t.plain(f"category-{category}").lower())


async def tell_choices(scene: Scene, unknown: UnknownOption) -> None:
    await scene.reply("options", View(list_options(scene.t, unknown, await categories(scene))))


async def deal_word(scene: Scene, options: Options) -> Deal:
    preferences = scene.chat.preferences
    language = options.language or scene.language
    category = options.category or preferences.category
    difficulty = options.difficulty or preferences.difficulty
    own = await scene.tx.words.own_list(scene.chat.id) if category == OWN_LIST else []
    pool = own or scene.services.lexicon.pool(language, category, difficulty)
    entry = await scene.tx.words.draw(scene.chat.id, pool, scene.services.random, scene.now)
    announced = []
    if own or entry.category == category:
        announced.append(f"category-{category}")
    if difficulty and entry.difficulty == difficulty:
        announced.append(f"difficulty-{difficulty}")
    return Deal(entry, language, announced, not own and scene.services.lexicon.is_built_in)
