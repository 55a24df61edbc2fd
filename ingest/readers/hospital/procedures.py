"""Procedures in the columns that diagnoses have too: MIMIC's, Tuva's, or a plain `code`."""

from collections.abc import Iterator

from ingest.columns import match_columns
from ingest.kinds import kind_named
from ingest.readers.cells import columns_in, first_of, rows_of
from ingest.records import Record, Row
from ingest.source import Source

_CODES = ("normalized_code", "source_code", "icd_code", "icd9_code", "icd10_code", "code")


def recognises(source: Source) -> bool:
    columns, name = columns_in(source), source.stem.lower()
    is_meant = source.options.kind == "procedures" or (
        source.options.kind is None
        and "diagnos" not in name
        and ("procedure" in name or bool(columns & {"chartdate", "procedure_date"}))
    )
    has_code = not columns.isdisjoint(_CODES) and "procedure_code" not in columns
    return is_meant and has_code and _encounter_column(source) is not None


def read(source: Source) -> Iterator[Record]:
    encounter = str(_encounter_column(source))
    for line, cells in rows_of(source):
        row = {
            "encounter_id": cells.get(encounter),
            "procedure_code": first_of(cells, *_CODES),
            "is_deleted": cells.get("is_deleted"),
        }
        yield Row("procedures", row, line)


def _encounter_column(source: Source) -> str | None:
    matched = match_columns(
        kind_named("procedures"), sorted(columns_in(source)), {"hadm_id": "encounter_id"}
    )
    return next((theirs for theirs, ours in matched.items() if ours == "encounter_id"), None)
