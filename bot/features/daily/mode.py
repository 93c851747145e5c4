"""One word for each date and language, and one try at it, on that date where the player lives."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta

from markupsafe import Markup

from bot.base.i18n import Translator
from bot.features.daily import views
from bot.play.chat_settings import word_language
from bot.play.context import PlaceContext
from bot.play.mode import Mode
from bot.play.not_possible import NotPossible
from bot.play.player import Player
from bot.play.starting import new_record
from bot.routing.reminders import Reminder
from bot.views.board import dealt_as, squares
from bot.views.view import View, button, lines, paragraphs
from bot.views.welcome import DAILY_BUTTON
from game import Award, Entry, Outcome, alphabet
from game.engine import DEFAULT_ATTEMPTS
from game.periods import day_of
from game.words import is_of_fair_length
from storage.games.records import GameRecord
from storage.modes.daily import DailyTry
from storage.transaction import Transaction

LINK = "daily"
# The daily words' history is kept like a chat's, under an id that no chat can have.
_AS_CHAT = 2**62


@dataclass
class DailyState:
    day: str
    streak: int  # before this game
    language: str = ""


class DailyReminder(Reminder):
    name, button_name, rank = "reminder", "remind", 105
    texts = "setting-reminder", "about-reminder"

    async def nudge(self, ctx: PlaceContext, today: str) -> View | None:
        if today in await ctx.tx.daily.tries(ctx.chat.id):
            return None
        play = button(ctx.t.plain("button-daily"), DAILY_BUTTON, style="primary")
        return View(ctx.t("reminder"), [[play]])


REMINDER = DailyReminder()


class DailyWord(Mode):
    name = family = "daily"
    gives_hints, tip = False, "tip-daily"
    takes = ("language",)

    async def check_start(
        self, ctx: PlaceContext, player: Player | None, arguments: Sequence[str]
    ) -> None:
        if player is None or not ctx.place.is_private:
            raise NotPossible("button-expired")
        if attempt := (await ctx.tx.daily.tries(player.id)).get(today(ctx)):
            note = other_language(ctx, attempt.language, arguments)
            text = paragraphs(views.result(ctx.t, attempt), lines([_no_more_today(ctx), note]))
            share = views.share(ctx.t, attempt, ctx.link(LINK))
            raise NotPossible("daily-done", View(text, [[share]]))
        if await ctx.tx.recent_facts.has(_tried_fact(today(ctx), player.id), ctx.acted_at):
            raise NotPossible("daily-done", View(_no_more_today(ctx)))

    async def is_same_game(
        self, ctx: PlaceContext, running: GameRecord, arguments: Sequence[str]
    ) -> bool:
        return running.state(DailyState).day == today(ctx)

    async def deal(
        self, ctx: PlaceContext, player: Player | None, arguments: Sequence[str]
    ) -> GameRecord:
        assert player
        REMINDER.note_answer(ctx)
        streak = _streak(ctx, await ctx.tx.daily.tries(player.id))
        language = ctx.services.vocabulary.parse(arguments).language or word_language(ctx)
        attempt = DailyTry(
            player_id=player.id,
            day=today(ctx),
            tried_at=ctx.acted_at,
            name=player.name,
            language=language,
            streak=streak,
        )
        await ctx.tx.daily.save_try(attempt)
        entry = await _word_of_the_day(ctx, language)
        played_in = ctx.services.lexicon.played_in(language)
        record = await new_record(
            ctx, self, entry, player, language=played_in, attempts=DEFAULT_ATTEMPTS, strict=False
        )
        record.details.dealt_from_pack = ctx.services.lexicon.is_built_in
        record.details.topic = entry.category
        record.keep_state(DailyState(today(ctx), streak, language))
        return record

    async def score(
        self, ctx: PlaceContext, record: GameRecord, quitter: int | None
    ) -> list[Award]:
        attempt = _finished_try(record)
        await ctx.tx.daily.save_try(attempt)
        # One who has flown west can play a date after the one that follows it.
        tomorrow = str(date.fromisoformat(attempt.day) + timedelta(days=1))
        if (later := (await ctx.tx.daily.tries(attempt.player_id)).get(tomorrow)) and later.won:
            streak = max(later.streak, attempt.streak + 1)
            await ctx.tx.daily.save_try(replace(later, streak=streak))
        return await super().score(ctx, record, quitter)

    def titles(self, t: Translator, record: GameRecord) -> list[Markup]:
        return [t("mode-daily"), Markup(record.state(DailyState).day), *dealt_as(t, record.details)]

    def final_view(self, ctx: PlaceContext, record: GameRecord, earned: Sequence[Award]) -> View:
        t, attempt = ctx.board_translator(record), _finished_try(record)
        board = super().final_view(ctx, record, earned)
        offers = [views.share(t, attempt, ctx.link(LINK)), *REMINDER.offer(ctx, t)]
        text = paragraphs(board.text, views.result(t, attempt))
        return replace(board, text=text, keyboard=[offers, *board.keyboard])


async def erase_player(tx: Transaction, player_id: int) -> None:
    """Erase a player, but mark their tries, so that erasure earns no second try at a word."""
    for day in await tx.daily.tries(player_id):
        last_midnight = datetime.fromisoformat(f"{day}T00:00-12:00") + timedelta(days=1)
        await tx.recent_facts.put(_tried_fact(day, player_id), last_midnight.timestamp())
    await tx.daily.erase(player_id)


def _tried_fact(day: str, player_id: int) -> tuple[object, ...]:
    return ("daily", day, player_id)


def today(ctx: PlaceContext) -> str:
    return str(day_of(ctx.acted_at, ctx.zone))


def _streak(ctx: PlaceContext, tries: Mapping[str, DailyTry]) -> int:
    """Return the streak, which holds if the last word was yesterday's or played yesterday here."""
    earlier = [attempt for day, attempt in tries.items() if day < today(ctx)]
    if not earlier:
        return 0
    last, yesterday = earlier[-1], day_of(ctx.acted_at, ctx.zone) - timedelta(days=1)
    is_unbroken = last.day == str(yesterday) or day_of(last.tried_at, ctx.zone) >= yesterday
    return last.streak if is_unbroken else 0


def _no_more_today(ctx: PlaceContext) -> Markup:
    zone = ctx.chat.time_zone
    advice = ctx.t("time-zone-is-utc") if zone == "UTC" else None
    return lines([ctx.t("daily-done", zone=zone), advice])


def other_language(ctx: PlaceContext, played: str, asked: Sequence[str]) -> Markup | None:
    """Explain why asking for another language does not give that language's word."""
    if not (played and asked) or played in asked:
        return None
    return ctx.t("daily-one-try", language=alphabet(played).name)


async def _word_of_the_day(ctx: PlaceContext, language: str) -> Entry:
    """Return the day's word. It is drawn for the first player, so no formula can predict it."""
    tx, lexicon = ctx.tx, ctx.services.lexicon
    word = await tx.daily.word(today(ctx), language)
    if word and word not in lexicon.blocked:
        return lexicon.look_up(word, language) or Entry(word)
    core = lexicon.tiers(language)[0]
    pool = list(filter(is_of_fair_length, core)) or core
    entry = await tx.words.draw(_AS_CHAT, [pool], ctx.services.random, ctx.now)
    await tx.daily.set_word(today(ctx), language, entry.word)
    return entry


def _finished_try(record: GameRecord) -> DailyTry:
    state, won = record.state(DailyState), record.outcome is Outcome.WON
    return DailyTry(
        player_id=record.place.chat_id,
        day=state.day,
        tried_at=record.started_at,
        name=record.names[record.place.chat_id],
        language=state.language or record.details.locale,
        squares=squares(record.game),
        won=won,
        streak=state.streak + 1 if won else 0,
    )
