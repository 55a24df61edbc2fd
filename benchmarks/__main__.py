import tempfile
from pathlib import Path

import click

from benchmarks.ratios import Bench

NAMES = (
    "startup",
    "unchanged",
    "assumption",
    "ingest",
    "small_files",
    "formats",
    "prose",
    "phoenix",
    "scale",
    "incremental",
)


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(NAMES))
@click.option(
    "--spans",
    type=click.IntRange(min=200),
    default=1_000_000,
    show_default=True,
    help="`scale` and `incremental` take ten times as many. A million are 1 GB of files.",
)
@click.option(
    "--repeats", type=click.IntRange(min=1), default=5, help="Of a short run; the best counts."
)
@click.option(
    "--keep",
    type=click.Path(file_okay=False, path_type=Path),
    help="Leave the files in this folder.",
)
def main(names: tuple[str, ...], spans: int, repeats: int, keep: Path | None) -> None:
    """Print each speed ratio, or the named ones, on synthetic spans."""
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(keep.resolve() if keep else Path(scratch), spans, repeats)
        for name in names or NAMES:
            for ratio in getattr(bench, name)():
                click.echo(ratio)


main(prog_name="python -m benchmarks")
