"""Options that several commands share."""

import os
from pathlib import Path

import click

from baton.warehouse.home import Home


def _resolve_home(context: click.Context, _: click.Parameter, given: str | None) -> Home:
    named = given or context.find_root().params.get("home") or os.environ.get("BATON_HOME")
    return Home(Path(named or "warehouse").expanduser())


home_option = click.option(
    "--home",
    metavar="FOLDER",
    callback=_resolve_home,
    help="The warehouse's folder. Default: $BATON_HOME, else ./warehouse.",
)

format_option = click.option(
    "--format",
    "output_format",
    type=click.Choice(["table", "csv", "json"]),
    default="table",
    show_default=True,
    help="How to print the rows.",
)

schema_option = click.option(
    "--schema", metavar="NAME", default="baton", show_default=True, help="The schema in PostgreSQL."
)
