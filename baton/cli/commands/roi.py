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
@click.option(
    "--what-if",
    "changes",
    metavar="NAME=VALUE",
    multiple=True,
    help="Try another value of an assumption, without loading it. Can be repeated.",
)
@home_option
def roi(
    scenario: str,
    arm: str | None,
    xlsx: Path | None,
    frozen_name: str | None,
    changes: tuple[str, ...],
    home: Home,
) -> None:
    """Forecast what the programme is worth, and how sure that is.

    \b
    baton roi
    baton roi --scenario fee_for_service --arm v2
    baton roi --what-if adoption=0.6 --what-if fee_per_discharge=12
    baton roi --xlsx case.xlsx
    baton roi --freeze fy27_budget
    """
    from baton.outputs.roi.case import read_case
    from baton.outputs.roi.screen import screen, what_if_heading

    if xlsx and xlsx.suffix.lower() != ".xlsx":
        raise InputError(f"{xlsx}: a workbook's name must end in .xlsx, or Excel will not open it.")
    if changes and frozen_name is not None:
        raise InputError("A what-if cannot be frozen. Ingest the assumptions and build first.")
    values = dict(map(_name_and_value, changes))
    with published_marts(home) as marts:
        case = read_case(marts, scenario, arm)
    if case.build["is_synthetic"]:
        click.echo(SYNTHETIC)
    if values:
        from baton.warehouse.what_if import marts_if

        with marts_if(home, case.summary["scenario"], values) as marts:
            as_built, case = case, read_case(marts, scenario, arm)
        click.echo(what_if_heading(values, as_built, case))
    click.echo(screen(case))
    if xlsx:
        from baton.outputs.roi.workbook import workbook

        xlsx.write_bytes(workbook(case))
        tell(f"Wrote {xlsx}. Once edited, it loads as an assumption set with `baton ingest`.")
    if frozen_name is not None:
        from baton.outputs.roi.freeze import freeze

        freeze(home, frozen_name, case)
        tell("Frozen. After `baton build`, `baton show roi_variance` sets it against actuals.")


def _name_and_value(change: str) -> tuple[str, str]:
    name, _, value = map(str.strip, change.partition("="))
    if not (name and value):
        raise InputError(f'--what-if takes NAME=VALUE, such as adoption=0.6, not "{change}".')
    return name, value
