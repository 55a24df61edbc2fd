"""A setting's present rows, read from raw so that they are right before any build."""

import json
from collections.abc import Mapping

from duckdb import DuckDBPyConnection as Connection

from ingest.kinds import Kind, kinds
from ingest.store import raw


def present_rows(connection: Connection | None, kind: Kind) -> list[dict[str, str]]:
    """The defaults with the overrides laid over them, as the macro `setting_rows` does it."""
    rows = {row_key(kind, row): row for row in kind.defaults()}
    if connection is None or not raw.has_table(connection, "overrides"):
        return list(rows.values())
    history = connection.execute(
        """
        select cells, is_deleted, line from raw.overrides inner join raw.loads using (load_id)
        where setting = ? order by load_order, line nulls first
        """,
        [kind.name],
    ).fetchall()
    latest = {row_key(kind, json.loads(override[0])): override for override in history}
    for key, (cells, is_deleted, line) in latest.items():
        if line is None:
            continue
        if is_deleted:
            rows.pop(key, None)
        else:
            rows[key] = (rows.get(key, {}) if kind.keeps_defaults else {}) | json.loads(cells)
    return list(rows.values())


def share_time_zone(connection: Connection) -> str | None:
    """The hospital's zone, which the connection's SQL may now read as the variable `time_zone`."""
    rows = present_rows(connection, kinds()["settings"])
    zone = next((row.get("value") for row in rows if row["name"] == "time_zone"), None) or None
    connection.execute("set variable time_zone = cast(? as string)", [zone])
    return zone


def row_key(kind: Kind, row: Mapping[str, object]) -> tuple[str, ...]:
    return tuple(str(row.get(column) or "").lower() for column in kind.key)
