"""Types and checks the rows of an input table, a batch at a time."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import polars as pl

from ingest.checks.cells import ROUNDED_ID, BadCell, parse_cell
from ingest.checks.clock_change import crosses_it
from ingest.checks.conventions import Conventions
from ingest.checks.times import FIRST_YEAR, LAST_YEAR
from ingest.columns import PATIENT_COLUMNS, columns_of, is_keyed, snake
from ingest.kinds import Kind, Rule, kinds
from ingest.records import LINE, Reject, to_json
from ingest.wording import listed

_FAULT = "_fault"
_TIME = pl.Struct({"clock": pl.Datetime("us"), "offset": pl.Int64})
_TYPES: dict[str, pl.DataType | type[pl.DataType]] = {
    "string": pl.String,
    "boolean": pl.Boolean,
    "double": pl.Float64,
    "bigint": pl.Int64,
    "date": pl.Date,
    "timestamp": _TIME,
}


@dataclass(frozen=True)
class Checked:
    """`good` and `bad` have raw's columns; of a bad row, only the cells that could be read."""

    good: pl.DataFrame
    bad: pl.DataFrame
    rejects: list[Reject]


def tidy(kind: Kind, frame: pl.DataFrame) -> pl.DataFrame:
    """Every cell as trimmed text or null, without the marks that exports and spreadsheets add."""
    cells = []
    for name, dtype in frame.drop(LINE).schema.items():
        cell = pl.col(name)
        if isinstance(dtype, pl.List):
            cell = cell.cast(pl.List(pl.String)).list.join("|")
        cell = cell.cast(pl.String)
        # Most columns have no mark, and one look is cheaper than six replacements.
        if frame.select(cell.str.contains(r"""[^ -~]|^[ =']| $""").any()).item():
            cell = cell.str.replace_all(r"[\x00\u200b\ufeff]", "").str.strip_chars()
            cell = cell.str.normalize("NFC").str.replace_all("\u00a0", " ")
            cell = cell.str.replace(r'^="(.*)"$', "$1").str.replace(r"^'([=+@-]|\d+$)", "$1")
        blanks = ["", "NULL", "null", r"\N"]
        if name.endswith("_id") or kind.columns.get(name, Rule()).type != "string":
            blanks += ["NA", "NaT"]
        if name.endswith(("_at", "_date")) or kind.columns.get(name, Rule()).type != "string":
            blanks += ["N/A", "n/a", "N/a"]
        if name.endswith("_id") or name in ("merged_into", "part_of"):
            blanks += ["N/A", "n/a", "#N/A", "nan", "NaN", "None", "-"]
        if name in ("patient_id", "encounter_id", "merged_into", "part_of"):
            # pandas writes a column of whole numbers that has a gap as 123.0.
            cell = pl.when(cell.str.contains(r"^\d+\.0$")).then(cell.str.head(-2)).otherwise(cell)
        cells.append(pl.when(~cell.is_in(blanks)).then(cell).alias(name))
    return frame.select(pl.col(LINE).cast(pl.Int64), *cells)


def check_rows(kind: Kind, frame: pl.DataFrame, conventions: Conventions) -> Checked:
    rules = {name: _rule(kind, name) for name in columns_of(kind)}
    columns = [frame[LINE].alias("line"), _extra(frame.drop(LINE, *rules, strict=False))]
    faults = [pl.lit(None, pl.String)]
    for name, rule in rules.items():
        values = pl.Series(name, dtype=_TYPES[rule.type]).clear(frame.height)
        if name in frame:
            values, fault = _parse_column(frame[name], rule, conventions)
            faults.append(pl.lit(fault))
        if rule.type == "timestamp":
            columns.append(values.struct.field("offset").alias(f"{name}_offset"))
            values = values.struct.field("clock")
        columns.append(values.alias(name))
    typed = pl.DataFrame(columns)
    stands = ~(pl.col("is_deleted").fill_null(False) | _is_cancelled(kind, frame))
    faults += _row_faults(kind, stands, frame.columns, conventions.time_zone)
    typed = typed.with_columns(pl.coalesce(*faults).alias(_FAULT))
    is_bad = typed[_FAULT].is_not_null()
    bad = typed.filter(is_bad)
    written = frame.drop(LINE).filter(is_bad).iter_rows(named=True)
    rejects = [
        Reject(line, fault, to_json(record))
        for line, fault, record in zip(bad["line"], bad[_FAULT], written, strict=True)
    ]
    return Checked(typed.filter(~is_bad).drop(_FAULT), bad.drop(_FAULT), rejects)


def patients_in(encounters: pl.DataFrame) -> pl.DataFrame:
    """The patients of these rows of encounters, each with the details that any row gives."""
    stands = ~pl.col("is_deleted").fill_null(False)
    return (
        encounters.filter(stands & pl.col("patient_id").is_not_null())
        .group_by("patient_id", maintain_order=True)
        .agg(pl.col("line", *PATIENT_COLUMNS).drop_nulls().last())
    )


def _rule(kind: Kind, name: str) -> Rule:
    if name == "is_deleted":
        return Rule("boolean")
    rule = kind.columns.get(name) or kinds()["patients"].columns[name]
    return replace(rule, format="id") if name.endswith("_id") else rule


def _parse_column(
    text: pl.Series, rule: Rule, conventions: Conventions
) -> tuple[pl.Series, pl.Series]:
    """The values and the faults. Python sees each distinct text once, unless polars can read it."""
    quick = _parse_quickly(text, rule)
    if quick.null_count() == text.null_count():
        return quick, text.clear(len(text))
    cells = text.filter(quick.is_null()).drop_nulls().unique()
    values, faults = [], []
    for cell in cells:
        value = fault = None
        try:
            value = parse_cell(cell, rule, conventions)
        except BadCell as error:
            fault = error.about(text.name, cell)
        values.append({"clock": value[0], "offset": value[1]} if type(value) is tuple else value)
        faults.append(fault)
    parsed = pl.DataFrame(
        {"cell": cells, "value": values, "fault": faults},
        {"cell": pl.String, "value": _TYPES[rule.type], "fault": pl.String},
    )
    found = pl.DataFrame({"cell": text, "quick": quick}).join(
        parsed, on="cell", how="left", maintain_order="left"
    )
    return found.select(pl.coalesce("quick", "value")).to_series(), found["fault"]


def _parse_quickly(text: pl.Series, rule: Rule) -> pl.Series:
    cell = pl.col(text.name)
    quick = pl.lit(None, _TYPES[rule.type])
    if rule == Rule(required=rule.required, match=rule.match):
        quick = cell
    elif rule.format == "id":
        quick = pl.when(~cell.str.contains(ROUNDED_ID)).then(cell)
    elif rule.type == "timestamp":
        # A pattern that captures is several times slower than one that only matches.
        is_iso = cell.str.contains(r"^\d{4}-\d\d-\d\d[ T]\d\d:\d\d:[0-5]\dZ?$")
        iso = pl.when(is_iso).then(cell.str.head(19).str.replace("T", " ", literal=True))
        clock = iso.str.to_datetime("%Y-%m-%d %H:%M:%S", time_unit="us", strict=False, cache=False)
        offset = pl.when(cell.str.ends_with("Z")).then(pl.lit(0, pl.Int64))
        first_year = 1901 if rule.format == "open_end" else FIRST_YEAR
        is_plausible = clock.dt.year().is_between(first_year, LAST_YEAR)
        quick = pl.when(is_plausible).then(pl.struct(clock=clock, offset=offset))
    # Only a lazy frame works out a repeated expression once.
    return text.to_frame().lazy().with_columns(quick.alias(text.name)).collect().to_series()


def _row_faults(
    kind: Kind, stands: pl.Expr, given: list[str], zone: str | None
) -> Iterator[pl.Expr]:
    """A row that retracts needs only its key, and a correction only the columns of its file."""
    is_correction = kind.may_lack and is_keyed(kind, given)
    for name in (c for c in kind.required if c in given or not is_correction):
        is_needed = stands | (name in kind.key)
        yield pl.when(is_needed & pl.col(name).is_null()).then(pl.lit(f"{name} is empty."))
    if kind.one_of and not (is_correction and set(kind.one_of).isdisjoint(given)):
        has_none = pl.all_horizontal(pl.col(kind.one_of).is_null())
        is_needed = stands | (kind.one_of[0] in kind.key)
        yield pl.when(is_needed & has_none).then(pl.lit(f"it has no {listed(kind.one_of, 'or')}."))
    if kind.period:
        start, end = kind.period
        shift = (pl.col(f"{end}_offset") - pl.col(f"{start}_offset")).fill_null(0)
        is_reversed = pl.col(end) - pl.duration(minutes=shift) < pl.col(start)
        is_reversed &= ~crosses_it(kind, zone)
        if kind.name == "encounters":
            # A bare date is no time of day, and stg_encounters gives it one.
            is_that_day = pl.col(end) == pl.col(start).dt.truncate("1d")
            is_reversed &= ~(is_that_day & pl.col(f"{end}_offset").is_null())
        yield pl.when(stands & is_reversed).then(pl.lit(f"{end} is before {start}."))


def _is_cancelled(kind: Kind, written: pl.DataFrame) -> pl.Expr:
    """Only excuses the empty cells of a visit that never began. stg_encounters leaves it out."""
    if kind.name != "encounters":
        return pl.lit(False)
    classes = kinds()["encounter_classes"].defaults()
    words = [snake(row["spelling"]) for row in classes if row["encounter_class"] == "cancelled"]
    statuses = [
        pl.lit(written[name].str.to_lowercase().str.replace_all(r"\W+", "_").is_in(words))
        for name in kind.read_in_extra
        if name in written
    ]
    return pl.any_horizontal(pl.lit(False), *statuses).fill_null(False)


def _extra(unknown: pl.DataFrame) -> pl.Series:
    if not unknown.width:
        return pl.Series("extra", [None] * unknown.height, pl.String)
    records = unknown.select(sorted(unknown.columns)).iter_rows(named=True)
    filled = ({name: cell for name, cell in record.items() if cell} for record in records)
    return pl.Series("extra", [to_json(cells) if cells else None for cells in filled], pl.String)
