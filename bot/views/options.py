from collections.abc import Iterable, Sequence

from markupsafe import Markup

from bot.i18n import Translator
from bot.options import UnknownOption
from bot.views.names import inert, tidy_name
from bot.views.view import lines, paragraphs
from game import Difficulty, languages


def list_options(t: Translator, unknown: UnknownOption, categories: Sequence[str]) -> Markup:
    def named(kind: str, values: Iterable[str]) -> str:
        return ", ".join(t.plain(f"{kind}-{value}").lower() for value in values)

    choices = [
        t("options-categories", choices=named("category", categories)) if categories else None,
        t("options-difficulties", choices=named("difficulty", Difficulty)),
        t("options-languages", choices=", ".join(languages())),
        t("options-variants", choices=named("variant", ["evil"])),
    ]
    return paragraphs(t("options-unknown", option=inert(tidy_name(unknown.option))), lines(choices))
