"""A teacher's screens for a class, its link and its people."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from bot.features.classes import joining, results
from bot.features.classes.roll import (
    MOST_CLASSES,
    MOST_TEACHERS,
    back_row,
    class_button,
    class_of,
    heading,
    names_of,
    page_of,
    teachers_of,
)
from bot.features.classes.work import load
from bot.play.not_possible import NotPossible
from bot.play.tokens import new_token
from bot.routing import dialogues
from bot.routing.context import UpdateContext
from bot.routing.routes import Question
from bot.views.names import tidy_title, user_text
from bot.views.questions import QuestionTexts
from bot.views.view import (
    Button,
    View,
    id_in,
    in_rows,
    joined,
    lines,
    paragraphs,
    share_button,
)
from storage.classes.rolls import Member, Role, SchoolClass
from storage.db.typed_json import from_json
from storage.place import Place

PUPILS_LINK, TEACHERS_LINK = "k", "j"
REAL_NAME = Question(
    "real-name", QuestionTexts("pupil-name-ask", "list-name-waiting", "pupil-name-timed-out")
)
_LATEST_SHOWN = 3
_TEACHERS_LINK_SECONDS = 7 * 24 * 60 * 60


@dataclass
class WhichMember:
    class_id: int
    player_id: int


async def create(ctx: UpdateContext, name: str) -> SchoolClass:
    if len(await ctx.tx.classes.of_player(ctx.person.id, Role.TEACHER)) >= MOST_CLASSES:
        raise NotPossible("class-limit", limit=MOST_CLASSES)
    new = SchoolClass(
        id=dialogues.new_id(), name=name, token=new_token(PUPILS_LINK), used_at=ctx.now
    )
    await ctx.tx.classes.save(new)
    await joining.add_teacher(ctx, new)
    return new


async def screen(ctx: UpdateContext, school_class: SchoolClass) -> View:
    t, link = ctx.t, ctx.link(school_class.token)
    pupils = await ctx.tx.members.of_class(school_class.id, Role.PUPIL)
    latest = (await ctx.tx.assignments.of_class(school_class.id))[-_LATEST_SHOWN:]
    works = list(filter(None, [await load(ctx, each) for each in latest]))
    is_active = not school_class.is_archived
    way_in = t("class-link", link=link) if school_class.is_open else t("class-link-is-closed")
    text = paragraphs(
        heading(school_class) + " · " + t("class-size", count=len(pupils)),
        way_in if is_active else t("class-is-archived"),
        lines(work.describe(t) for work in works),
    )
    key, share = (
        _keys(ctx, school_class),
        share_button(t.plain("button-share"), link, school_class.name),
    )
    rows = [
        [key("button-assign", "assign")] * is_active + [key("button-results", "results")],
        [key("button-pupils", "pupils"), key("button-mark-book", "book")],
        [share] * (is_active and school_class.is_open) + [key("button-more", "more")],
    ]
    return View(text, rows, people={id_ for work in works for id_ in work.people})


async def more(ctx: UpdateContext, school_class: SchoolClass) -> View:
    key, has_room = (
        _keys(ctx, school_class),
        len(await teachers_of(ctx, school_class.id)) < MOST_TEACHERS,
    )
    link = (
        key("button-close-link", "close")
        if school_class.is_open
        else key("button-open-link", "open")
    )
    shelf = (
        key("button-unarchive", "unarchive")
        if school_class.is_archived
        else key("button-archive", "archive")
    )
    rows = [
        [link, key("button-renew-link", "renew")],
        *[[key("button-add-teacher", "teacher")]] * has_room,
        [shelf, key("button-delete-class", "delete")],
        back_row(ctx, school_class.id),
    ]
    return View(paragraphs(heading(school_class), ctx.t("class-kept")), rows)


async def confirm(
    ctx: UpdateContext, school_class: SchoolClass, question: str, label: str, *data: object
) -> View:
    yes = class_button(ctx.t.plain(label), str(data[0]), school_class.id, *data[1:], style="danger")
    return View(
        lines([heading(school_class), ctx.t(question)]), [[yes], back_row(ctx, school_class.id)]
    )


async def renew_link(ctx: UpdateContext, school_class: SchoolClass, old_token: str) -> None:
    if old_token == school_class.token:  # or the tap has come twice
        school_class.token, school_class.is_open = new_token(PUPILS_LINK), True
        await ctx.tx.members.remove(class_id=school_class.id, role=Role.REMOVED)


async def teachers_link(ctx: UpdateContext, school_class: SchoolClass) -> View:
    if not await ctx.tx.recent_facts.has(("teacher", school_class.teacher_token), ctx.now):
        school_class.teacher_token = new_token(TEACHERS_LINK)
        await ctx.tx.classes.save(school_class)
    await ctx.tx.recent_facts.put(
        ("teacher", school_class.teacher_token), ctx.now + _TEACHERS_LINK_SECONDS
    )
    text = ctx.t("class-teachers-link", link=ctx.link(school_class.teacher_token))
    return View(paragraphs(heading(school_class), text), [back_row(ctx, school_class.id)])


async def people(ctx: UpdateContext, school_class: SchoolClass, start: str = "") -> View:
    teachers = {
        id_: f"🎓 {name}" for id_, name in (await teachers_of(ctx, school_class.id)).items()
    }
    pupils = await ctx.tx.members.of_class(school_class.id, Role.PUPIL)
    everyone = list((teachers | names_of(pupils)).items())
    page, turns = page_of(len(everyone), start, "pupils", school_class.id)
    await ctx.tx.chats.preload(id_ for id_, _ in everyone[page])
    keys = [
        class_button("🚫 " * (not await ctx.can_reach(id_)) + name, "member", school_class.id, id_)
        for id_, name in everyone[page]
    ]
    title = heading(school_class) + " · " + ctx.t("class-size", count=len(pupils))
    rows = [*in_rows(keys, 2), [*back_row(ctx, school_class.id), *turns]]
    return View(lines([title, ctx.t("pupils-how")]), rows, people=dict(everyone[page]))


async def act_on_member(
    ctx: UpdateContext, school_class: SchoolClass, me: Member, action: str, whom: str
) -> View | None:
    """Return what the tapped message becomes, if it changes."""
    t, member = ctx.t, await _member(ctx, school_class.id, id_in(whom))
    name, is_pupil = member.real_name or member.name, member.role == Role.PUPIL
    is_last_teacher = not is_pupil and len(await teachers_of(ctx, school_class.id)) == 1
    # A second teacher cannot put out the first.
    may_remove = is_pupil or (member.joined_at >= me.joined_at and not is_last_teacher)
    if action == "name":
        await dialogues.ask_about(
            ctx, REAL_NAME, name, WhichMember(member.class_id, member.player_id)
        )
        return None
    if action == "remove!" and may_remove:
        await _remove(ctx, school_class, member)
        return await (joining.overview(ctx) if member == me else people(ctx, school_class))
    about = [user_text(name), user_text(member.name) if member.real_name else None]
    about.append(None if await ctx.can_reach(member.player_id) else t("mark-not-reachable"))
    keys = [class_button(t.plain("button-real-name"), "name", school_class.id, whom)]
    keys += [
        class_button(t.plain("button-remove-member"), "remove", school_class.id, whom)
    ] * may_remove
    question = None
    if action == "remove" and may_remove:
        question = t("pupil-remove-ask" if is_pupil else "teacher-remove-ask")
        keys = [
            class_button(
                t.plain("button-remove-member"), "remove!", school_class.id, whom, style="danger"
            )
        ]
    text = lines([heading(school_class), joined(" · ", about), question])
    return View(text, [keys, back_row(ctx, school_class.id, "pupils")], people=[member.player_id])


async def take_real_name(ctx: UpdateContext) -> None:
    dialogue = await dialogues.current_dialogue(ctx)
    which = from_json(WhichMember, dialogue.state)
    await dialogues.close_softly(ctx, dialogue)
    school_class, _ = await class_of(ctx, which.class_id, Role.TEACHER)
    member = await _member(ctx, which.class_id, which.player_id)
    await ctx.tx.members.save(replace(member, real_name=tidy_title(ctx.message.text or "")))
    await ctx.reply("class", await people(ctx, school_class))


async def _member(ctx: UpdateContext, class_id: int, player_id: int) -> Member:
    member = await ctx.tx.members.get(class_id, player_id)
    if member is None or member.role not in (Role.PUPIL, Role.TEACHER):
        raise NotPossible("pupil-gone")
    return member


async def _remove(ctx: UpdateContext, school_class: SchoolClass, member: Member) -> None:
    ids = {"class_id": school_class.id, "player_id": member.player_id}
    if member.role == Role.TEACHER:
        await ctx.tx.members.remove(**ids)
    else:
        await results.stop_waiting_for(ctx.tx, member.player_id)
        await ctx.tx.members.save(
            Member(
                class_id=school_class.id,
                player_id=member.player_id,
                role=Role.REMOVED,
                joined_at=ctx.now,
                left_at=ctx.now,
            )
        )
        await ctx.tx.assignments.remove_marks(**ids)
    if member.player_id != ctx.person.id:
        home = await ctx.notice_at(Place(member.player_id))
        await home.tell("class-removed", name=user_text(school_class.name))


def _keys(ctx: UpdateContext, school_class: SchoolClass) -> Callable[[str, str], Button]:
    return lambda label, action: class_button(ctx.t.plain(label), action, school_class.id)
