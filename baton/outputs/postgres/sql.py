"""What the tables' and the roles' statements share."""

from typing import Any

from adbc_driver_postgresql import dbapi

from baton.warehouse.quoting import identifier


def select(cursor: dbapi.Cursor, sql: str) -> list[tuple[Any, ...]]:
    cursor.execute(sql)
    return list(cursor.fetchall())


def table_name(schema: str, name: str) -> str:
    return f"{identifier(schema)}.{identifier(name)}"
