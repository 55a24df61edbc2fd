import sys
from contextlib import nullcontext
from pathlib import Path
from typing import TYPE_CHECKING

import click

from baton.cli.console import tell
from baton.cli.options import home_option
from baton.errors import InputError
from baton.warehouse.home import Home

if TYPE_CHECKING:
    from baton.outputs.templates import Rows
    from ingest.kinds import Kind


@click.command()
@click.argument("name", metavar="[KIND]", required=False)
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    help="Write a new .csv or .xlsx file instead of printing CSV.",
)
@home_option
def template(name: str | None, out: Path | None, home: Home) -> None:
    """Write a file to fill in and ingest.

    A setting's file holds its present rows, and any that your traces suggest.

    \b
    baton template                  # lists the kinds
    baton template work > work.csv
    baton template role_rates --out rates.xlsx
    """
    from baton.outputs import templates
    from ingest.kinds import TRACES, kind_named

    if name is None:
        _list_kinds()
        return
    kind = kind_named(name)
    if out and out.exists():
        raise InputError(f"{out} exists and may hold your work. Name another file, or delete it.")
    rows = _setting_rows(kind, home) if kind.is_setting else []
    if out and out.suffix.lower() == ".xlsx" and kind.name != TRACES:
        templates.write_workbook(kind, rows, out)
    else:
        with (
            out.open("x", encoding="utf-8", newline="") if out else nullcontext(sys.stdout) as file
        ):
            if kind.name == TRACES:
                templates.write_trace(file)
                return
            templates.write_csv(kind, rows, file)
    width = max(map(len, kind.columns))
    for column in kind.columns:
        tell(f"  {column:{width}}  {templates.explain(kind, column)}")
    tell(f"Fill it in, then run `baton ingest {out or 'FILE'}`.")


def _list_kinds() -> None:
    from ingest.kinds import kinds

    width = max(map(len, kinds()))
    for title, is_setting in (("Inputs", False), ("Settings", True)):
        click.echo(title)
        for kind in kinds().values():
            if kind.is_setting == is_setting:
                summary = " ".join(kind.description.split()).partition(". ")[0].rstrip(".")
                click.echo(f"  {kind.name:{width}}  {summary.partition(': ')[0]}")


def _setting_rows(kind: "Kind", home: Home) -> "Rows":
    """Its present rows, then those that the loaded traces suggest."""
    from importlib.metadata import version

    from baton.outputs.suggestions import SUGGESTERS, suggested_rows
    from baton.warehouse.snapshot import latest_build
    from ingest.database import connect
    from ingest.store.settings import present_rows, row_key
    from ingest.wording import counted

    if not home.database.exists():
        return present_rows(None, kind)
    with connect(home.database, read_only=True) as connection:
        present = present_rows(connection, kind)
        keys = {row_key(kind, row) for row in present}
        new = [
            row for row in suggested_rows(connection, kind.name) if row_key(kind, row) not in keys
        ]
        if new:
            tell(
                f"Your traces suggest the last {counted(len(new), 'row')}: correct or delete each."
            )
            if any("input_per_million" in row for row in new):
                tell(
                    "Their prices are today's list prices in US dollars for short prompts, from "
                    f"the package genai-prices {version('genai-prices')}. Your contract may differ."
                )
        elif kind.name in SUGGESTERS and (lag := latest_build(connection).warning):
            tell(f"Rows are suggested from the traces of the last build. {lag}")
    return [*present, *new]
