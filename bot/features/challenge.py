"""/secret in private: a link that lets each friend play the word alone, once."""

import secrets
from collections.abc import Sequence

from bot.play.chat_settings import Where
from bot.play.context import PlaceContext
from bot.play.mode import Mode
from bot.play.player import Player
from bot.play.refusal import Refusal
from bot.play.starting import new_record
from bot.routing.context import UpdateContext
from bot.routing.dialogues import begin_dialogue, new_dialogue, read_secret
from bot.routing.feature import Feature, MenuEntry
from bot.routing.launching import launch
from bot.routing.routes import PRIVATE, Command, Link, Message, Question
from bot.views.board import squares
from bot.views.names import user_text
from bot.views.view import View, lines, share_button
from game import Entry
from game.text import capitals
from storage.challenges import Challenge
from storage.games import GameRecord
from storage.place import Place

_LINK_PREFIX = "c"
_LINK_SECONDS = 7 * 24 * 60 * 60
_MOST_LINKS = 50

WORD = Question("challenge")


class FriendChallenge(Mode):
    name = "challenge"

    async def check_start(
        self, ctx: PlaceContext, player: Player | None, arguments: Sequence[str]
    ) -> None:
        challenge = await ctx.tx.challenges.get("".join(arguments), ctx.now)
        if challenge is None or player is None or not ctx.place.is_private:
            raise Refusal("challenge-expired")
        if challenge.player_id == player.id:
            raise Refusal("challenge-own")
        if await ctx.tx.challenges.has_tried(challenge.token, player.id):
            raise Refusal("challenge-tried")

    async def deal(
        self, ctx: PlaceContext, player: Player | None, arguments: Sequence[str]
    ) -> GameRecord:
        challenge = await ctx.tx.challenges.get("".join(arguments), ctx.now)
        assert challenge and player
        await ctx.tx.challenges.add_try(challenge.token, player.id)
        known = ctx.services.lexicon.look_up(challenge.word, challenge.language)
        # Every friend plays by the same rules, whatever their own settings.
        record = await new_record(
            ctx,
            self,
            known or Entry(challenge.word),
            player,
            language=challenge.language,
            attempts=ctx.services.settings.hangman_attempts,
            strict=False,
        )
        record.details.setter, record.details.clue = challenge.player_id, challenge.clue
        record.names[challenge.player_id] = challenge.name
        return record

    async def after_result(self, ctx: PlaceContext, record: GameRecord) -> None:
        if not record.details.setter:
            return
        home = await ctx.at(Place(record.details.setter))
        report = home.t(
            "challenge-report",
            outcome=str(record.outcome),
            name=user_text(record.names[record.place.chat_id]),
            word=capitals(record.game.word),
        )
        await home.reply(f"challenge/{record.id}", View(lines([report, squares(record.game)])))


CHALLENGE = FriendChallenge()


async def _open_link(ctx: UpdateContext) -> None:
    await launch(ctx, CHALLENGE, ctx.args)


async def _ask(ctx: UpdateContext) -> None:
    if await ctx.tx.challenges.count_live(ctx.person.id, ctx.now) >= _MOST_LINKS:
        await ctx.tell("challenge-limit", limit=_MOST_LINKS)
    elif ctx.args:
        ctx.tx.dialogues.save(new_dialogue(ctx, WORD))  # in case it is refused
        await _make_link(ctx, (ctx.message.text or "").split(maxsplit=1)[1])
    else:
        await begin_dialogue(ctx, new_dialogue(ctx, WORD))


async def _take_word(ctx: UpdateContext) -> None:
    await _make_link(ctx, ctx.message.text or "")


async def _make_link(ctx: UpdateContext, text: str) -> None:
    entry = await read_secret(ctx, text, ctx.language)
    if entry is None:
        return
    player, token = ctx.person, _LINK_PREFIX + secrets.token_urlsafe(12)
    ctx.keep_language()
    ctx.tx.dialogues.delete(player.id)
    await ctx.tx.challenges.add(
        Challenge(
            token=token,
            player_id=player.id,
            name=player.name,
            word=entry.word,
            language=ctx.language,
            clue=entry.clue,
            expires_at=ctx.now + _LINK_SECONDS,
        )
    )
    t, link = ctx.t, ctx.link(token)
    share = share_button(t.plain("button-share"), link, t.plain("challenge-share"))
    await ctx.reply(f"challenge/{token}", View(t("challenge-link", link=link), [[share]]))


FEATURE = Feature(
    modes=[CHALLENGE],
    menu=[MenuEntry("secret", 40, Where.PRIVATE)],
    routes=[
        Command("secret", _ask, PRIVATE),
        Link(f"{_LINK_PREFIX}[A-Za-z0-9_-]*", _open_link),
        Message(_take_word, when=WORD),
    ],
    player_erased=lambda tx, player_id: tx.challenges.erase(player_id),
    tidy=lambda tx, now: tx.challenges.prune(now),
)
