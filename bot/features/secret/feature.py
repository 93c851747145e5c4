"""/secret in a group, the word in private, and the buttons under its confirmation."""

from dataclasses import replace

from markupsafe import Markup

from bot.base.direction import in_direction, isolate
from bot.features.secret import confirmation, mode
from bot.features.secret.confirmation import CLUE_BUTTON, Address, spelled
from bot.features.secret.mode import SECRET, SETTERS, SecretState, check_secrets_are_on
from bot.play.being_erased import check_not_being_erased
from bot.play.boards import show_board
from bot.play.chat_settings import CLEAN_WORDS, Where, word_language
from bot.play.context import PlaceContext
from bot.play.lifecycle import hurry
from bot.play.not_possible import NotPossible
from bot.routing import dialogues
from bot.routing.context import UpdateContext
from bot.routing.feature import Feature, MenuEntry
from bot.routing.routes import GROUP, Command, Message, Question, Tap
from bot.routing.secret_words import (
    CLUE_TEXTS,
    language_of,
    read_clue,
    read_secret,
    reply_to_late_text,
)
from bot.views.names import user_text
from bot.views.questions import WITHDRAW_BUTTON, QuestionTexts
from bot.views.view import View, link_button, numbers, paragraphs
from storage.db.typed_json import from_json, to_json
from storage.games.records import GameRecord
from storage.modes.secret_queue import Secret

_MOST_WAITING = 10


def _check_setter(ctx: UpdateContext, group: PlaceContext) -> None:
    check_secrets_are_on(group)
    if group.chat.muted:
        raise NotPossible("cannot-post-there")
    ctx.require(SETTERS.of(group), group.place)


async def _would_replace(ctx: UpdateContext, group: PlaceContext) -> Markup | None:
    queued = await ctx.tx.secrets.of_player(group.place, ctx.person.id)
    return ctx.t("secret-would-replace", word=spelled(group, queued)) if queued else None


WORD = Question(
    "secret",
    QuestionTexts("secret-ask", "secret-waiting", "secret-timed-out", "secret-withdrawn"),
    _check_setter,
    _would_replace,
)
CLUE = Question("secret-clue", CLUE_TEXTS)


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
    label = in_direction(t.plain("button-secret", name=isolate(name)), t.language)
    link = link_button(label, await dialogues.invite(ctx, WORD))
    await ctx.reply(f"secret/{ctx.player.id}", View(paragraphs(exposed, text), [[link]]))


async def take_word(ctx: UpdateContext) -> None:
    t, player, dialogue = ctx.t, ctx.person, await dialogues.current_dialogue(ctx)
    group = await ctx.at(dialogue.place)
    entry = await read_secret(ctx, ctx.message.text or "", group)
    if entry is None:
        return
    language = language_of(ctx, entry.word, group)
    secret = Secret(
        id=dialogues.new_id(),
        player_id=player.id,
        name=player.name,
        word=entry.word,
        clue=entry.clue,
        queued_at=ctx.now,
        language="" if language == word_language(group) else language,
        title=dialogue.title,
    )
    waiting = await ctx.tx.secrets.waiting(group.place)
    running = await group.game_in_the_way()
    ahead = replaced = None
    if waiting or running:
        earlier = next((other for other in waiting if other.player_id == player.id), None)
        ahead = waiting.index(earlier) if earlier else len(waiting)
        if ahead >= _MOST_WAITING:
            await dialogues.try_again(ctx, t("secret-queue-full", limit=_MOST_WAITING))
            return
        await ctx.tx.secrets.put(group.place, secret)
        if running:
            hurry(group, running)
        if earlier:
            replaced = t("secret-replaced", word=spelled(group, earlier))
            await confirmation.close(group, earlier, "secret-superseded")
    else:
        await mode.play_secret(group, secret, just_set=True)
    confirmation.post(ctx, group, secret, ahead, replaced)
    is_queued = ahead is not None
    buttons = confirmation.buttons(t, group, secret, is_queued=is_queued)
    late_reply = reply_to_late_text(t, buttons, has_clue=bool(secret.clue), is_queued=is_queued)
    await dialogues.close(ctx, dialogue, late_reply)


async def withdraw(ctx: UpdateContext) -> None:
    group, found = await _find_own_word(ctx, _tapped_address(ctx))
    if isinstance(found, GameRecord):
        raise NotPossible("secret-already-playing")
    await ctx.tx.secrets.remove(group.place, found)
    await confirmation.update_queue(group)
    changed = await confirmation.close(group, found, "secret-taken-back")
    if not ctx.place.is_private:
        said = ctx.t("secret-withdrawn-here", name=user_text(ctx.person.name))
        await ctx.reply("secret", View(said), editing=ctx.message_id)
    elif changed == ctx.message_id:
        await ctx.notify("secret-taken-back", word=spelled(group, found))
    else:
        said = ctx.t("secret-taken-back", word=spelled(group, found))
        await ctx.reply("secret", View(said), editing=ctx.message_id)


async def ask_for_clue(ctx: UpdateContext) -> None:
    if not ctx.place.is_private:
        raise NotPossible("button-expired")
    address = _tapped_address(ctx)
    await _find_own_word(ctx, address)
    await dialogues.ask(ctx, replace(dialogues.new_dialogue(ctx, CLUE), state=to_json(address)))


async def take_clue(ctx: UpdateContext) -> None:
    dialogue = await dialogues.current_dialogue(ctx)
    try:
        group, found = await _find_own_word(ctx, from_json(Address, dialogue.state))
        check_secrets_are_on(group)
    except NotPossible:
        await dialogues.close(ctx, dialogue)
        raise
    word = found.word if isinstance(found, Secret) else found.game.word
    clue = await read_clue(ctx, ctx.message.text or "", word, group)
    if clue is None:
        return
    if isinstance(found, Secret):
        await ctx.tx.secrets.put(group.place, replace(found, clue=clue))
        await confirmation.update_queue(group)
    else:
        found.details.clue = clue
        ctx.tx.games.save(found)
        await show_board(group, found)
        await confirmation.update(group, mode.secret_in(found), ahead=None)
    await dialogues.close(ctx, dialogue)
    await ctx.tell("clue-added")


def _tapped_address(ctx: UpdateContext) -> Address:
    if len(ids := numbers(ctx.args)) != 3:
        raise NotPossible("button-expired")
    return Address(*ids)


async def _find_own_word(
    ctx: UpdateContext, address: Address
) -> tuple[PlaceContext, Secret | GameRecord]:
    """Return the player's word, from the queue or in play. Refuse if it is in neither."""
    group = await ctx.at_chat(address.chat_id, address.thread_id)
    queued = await ctx.tx.secrets.of_player(group.place, ctx.person.id)
    if queued and queued.id == address.secret_id:
        return group, queued
    record = await group.running()
    is_theirs = record and (record.mode, record.details.setter) == (SECRET.name, ctx.person.id)
    if record and is_theirs and record.state(SecretState).secret_id == address.secret_id:
        return group, record
    raise NotPossible("secret-gone" if ctx.place.is_private else "no-word-of-yours")


FEATURE = Feature(
    modes=[SECRET],
    menu=[
        MenuEntry("secret", "command-secret", 40, Where.GROUPS, is_basic=True, in_menu=Where.GROUPS)
    ],
    settings=[SETTERS, CLEAN_WORDS],
    timers=[mode.PLAY_NEXT],
    routes=[
        Command("secret", offer_link, GROUP, despite_erasure=True),
        Tap(WITHDRAW_BUTTON, withdraw, during_questions=True),
        Tap(CLUE_BUTTON, ask_for_clue, during_questions=True),
        Message(take_word, when=WORD),
        Message(take_clue, when=CLUE),
    ],
    game_finished=lambda ctx, _record, _earned: mode.place_is_free(ctx),
    game_dropped=mode.place_is_free,
    player_erased=mode.erase_player,
    player_barred=mode.player_barred,
    chat_moved=lambda old, new: old.tx.secrets.move(old.place, new.place),
)
