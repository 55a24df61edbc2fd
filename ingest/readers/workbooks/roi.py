"""The workbook of `baton roi --xlsx`. Its sheet Assumptions becomes one assumption set."""

from collections.abc import Iterator, Mapping
from typing import Any

from ingest.errors import InputError
from ingest.records import LINE, Note, Record, Row
from ingest.source import Source

_SHEET = "Assumptions"
_COLUMNS = ("name", "value", "low", "high", "source", "exported_value", "exported_source")


def recognises(source: Source) -> bool:
    return _SHEET in source.sheets and source.sheets[_SHEET].has_columns(*_COLUMNS)


def read(source: Source) -> Iterator[Record]:
    table = source.sheets[_SHEET].table
    assert table is not None
    rows = [row for frame in table.frames() for row in frame.iter_rows(named=True) if row["name"]]
    scenario = next((row["value"] for row in rows if row["name"] == "scenario"), None)
    if scenario is None:
        raise InputError(f"it names no assumption set. Type a name in the first row of {_SHEET}.")
    for row in rows:
        # A value that was cleared is passed on to be refused: base's would come back unseen.
        if row["name"] != "scenario" and (row["value"] or row["exported_value"]):
            cells = {name: row[name] for name in ("name", "value", "low", "high", "source")}
            cells["arm"] = row.get("arm")
            if row["value"] != row["exported_value"]:
                if row["source"] == row["exported_source"]:
                    cells["source"] = "Edited in the workbook"
                if end := _passed_end(row):
                    cells[end] = row["value"]
                    yield Note(f"The {end} of {row['name']} was moved out to its new value.")
            yield Row("roi_assumptions", {"scenario": scenario, **cells}, row[LINE])


def _passed_end(row: Mapping[str, Any]) -> str | None:
    """People try a value outside its range without thinking of the range."""
    try:
        value = float(row["value"])
        low, high = float(row["low"] or "-inf"), float(row["high"] or "inf")
    except (TypeError, ValueError):
        return None
    return None if low > high else "low" if value < low else "high" if value > high else None
