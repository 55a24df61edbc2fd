"""Standard error: progress and warnings. Results go to standard output."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

import click

from baton.errors import InputError
from baton.outputs.formats import SYNTHETIC
from baton.warehouse.home import BUILT_SCHEMAS, Home

if TYPE_CHECKING:
    import duckdb


def tell(message: str) -> None:
    click.echo(message, err=True)


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[int, int], None]]:
    """Yields `update(done, total)`. Draws only on a terminal, and leaves nothing behind."""
    from rich.console import Console
    from rich.markup import escape
    from rich.progress import Progress

    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task(escape(label), total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total or None)


@contextmanager
def published_marts(home: Home) -> Iterator["duckdb.DuckDBPyConnection"]:
    """The snapshot, after warning if it lags the data."""
    from baton.warehouse.snapshot import open_snapshot

    snapshot = open_snapshot(home)
    if snapshot.warning:
        tell(snapshot.warning)
    with snapshot.connection as connection, asking_for_a_build(connection):
        yield connection


@contextmanager
def asking_for_a_build(marts: "duckdb.DuckDBPyConnection") -> Iterator[None]:
    """After an upgrade, the marts lack tables and columns until the next build."""
    import duckdb

    try:
        yield
    except (duckdb.CatalogException, duckdb.BinderException):
        from baton.warehouse.marts import has_table

        if has_table(marts, "kpi_headline"):
            raise
        raise InputError("These marts are of an earlier version. Run `baton build`.") from None


@contextmanager
def live_warehouse(home: Home) -> Iterator["duckdb.DuckDBPyConnection"]:
    """Every schema, read-only, after warning if the models lag raw."""
    from baton.warehouse.snapshot import latest_build
    from ingest.database import connect

    with connect(home.require_database(), read_only=True) as connection:
        if warning := latest_build(connection).warning:
            tell(warning)
        present = connection.execute("select schema_name from duckdb_schemas()").fetchall()
        if schemas := [name for name in (*BUILT_SCHEMAS, "raw") if (name,) in present]:
            connection.execute(f"set search_path = '{','.join(schemas)}'")
        yield connection


def tell_if_synthetic(connection: "duckdb.DuckDBPyConnection") -> None:
    import duckdb

    with suppress(duckdb.CatalogException):
        if connection.execute("select is_synthetic from marts.kpi_build").fetchone() == (True,):
            tell(SYNTHETIC)
