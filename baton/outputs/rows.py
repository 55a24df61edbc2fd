"""Reads a query's rows and prints them as a table, CSV or JSON."""

import csv
import datetime
import json
import math
from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import Any, TextIO

import duckdb
import tabulate

from baton.outputs.formats import inert, printable

Row = dict[str, Any]

TABLE_ROWS = 200
_CELL_WIDTH, _ROW_WIDTH = 80, 480

tabulate.MIN_PADDING = 0


def fetch(connection: duckdb.DuckDBPyConnection, sql: str, *parameters: object) -> list[Row]:
    cursor = connection.execute(sql, parameters)
    names = [column[0] for column in cursor.description]
    return [dict(zip(names, row, strict=True)) for row in cursor.fetchall()]


def write_rows(cursor: duckdb.DuckDBPyConnection, output_format: str, out: TextIO) -> None:
    """Print the result that `cursor` holds. CSV and JSON stream every row at full precision."""
    names = [column[0] for column in cursor.description]
    if output_format == "csv":
        writer = csv.writer(out, lineterminator="\n")
        writer.writerow(names)
        writer.writerows([_csv_cell(value) for value in row] for row in _stream(cursor))
    elif output_format == "json":
        out.write("[")
        for place, row in enumerate(_stream(cursor)):
            record = dict(zip(names, map(_json_value, row), strict=True))
            out.write(
                (",\n" if place else "") + json.dumps(record, default=str, ensure_ascii=False)
            )
        out.write("]\n")
    else:
        rows = cursor.fetchmany(TABLE_ROWS + 1)
        out.write(table(names, rows[:TABLE_ROWS]))
        if len(rows) > TABLE_ROWS:
            out.write(f"These are the first {TABLE_ROWS} rows; --format csv prints all.\n")


def table(names: Sequence[str], rows: Sequence[Sequence[object]]) -> str:
    """Aligned columns, numbers to the right."""
    sides = [
        "right" if any(_is_number(row[column]) for row in rows) else "left"
        for column in range(len(names))
    ]
    # Whoever asks for few columns, such as a reason, wants to read them whole.
    width = max(_CELL_WIDTH, _ROW_WIDTH // len(names))
    cells = [[_table_cell(value, width) for value in row] for row in rows]
    headers = [printable(name) for name in names]
    return tabulate.tabulate(cells, headers, disable_numparse=True, colalign=sides) + "\n"


def _stream(cursor: duckdb.DuckDBPyConnection) -> Iterator[tuple[Any, ...]]:
    while rows := cursor.fetchmany(10_000):
        yield from rows


def _is_number(value: object) -> bool:
    return isinstance(value, int | float | Decimal) and not isinstance(value, bool)


def _text(value: object) -> str:
    if value is None:
        return ""
    return str(value).lower() if isinstance(value, bool) else str(value)


def _csv_cell(value: object) -> str:
    return inert(value) if isinstance(value, str) else _text(value)


def _json_value(value: object) -> object:
    if isinstance(value, Decimal):
        return float(value)
    if isinstance(value, float) and not math.isfinite(value):
        return None
    return value.isoformat() if isinstance(value, datetime.date) else value


def _table_cell(value: object, width: int) -> str:
    if isinstance(value, float):
        return f"{value:,.0f}" if abs(value) >= 1000 else f"{value:.4g}"
    text = printable(_text(value))
    return text if len(text) <= width else text[: width - 1] + "…"
