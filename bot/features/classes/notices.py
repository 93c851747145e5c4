"""Telling pupils of homework, a few at a time, and reminding each once."""

from dataclasses import dataclass
from datetime import date, time, timedelta

from bot.base.zones import zone_named
from bot.features.classes.roll import heading
from bot.features.classes.work import Work, find
from bot.play.context import PlaceContext
from bot.play.runs.mode import continue_button
from bot.play.timers import Timer
from bot.views.courses import lesson_payload
from bot.views.view import View, lines
from game.schedule import FIRST_HOUR, LAST_HOUR, moment
from storage.classes.rolls import Member, Role, SchoolClass
from storage.games.runs import NOWHERE
from storage.place import Place

_PUPILS_A_SLICE = 10
_REMINDER_HOUR = 16
_SHORTEST_GAP_SECONDS = 60 * 60  # between a notice and its reminder


@dataclass
class Announcement:
    token: str
    message: str
    after: int = 0  # the id of the last pupil who has been told

    @property
    def subject(self) -> str:
        """A message replaces one about the same homework that is still going round."""
        return self.token + "/quietly" * (not self.message)


@dataclass
class Reminder:
    token: str
    due_day: str


async def announce(ctx: PlaceContext, token: str, message: str) -> None:
    """Tell the class. With no message, only their reminders are set again."""
    news = Announcement(token, message)
    await ANNOUNCE.set(await ctx.at(NOWHERE), ctx.now, news, news.subject)


async def _announce_to_some(ctx: PlaceContext, news: Announcement) -> None:
    work = await find(ctx, news.token)
    if not (work and (school_class := await ctx.tx.classes.get(work.assignment.class_id))):
        return
    members = ctx.tx.members
    some = await members.of_class(
        school_class.id, Role.PUPIL, after=news.after, limit=_PUPILS_A_SLICE
    )
    await ctx.tx.chats.preload(pupil.player_id for pupil in some)
    for pupil in some:
        home = await ctx.notice_at(Place(pupil.player_id))
        await tell(home, school_class, pupil, work, news.message)
        news.after = pupil.player_id
    if len(some) == _PUPILS_A_SLICE:
        await ANNOUNCE.set(ctx, ctx.now, news, news.subject)
    elif work.assignment.is_withdrawn and news.message:
        await ctx.tx.assignments.remove(news.token)


async def tell(
    home: PlaceContext, school_class: SchoolClass, pupil: Member, work: Work, message: str
) -> None:
    """Tell one pupil, unless they have muted the class, and set their reminder."""
    if message:
        await _send(home, school_class, pupil, work, message)
    due_at, token = _on_the_eve(home, work, _REMINDER_HOUR), work.run.token
    if due_at > home.now + _SHORTEST_GAP_SECONDS and work.is_playable:
        await REMIND.set(home, due_at, Reminder(token, work.assignment.due_day), token)


async def _send(
    home: PlaceContext, school_class: SchoolClass, pupil: Member, work: Work, message: str
) -> None:
    runner = await home.tx.runners.find(work.run.token, pupil.player_id)
    is_spared = pupil.is_muted or pupil.player_id in home.services.banned
    if is_spared or not work.is_for(pupil) or work.mark_of(runner).is_finished:
        return
    t, rules = home.t, work.run.details
    text = lines([heading(school_class) + " · " + t(message), work.describe(t)])
    if not rules.list_id and work.is_playable and rules.language != t.language:
        number = int("".join(filter(str.isdigit, rules.options)) or 0)
        link = home.link(lesson_payload(rules.language, rules.chosen_category, number))
        text = lines([text, t("homework-study", link=link)])
    start = [[continue_button(t, work.run, "button-homework")]] * work.is_playable
    await home.reply(f"homework-{work.run.token}", View(text, start, people=work.people))


def _on_the_eve(home: PlaceContext, work: Work, hour: int) -> float:
    """Go by the pupil's own zone, or the teacher's if they have set none."""
    zone = zone_named(work.assignment.zone) if home.chat.time_zone == "UTC" else home.zone
    eve = date.fromisoformat(work.assignment.due_day) - timedelta(days=1)
    return moment(eve, time(hour), zone)


async def _remind(home: PlaceContext, reminder: Reminder) -> None:
    work = await find(home, reminder.token)
    if not (work and work.is_playable and work.assignment.due_day == reminder.due_day):
        return
    school_class = await home.tx.classes.get(work.assignment.class_id)
    pupil = await home.tx.members.get(work.assignment.class_id, home.chat.id)
    home.stale_at = _on_the_eve(home, work, LAST_HOUR)
    if not (school_class and pupil and pupil.role == Role.PUPIL) or school_class.is_archived:
        return
    # To one who has blocked the bot, it would replace the notice that waits, and then go stale.
    is_worth_sending = home.now <= home.stale_at and await home.can_reach(home.chat.id)
    if home.now < _on_the_eve(home, work, FIRST_HOUR):  # they have changed their zone
        await REMIND.set(home, _on_the_eve(home, work, _REMINDER_HOUR), reminder, reminder.token)
    elif is_worth_sending:
        await _send(home, school_class, pupil, work, "homework-reminder")


ANNOUNCE = Timer("homework-news", Announcement, _announce_to_some)
REMIND = Timer("homework-reminder", Reminder, _remind)
