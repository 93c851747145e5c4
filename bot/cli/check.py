import asyncio

import click

from bot.cli.bans import telegram_id


@click.command()
@click.option(
    "--chat",
    metavar="ID",
    callback=telegram_id,
    help="Also post, edit and delete a few messages in this chat.",
)
def check(chat: int | None) -> None:
    """Test the settings, token, database and word list, and say how to mend each.

    Without --chat it changes nothing. Example: hangman-bot check --chat -1001234567890
    """
    from bot.cli.chat_check import try_chat
    from bot.cli.diagnosis import Verdict, diagnose

    findings = asyncio.run(diagnose())
    has_token = any(f.subject == "Token" and f.verdict is Verdict.GOOD for f in findings)
    if chat is not None and has_token:
        findings += asyncio.run(try_chat(chat))
    for finding in findings:
        click.echo(f"{finding.verdict:<4}  {finding.subject}: {finding.text}")
    if any(finding.verdict is Verdict.FAULT for finding in findings):
        raise SystemExit(1)
