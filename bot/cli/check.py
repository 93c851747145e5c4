import asyncio

import click


@click.command()
def check() -> None:
    """Test the settings, token, database and word list, and say how to mend each.

    It changes nothing. Example: hangman-bot check
    """
    from bot.cli.diagnosis import Verdict, diagnose

    findings = asyncio.run(diagnose())
    for finding in findings:
        click.echo(f"{finding.verdict:<4}  {finding.subject}: {finding.text}")
    if any(finding.verdict is Verdict.FAULT for finding in findings):
        raise SystemExit(1)
