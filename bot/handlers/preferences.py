"""/settings."""

from collections.abc import Iterable
from typing import Any

from bot.dealing import categories
from bot.handlers.own_list import ask_for_list
from bot.intake.routing import Routes
from bot.options import OWN_LIST
from bot.turn import Turn
from bot.views import preferences as views
from bot.views.preferences import SETTINGS_BUTTON, Page
from game import Difficulty, alphabet, languages
from game.engine import MAX_ATTEMPTS, MIN_ATTEMPTS
from storage.chats import Who
from storage.scores import chat_board

_ANY = "any"
_SPECIAL_VALUES: dict[str, Any] = {_ANY: None, "on": True, "off": False}


async def open_settings(turn: Turn) -> None:
    if not turn.is_admin():
        await turn.notify("admins-only")
        return
    turn.keep_language()
    await turn.reply("settings", views.overview(turn.t, await _pages(turn)))


async def tap_setting(turn: Turn) -> None:
    if not turn.is_admin():
        await turn.notify("admins-only")
        return
    pages = {page.name: page for page in await _pages(turn)}
    match turn.args:
        case []:
            view = views.overview(turn.t, list(pages.values()))
        case [name] if name in pages:
            view = views.choices(turn.t, pages[name])
        case [name, value] if name in pages and value in pages[name].choices:
            await _apply(turn, name, value)
            view = views.overview(turn.t, await _pages(turn))
        case _:
            await turn.notify("button-expired")
            return
    await turn.reply("settings-edit", view, editing=turn.message_id)


async def _apply(turn: Turn, name: str, value: str) -> None:
    chat, preferences, here = turn.chat, turn.chat.preferences, turn.place.thread_id
    match name, value:
        case "list", "send-list" | "replace-list":
            await ask_for_list(turn)
            return
        case "reset", _:
            await turn.tx.scores.reset(chat_board(chat.id))
            await turn.notify("scores-erased")
            return
        case "list", _:
            await turn.tx.words.set_own_list(chat.id, [])
            if preferences.category == OWN_LIST:
                preferences.category = None
        case "topics", "all-topics":
            preferences.topics = []
        case "topics", "only-topic":
            preferences.topics = [here]
        case "topics", _:
            preferences.topics = sorted(set(preferences.topics) ^ {here})
        case "language", _:
            chat.language = value
        case "attempts", _:
            preferences.attempts = int(value)
        case _:
            setattr(preferences, name.replace("-", "_"), _SPECIAL_VALUES.get(value, value))
    turn.tx.chats.save(chat)
    await turn.notify("settings-saved")


async def _pages(turn: Turn) -> list[Page]:
    """The settings that this chat has, with the only values that a tap may choose."""
    t, preferences = turn.t, turn.chat.preferences

    def labelled(kind: str, values: Iterable[str]) -> dict[str, str]:
        return {value: t.plain(f"{kind}-{value}") for value in values}

    def optional(name: str, values: Iterable[str], chosen: str | None) -> Page:
        choices = labelled("choice", [_ANY]) | labelled(name, values)
        return Page(name, choices, chosen if chosen in choices else _ANY)

    def switch(name: str, is_on: bool) -> Page:
        return Page(name, labelled("choice", ["on", "off"]), "on" if is_on else "off")

    attempts = map(str, range(MIN_ATTEMPTS, MAX_ATTEMPTS + 1))
    own = len(await turn.tx.words.own_list(turn.chat.id))
    list_actions = labelled("choice", ["replace-list", "remove-list"] if own else ["send-list"])
    pages = [
        Page("language", {code: alphabet(code).name for code in languages()}, turn.language),
        Page("attempts", {number: number for number in attempts}, str(turn.attempts)),
        optional("difficulty", Difficulty, preferences.difficulty),
        optional("category", await categories(turn), preferences.category),
        switch("strict-accents", preferences.strict_accents),
        Page("list", list_actions, status=str(own) if own else t.plain("choice-none")),
    ]
    if turn.place.is_private:
        return pages
    pages += [
        Page("starters", labelled("choice", [Who.EVERYONE, Who.ADMINS]), preferences.starters),
        Page("setters", labelled("choice", Who), preferences.setters),
        switch("typed-guesses", preferences.typed_guesses),
        switch("cool-down", preferences.cool_down),
    ]
    topics, chat = preferences.topics, turn.update.effective_chat
    if topics or (chat and chat.is_forum):
        status = str(len(topics)) if topics else t.plain("choice-all-topics")
        pages.append(Page("topics", labelled("choice", _topic_actions(turn)), status=status))
    return [*pages, Page("reset", labelled("choice", ["reset"]))]


def _topic_actions(turn: Turn) -> list[str]:
    topics, here = turn.chat.preferences.topics, turn.place.thread_id
    actions = ["all-topics", "only-topic"]
    if topics and topics != [here]:
        actions.append("remove-topic" if here in topics else "add-topic")
    return actions


def setup(routes: Routes) -> None:
    routes.command("settings", open_settings)
    routes.tap(SETTINGS_BUTTON, tap_setting)
