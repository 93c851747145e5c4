"""/secret in a group: one player sets the word in private, and the others guess it."""

from collections.abc import Sequence

from bot.play.chat_settings import ChatSetting, Where, Who
from bot.play.context import PlaceContext
from bot.play.lifecycle import await_move
from bot.play.mode import Mode
from bot.play.player import Player
from bot.play.refusal import Refusal
from bot.play.starting import check_place, new_record
from bot.routing.context import UpdateContext
from bot.routing.dialogues import INVITATION_MINUTES, current_dialogue, invite, read_secret
from bot.routing.feature import Feature, MenuEntry
from bot.routing.routes import GROUP, Command, Message, Question
from bot.views.names import user_text
from bot.views.view import View, lines, link_button, paragraphs
from game import Award, Entry, awards
from game.alphabets import alphabet_for
from storage.games import GameRecord
from storage.secret_queue import Secret

_MOST_WAITING = 10

WORD = Question("secret")
SETTERS = ChatSetting[Who]("setters", {w: w for w in Who}, Who.EVERYONE, Where.GROUPS, rank=80)


class SecretWord(Mode):
    name = "secret"

    def check_move(self, record: GameRecord, player: int) -> None:
        if player == record.details.setter:
            raise Refusal("setter-cannot-guess")

    async def score(
        self, ctx: PlaceContext, record: GameRecord, quitter: int | None
    ) -> list[Award]:
        # Gibberish beats any group, so only a known word earns its setter anything.
        known = ctx.services.lexicon.look_up(record.game.word, record.game.alphabet.language)
        return awards(record.game, setter=record.details.setter if known else None, quitter=quitter)


SECRET = SecretWord()


async def offer_link(ctx: UpdateContext) -> None:
    if ctx.args:
        ctx.delete_message()
    check_place(ctx)
    if SETTERS.of(ctx) is Who.NOBODY:
        raise Refusal("secrets-are-off")
    ctx.require(SETTERS.of(ctx))
    t = ctx.t
    exposed = t("secret-exposed") if ctx.args else None
    if ctx.player is None:
        await ctx.reply("secret", View(paragraphs(exposed, t("secret-needs-person"))))
        return
    ctx.keep_language()
    name = ctx.player.name
    text = t("secret-invitation", name=user_text(name), minutes=INVITATION_MINUTES)
    link = link_button(t.plain("button-secret", name=name), await invite(ctx, WORD))
    await ctx.reply(f"secret/{ctx.player.id}", View(paragraphs(exposed, text), [[link]]))


async def take_word(ctx: UpdateContext) -> None:
    dialogue, player = await current_dialogue(ctx), ctx.person
    group, title = await ctx.at(dialogue.place), user_text(dialogue.title)
    if SETTERS.of(group) is Who.NOBODY:
        ctx.tx.dialogues.delete(player.id)
        await ctx.notify("secrets-are-off")
        return
    entry = await read_secret(ctx, ctx.message.text or "", group.language)
    if entry is None:
        return
    secret = Secret(
        player_id=player.id, name=player.name, word=entry.word, clue=entry.clue, queued_at=ctx.now
    )
    if await group.running():
        waiting = await ctx.tx.secrets.waiting(group.place)
        ahead = sum(other.player_id != player.id for other in waiting)
        if ahead >= _MOST_WAITING:
            raise Refusal("secret-queue-full", limit=_MOST_WAITING)
        await ctx.tx.secrets.put(group.place, secret)
        status = ctx.t("secret-queued", title=title, ahead=ahead)
    else:
        await _begin(group, secret)
        status = ctx.t("secret-started", title=title)
    ctx.tx.dialogues.delete(player.id)
    warning = None if _known(group, secret.word) else ctx.t("secret-unknown")
    await ctx.reply("secret", View(lines([status, warning])))


async def _play_next(ctx: PlaceContext, _record: GameRecord, _earned: Sequence[Award]) -> None:
    if ctx.place.is_private or await ctx.running():
        return
    if waiting := await ctx.tx.secrets.waiting(ctx.place):
        await ctx.tx.secrets.remove(ctx.place, waiting[0])
        await _begin(ctx, waiting[0])


async def _begin(ctx: PlaceContext, secret: Secret) -> None:
    entry = _known(ctx, secret.word) or Entry(secret.word)
    record = await new_record(ctx, SECRET, entry, Player(secret.player_id, secret.name))
    record.details.setter, record.details.clue = secret.player_id, secret.clue
    await await_move(ctx, record)


def _known(ctx: PlaceContext, word: str) -> Entry | None:
    language = alphabet_for(word, ctx.language).language
    return ctx.services.lexicon.look_up(word, language)


FEATURE = Feature(
    modes=[SECRET],
    menu=[MenuEntry("secret", 40, Where.GROUPS)],
    settings=[SETTERS],
    routes=[Command("secret", offer_link, GROUP), Message(take_word, when=WORD)],
    game_finished=_play_next,
    player_erased=lambda tx, player_id: tx.secrets.erase(player_id),
    chat_moved=lambda old, new: old.tx.secrets.move(old.place, new.place),
)
