from markupsafe import Markup

from bot.base.i18n import Translator

CROWN = "👑"

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def medal(place: int) -> str:
    return _MEDALS.get(place, f"{place}.")


def and_others(t: Translator, count: int) -> Markup | None:
    """Return the last line of a list that leaves out `count` players, if it leaves out any."""
    return t("credit-others", count=count) if count else None
