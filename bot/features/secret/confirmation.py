"""The setter's one message about their word. It follows the word from the queue to its end."""

from dataclasses import dataclass

from markupsafe import Markup

from bot.base.i18n import Translator
from bot.play.chat_settings import word_language
from bot.play.context import PlaceContext
from bot.views.names import user_text
from bot.views.questions import WITHDRAW_BUTTON
from bot.views.view import Button, View, button, lines, one_row
from game import Entry, alphabet
from game.alphabets import alphabet_for, in_capitals
from storage.messaging.outbox import Kind, Slot, slot_key
from storage.modes.secret_queue import Secret
from storage.place import Place

CLUE_BUTTON = "secret-clue"


@dataclass
class Address:
    """The word that a button, or the question for a clue, is about."""

    chat_id: int
    thread_id: int
    secret_id: int


def known_entry(group: PlaceContext, secret: Secret) -> Entry | None:
    letters = alphabet_for(secret.word, secret.language or word_language(group))
    return group.services.lexicon.look_up(secret.word, letters.language)


def spelled(group: PlaceContext, secret: Secret) -> str:
    return in_capitals(secret.word, secret.language or word_language(group))


def buttons(t: Translator, group: PlaceContext, secret: Secret, *, is_queued: bool) -> list[Button]:
    address = (group.chat.id, group.place.thread_id, secret.id)
    add_clue = button(t.plain("button-add-clue"), CLUE_BUTTON, *address)
    withdraw = button(t.plain("button-withdraw"), WITHDRAW_BUTTON, *address)
    return [add_clue] * (not secret.clue) + [withdraw] * is_queued


def post(
    home: PlaceContext, group: PlaceContext, secret: Secret, ahead: int | None, note: Markup | None
) -> None:
    """Post the confirmation. `ahead` counts the words queued before it; None means in play."""
    slot = Slot(key=_key(secret), place=home.place, kind=Kind.CARD)
    home.owe(slot, _view(home.t, group, secret, ahead, note))


async def update(group: PlaceContext, secret: Secret, ahead: int | None) -> None:
    if slot := await group.tx.outbox.get(_key(secret)):
        home = await group.notice_at(slot.place)
        home.owe(slot, _view(home.t, group, secret, ahead, None))


async def update_queue(group: PlaceContext) -> None:
    for ahead, secret in enumerate(await group.tx.secrets.waiting(group.place)):
        await update(group, secret, ahead)


async def close(
    group: PlaceContext, secret: Secret, key: str, *, is_news: bool = False, **values: str
) -> int | None:
    """Give the confirmation its last text, in a new message if it is news.

    Return the id of the message that will change.
    """
    slot = await group.tx.outbox.get(_key(secret))
    is_open = slot is not None and slot.kind is Kind.CARD
    if not (is_open or is_news):
        return None
    slot = slot or Slot(key=_key(secret), place=Place(secret.player_id), kind=Kind.CARD)
    home, slot.kind = await group.notice_at(slot.place), Kind.RESULT
    if is_news:
        slot.repost_revision = slot.revision + 1
    text = home.t(key, word=spelled(group, secret), title=user_text(secret.title), **values)
    home.owe(slot, View(text, summary=text))
    return slot.message_id


def _key(secret: Secret) -> str:
    return slot_key(Place(secret.player_id), f"secret-{secret.id}")


def _view(
    t: Translator, group: PlaceContext, secret: Secret, ahead: int | None, note: Markup | None
) -> View:
    title = user_text(secret.title)
    text = [
        t("secret-started", title=title)
        if ahead is None
        else t("secret-queued", title=title, ahead=ahead),
        note,
        secret.language and t("secret-language", language=alphabet(secret.language).name),
        None if known_entry(group, secret) else t("secret-unknown"),
    ]
    keys = buttons(t, group, secret, is_queued=ahead is not None)
    return View(lines(text), one_row(keys))
