from pathlib import Path

import click

from baton.cli.console import tell
from baton.errors import InputError


@click.command()
@click.argument("folder", default="tutorial", type=click.Path(file_okay=False, path_type=Path))
def tutorial(folder: Path) -> None:
    """Write the tutorial's synthetic files into a new folder.

    docs/tutorial.md goes through them, from traces.jsonl to a forecast. Nothing is loaded.

    \b
    baton tutorial
    baton tutorial second-try/
    """
    from baton.bench.tutorial import write_tutorial

    if folder.exists() and any(folder.iterdir()):
        raise InputError(f"{folder} is not empty and may hold your work. Name another folder.")
    write_tutorial(folder)
    tell(
        f"Wrote synthetic traces, stays, work and prices to {folder}. Keep them out of a home "
        "that holds real data. Go there, and begin with `baton ingest traces.jsonl`."
    )
