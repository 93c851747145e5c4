"""The button that goes on with a run of any kind."""

from bot.play.refusal import Refusal
from bot.play.runs.mode import CONTINUE_BUTTON, run_mode
from bot.routing.context import UpdateContext
from bot.routing.feature import Feature
from bot.routing.launching import launch
from bot.routing.routes import Tap


async def go_on(ctx: UpdateContext) -> None:
    if not (run := await ctx.tx.runs.get(":".join(ctx.args))):
        raise Refusal("run-over")
    await launch(ctx, run_mode(ctx, run), [run.token])


FEATURE = Feature(routes=[Tap(CONTINUE_BUTTON, go_on)])
