"""The game with a player's word, and the queue of words that wait for the place."""

from dataclasses import dataclass

from bot.features.secret import confirmation
from bot.play.chat_settings import CLUES, ChatSetting, Section, Where, Who
from bot.play.context import PlaceContext
from bot.play.fair_play import note_presence
from bot.play.lifecycle import begin, finish, withdraw_word
from bot.play.lookups import Rank, RankOf
from bot.play.mode import Mode
from bot.play.not_possible import CouldNotCheck, NotPossible, OnTheBench
from bot.play.starting import check_place, new_record
from bot.play.timers import NoPayload, Timer
from bot.routing.secret_words import check_clean
from bot.views.view import View
from game import Award, Entry, Outcome
from game.scoring import awards
from storage.games.records import ERASED_PLAYER, Clues, GameRecord
from storage.messaging.timers import TimerKey
from storage.modes.secret_queue import Secret
from storage.place import Place
from storage.transaction import Transaction

_CHECK_AGAIN_SECONDS = 60
_GAMES_LOOKED_BACK = 10
_DAY_SECONDS = 24 * 60 * 60

SETTERS = ChatSetting[Who](
    "setters",
    ("setting-setters", "about-setters"),
    {w: w for w in Who},
    Who.EVERYONE,
    Where.GROUPS,
    rank=80,
    section=Section.CONDUCT,
)


@dataclass
class SecretState:
    secret_id: int | None = None
    title: str = ""  # the group's
    language: str = ""  # set only where it differs from the group's


def secret_in(record: GameRecord) -> Secret:
    """Rebuild the secret that the setter gave from its game."""
    state, setter = record.state(SecretState), record.details.setter or ERASED_PLAYER
    return Secret(
        id=state.secret_id or 0,
        player_id=setter,
        name=record.names.get(setter, ""),
        word=record.game.word,
        clue=record.details.clue,
        queued_at=record.started_at,
        language=state.language,
        title=state.title,
    )


class SecretWord(Mode):
    name, title = "secret", "mode-secret"

    def check_move(self, record: GameRecord, player: int) -> None:
        if player == record.details.setter:
            raise NotPossible("setter-cannot-guess")

    async def score(
        self, ctx: PlaceContext, record: GameRecord, quitter: int | None
    ) -> list[Award]:
        # Gibberish beats any group, so only a known word earns its setter anything.
        known = ctx.services.lexicon.look_up(record.game.word, record.game.alphabet.language)
        setter = record.details.setter if known else None
        return awards(record.game, setter=setter, quitter=quitter)

    async def handle_deadline(self, ctx: PlaceContext, record: GameRecord) -> bool:
        """A word that nobody has played is not given away."""
        if record.game.moves or not record.details.setter:
            return False
        unplayed = ctx.board_translator(record)("ending-unplayed")
        await confirmation.close(ctx, secret_in(record), "secret-unplayed", is_news=True)
        await finish(ctx, record, Outcome.EXPIRED, instead=View(unplayed, summary=unplayed))
        return True

    async def after_result(self, ctx: PlaceContext, record: GameRecord) -> None:
        await confirmation.close(ctx, secret_in(record), "secret-over", outcome=str(record.outcome))

    async def bar_player(
        self, ctx: PlaceContext, record: GameRecord, player: int, why: NotPossible
    ) -> None:
        if player == record.details.setter:
            await confirmation.close(ctx, secret_in(record), "secret-over", outcome="")
            ending = "ending-benched" if isinstance(why, OnTheBench) else "ending-thrown-out"
            await withdraw_word(ctx, record, ending)


SECRET = SecretWord()


def check_secrets_are_on(group: PlaceContext) -> None:
    check_place(group)
    if SETTERS.of(group) is Who.NOBODY:
        raise NotPossible("secrets-are-off")


async def play_secret(ctx: PlaceContext, secret: Secret, *, just_set: bool = False) -> None:
    entry = confirmation.known_entry(ctx, secret) or Entry(secret.word)
    clues = Clues.OFF if CLUES.of(ctx) is Clues.OFF else Clues.HINT
    record = await new_record(ctx, SECRET, entry, None, language=secret.language, clues=clues)
    details = record.details
    details.starter = details.setter = secret.player_id
    details.opener, details.clue = secret.player_id if just_set else None, secret.clue
    record.names[secret.player_id] = secret.name
    record.keep_state(SecretState(secret.id, secret.title, secret.language))
    if await _has_several_guessers(ctx, secret.player_id):
        note_presence(ctx, record, secret.player_id)
    await begin(ctx, record)


async def _has_several_guessers(ctx: PlaceContext, setter: int) -> bool:
    """A setter cannot guess, so a lone guesser is held back only where others play too."""
    recent = await ctx.tx.history.recent(ctx.place, _GAMES_LOOKED_BACK)
    todays = (record for record in recent if record.last_move_at > ctx.now - _DAY_SECONDS)
    return len({player for record in todays for player in record.game.guessers} - {setter}) > 1


async def place_is_free(ctx: PlaceContext) -> None:
    if ctx.place.is_private:
        return
    if SETTERS.of(ctx) is not Who.ADMINS:
        await _play_next(ctx, NoPayload())
    elif await ctx.tx.secrets.waiting(ctx.place):
        # Telegram has to be asked, and the move that ended this game must not wait for that.
        await PLAY_NEXT.set(ctx, ctx.now, NoPayload())


async def _play_next(ctx: PlaceContext, _payload: NoPayload) -> None:
    """Play the first word whose setter may still set one, and tell the others why not."""
    waiting = await ctx.tx.secrets.waiting(ctx.place)
    for secret in waiting:
        if await ctx.game_in_the_way():
            break
        if secret.player_id in ctx.services.banned:
            await confirmation.close(ctx, secret, "secret-over", outcome="")
            await ctx.tx.secrets.remove(ctx.place, secret)
            continue
        try:
            _check_still_allowed(ctx, secret)
        except CouldNotCheck:
            if not ctx.chat.muted:
                await PLAY_NEXT.set(ctx, ctx.now + _CHECK_AGAIN_SECONDS, NoPayload())
            break
        except NotPossible as refusal:
            await _tell_setter(ctx, secret, refusal)
        else:
            await play_secret(ctx, secret)
            await confirmation.update(ctx, secret, ahead=None)
        await ctx.tx.secrets.remove(ctx.place, secret)
    if waiting:
        await confirmation.update_queue(ctx)


async def player_barred(ctx: PlaceContext, player_id: int, why: NotPossible) -> None:
    for secret in await ctx.tx.secrets.drop(ctx.chat.id, player_id):
        await _tell_setter(ctx, secret, why)
    await confirmation.update_queue(ctx)


async def erase_player(tx: Transaction, player_id: int) -> None:
    for place_key in await tx.secrets.erase(player_id):  # those behind them have moved up
        await tx.timers.put(TimerKey(PLAY_NEXT.name, place_key), 0, {})


async def _tell_setter(ctx: PlaceContext, secret: Secret, why: NotPossible) -> None:
    home = await ctx.at(Place(secret.player_id))
    await confirmation.close(ctx, secret, "secret-dropped", is_news=True, why=why.text(home.t))


def _check_still_allowed(ctx: PlaceContext, secret: Secret) -> None:
    check_secrets_are_on(ctx)
    check_clean(ctx, Entry(secret.word, secret.clue))
    if SETTERS.of(ctx) is Who.ADMINS:
        rank = ctx.answer_or_rerun(RankOf(ctx.chat.id, secret.player_id))
        if rank is not Rank.ADMIN:
            raise CouldNotCheck if rank is None else NotPossible("admins-only-there")


PLAY_NEXT = Timer("next-secret", NoPayload, _play_next)
