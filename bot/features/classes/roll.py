"""Who may see a class, and what its people and buttons are called."""

from collections import Counter
from collections.abc import Iterable

from markupsafe import Markup

from bot.play.context import PlaceContext
from bot.play.not_possible import NotPossible
from bot.routing.context import UpdateContext
from bot.views.names import tell_apart, user_text
from bot.views.view import Button, button, joined, numbers
from bot.views.word_lists import CLASS_BUTTON
from game.text import unaccented
from storage.classes.rolls import Member, Role, SchoolClass

MOST_CLASSES = 20  # that one person teaches, or is a pupil in
MOST_PUPILS = 200
MOST_TEACHERS = 2
KEPT_SECONDS = 365 * 24 * 60 * 60  # homework, after it is due
_ROWS_A_PAGE = 40  # Telegram allows a message 100 buttons, and about as many bold names


async def class_of(ctx: UpdateContext, class_id: int, role: Role) -> tuple[SchoolClass, Member]:
    """Refuse a class that the player has not this role in just as one that does not exist."""
    member = await ctx.tx.members.get(class_id, ctx.person.id)
    school_class = await ctx.tx.classes.get(class_id)
    if not (school_class and member and member.role == role):
        raise NotPossible("class-gone")
    return school_class, member


def check_active(school_class: SchoolClass) -> None:
    if school_class.is_archived:
        raise NotPossible("class-is-archived")


def names_of(members: Iterable[Member]) -> dict[int, str]:
    """Name the members, in the order of their names."""
    every = list(members)
    names = tell_apart({m.player_id: (m.name, m.tag) for m in every if not m.real_name})
    uses = Counter([*names.values(), *(member.real_name for member in every)])
    for member in (each for each in every if each.real_name):
        names[member.player_id] = member.real_name + f" ({member.name})" * (
            uses[member.real_name] > 1
        )
    return dict(sorted(names.items(), key=lambda pair: (unaccented(pair[1]), pair[0])))


async def teachers_of(ctx: PlaceContext, class_id: int) -> dict[int, str]:
    return names_of(await ctx.tx.members.of_class(class_id, Role.TEACHER))


def listed(names: Iterable[str]) -> Markup:
    return joined(", ", map(user_text, names))


def heading(school_class: SchoolClass) -> Markup:
    return "🏫 " + user_text(school_class.name)


def class_button(
    label: str, action: str, class_id: int, *more: object, style: str | None = None
) -> Button:
    return button(label, CLASS_BUTTON, action, class_id, *more, style=style)


def back_row(ctx: PlaceContext, class_id: int, action: str = "show", *more: object) -> list[Button]:
    return [class_button(ctx.t.plain("button-back"), action, class_id, *more)]


def page_of(
    count: int, start: str, action: str, class_id: int, *more: object
) -> tuple[slice, list[Button]]:
    """Return the rows of the page that begins at `start`, and the buttons to its neighbours."""
    first = next((at for at in numbers([start]) if 0 <= at < count), 0)
    turns = {"‹": first - _ROWS_A_PAGE, "›": first + _ROWS_A_PAGE}
    keys = [
        class_button(k, action, class_id, *more, at) for k, at in turns.items() if 0 <= at < count
    ]
    return slice(first, first + _ROWS_A_PAGE), keys
