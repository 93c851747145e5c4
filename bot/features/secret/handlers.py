"""/secret in a group, the word in private, and the buttons under its confirmation."""

from dataclasses import dataclass, replace

from markupsafe import Markup

from bot.features.secret.mode import (
    PLAY_NEXT,
    SECRET,
    SETTERS,
    SecretState,
    check_secrets_are_on,
    game_finished,
    known_entry,
    play_secret,
    player_benched,
)
from bot.play.being_erased import check_not_being_erased
from bot.play.boards import show_board
from bot.play.chat_settings import CLEAN_WORDS, Where, word_language
from bot.play.context import PlaceContext
from bot.play.lifecycle import hurry
from bot.play.refusal import Refusal
from bot.routing import dialogues
from bot.routing.context import UpdateContext
from bot.routing.feature import Feature, MenuEntry
from bot.routing.routes import GROUP, Command, Message, Question, Tap
from bot.routing.secret_words import pointer_to, read_clue, read_secret
from bot.views.names import user_text
from bot.views.view import Button, View, button, lines, link_button, numbers, paragraphs
from game.alphabets import in_capitals
from storage.games import GameRecord
from storage.secret_queue import Secret
from storage.typed_json import from_json, to_json

_MOST_WAITING = 10
_CLUE_BUTTON = "secret-clue"
_WITHDRAW_BUTTON = "secret-withdraw"


@dataclass
class Address:
    """Which word a button, or the question for a clue, is about."""

    chat_id: int
    thread_id: int
    secret_id: int


def _check_setter(ctx: UpdateContext, group: PlaceContext) -> None:
    check_secrets_are_on(group)
    if group.chat.muted:
        raise Refusal("cannot-post-there")
    ctx.require(SETTERS.of(group), group.place)


async def _would_replace(ctx: UpdateContext, group: PlaceContext) -> Markup | None:
    queued = await ctx.tx.secrets.of_player(group.place, ctx.person.id)
    return (
        ctx.t("secret-would-replace", word=in_capitals(queued.word, word_language(group)))
        if queued
        else None
    )


WORD = Question("secret", _check_setter, _would_replace)
CLUE = Question("secret-clue")


async def offer_link(ctx: UpdateContext) -> None:
    if ctx.args:
        ctx.delete_message()
    _check_setter(ctx, ctx)
    await check_not_being_erased(ctx, ctx.player_id)  # only once an exposed word is deleted
    t = ctx.t
    exposed = t("secret-exposed") if ctx.args else None
    if ctx.player is None:
        await ctx.reply("secret", View(paragraphs(exposed, t("secret-needs-person"))))
        return
    ctx.keep_language()
    name = ctx.player.name
    text = t("secret-invitation", name=user_text(name), minutes=dialogues.QUESTION_MINUTES)
    link = link_button(t.plain("button-secret", name=name), await dialogues.invite(ctx, WORD))
    await ctx.reply(f"secret/{ctx.player.id}", View(paragraphs(exposed, text), [[link]]))


async def take_word(ctx: UpdateContext) -> None:
    t, player, dialogue = ctx.t, ctx.person, await dialogues.current_dialogue(ctx)
    group, title = await ctx.at(dialogue.place), user_text(dialogue.title)
    entry = await read_secret(ctx, ctx.message.text or "", group)
    if entry is None:
        return
    secret = Secret(
        id=dialogues.new_id(),
        player_id=player.id,
        name=player.name,
        word=entry.word,
        clue=entry.clue,
        queued_at=ctx.now,
    )
    address = Address(group.chat.id, group.place.thread_id, secret.id)
    buttons = [] if secret.clue else [_button(ctx, "button-add-clue", _CLUE_BUTTON, address)]
    waiting = await ctx.tx.secrets.waiting(group.place)
    running = await group.game_in_the_way()
    if is_queued := bool(waiting or running):
        earlier = next((other for other in waiting if other.player_id == player.id), None)
        ahead = waiting.index(earlier) if earlier else len(waiting)
        if ahead >= _MOST_WAITING:
            await dialogues.try_again(ctx, t("secret-queue-full", limit=_MOST_WAITING))
            return
        await ctx.tx.secrets.put(group.place, secret)
        if running:
            hurry(group, running)
        replaced = (
            t("secret-replaced", word=in_capitals(earlier.word, word_language(group)))
            if earlier
            else None
        )
        status = lines([t("secret-queued", title=title, ahead=ahead), replaced])
        buttons.append(_button(ctx, "button-withdraw", _WITHDRAW_BUTTON, address))
    else:
        await play_secret(group, secret, just_set=True)
        status = t("secret-started", title=title)
    warning = None if known_entry(group, secret.word) else t("secret-unknown")
    keyboard = [buttons] if buttons else []
    await ctx.reply(f"secret-{secret.id}", View(lines([status, warning]), keyboard))
    await dialogues.close(
        ctx, dialogue, pointer_to(t, buttons, has_clue=bool(secret.clue), is_queued=is_queued)
    )


async def withdraw(ctx: UpdateContext) -> None:
    group, found = await _find(ctx, _tapped_address(ctx))
    if isinstance(found, GameRecord):
        raise Refusal("secret-already-playing")
    await ctx.tx.secrets.remove(group.place, found)
    withdrawn = View(ctx.t("secret-taken-back", word=in_capitals(found.word, word_language(group))))
    await ctx.reply("secret", withdrawn, editing=ctx.message_id)


async def ask_for_clue(ctx: UpdateContext) -> None:
    address = _tapped_address(ctx)
    await _find(ctx, address)
    await dialogues.ask(ctx, replace(dialogues.new_dialogue(ctx, CLUE), state=to_json(address)))


async def take_clue(ctx: UpdateContext) -> None:
    dialogue = await dialogues.current_dialogue(ctx)
    try:
        group, found = await _find(ctx, from_json(Address, dialogue.state))
        check_secrets_are_on(group)
    except Refusal:
        await dialogues.close(ctx, dialogue)
        raise
    word = found.word if isinstance(found, Secret) else found.game.word
    clue = await read_clue(ctx, word, group)
    if clue is None:
        return
    if isinstance(found, Secret):
        await ctx.tx.secrets.put(group.place, replace(found, clue=clue))
    else:
        found.details.clue = clue
        ctx.tx.games.save(found)
        await show_board(group, found)
    await dialogues.close(ctx, dialogue)
    await ctx.tell("clue-added")


def _button(ctx: UpdateContext, label: str, name: str, address: Address) -> Button:
    return button(ctx.t.plain(label), name, *vars(address).values())


def _tapped_address(ctx: UpdateContext) -> Address:
    if len(ids := numbers(ctx.args)) != 3 or not ctx.place.is_private:
        raise Refusal("button-expired")
    return Address(*ids)


async def _find(ctx: UpdateContext, address: Address) -> tuple[PlaceContext, Secret | GameRecord]:
    """The player's word, in the queue or in play. Refuses if it is neither."""
    group = await ctx.at_chat(address.chat_id, address.thread_id)
    queued = await ctx.tx.secrets.of_player(group.place, ctx.person.id)
    if queued and queued.id == address.secret_id:
        return group, queued
    record = await group.running()
    is_theirs = record and (record.mode, record.details.setter) == (SECRET.name, ctx.person.id)
    if record and is_theirs and record.state(SecretState).secret_id == address.secret_id:
        return group, record
    raise Refusal("secret-gone")


FEATURE = Feature(
    modes=[SECRET],
    menu=[MenuEntry("secret", 40, Where.GROUPS, is_basic=True)],
    settings=[SETTERS, CLEAN_WORDS],
    timers=[PLAY_NEXT],
    routes=[
        Command("secret", offer_link, GROUP, despite_erasure=True),
        Tap(_WITHDRAW_BUTTON, withdraw, during_questions=True),
        Tap(_CLUE_BUTTON, ask_for_clue, during_questions=True),
        Message(take_word, when=WORD),
        Message(take_clue, when=CLUE),
    ],
    game_finished=game_finished,
    player_erased=lambda tx, player_id: tx.secrets.erase(player_id),
    player_benched=player_benched,
    chat_moved=lambda old, new: old.tx.secrets.move(old.place, new.place),
)
