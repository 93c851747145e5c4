"""/secret in private, and the link that it makes."""

from dataclasses import dataclass, replace

from markupsafe import Markup

from bot.features.challenge.mode import BACK_BUTTON, CHALLENGE, erase_player
from bot.play.chat_settings import Where
from bot.play.not_possible import NotPossible
from bot.play.tokens import new_token, token_pattern
from bot.routing import dialogues
from bot.routing.context import UpdateContext
from bot.routing.feature import Feature, MenuEntry
from bot.routing.launching import finished_game, launcher
from bot.routing.routes import PRIVATE, Command, Link, Message, Question, Tap
from bot.routing.secret_words import (
    CLUE_TEXTS,
    language_of,
    read_clue,
    read_secret,
    reply_to_late_text,
)
from bot.views.names import user_text
from bot.views.questions import QuestionTexts
from bot.views.view import View, button, link_button, paragraphs, share_button
from storage.db.typed_json import from_json, to_json
from storage.modes.challenges import Challenge
from storage.place import Place

_LINK_PREFIX = "c"
_LINK_SECONDS = 7 * 24 * 60 * 60
_MOST_LINKS = 50
_CLUE_BUTTON = "challenge-clue"

WORD = Question(
    "challenge", QuestionTexts("challenge-ask", "challenge-waiting", "secret-timed-out")
)
CLUE = Question("challenge-clue", CLUE_TEXTS)


@dataclass
class ClueFor:
    token: str


@dataclass
class InReturnFor:
    game_id: int = 0


async def _check_limit(ctx: UpdateContext) -> None:
    if await ctx.tx.challenges.count_live(ctx.person.id, ctx.now) >= _MOST_LINKS:
        raise NotPossible("challenge-limit", limit=_MOST_LINKS)


async def send_one_back(ctx: UpdateContext) -> None:
    played = await finished_game(ctx)
    if played is None or played.mode != CHALLENGE.name:
        raise NotPossible("button-expired")
    await _check_limit(ctx)
    state = to_json(InReturnFor(played.id))
    await dialogues.ask(ctx, replace(dialogues.new_dialogue(ctx, WORD), state=state))


async def _send_link_to_setter(ctx: UpdateContext, link: str) -> View | None:
    """Send the link to the last word's setter, once for each word so that nobody is pestered."""
    asked = from_json(InReturnFor, (await dialogues.current_dialogue(ctx)).state)
    played = await ctx.tx.history.get(asked.game_id) if asked.game_id else None
    friend = played.details.setter if played else None
    if not (played and friend):
        return None
    name = user_text(played.names[friend])
    seconds_left = played.last_move_at + _LINK_SECONDS - ctx.now
    may_send = seconds_left > 0 and await ctx.can_reach(friend)
    sent_back = ("back", played.id)
    if not (may_send and await ctx.tx.recent_facts.claim(sent_back, ctx.now, seconds_left)):
        return View(ctx.t("challenge-not-sent", name=name), people=[friend])
    home = await ctx.notice_at(Place(friend))
    text = home.t("challenge-from", name=user_text(ctx.person.name))
    play = link_button(home.t.plain("button-play"), link)
    await home.reply(f"back/{ctx.person.id}", View(text, [[play]], people=[ctx.person.id]))
    return View(ctx.t("challenge-sent", name=name), people=[friend])


async def ask_for_word(ctx: UpdateContext) -> None:
    await _check_limit(ctx)
    if ctx.args:
        ctx.tx.dialogues.save(dialogues.new_dialogue(ctx, WORD))  # in case it is refused
        await _make_link(ctx, (ctx.message.text or "").split(maxsplit=1)[1])
    else:
        await dialogues.ask(ctx, dialogues.new_dialogue(ctx, WORD))


async def take_word(ctx: UpdateContext) -> None:
    await _make_link(ctx, ctx.message.text or "")


async def _make_link(ctx: UpdateContext, text: str) -> None:
    entry = await read_secret(ctx, text, ctx)
    if entry is None:
        return
    player, token = ctx.person, new_token(_LINK_PREFIX)
    ctx.keep_language()
    challenge = Challenge(
        token=token,
        player_id=player.id,
        name=player.name,
        word=entry.word,
        language=language_of(ctx, entry.word, ctx),
        clue=entry.clue,
        expires_at=ctx.now + _LINK_SECONDS,
    )
    await ctx.tx.challenges.add(challenge)
    t, link = ctx.t, ctx.link(token)
    share = share_button(t.plain("button-share"), link, t.plain("challenge-share"))
    add_clue = [] if entry.clue else [button(t.plain("button-add-clue"), _CLUE_BUTTON, token)]
    passed = await _send_link_to_setter(ctx, link) or View(Markup())
    text = paragraphs(t("challenge-link", link=link), passed.text)
    await ctx.reply(f"challenge-{token}", View(text, [[share, *add_clue]], people=passed.people))
    late_reply = reply_to_late_text(t, add_clue, has_clue=bool(entry.clue))
    await dialogues.close(ctx, await dialogues.current_dialogue(ctx), late_reply)


async def ask_for_clue(ctx: UpdateContext) -> None:
    challenge = await _own_challenge(ctx, "".join(ctx.args))
    state = to_json(ClueFor(challenge.token))
    await dialogues.ask(ctx, replace(dialogues.new_dialogue(ctx, CLUE), state=state))


async def take_clue(ctx: UpdateContext) -> None:
    dialogue = await dialogues.current_dialogue(ctx)
    challenge = await _own_challenge(ctx, from_json(ClueFor, dialogue.state).token)
    clue = await read_clue(ctx, ctx.message.text or "", challenge.word, ctx)
    if clue is not None:
        await ctx.tx.challenges.add(replace(challenge, clue=clue))
        await dialogues.close(ctx, dialogue)
        await ctx.tell("clue-added")


async def _own_challenge(ctx: UpdateContext, token: str) -> Challenge:
    challenge = await ctx.tx.challenges.get(token, ctx.acted_at)
    if challenge is None or challenge.player_id != ctx.place.chat_id:
        raise NotPossible("challenge-expired")
    return challenge


FEATURE = Feature(
    modes=[CHALLENGE],
    menu=[MenuEntry("secret", "command-secret", 40, Where.PRIVATE)],
    routes=[
        Command("secret", ask_for_word, PRIVATE),
        Link(token_pattern(_LINK_PREFIX), launcher(CHALLENGE)),
        Tap(_CLUE_BUTTON, ask_for_clue, during_questions=True),
        Tap(BACK_BUTTON, send_one_back),
        Message(take_word, when=WORD),
        Message(take_clue, when=CLUE),
    ],
    player_erased=erase_player,
    tidy=lambda tx, now: tx.challenges.prune(now),
)
