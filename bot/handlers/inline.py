"""Offering a game in any chat, where the bot's name is typed. It starts at the first tap."""

from dataclasses import replace
from typing import Any

from bot.intake.routing import Routes
from bot.options import OWN_LIST, Options, option_named, parse_options
from bot.turn import Turn
from bot.views.board import PLAY_BUTTON
from bot.views.view import button


async def offer_games(turn: Turn) -> None:
    assert turn.update.inline_query
    # The query is still being typed, so what is no option yet is passed over.
    typed = parse_options(filter(option_named, turn.update.inline_query.query.split()))
    language = typed.language or turn.language
    if typed.category == OWN_LIST or typed.category not in turn.services.lexicon.categories(
        language
    ):
        typed = replace(typed, category=None)
    offers = [replace(typed, language=language), Options(language=language, variant="evil")]
    results = [_article(turn, options) for options in offers[bool(typed.variant) :]]
    turn.response.update(results=results, cache_time=0, is_personal=True)


def _article(turn: Turn, options: Options) -> dict[str, Any]:
    t = turn.t
    chosen = (f"{k}-{v}" for k, v in vars(options).items() if v and k != "language")
    play = button(t.plain("button-play"), PLAY_BUTTON, *options.as_words(), style="primary")
    return {
        "type": "article",
        "id": options.variant or "classic",
        "title": " · ".join([t.plain("inline-title"), *map(t.plain, chosen)]),
        "description": t.plain("inline-description"),
        "input_message_content": {"message_text": str(t("inline-message")), "parse_mode": "HTML"},
        "reply_markup": {"inline_keyboard": [[play]]},
    }


def setup(routes: Routes) -> None:
    routes.inline_query(offer_games)
