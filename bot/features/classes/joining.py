"""The links into a class, and what its pupils can see and do."""

from collections import Counter
from dataclasses import replace

from bot.features.classes import notices, results
from bot.features.classes.roll import (
    KEPT_SECONDS,
    MOST_CLASSES,
    MOST_PUPILS,
    MOST_TEACHERS,
    class_button,
    heading,
    listed,
    teachers_of,
)
from bot.features.classes.work import Work, had_a_try, load, title
from bot.play.not_possible import NotPossible
from bot.play.runs.mode import CONTINUE_BUTTON
from bot.routing.context import UpdateContext
from bot.views.names import user_text
from bot.views.ranks import and_others
from bot.views.view import View, button, lines, paragraphs
from bot.views.word_lists import CLASS_BUTTON
from storage.classes.assignments import Assignment
from storage.classes.rolls import Member, Role, SchoolClass
from storage.place import Place

_MOST_SHOWN = 15
_TELL_AGAIN_SECONDS = 24 * 60 * 60


async def overview(ctx: UpdateContext) -> View:
    """Show a player's classes, and the homework that they have yet to finish."""
    t, me = ctx.t, ctx.person.id
    taught, attended = [await ctx.tx.classes.of_player(me, r) for r in (Role.TEACHER, Role.PUPIL)]
    owed = await ctx.tx.assignments.owed_by(me)
    owed.sort(key=lambda each: (each.due_at < ctx.now, abs(each.due_at - ctx.now)))
    to_do = [work for each in owed[:_MOST_SHOWN] if (work := await _left_to_do(ctx, each))]
    unshown = Counter(each.class_id for each in owed[_MOST_SHOWN:])
    keys = [[button(f"▶ {title(t, w.run.details)}", CONTINUE_BUTTON, w.run.token)] for w in to_do]
    parts, people = [], set[int]()
    for each in attended:
        teachers, member = await teachers_of(ctx, each.id), await ctx.tx.members.get(each.id, me)
        theirs = [work.describe(t) for work in to_do if work.assignment.class_id == each.id]
        theirs += filter(None, [and_others(t, unshown[each.id])])
        parts.append(
            lines(
                [
                    heading(each) + " · " + listed(teachers.values()),
                    *(theirs or [t("homework-nothing")]),
                ]
            )
        )
        people |= teachers.keys()
        label, action = (
            ("button-unmute", "unmute") if member and member.is_muted else ("button-mute", "mute")
        )
        which = f" {each.name}" * (len(attended) > 1)
        keys.append(
            [
                class_button(t.plain(label) + which, action, each.id),
                class_button(t.plain("button-leave") + which, "leave", each.id),
            ]
        )
    keys += [
        [class_button(("📦 " if c.is_archived else "🏫 ") + c.name, "show", c.id)] for c in taught
    ]
    how = t("class-how") if taught or not attended else None
    return View(paragraphs(t("class-yours") if taught else None, *parts, how), keys, people=people)


async def _left_to_do(ctx: UpdateContext, assignment: Assignment) -> Work | None:
    work, runner = (
        await load(ctx, assignment),
        await ctx.tx.runners.find(assignment.token, ctx.person.id),
    )
    return work if work and work.is_playable and not work.mark_of(runner).is_finished else None


async def join(ctx: UpdateContext, school_class: SchoolClass, member: Member | None) -> None:
    t, me = ctx.t, ctx.person
    if (
        not school_class.is_open
        or school_class.is_archived
        or (member and member.role == Role.REMOVED)
    ):
        raise NotPossible("class-link-closed")
    if len(await ctx.tx.members.of_class(school_class.id, Role.PUPIL)) >= MOST_PUPILS:
        await _refuse_and_tell_teachers(
            ctx, school_class, "class-full", "class-full-teacher", MOST_PUPILS
        )
    if len(await ctx.tx.classes.of_player(me.id, Role.PUPIL)) >= MOST_CLASSES:
        await _refuse_and_tell_teachers(
            ctx, school_class, "class-too-many", "class-too-many-teacher", MOST_CLASSES
        )
    member = member or Member(class_id=school_class.id, player_id=me.id, role="", joined_at=ctx.now)
    member = replace(member, role=Role.PUPIL, name=me.name, tag=me.tag, left_at=None)
    await ctx.tx.members.save(member)
    ctx.keep_language()
    teachers = await teachers_of(ctx, school_class.id)
    text = t("class-joined", name=user_text(school_class.name), teachers=listed(teachers.values()))
    await ctx.reply("class-joined", View(text, people=teachers))
    ahead = [a for a in await ctx.tx.assignments.of_class(school_class.id) if a.due_at > ctx.now]
    for number, assignment in enumerate(sorted(ahead, key=lambda each: each.due_at)):
        if work := await _left_to_do(ctx, assignment):
            await notices.tell(
                ctx, school_class, member, work, "homework-new" * (number < _MOST_SHOWN)
            )
            await _wait_for_newcomer(ctx, assignment)


async def _wait_for_newcomer(ctx: UpdateContext, assignment: Assignment) -> None:
    if await ctx.tx.recent_facts.has(fact := had_a_try(assignment.token, ctx.person.id), ctx.now):
        await ctx.tx.recent_facts.put(fact, assignment.due_at + KEPT_SECONDS)
    if assignment.is_reported:  # everybody else had finished
        await results.report_when_due(ctx, replace(assignment, is_reported=False))


async def join_as_teacher(
    ctx: UpdateContext, school_class: SchoolClass, member: Member | None
) -> None:
    me, teachers = ctx.person, await teachers_of(ctx, school_class.id)
    is_fresh = await ctx.tx.recent_facts.has(("teacher", school_class.teacher_token), ctx.acted_at)
    if not is_fresh or len(teachers) >= MOST_TEACHERS:
        raise NotPossible("class-link-closed")
    if member:
        raise NotPossible("class-not-for-pupils")
    if len(await ctx.tx.classes.of_player(me.id, Role.TEACHER)) >= MOST_CLASSES:
        raise NotPossible("class-limit", limit=MOST_CLASSES)
    await ctx.tx.classes.save(replace(school_class, teacher_token=""))
    await add_teacher(ctx, school_class)
    for id_ in teachers:
        home = await ctx.notice_at(Place(id_))
        text = lines([heading(school_class), home.t("class-new-teacher", name=user_text(me.name))])
        await home.reply(f"class-teacher-{school_class.id}", View(text, people=[me.id]))


async def add_teacher(ctx: UpdateContext, school_class: SchoolClass) -> None:
    me = ctx.person
    ctx.keep_language()
    await ctx.tx.members.save(
        Member(
            class_id=school_class.id,
            player_id=me.id,
            role=Role.TEACHER,
            name=me.name,
            tag=me.tag,
            joined_at=ctx.now,
        )
    )


async def act(ctx: UpdateContext, school_class: SchoolClass, pupil: Member, action: str) -> View:
    t = ctx.t
    if action == "leave":
        yes = class_button(t.plain("button-leave"), "leave!", school_class.id, style="danger")
        no = button(t.plain("button-back"), CLASS_BUTTON)
        return View(t("class-leave-ask", name=user_text(school_class.name)), [[yes], [no]])
    if action == "leave!":
        await results.stop_waiting_for(ctx.tx, pupil.player_id)
        await ctx.tx.members.save(replace(pupil, role=Role.LEFT, left_at=ctx.now))
        return View(t("class-left", name=user_text(school_class.name)))
    await ctx.tx.members.save(replace(pupil, is_muted=action == "mute"))
    await ctx.notify("class-muted" if action == "mute" else "class-unmuted")
    return await overview(ctx)


async def _refuse_and_tell_teachers(
    ctx: UpdateContext, school_class: SchoolClass, why: str, to_teachers: str, limit: int
) -> None:
    if await ctx.tx.recent_facts.claim((why, school_class.id), ctx.now, _TELL_AGAIN_SECONDS):
        for id_ in await teachers_of(ctx, school_class.id):
            home = await ctx.notice_at(Place(id_))
            text = lines([heading(school_class), home.t(to_teachers, limit=limit)])
            await home.reply(f"{why}-{school_class.id}", View(text))
    raise NotPossible(why, limit=limit)
