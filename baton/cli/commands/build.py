import click

from baton.cli.console import progress_bar, published_marts, tell
from baton.cli.options import home_option
from baton.warehouse.home import Home


@click.command()
@click.argument("dbt_args", nargs=-1, type=click.UNPROCESSED)
@home_option
def build(dbt_args: tuple[str, ...], home: Home) -> None:
    """Build the marts from what is loaded, and publish the snapshot.

    \b
    baton build
    baton build -- --select kpi_scorecard+
    """
    from baton.outputs.findings import findings

    if lag := build_with_progress(home, dbt_args):
        tell(lag)
        return
    with published_marts(home) as marts:
        for finding in findings(marts):
            tell(f"Warning: {finding}")
    tell("Built. See the result with `baton show`.")


def build_with_progress(home: Home, dbt_args: tuple[str, ...] = ()) -> str | None:
    from baton.warehouse.build import build as build_marts

    with progress_bar("Building") as progress:
        return build_marts(home, dbt_args, progress)
