"""/play: a word from the pack, or from the list that stands in for it."""

from bot.base.i18n import supported_language
from bot.play.chat_settings import Where
from bot.play.context import PlaceContext
from bot.play.mode import mode_of
from bot.play.not_possible import NotPossible
from bot.play.paused_games import unpause_game
from bot.play.starting import DealtMode
from bot.play.word_choice import read_options
from bot.routing.context import UpdateContext
from bot.routing.feature import Feature, MenuEntry
from bot.routing.launching import RESUME_BUTTON, finished_game, launch, resume, resume_any
from bot.routing.routes import Command, Tap
from bot.views.board import (
    AGAIN_BUTTON,
    CHANGE_BUTTON,
    PLAY_BUTTON,
    POSTERS_LANGUAGE,
    UNPAUSE_BUTTON,
)
from bot.views.view import Button, button
from storage.games.records import GameRecord


class Classic(DealtMode):
    name = "classic"

    def final_buttons(self, ctx: PlaceContext, record: GameRecord) -> list[Button]:
        change = button(
            ctx.board_translator(record).plain("button-change"), CHANGE_BUTTON, record.id
        )
        # An inline message has no chat that the choices could be sent to.
        has_choices = ctx.services.lexicon.is_built_in and not record.place.inline_id
        return [*super().final_buttons(ctx, record), *[change] * has_choices]


CLASSIC = Classic()


async def play(ctx: UpdateContext) -> None:
    words = [word for word in ctx.args if not word.startswith(POSTERS_LANGUAGE)]
    if (ctx.place.inline_id or not words) and await resume_any(ctx):
        return
    options = await read_options(ctx, words)
    if ctx.place.inline_id:
        posters = ctx.args[-1].removeprefix(POSTERS_LANGUAGE) if ctx.args else None
        ctx.visitor_language = supported_language(posters) or options.language
    mode = ctx.registry.play_options[options.variant].mode if options.variant else CLASSIC
    await launch(ctx, mode, options.as_words())


async def play_again(ctx: UpdateContext) -> None:
    if await resume_any(ctx):
        return
    previous = await finished_game(ctx)
    if previous and ctx.place.inline_id:
        ctx.visitor_language = previous.details.locale
    if previous and (mode := mode_of(ctx, previous)).can_repeat:
        options = ctx.services.vocabulary.parse(previous.details.options)
        await launch(ctx, mode, options.as_words(only=mode.takes))
    else:
        await launch(ctx, CLASSIC)


async def take_up(ctx: UpdateContext) -> None:
    """Bring back the paused game that the button names."""
    running = await ctx.running()
    for record in filter(None, [running, *await ctx.tx.paused_games.at(ctx.place)]):
        if ctx.args == [str(record.id)]:
            await (resume(ctx) if record is running else unpause_game(ctx, record))
            return
    raise NotPossible("game-over")


FEATURE = Feature(
    modes=[CLASSIC],
    menu=[MenuEntry("play", "command-play", 10, is_basic=True, in_menu=Where.ANYWHERE)],
    routes=[
        Command("play", play),
        Tap(RESUME_BUTTON, resume, inline=True),
        Tap(UNPAUSE_BUTTON, take_up),
        Tap(PLAY_BUTTON, play, inline=True),
        Tap(AGAIN_BUTTON, play_again, inline=True),
    ],
)
