"""Publishes the marts to PostgreSQL in one transaction.

Tables are emptied and refilled, never dropped, so users' views and grants survive, and readers
see the old build until the new one is whole.
"""

import re
from urllib.parse import unquote

import duckdb
from adbc_driver_postgresql import dbapi

from baton.errors import InputError
from baton.outputs.postgres import roles
from baton.outputs.postgres.sql import select, table_name
from baton.outputs.publishing import Target
from baton.outputs.rows import fetch
from baton.warehouse.marts import Column, Mart
from baton.warehouse.quoting import identifier, literal

_TYPES = {"VARCHAR": "text", "DOUBLE": "double precision"}


def publish_postgres(
    connection: duckdb.DuckDBPyConnection, marts: list[Mart], target: Target
) -> list[str]:
    """Returns what the user should be warned of."""
    passwords = _passwords(target.address)
    try:
        with dbapi.connect(target.address) as server, server.cursor() as cursor:
            _begin(cursor)
            former = roles.remembered(cursor, target.schema)
            warnings = _copy(connection, cursor, marts, target.schema)
            access = roles.grant(cursor, marts, target.schema, target.roles or former, former)
            server.commit()
    except dbapi.Error as error:
        cause = str(error).strip()
        for password in passwords:
            cause = cause.replace(password, "***")
        if denied := re.search(r"permission denied for (database|schema) (\S+)", cause):
            rights = "create" if denied[1] == "database" else "usage, create"
            cure = f"grant {rights} on {denied[1]} {denied[2]} to LOGIN"
            cause += f"\nHave an administrator run `{cure}`."
        raise InputError(f"Nothing was published. PostgreSQL said: {cause}") from None
    warnings += access.warnings
    if access.is_shut:
        raise InputError(
            "\n".join(["The marts were copied, but no role can read them.", *warnings])
        )
    return warnings


def _begin(cursor: dbapi.Cursor) -> None:
    """Nothing here outlives the transaction, as a pooler hands the session on to others."""
    cursor.execute("set local standard_conforming_strings = on")
    cursor.execute("set local client_min_messages = error")
    cursor.execute("set local extra_float_digits = 3")
    # Adding a column waits for every reader, and new readers would queue behind it.
    cursor.execute("set local lock_timeout = '60s'")
    # Two publishers at once would each keep the other's rows.
    select(cursor, "select pg_advisory_xact_lock(hashtext('baton publish'))::text")


def _copy(
    connection: duckdb.DuckDBPyConnection, cursor: dbapi.Cursor, marts: list[Mart], schema: str
) -> list[str]:
    present = _columns_by_table(cursor, schema)
    _refuse_to_overwrite(connection, cursor, marts, schema, present)

    # Version 0.1 left these behind in a pooler's sessions.
    drop_new = f"drop table if exists {', '.join(map(_new_rows, marts))}"
    cursor.execute(drop_new)
    for mart in marts:
        rows = connection.sql(mart.shareable_query()).to_arrow_reader()
        cursor.adbc_ingest(f"new_{mart.name}", rows, temporary=True)
    if not select(cursor, f"select 1 from pg_namespace where nspname = {literal(schema)}"):
        cursor.execute(f"create schema {identifier(schema)}")
    grown = [
        mart.name
        for mart in marts
        if _make_room(cursor, mart, table_name(schema, mart.name), present.get(mart.name))
    ]
    replicated = _prepare_replicated(cursor, marts, schema)
    for mart in marts:
        has_other_columns = set(present.get(mart.name, ())) - {c.name for c in mart.columns}
        only_changes = mart.name in replicated and not has_other_columns
        _refill(cursor, mart, table_name(schema, mart.name), only_changes)
    cursor.execute(drop_new)
    if unknown := [name for name in grown if name in replicated]:
        return [
            "Replication carries no new table or column, and stops until each subscriber has "
            f"those of {', '.join(unknown)}. `pg_dump --schema-only` prints them."
        ]
    return []


def _refuse_to_overwrite(
    connection: duckdb.DuckDBPyConnection,
    cursor: dbapi.Cursor,
    marts: list[Mart],
    schema: str,
    present: dict[str, list[str]],
) -> None:
    if "kpi_build" not in present:
        if foreign := [mart.name for mart in marts if mart.name in present]:
            raise InputError(
                f"{schema}.{foreign[0]} exists, and Baton did not make it. "
                "Name another schema with --schema."
            )
        return
    is_demo = fetch(connection, "select 1 from kpi_build where is_synthetic")
    real = f"select 1 from {table_name(schema, 'kpi_build')} where not is_synthetic"
    if is_demo and select(cursor, real):
        raise InputError(
            f"The schema {schema} holds real figures, and this warehouse is synthetic. "
            "Name another schema with --schema."
        )


def _make_room(cursor: dbapi.Cursor, mart: Mart, table: str, present: list[str] | None) -> bool:
    """Creates the table, or the columns that it lacks, and says whether it had to."""
    if present is None:
        cursor.execute(f"create table {table} ({', '.join(map(_definition, mart.columns))})")
        return True
    missing = [column for column in mart.columns if column.name not in present]
    for column in missing:
        cursor.execute(f"alter table {table} add column {_definition(column)}")
    return bool(missing)


def _prepare_replicated(cursor: dbapi.Cursor, marts: list[Mart], schema: str) -> set[str]:
    """The marts in a publication, each given the replica identity that a delete there needs."""
    lacks_identity = dict(
        select(
            cursor,
            f"""
            select relname::text, relreplident in ('d', 'n')
                and not exists (select from pg_index where indrelid = pg_class.oid and indisprimary)
            from pg_publication_tables
            join pg_namespace on nspname = schemaname
            join pg_class on relnamespace = pg_namespace.oid and relname = tablename
            where schemaname = {literal(schema)}
            """,
        )
    )
    replicated = {mart.name for mart in marts} & set(lacks_identity)
    for name in sorted(replicated):
        if lacks_identity[name]:
            # A mart's key may hold nulls, so it cannot be a primary key.
            cursor.execute(f"alter table {table_name(schema, name)} replica identity full")
    return replicated


def _refill(cursor: dbapi.Cursor, mart: Mart, table: str, only_changes: bool) -> None:
    names = ", ".join(identifier(column.name) for column in mart.columns)
    new = _new_rows(mart)
    if only_changes:
        # A subscriber scans the table for each deleted row, so rows that are the same stay.
        row = f"row({names})::text"
        gone = f"select {row} from {table} except all select {row} from {new}"
        cursor.execute(f"delete from {table} where {row} in ({gone})")
        added = f"select {names} from {new} except all select {names} from {table}"
    else:
        # TRUNCATE would block readers, and show an empty table to those in mid-transaction.
        cursor.execute(f"delete from {table}")
        added = f"select {names} from {new}"
    cursor.execute(f"insert into {table} ({names}) {added}")
    for comment in mart.comments(table):
        cursor.execute(comment)


def _new_rows(mart: Mart) -> str:
    return table_name("pg_temp", f"new_{mart.name}")


def _columns_by_table(cursor: dbapi.Cursor, schema: str) -> dict[str, list[str]]:
    rows = select(
        cursor,
        f"""
        select table_name::text, array_agg(column_name::text) from information_schema.columns
        where table_schema = {literal(schema)} group by table_name
        """,
    )
    return dict(rows)


def _passwords(url: str) -> list[str]:
    """Every spelling of the URL's password that an error could repeat, longest first."""
    login, _, _ = url.partition("://")[2].partition("?password=")[0].rpartition("@")
    password = login.partition(":")[2]
    if "@" in login or "/" in password:
        # libpq would take part of it for a host name, look that up, and print it.
        raise InputError(
            "The URL's user or password holds @ or /. Write them as %40 and %2F, "
            "or leave the password out and set PGPASSWORD."
        )
    written = [password, *re.findall(r"[?&](?:ssl)?password=([^&]*)", url)]
    return sorted({form for p in written if p for form in (p, unquote(p))}, key=len, reverse=True)


def _definition(column: Column) -> str:
    return f"{identifier(column.name)} {_TYPES.get(column.type, column.type)}"
