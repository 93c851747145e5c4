"""Inline mode offers a game wherever the bot's name is typed. The game starts at the first tap."""

from dataclasses import replace
from typing import Any

from bot.play.chat_settings import word_language
from bot.play.options import OWN_LIST, Options
from bot.routing.context import UpdateContext
from bot.routing.feature import Feature
from bot.routing.routes import InlineQuery
from bot.views.board import PLAY_BUTTON, POSTERS_LANGUAGE
from bot.views.view import button


async def offer_games(ctx: UpdateContext) -> None:
    assert ctx.update.inline_query
    vocabulary = ctx.services.vocabulary
    # The query is still being typed, so what is no option yet is passed over.
    typed = vocabulary.parse(
        filter(vocabulary.meaning, vocabulary.grouped(ctx.update.inline_query.query.split()))
    )
    language = typed.language or word_language(ctx)
    categories = ctx.services.lexicon.categories(language)
    if typed.category == OWN_LIST or typed.category not in categories:
        typed = replace(typed, category=None)
    variants = [name for name, option in ctx.registry.play_options.items() if option.inline]
    offers = [Options(language=language, variant=name) for name in variants]
    if typed.variant in variants:
        offers = [Options(language=language, variant=typed.variant)]
    else:
        offers.insert(0, replace(typed, language=language, variant=None))
    results = [_article(ctx, options) for options in offers]
    ctx.response.update(results=results, cache_time=0, is_personal=True)


def _article(ctx: UpdateContext, options: Options) -> dict[str, Any]:
    t, title = ctx.t, ctx.services.vocabulary.title
    chosen = (title(t, kind, value) for kind, value in options.chosen.items() if kind != "language")
    arguments = [*options.as_words(), POSTERS_LANGUAGE + t.language]
    play = button(t.plain("button-play"), PLAY_BUTTON, *arguments, style="primary")
    return {
        "type": "article",
        "id": options.variant or "plain",
        "title": " · ".join([t.plain("inline-title"), *chosen]),
        "description": t.plain("inline-description"),
        "input_message_content": {"message_text": str(t("inline-message")), "parse_mode": "HTML"},
        "reply_markup": {"inline_keyboard": [[play]]},
    }


FEATURE = Feature(routes=[InlineQuery(offer_games)])
