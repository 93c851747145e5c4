import json
import time
from collections.abc import Iterator
from typing import Any

import click

from bot.cli import stored
from bot.cli.output import write_utf8


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object instead.")
def stats(as_json: bool) -> None:
    """Show who is playing, and how much.

    Example: hangman-bot stats --json
    """
    summary = stored.read(lambda tx: tx.activity.summary(time.time()))
    write_utf8()
    click.echo(json.dumps(summary, ensure_ascii=False) if as_json else "\n".join(_lines(summary)))


def _lines(summary: dict[str, Any]) -> Iterator[str]:
    spans = (f"{days} day" + "s" * (days != "1") for days in summary["active_players"])
    yield "Active in the last" + "".join(f"{span:>10}" for span in spans)
    for label, key in (("Players", "players"), ("Chats", "chats"), ("  of them groups", "groups")):
        yield f"{label:<18}" + "".join(f"{n:>10,}" for n in summary[f"active_{key}"].values())
    yield f"\nFinished games: {summary['games']:,}"
    for kind in ("mode", "language"):
        counts = (f"{name} {games:,}" for name, games in summary[f"games_by_{kind}"].items())
        yield f"By {kind}: {', '.join(counts) or 'none'}"
    for who in ("chats", "players"):
        yield f"\n{f'Busiest {who}':<18}{'games':>10}"
        for row in summary[f"busiest_{who}"]:
            yield f"{row['id']:<18}{row['games']:>10,}  {row.get('name') or ''}".rstrip()
