"""/play: a word from the pack, or from the list that stands in for it."""

from bot.play.mode import mode_of
from bot.play.starting import DealtMode
from bot.play.word_choice import read_options
from bot.routing.context import UpdateContext
from bot.routing.feature import Feature, MenuEntry
from bot.routing.launching import RESUME_BUTTON, finished_game, launch, resume
from bot.routing.routes import Command, State, Tap
from bot.views.board import AGAIN_BUTTON, PLAY_BUTTON


class Classic(DealtMode):
    name = "classic"


CLASSIC = Classic()


async def play(ctx: UpdateContext) -> None:
    options = await read_options(ctx, ctx.args)
    mode = ctx.registry.play_options[options.variant].mode if options.variant else CLASSIC
    await launch(ctx, mode, options.as_words())


async def play_again(ctx: UpdateContext) -> None:
    previous = await finished_game(ctx)
    if previous and mode_of(ctx, previous).can_repeat:
        await launch(ctx, mode_of(ctx, previous), previous.details.options)
    else:
        await launch(ctx, CLASSIC)


FEATURE = Feature(
    modes=[CLASSIC],
    menu=[MenuEntry("play", 10)],
    routes=[
        Command("play", play, when=State.IDLE),
        Tap(PLAY_BUTTON, play, when=State.IDLE, inline=True),
        Tap(AGAIN_BUTTON, play_again, when=State.IDLE, inline=True),
        Command("play", resume, when=State.PLAYING),
        *(
            Tap(name, resume, when=State.PLAYING, inline=True)
            for name in (PLAY_BUTTON, AGAIN_BUTTON, RESUME_BUTTON)
        ),
    ],
)
