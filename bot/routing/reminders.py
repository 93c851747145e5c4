"""A daily reminder, for a player who has asked for one. It stops by itself when ignored."""

from abc import abstractmethod
from dataclasses import dataclass, replace

from bot.base.i18n import Translator
from bot.play.chat_settings import ChatState, Section, Where
from bot.play.context import PlaceContext
from bot.play.not_possible import NotPossible
from bot.play.timers import Timer
from bot.routing.context import UpdateContext
from bot.routing.routes import Tap
from bot.routing.settings_pages import Choices, SettingsPage
from bot.views.view import Button, View, button, lines
from game.periods import day_of
from game.schedule import Schedule
from storage.place import Place

_MOST_UNANSWERED = 7
_OFF = "off"
_WORTH_SENDING_SECONDS = 3 * 60 * 60


@dataclass
class Wish:
    hour: int | None = None
    unanswered: int = 0
    sent_on: str = ""  # the player's own date


@dataclass
class Due:
    at: float


class Reminder(SettingsPage):
    """A feature declares a reminder as a setting, with its `timer`, `route` and `wait_for_next`."""

    where, section = Where.PRIVATE, Section.TIME
    button_name: str

    def __init__(self) -> None:
        self._wish = ChatState(self.name, Wish)
        self.timer = Timer(self.name, Due, self._remind)
        self.route = Tap(self.button_name, self._tap, during_questions=True)

    @abstractmethod
    async def nudge(self, ctx: PlaceContext, today: str) -> View | None:
        """Return what to send, or None if the player has done today's part."""

    def offer(self, ctx: PlaceContext, t: Translator) -> list[Button]:
        is_off = self._wish.of(ctx).hour is None
        return [button(t.plain("button-reminder"), self.button_name)] if is_off else []

    async def choices(self, ctx: UpdateContext) -> Choices:
        labels = {str(hour): f"{hour:02}:00" for hour in range(24)}
        hour = self._wish.of(ctx).hour
        return Choices(
            labels | {_OFF: ctx.t.plain("choice-names", name="off")},
            _OFF if hour is None else str(hour),
            note=ctx.t("reminder-zone", zone=ctx.chat.time_zone),
        )

    async def choose(self, ctx: UpdateContext, choice: str) -> None:
        hour = None if choice == _OFF else int(choice)
        ctx.keep_language()
        self._wish.store(ctx, replace(self._wish.of(ctx), hour=hour, unanswered=0))
        await self.wait_for_next(ctx)
        if hour is None:
            await ctx.notify("reminder-off")
        else:
            await ctx.notify("reminder-on", time=f"{hour:02}:00", zone=ctx.chat.time_zone)

    def note_answer(self, ctx: PlaceContext) -> None:
        if (wish := self._wish.of(ctx)).unanswered:
            self._wish.store(ctx, replace(wish, unanswered=0))

    async def wait_for_next(self, ctx: PlaceContext) -> None:
        hour, chat = self._wish.of(ctx).hour, await ctx.at(Place(ctx.chat.id))
        if hour is None:
            await self.timer.cancel(chat)
        else:
            due_at = Schedule(hour=hour).next_slot(ctx.now, ctx.zone)
            await self.timer.set(chat, due_at, Due(due_at))

    async def _tap(self, ctx: UpdateContext) -> None:
        if not ctx.place.is_private:
            raise NotPossible("button-expired")
        if ctx.args == [_OFF]:
            await self.choose(ctx, _OFF)
        else:
            await ctx.reply("settings", await self.view(ctx))

    async def _remind(self, ctx: PlaceContext, due: Due) -> None:
        t, wish, today = ctx.t, self._wish.of(ctx), str(day_of(due.at, ctx.zone))
        ctx.stale_at = due.at + _WORTH_SENDING_SECONDS
        is_wanted = ctx.now <= ctx.stale_at and today != wish.sent_on
        if not await ctx.can_reach(ctx.chat.id):
            wish.hour = None
        elif is_wanted and (nudge := await self.nudge(ctx, today)):
            wish.unanswered, wish.sent_on = wish.unanswered + 1, today
            stop = button(t.plain("button-reminder-stop"), self.button_name, _OFF)
            view = View(nudge.text, [*nudge.keyboard, [stop]])
            if wish.unanswered >= _MOST_UNANSWERED:
                wish.hour, view = (
                    None,
                    View(lines([nudge.text, t("reminder-last")]), nudge.keyboard),
                )
            await ctx.reply(self.name, view)
        self._wish.store(ctx, wish)
        await self.wait_for_next(ctx)
