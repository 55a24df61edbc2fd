from pathlib import Path

import click

from baton.cli.console import published_marts, tell
from baton.cli.options import home_option
from baton.errors import InputError
from baton.outputs.formats import SYNTHETIC
from baton.warehouse.home import Home


@click.command()
@click.option(
    "--scenario",
    metavar="NAME",
    default="base",
    show_default=True,
    help="Which assumption set to use.",
)
@click.option(
    "--arm", metavar="NAME", help="Which arm. Default: the one with the strongest evidence."
)
@click.option(
    "--xlsx",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Also write finance's workbook, with live formulas.",
)
@click.option("--freeze", "frozen_name", metavar="NAME", help="Keep this forecast under a name.")
@home_option
def roi(
    scenario: str, arm: str | None, xlsx: Path | None, frozen_name: str | None, home: Home
) -> None:
    """Forecast what the programme is worth, and how sure that is.

    \b
    baton roi
    baton roi --scenario fee_for_service --arm v2
    baton roi --xlsx case.xlsx
    baton roi --freeze fy27_budget
    """
    from baton.outputs.roi.case import read_case
    from baton.outputs.roi.screen import screen

    if xlsx and xlsx.suffix.lower() != ".xlsx":
        raise InputError(f"{xlsx}: a workbook's name must end in .xlsx, or Excel will not open it.")
    with published_marts(home) as marts:
        case = read_case(marts, scenario, arm)
    if case.build["is_synthetic"]:
        click.echo(SYNTHETIC)
    click.echo(screen(case))
    if xlsx:
        from baton.outputs.roi.workbook import workbook

        xlsx.write_bytes(workbook(case))
        tell(f"Wrote {xlsx}. Once edited, it loads as an assumption set with `baton ingest`.")
    if frozen_name is not None:
        from baton.outputs.roi.freeze import freeze

        freeze(home, frozen_name, case)
        tell("Frozen. After `baton build`, `baton show roi_variance` sets it against actuals.")
