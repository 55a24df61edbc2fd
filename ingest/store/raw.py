"""The raw schema as a whole: its tables, its version and its transactions."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import duckdb
from duckdb import DuckDBPyConnection as Connection

from ingest.errors import InputError, WriteFailed
from ingest.kinds import format_version, raw_tables


def prepare(connection: Connection) -> None:
    """Refuse a newer format, and bring an older one up to date."""
    version = check_version(connection)
    present = set(
        connection.execute(
            "select table_name, column_name from duckdb_columns() where schema_name = 'raw'"
        ).fetchall()
    )
    connection.execute("create schema if not exists raw")
    for table, columns in raw_tables().items():
        missing = [f'"{c}" {type}' for c, type in columns.items() if (table, c) not in present]
        if len(missing) == len(columns):
            connection.execute(f"create table raw.{table} ({', '.join(missing)})")
        else:
            for column in missing:
                connection.execute(f"alter table raw.{table} add column {column}")
    if version is not None and version < format_version():
        from ingest.store.migrations import to_format_2

        if version < 2:
            to_format_2(connection)
        connection.execute("update raw.warehouse set format_version = ?", [format_version()])


def check_version(connection: Connection) -> int | None:
    if not has_table(connection, "warehouse"):
        return None
    version: int | None = value(connection, "select max(format_version) from raw.warehouse")
    if version is not None and version > format_version():
        raise InputError(
            f"This warehouse was written by a newer Baton (format {version}; this one reads up to "
            f"{format_version()}). Upgrade Baton, or name another folder with --home."
        )
    return version


def has_table(connection: Connection, table: str) -> bool:
    sql = "select count(*) from duckdb_tables() where schema_name = 'raw' and table_name = ?"
    return bool(value(connection, sql, table))


def revision(connection: Connection) -> int:
    return int(value(connection, "select coalesce(max(revision), 0) from raw.warehouse"))


def raise_revision(connection: Connection) -> None:
    """Call once in every transaction that changes the users' data."""
    connection.execute(
        "insert into raw.warehouse (format_version, secret, revision) "
        "select ?, ?, 0 where not exists (select * from raw.warehouse)",
        [format_version(), secrets.token_hex(32)],
    )
    connection.execute("update raw.warehouse set revision = revision + 1")


def pseudonym(id: str) -> str:
    """SQL for an id's keyed hash, the same as the macro `pseudonym` gives it in the marts."""
    secret = "(select secret from raw.warehouse)"
    return f"left(sha256({secret} || sha256({secret} || {id})), 24)"


class Undo(Exception):
    """Ends a transaction quietly, keeping nothing of it."""


@contextmanager
def transaction(connection: Connection) -> Iterator[None]:
    connection.begin()
    try:
        yield
        connection.commit()
    except BaseException as error:
        with suppress(duckdb.Error):
            connection.rollback()
        if isinstance(
            error, duckdb.IOException | duckdb.TransactionException | duckdb.FatalException
        ):
            raise WriteFailed(
                f"The warehouse could not be written: {str(error).splitlines()[0]}\n"
                "This step was undone. Make room on the disk, and run the command again."
            ) from None
        if not isinstance(error, Undo):
            raise


def value(connection: Connection, sql: str, *parameters: object) -> Any:
    # A result that is not read to its end keeps the connection busy.
    return connection.execute(sql, parameters).fetchall()[0][0]
