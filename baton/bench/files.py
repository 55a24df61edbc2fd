"""Writes the ordinary input files that `baton ingest` reads."""

import csv
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from pathlib import Path

import msgspec

from baton.bench.spans import Json

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


class Record(msgspec.Struct):
    """All that one episode adds to the inputs."""

    trace_id: str
    episode: Json
    facts: list[Json]
    labels: list[Json]
    resource_spans: list[Json]
    fault: str | None
    has_crashed: bool
    # How a model that played the patient left the scenario.
    strayed: str | None = None


def timestamp(nanoseconds: int) -> str:
    return (_EPOCH + timedelta(microseconds=nanoseconds // 1000)).isoformat(timespec="microseconds")


def write_records(folder: Path, records: Sequence[Record]) -> list[Path]:
    """Traces, episodes, facts and annotations. Returns the files that have something in them."""
    folder.mkdir(parents=True, exist_ok=True)
    traces = folder / "traces.jsonl"
    with traces.open("wb") as file:
        for record in records:
            file.write(msgspec.json.encode({"resourceSpans": record.resource_spans}) + b"\n")
    tables = {
        folder / "episodes.csv": [record.episode for record in records],
        folder / "facts.csv": [fact for record in records for fact in record.facts],
        folder / "annotations.csv": [label for record in records for label in record.labels],
    }
    for path in tables:
        path.unlink(missing_ok=True)
    return [traces, *(write_table(path, rows) for path, rows in tables.items() if rows)]


def write_table(path: Path, rows: Sequence[Json]) -> Path:
    columns = list(dict.fromkeys(column for row in rows for column in row))
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("w", newline="", encoding="utf-8") as file:
        # With another line ending, a carriage return in a cell would be left unquoted.
        writer = csv.writer(file, lineterminator="\r\n")
        writer.writerow(columns)
        writer.writerows([_cell(row.get(column)) for column in columns] for row in rows)
    return path


def _cell(value: object) -> object:
    return str(value).lower() if isinstance(value, bool) else value
