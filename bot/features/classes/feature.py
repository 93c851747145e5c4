"""/class, its links and its buttons. Each button names a class, and is checked against its roll."""

from bot.features.classes import (
    assigning,
    forgetting,
    joining,
    managing,
    mark_book,
    notices,
    results,
)
from bot.features.classes.homework import HOMEWORK, RETRY
from bot.features.classes.roll import class_of, teachers_of
from bot.play.chat_settings import Where
from bot.play.not_possible import NotPossible
from bot.play.tokens import token_pattern
from bot.routing.context import UpdateContext
from bot.routing.conversations import refusing
from bot.routing.feature import Feature, MenuEntry
from bot.routing.routes import GROUP, PRIVATE, Command, Link, Message, Tap
from bot.views.names import tidy_title
from bot.views.view import View, id_in
from bot.views.word_lists import CLASS_BUTTON
from game.text import normalize
from storage.classes.rolls import Role, SchoolClass

_PUPILS_ACTIONS = ("mute", "unmute", "leave", "leave!")
_ON_A_MEMBER = ("member", "name", "remove", "remove!")


async def class_command(ctx: UpdateContext) -> None:
    name = tidy_title(" ".join(ctx.args))
    if not name:
        await ctx.reply("class", await joining.overview(ctx))
    elif (taught := await _named(ctx, name, Role.TEACHER)) or not await _named(
        ctx, name, Role.PUPIL
    ):
        await ctx.reply(
            "class", await managing.screen(ctx, taught or await managing.create(ctx, name))
        )
    else:
        await ctx.reply("class", await joining.overview(ctx))


async def _named(ctx: UpdateContext, name: str, role: Role) -> SchoolClass | None:
    def key(text: str) -> str:
        return normalize(text).replace(" ", "")

    theirs = await ctx.tx.classes.of_player(ctx.person.id, role)
    return next((each for each in theirs if key(each.name) == key(name)), None)


async def open_link(ctx: UpdateContext) -> None:
    school_class = await ctx.tx.classes.by_token(ctx.args[0])
    if not school_class or set(await teachers_of(ctx, school_class.id)) <= ctx.services.banned:
        raise NotPossible("class-link-closed")
    member = await ctx.tx.members.get(school_class.id, ctx.person.id)
    if member and member.role == Role.TEACHER:
        await ctx.reply("class", await managing.screen(ctx, school_class))
    elif ctx.args[0] == school_class.teacher_token:
        await joining.join_as_teacher(ctx, school_class, member)
        await ctx.reply("class", await managing.screen(ctx, school_class))
    elif member and member.role == Role.PUPIL:
        await ctx.reply("class", await joining.overview(ctx))
    else:
        await joining.join(ctx, school_class, member)


async def tap(ctx: UpdateContext) -> None:
    if not ctx.place.is_private:
        raise NotPossible("button-expired")
    match ctx.args:
        case ["give", _, source]:
            await ctx.reply_to_button(await assigning.which_class(ctx, source))
            return
        case [action, id_] if action in _PUPILS_ACTIONS:
            view: View | None = await joining.act(
                ctx, *await class_of(ctx, id_in(id_), Role.PUPIL), action
            )
        case [action, id_, *rest]:
            school_class, me = await class_of(ctx, id_in(id_), Role.TEACHER)
            if action in _ON_A_MEMBER:
                view = await managing.act_on_member(ctx, school_class, me, action, "".join(rest))
            else:
                view = await _on_homework(ctx, school_class, [action, *rest])
        case _:
            view = await joining.overview(ctx)
    if view:
        await ctx.reply("class", view, editing=ctx.message_id)


async def _on_homework(
    ctx: UpdateContext, school_class: SchoolClass, asked: list[str]
) -> View | None:
    match asked:
        case ["assign"]:
            return await assigning.which_words(ctx, school_class)
        case ["languages"]:
            return await assigning.which_language(ctx, school_class)
        case ["topics", language]:
            return await assigning.which_topic(ctx, school_class, language)
        case ["days", source, *start]:
            return await assigning.which_day(ctx, school_class, source, "".join(start))
        case ["due", source, day]:
            return await assigning.assign(ctx, school_class, source, day)
        case ["again", token]:
            return await assigning.assign_again(ctx, school_class, token)
        case ["withdraw", token]:
            return await assigning.ask_to_withdraw(ctx, school_class, token)
        case ["withdraw!", token]:
            await assigning.withdraw(ctx, school_class, token)
        case ["results", *which]:
            if not (every := await ctx.tx.assignments.of_class(school_class.id)):
                raise NotPossible("homework-none")
            token, *start = which or [every[-1].token]
            work = await assigning.work_of(ctx, school_class, token)
            return await results.screen(ctx, school_class, work, "".join(start))
        case ["book"]:
            await mark_book.send(ctx, school_class)
            return None
    return await _on_the_class(ctx, school_class, asked)


async def _on_the_class(ctx: UpdateContext, school_class: SchoolClass, asked: list[str]) -> View:
    match asked:
        case ["pupils", *start]:
            return await managing.people(ctx, school_class, "".join(start))
        case ["more"]:
            return await managing.more(ctx, school_class)
        case ["teacher"]:
            return await managing.teachers_link(ctx, school_class)
        case ["renew"]:
            return await managing.confirm(
                ctx,
                school_class,
                "class-renew-ask",
                "button-renew-link",
                "renew!",
                school_class.token,
            )
        case ["delete"]:
            return await managing.confirm(
                ctx, school_class, "class-delete-ask", "button-delete-class", "delete!"
            )
        case ["delete!"]:
            await forgetting.delete(ctx, school_class)
            await ctx.notify("class-deleted")
            return await joining.overview(ctx)
        case ["renew!", old_token]:
            await managing.renew_link(ctx, school_class, old_token)
        case ["open" | "close" as action]:
            school_class.is_open = action == "open"
        case ["archive" | "unarchive" as action]:
            school_class.is_archived = action == "archive"
    await ctx.tx.classes.save(school_class)
    return await managing.screen(ctx, school_class)


FEATURE = Feature(
    modes=[HOMEWORK, RETRY],
    menu=[MenuEntry("class", "command-class", 78, Where.PRIVATE, in_menu=Where.PRIVATE)],
    timers=[
        notices.ANNOUNCE,
        notices.REMIND,
        results.REPORT,
        results.LOOK_AGAIN,
        mark_book.GATHER,
        forgetting.PURGE,
    ],
    routes=[
        Command("class", class_command, PRIVATE, during_questions=True),
        Command("class", refusing("private-only"), GROUP),
        Tap(CLASS_BUTTON, tap, during_questions=True),
        Link(token_pattern(managing.PUPILS_LINK), open_link, during_questions=True),
        Link(token_pattern(managing.TEACHERS_LINK), open_link, during_questions=True),
        Message(managing.take_real_name, when=managing.REAL_NAME),
    ],
    bot_blocked=lambda ctx: results.stop_waiting_for(ctx.tx, ctx.chat.id),
    zone_changed=assigning.zone_changed,
    erasure_warning=forgetting.erasure_warning,
    player_erased=forgetting.erase_player,
    tidy=forgetting.tidy,
)
