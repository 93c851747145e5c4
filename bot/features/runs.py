"""The buttons that go on with a run of any kind."""

from bot.play.not_possible import NotPossible
from bot.play.runs.alone import RETRY_BUTTON, AloneMode
from bot.play.runs.mode import CONTINUE_BUTTON, run_mode
from bot.routing.context import UpdateContext
from bot.routing.feature import Feature
from bot.routing.launching import launch
from bot.routing.routes import Tap


async def go_on(ctx: UpdateContext) -> None:
    if not (run := await ctx.tx.runs.get(":".join(ctx.args))):
        raise NotPossible("run-over")
    await launch(ctx, run_mode(ctx, run), [run.token])


async def retry(ctx: UpdateContext) -> None:
    run = await ctx.tx.runs.get(":".join(ctx.args))
    runner = run and await ctx.tx.runners.find(run.token, ctx.chat.id)
    mode = run and run_mode(ctx, run)
    if not (run and runner and isinstance(mode, AloneMode)):
        raise NotPossible("run-over")
    await launch(ctx, mode.retried_as, [await mode.retry(ctx, ctx.person, run, runner)])


FEATURE = Feature(routes=[Tap(CONTINUE_BUTTON, go_on), Tap(RETRY_BUTTON, retry)])
