"""Recovery from a failed handler: an apology, and a way out."""

from bot.play.broken_games import drop_broken_games, drop_game
from bot.routing.context import UpdateContext
from bot.views.view import View


async def recover(ctx: UpdateContext, input_name: str | None, is_guess: bool) -> None:
    """Apologise for a failed input. If /exit itself failed, drop what it should have ended."""
    await drop_broken_games(ctx)
    is_question_open = ctx.place.is_private and await ctx.tx.dialogues.get(ctx.chat.id)
    if input_name in ("/exit", "/cancel") and is_question_open:
        ctx.tx.dialogues.delete(ctx.chat.id)
        ctx.tx.dialogues.report_damage(ctx.place.key)
    elif input_name == "/exit" and (record := await ctx.running()):
        drop_game(ctx, record)
    elif ctx.update.message and (ctx.place.is_private or input_name or is_guess):
        await ctx.reply_once("fault", View(ctx.t("message-fault")))
