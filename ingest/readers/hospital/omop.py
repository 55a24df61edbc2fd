"""OMOP 5.3 and 5.4: visits, persons, deaths, conditions, procedures and care sites.

The tables have millions of rows, so they are translated a frame at a time.
"""

from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from typing import TYPE_CHECKING

from ingest.errors import InputError
from ingest.readers.cells import columns_in, rows_of
from ingest.readers.hospital import codes
from ingest.records import LINE, Note, Record, Rows
from ingest.source import Source

if TYPE_CHECKING:
    import polars as pl

_TABLES = {
    "visit_occurrence": {"visit_occurrence_id", "person_id", "visit_concept_id"},
    "person": {"person_id", "gender_concept_id", "year_of_birth"},
    "death": {"person_id", "death_date"},
    "condition_occurrence": {"person_id", "condition_concept_id", "condition_start_date"},
    "procedure_occurrence": {"person_id", "procedure_concept_id", "procedure_date"},
    "care_site": {"care_site_id", "care_site_name"},
}
_STILL_ADMITTED = "32220"
# A condition's status: primary, primary at admission, primary at discharge.
_PRIMARY = ("32902", "32901", "32903")
_SEXES = {"8507": "male", "8532": "female"}
_RACES = {
    "8527": "white",
    "8516": "black",
    "8515": "asian",
    "8657": "american indian or alaska native",
    "8557": "native hawaiian or other pacific islander",
}
# Some ETLs write the vocabulary before the code, or the code's name after it.
_CODE = r"^(?:(?i:icd)[\w-]*[:| ]+)?([A-Za-z]?\d[\w.]*)(?:[\s|:]|$)"


def recognises(source: Source) -> bool:
    return _table_of(source) is not None


def read(source: Source) -> Iterator[Record]:
    name = _table_of(source)
    if name == "care_site":
        yield Note("Care sites are not stored. They name the facilities of the visits beside them.")
    elif name == "visit_occurrence":
        yield from _visits(source)
    elif name == "person":
        yield from (Rows("patients", _person(_Cells(frame))) for frame in _frames(source))
    elif name == "death":
        yield from (Rows("patients", _death(_Cells(frame))) for frame in _frames(source))
    elif name == "condition_occurrence":
        yield from _coded(source, "diagnoses", _condition)
    else:
        yield from _coded(source, "procedures", _procedure)


def _table_of(source: Source) -> str | None:
    columns = columns_in(source)
    name = next((name for name, signs in _TABLES.items() if signs <= columns), None)
    # Tuva's table of patients has these two columns as well.
    is_plain = name == "death" and len(columns) > 3 and "death_type_concept_id" not in columns
    return None if is_plain else name


def _frames(source: Source) -> Iterator["pl.DataFrame"]:
    return source.table.frames() if source.table else iter(())


class _Cells:
    """Expressions for the columns of a frame, which may lack any that is optional."""

    def __init__(self, frame: "pl.DataFrame") -> None:
        self.frame = frame

    def text(self, *names: str) -> "pl.Expr":
        import polars as pl

        given = [
            pl.col(n).replace(["NULL", "null", "NA", r"\N"], None) for n in names if n in self.frame
        ]
        return pl.coalesce(*given, pl.lit(None, pl.String))

    def number(self, *names: str) -> "pl.Expr":
        """An id or a concept. OMOP writes 0 for none, and pandas 1.0 for 1."""
        return self.text(*names).str.strip_suffix(".0").replace("0", None)

    def time(self, name: str) -> "pl.Expr":
        """The date is the required one, so a time counts only if it is on that day."""
        import polars as pl

        date, time = self.text(f"{name}_date"), self.text(f"{name}_datetime")
        is_other_day = date.str.contains(r"^\d{4}-") & (time.str.head(10) != date.str.head(10))
        return pl.coalesce(pl.when(~is_other_day.fill_null(False)).then(time), date)


def _visits(source: Source) -> Iterator[Record]:
    import polars as pl

    sites = _care_sites(source)
    for frame in _frames(source):
        cells = _Cells(frame)
        has_left = cells.number("visit_type_concept_id").ne_missing(_STILL_ADMITTED)
        site = cells.number("care_site_id")
        visits = frame.select(
            LINE,
            encounter_id=cells.text("visit_occurrence_id"),
            patient_id=cells.text("person_id"),
            admitted_at=cells.time("visit_start"),
            discharged_at=pl.when(has_left).then(cells.time("visit_end")),
            # The source's own word is in `visit_source_value`, if it was mapped to no concept.
            encounter_class=pl.coalesce(
                cells.number("visit_concept_id"),
                cells.text("visit_source_value"),
                pl.lit("unknown"),
            ),
            disposition=pl.coalesce(
                cells.number("discharged_to_concept_id", "discharge_to_concept_id"),
                cells.text("discharged_to_source_value", "discharge_to_source_value"),
            ),
            facility=site.replace(sites) if sites else site,
        )
        added = [name for name in codes.ADDED if name in frame]
        own = {n: pl.coalesce(frame[n], n) if n in visits else frame[n] for n in added}
        yield Rows("encounters", visits.with_columns(**own))
    if "planned" not in {*columns_in(source), *source.options.set}:
        yield Note(
            "OMOP does not say which admissions were planned. Load CMS's code lists with the "
            "conditions and procedures, or add a column planned."
        )


def _care_sites(source: Source) -> dict[str, str]:
    names: dict[str, str] = {}
    for other in source.neighbours() if source.has_columns("care_site_id") else ():
        # What is wrong with another file is reported when that file is loaded.
        with closing(other), suppress(InputError, OSError):
            is_likely = b"care_site_name" in other.head.lower() or "site" in other.stem.lower()
            if is_likely and _table_of(other) == "care_site":
                names |= {
                    cells["care_site_id"]: cells["care_site_name"]
                    for _, cells in rows_of(other)
                    if cells.keys() >= _TABLES["care_site"]
                }
    return names


def _person(cells: _Cells) -> "pl.DataFrame":
    import polars as pl

    def named(what: str, names: dict[str, str]) -> pl.Expr:
        known = cells.number(f"{what}_concept_id").replace_strict(names, default=None)
        return pl.coalesce(known, cells.text(f"{what}_source_value"))

    month, day = (
        cells.number(f"{u}_of_birth").fill_null("1").str.zfill(2) for u in ("month", "day")
    )
    return cells.frame.select(
        LINE,
        patient_id=cells.text("person_id"),
        birth_date=pl.concat_str(cells.number("year_of_birth"), month, day, separator="-"),
        sex=named("gender", _SEXES),
        race=named("race", _RACES),
    )


def _death(cells: _Cells) -> "pl.DataFrame":
    died = cells.text("death_date", "death_datetime")
    return cells.frame.select(LINE, patient_id=cells.text("person_id"), death_date=died)


def _condition(cells: _Cells) -> "pl.DataFrame":
    import polars as pl

    is_primary = cells.number("condition_status_concept_id").is_in(_PRIMARY)
    rows = cells.frame.select(
        LINE,
        encounter_id=cells.number("visit_occurrence_id"),
        code=cells.text("condition_source_value").str.extract(_CODE),
        position=pl.when(is_primary).then(pl.lit("1")),
    )
    # A code comes once for each status and concept, and its last row counts.
    return rows.with_columns(pl.col("position").max().over("encounter_id", "code"))


def _procedure(cells: _Cells) -> "pl.DataFrame":
    return cells.frame.select(
        LINE,
        encounter_id=cells.number("visit_occurrence_id"),
        procedure_code=cells.text("procedure_source_value").str.extract(
            r"^(?:(?i:icd)[\w-]*[:| ]+)?(\d{1,2}\.?\d{1,2}|[0-9A-HJ-NP-Z]{7})(?:[\s|:]|$)"
        ),
    )


def _coded(
    source: Source, kind: str, translate: Callable[[_Cells], "pl.DataFrame"]
) -> Iterator[Record]:
    left_out = 0
    for frame in _frames(source):
        rows = translate(_Cells(frame))
        key = rows.columns[1:3]
        rows = rows.drop_nulls(key)
        left_out += frame.height - rows.height
        yield Rows(kind, rows.unique(key, keep="last", maintain_order=True))
    if left_out:
        yield Note(f"Left out rows with no visit, or no ICD code as source value: {left_out:,}.")
