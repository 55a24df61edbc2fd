"""The Tuva Project's encounter and condition tables. Its patient table reads as it stands."""

from collections.abc import Iterator

from ingest.columns import match_columns
from ingest.kinds import kind_named
from ingest.readers.cells import Cells, columns_in, first_of, rows_of
from ingest.readers.hospital import codes
from ingest.records import Record, Row
from ingest.source import Source


def recognises(source: Source) -> bool:
    is_coded = not columns_in(source).isdisjoint(("normalized_code", "source_code"))
    return _is_encounters(source) or (
        is_coded and source.has_columns("encounter_id", "condition_rank")
    )


def read(source: Source) -> Iterator[Record]:
    if not _is_encounters(source):
        diagnoses = ((line, _diagnosis(cells)) for line, cells in rows_of(source))
        yield from (Row("diagnoses", cells, line) for line, cells in diagnoses if cells)
        return
    # Other extracts use Tuva's names for the dates, and their own for the rest.
    matched = match_columns(
        kind_named("encounters"), sorted(columns_in(source)), source.options.map
    )
    # The input of Tuva's readmission mart has no type: it holds acute stays only.
    usual = {"encounter_class": "unknown" if "encounter_class" in matched.values() else "inpatient"}
    for line, cells in rows_of(source):
        aliased = {ours: cells[theirs] for theirs, ours in matched.items() if theirs in cells}
        own = {column: cell for column, cell in _encounter(cells).items() if cell is not None}
        yield Row("encounters", {**usual, **aliased, **own, **codes.added(cells)}, line)


def _is_encounters(source: Source) -> bool:
    return source.has_columns(
        "encounter_id", "encounter_start_date", "encounter_end_date"
    ) and bool(columns_in(source) & {"person_id", "patient_id"})


def _encounter(cells: Cells) -> dict[str, object]:
    system = first_of(cells, "primary_diagnosis_code_type", "primary_diagnosis_code_system")
    is_icd = system is None or codes.icd_version(system)
    disposition = first_of(cells, "discharge_disposition_code", "discharge_disposition_description")
    return {
        "patient_id": first_of(cells, "person_id", "patient_id"),
        "admitted_at": cells.get("encounter_start_date"),
        "discharged_at": cells.get("encounter_end_date"),
        "encounter_class": cells.get("encounter_type"),
        "disposition": codes.discharge_status(disposition),
        "planned": codes.is_planned(cells.get("admit_type_code")),
        "facility": first_of(cells, "facility_name", "facility_id", "facility_npi"),
        "diagnoses": cells.get("primary_diagnosis_code") if is_icd else "",
    }


def _diagnosis(cells: Cells) -> dict[str, object] | None:
    form = "normalized" if "normalized_code" in cells else "source"
    version = codes.icd_version(first_of(cells, f"{form}_code_type", "code_system"))
    if not version or "encounter_id" not in cells:
        return None
    return {
        "encounter_id": cells["encounter_id"],
        "code": cells.get(f"{form}_code"),
        "icd_version": version,
        "position": cells.get("condition_rank"),
    }
