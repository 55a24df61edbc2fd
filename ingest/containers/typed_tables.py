"""Tables whose cells carry types: Parquet and JSON."""

from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ingest import limits
from ingest.containers.remarks import Remarks
from ingest.containers.table import NumberedRecord, Table, column_names, text_frame
from ingest.errors import InputError
from ingest.records import LINE, as_text, to_json

if TYPE_CHECKING:
    import polars as pl

_HEADER_RECORDS = 1_000
_PARQUET_BATCH_ROWS = 2_000


def parquet_table(path: Path) -> Table:
    import polars as pl
    import pyarrow as pa
    import pyarrow.parquet as pq

    def batches(rows: int) -> Iterator[Any]:
        with pq.ParquetFile(path) as file:
            yield from map(_to_microseconds, file.iter_batches(rows))

    def records() -> Iterator[NumberedRecord]:
        return enumerate((row for b in batches(_PARQUET_BATCH_ROWS) for row in b.to_pylist()), 1)

    def frames() -> Iterator[pl.DataFrame]:
        line, columns = 1, column_names(names)
        for batch in batches(limits.BATCH_ROWS):
            texts = dict(zip(columns, map(_as_texts, batch.columns), strict=True))
            yield pl.DataFrame({LINE: pl.int_range(line, line + len(batch), eager=True), **texts})
            line += len(batch)
        if line == 1:
            yield text_frame([], names)

    try:
        names = pq.read_schema(path).names
    except (pa.ArrowException, OSError):
        raise InputError("it is a damaged or incomplete Parquet file. Export it again.") from None
    return Table("parquet", names, records, batches=frames)


def _to_microseconds(batch: Any) -> Any:
    """Python's times, and raw's, go no finer."""
    import pyarrow as pa

    fields = [
        field.with_type(pa.timestamp("us", field.type.tz))
        if pa.types.is_timestamp(field.type)
        else field
        for field in batch.schema
    ]
    return batch.cast(pa.schema(fields), safe=False)


def _as_texts(array: Any) -> "pl.Series":
    """A column in the spellings of `as_text`, trimmed, and null where blank."""
    import polars as pl

    cells = pl.Series(array)
    if cells.dtype.is_float():
        cells = cells.fill_nan(None).cast(pl.String).str.strip_suffix(".0")
    elif isinstance(cells.dtype, pl.Datetime):
        cells = cells.dt.to_string("%FT%T%.f%:z" if cells.dtype.time_zone else "%FT%T%.f")
    elif cells.dtype.is_nested() or cells.dtype in (pl.Binary, pl.Duration):
        cells = pl.Series(map(as_text, array.to_pylist()), dtype=pl.String)
    return cells.cast(pl.String).str.strip_chars().replace("", None)


def json_table(values: Callable[[], Iterator[tuple[int, Any]]], remarks: Remarks) -> Table:
    def records() -> Iterator[NumberedRecord]:
        line = 0
        for start, value in values():
            for record in _unwrapped(value):
                # Rows that share a line are numbered on from it, so that each has its own place.
                line = max(start, line + 1)
                if isinstance(record, dict):
                    yield line, record
                else:
                    remarks.reject(line, "it is not a JSON object.", to_json(record))

    keys = (key for _, record in islice(records(), _HEADER_RECORDS) for key in record)
    return Table("json", list(dict.fromkeys(keys)), records)


def _unwrapped(value: Any) -> list[Any]:
    """The rows in a value: itself, the one list of objects that it wraps, or pandas' columns."""
    if not isinstance(value, dict) or not value:
        return [value]
    members = list(value.values())
    if all(isinstance(member, dict) for member in members) and "0" in members[0]:
        return [{name: cells.get(row) for name, cells in value.items()} for row in members[0]]
    lists = [m for m in members if isinstance(m, list) and m and isinstance(m[0], dict)]
    is_row = any(key.lower().endswith("id") for key in value)
    return lists[0] if len(lists) == 1 and not is_row else [value]
