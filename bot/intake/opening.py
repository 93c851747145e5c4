"""Opening the context that an update is handled in."""

from collections.abc import Sequence

from telegram import Update

from bot.base.i18n import supported_language
from bot.intake.incoming import Incoming
from bot.play.boards import board_key
from bot.play.player import Player
from bot.play.services import Services
from bot.routing.context import UpdateContext
from bot.routing.feature import Registry
from bot.views.names import make_tag, tidy_name
from storage.place import Place
from storage.transaction import Transaction

_COMMENTS_SECONDS = 365 * 24 * 60 * 60


async def preload(tx: Transaction, batch: Sequence[Incoming]) -> None:
    """Read what nearly every update needs, in one query a table for the whole batch."""
    places = [incoming.place for incoming in batch]
    taps = filter(None, (incoming.update.callback_query for incoming in batch))
    await tx.chats.preload([*(place.chat_id for place in places), *(t.from_user.id for t in taps)])
    await tx.dialogues.preload(place.chat_id for place in places if place.is_private)
    tx.paused_games.expect(place for place in places if place.is_private)
    await preload_games(tx, places)
    tx.words.expect([place.chat_id for place in places if not await tx.games.get(place.key)])


async def preload_games(tx: Transaction, places: Sequence[Place]) -> None:
    await tx.chats.preload(place.chat_id for place in places)
    await tx.games.preload(place.key for place in places)
    records = [await tx.games.get(place.key) for place in places]
    await tx.outbox.preload(board_key(r) for r in records if r)


async def open_context(
    services: Services, registry: Registry, tx: Transaction, incoming: Incoming, now: float
) -> UpdateContext:
    update, place = incoming.update, await _place_of(tx, incoming, now)
    message = update.callback_query.message if update.callback_query else update.message
    chat = await tx.chats.get_or_new(place.chat_id)
    if chat.moved_to:
        place, message = Place(chat.moved_to), None
        chat = await tx.chats.get_or_new(place.chat_id)
    if chat.muted and _is_sign_of_life(update):
        chat.muted = False
        tx.chats.save(chat)
        tx.outbox.serve(chat.id)
    is_known_group = chat.language is not None and not place.is_private
    if message and is_known_group and chat.is_forum != bool(message.chat.is_forum):
        chat.is_forum = bool(message.chat.is_forum)
        tx.chats.save(chat)
    tappers_language = None
    if update.callback_query and not place.is_private:
        home = await tx.chats.get_or_new(update.callback_query.from_user.id)
        tappers_language = home.language or _language(update)
    return UpdateContext(
        tx=tx,
        services=services,
        registry=registry,
        now=now,
        place=place,
        chat=chat,
        visitor_language=_language(update),
        tappers_language=tappers_language,
        update=update,
        player=_player(update),
        message_id=message.message_id if message else None,
        answers=incoming.answers,
        seen=incoming.seen,
    )


async def _place_of(tx: Transaction, incoming: Incoming, now: float) -> Place:
    """A post's comments are a place of their own. Any other thread of replies is not."""
    chat_id, thread = incoming.place.chat_id, incoming.reply_thread
    if thread is None:
        return incoming.place
    # A reply to a comment does not say what its thread began with, so that is remembered.
    comments = ("comments", chat_id, thread)
    if incoming.replies_to_post:
        await tx.recent_facts.claim(comments, now, _COMMENTS_SECONDS)
    elif not await tx.recent_facts.has(comments, now):
        return incoming.place
    return Place(chat_id, -thread)


def _is_sign_of_life(update: Update) -> bool:
    return bool(update.callback_query or (update.message and not update.message.left_chat_member))


def _language(update: Update) -> str | None:
    user = update.effective_user
    return supported_language(str(user.language_code)) if user else None


def _player(update: Update) -> Player | None:
    user = update.effective_user
    if user is None or (update.message and update.message.sender_chat):
        return None
    return Player(user.id, tidy_name(user.first_name), make_tag(user.last_name, user.username))
