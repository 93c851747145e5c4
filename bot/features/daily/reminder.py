"""A reminder of the daily word, for a player who has asked for one."""

from dataclasses import dataclass

from bot.play.chat_settings import ChatState, Section, Where
from bot.play.context import PlaceContext
from bot.play.not_possible import NotPossible
from bot.play.timers import Timer
from bot.routing.context import UpdateContext
from bot.routing.settings_pages import Choices, SettingsPage
from bot.views.view import View, button, lines
from bot.views.welcome import DAILY_BUTTON
from game.periods import day_of
from game.schedule import Schedule
from storage.place import Place

REMINDER_BUTTON = "remind"

_MOST_UNANSWERED = 7
_OFF = "off"
_WORTH_SENDING_SECONDS = 3 * 60 * 60


@dataclass
class Reminder:
    hour: int | None = None
    unanswered: int = 0
    sent_on: str = ""  # the player's own date


@dataclass
class Due:
    at: float


REMINDER = ChatState("reminder", Reminder)


class ReminderPage(SettingsPage):
    name, rank, where, section = "reminder", 105, Where.PRIVATE, Section.TIME
    texts = "setting-reminder", "about-reminder"

    async def choices(self, ctx: UpdateContext) -> Choices:
        labels = {str(hour): f"{hour:02}:00" for hour in range(24)}
        hour = REMINDER.of(ctx).hour
        return Choices(
            labels | {_OFF: ctx.t.plain("choice-names", name="off")},
            _OFF if hour is None else str(hour),
            note=ctx.t("reminder-zone", zone=ctx.chat.time_zone),
        )

    async def choose(self, ctx: UpdateContext, choice: str) -> None:
        reminder = REMINDER.of(ctx)
        reminder.hour, reminder.unanswered = None if choice == _OFF else int(choice), 0
        ctx.keep_language()
        REMINDER.store(ctx, reminder)
        await wait_for_next(ctx)
        if reminder.hour is None:
            await ctx.notify("reminder-off")
        else:
            await ctx.notify("reminder-on", time=f"{reminder.hour:02}:00", zone=ctx.chat.time_zone)


PAGE = ReminderPage()


async def tap(ctx: UpdateContext) -> None:
    if not ctx.place.is_private:
        raise NotPossible("button-expired")
    if ctx.args == [_OFF]:
        await PAGE.choose(ctx, _OFF)
    else:
        await ctx.reply("settings", await PAGE.view(ctx))


def note_answer(ctx: PlaceContext) -> None:
    if (reminder := REMINDER.of(ctx)).unanswered:
        reminder.unanswered = 0
        REMINDER.store(ctx, reminder)


async def wait_for_next(ctx: PlaceContext) -> None:
    hour, chat = REMINDER.of(ctx).hour, await ctx.at(Place(ctx.chat.id))
    if hour is None:
        await TIMER.cancel(chat)
    else:
        due_at = Schedule(hour=hour).next_slot(ctx.now, ctx.zone)
        await TIMER.set(chat, due_at, Due(due_at))


async def _remind(ctx: PlaceContext, due: Due) -> None:
    reminder, today = REMINDER.of(ctx), str(day_of(due.at, ctx.zone))
    tried = await ctx.tx.daily.tries(ctx.chat.id)
    ctx.stale_at = due.at + _WORTH_SENDING_SECONDS
    if ctx.chat.muted or ctx.chat.id in ctx.services.banned:
        reminder.hour = None
    elif ctx.now <= ctx.stale_at and today not in (reminder.sent_on, *tried):
        reminder.unanswered, reminder.sent_on = reminder.unanswered + 1, today
        if reminder.unanswered >= _MOST_UNANSWERED:
            reminder.hour = None
        await ctx.reply("reminder", _view(ctx, is_last=reminder.hour is None))
    REMINDER.store(ctx, reminder)
    await wait_for_next(ctx)


def _view(ctx: PlaceContext, *, is_last: bool) -> View:
    t = ctx.t
    play = button(t.plain("button-daily"), DAILY_BUTTON, style="primary")
    stop = button(t.plain("button-reminder-stop"), REMINDER_BUTTON, _OFF)
    text = lines([t("reminder"), t("reminder-last") if is_last else None])
    return View(text, [[play]] if is_last else [[play], [stop]])


TIMER = Timer("reminder", Due, _remind)
