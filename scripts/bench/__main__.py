import asyncio
import sys
from pathlib import Path

import click

from scripts.bench.community import autoplay, homework, parties, race
from scripts.bench.endurance import group, kills, memory
from scripts.bench.scale import scale
from scripts.bench.solver import solver
from scripts.bench.speed import latency, processor, rate, speed, variants
from scripts.bench.stalls import stalls, upload_memory

MEASURES = {
    measure.__name__: measure
    for measure in (
        speed,
        variants,
        latency,
        processor,
        rate,
        stalls,
        upload_memory,
        group,
        autoplay,
        homework,
        parties,
        race,
        kills,
        memory,
        scale,
        solver,
    )
}


@click.command()
@click.option("--environment", type=Path, required=True, help="Where the bot is installed.")
@click.argument("names", nargs=-1, type=click.Choice(list(MEASURES)))
def main(environment: Path, names: tuple[str, ...]) -> None:
    """Print a Markdown table of the measures, and fail if one misses its target."""
    all_met = True
    click.echo("| Measure | Result | Target |\n|---|---|---|")
    for name in names or MEASURES:
        for row in asyncio.run(MEASURES[name](environment)):
            missed = "" if row.met else " (**missed**)"
            click.echo(f"| {row.measure} | {row.result} | {row.target}{missed} |")
            all_met = all_met and row.met
    sys.exit(0 if all_met else 1)


main()
