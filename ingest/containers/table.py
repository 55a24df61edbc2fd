"""Rows under a header, from any container."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

from ingest import limits
from ingest.columns import snake
from ingest.errors import InputError
from ingest.records import LINE, as_text

if TYPE_CHECKING:
    import polars as pl

NumberedRecord = tuple[int, Mapping[str, Any]]


@dataclass(frozen=True)
class Table:
    """`records()` yields each row's line and its cells, under the headers as they were written."""

    container: str
    headers: Sequence[str]
    records: Callable[[], Iterator[NumberedRecord]]
    separator: str | None = None
    # A container that keeps columns gives `frames()` its batches as text, without `records`.
    batches: Callable[[], Iterator["pl.DataFrame"]] | None = None

    @cached_property
    def columns(self) -> list[str]:
        """The headers in snake_case."""
        return column_names(self.headers)

    def has(self, *columns: str) -> bool:
        return set(columns) <= set(self.columns)

    def frames(self) -> Iterator["pl.DataFrame"]:
        """The rows in batches: `LINE`, and `columns` as trimmed text, null where blank."""
        if self.batches:
            yield from self.batches()
            return
        batch: list[NumberedRecord] = []
        size = 0
        for record in self.records():
            batch.append(record)
            size += sum(len(cell) if type(cell) is str else 8 for cell in record[1].values())
            if len(batch) >= limits.BATCH_ROWS or size >= limits.BATCH_BYTES:
                yield text_frame(batch, self.headers)
                batch, size = [], 0
        yield text_frame(batch, self.headers)


def text_frame(records: Sequence[NumberedRecord], headers: Sequence[str] = ()) -> "pl.DataFrame":
    import polars as pl

    every = list(dict.fromkeys([*headers, *(key for _, cells in records for key in cells)]))
    columns = [pl.Series(LINE, [line for line, _ in records], pl.Int64)]
    for header, name in zip(every, column_names(every), strict=True):
        cells = [record.get(header) for _, record in records]
        texts = [cell if type(cell) is str else as_text(cell) for cell in cells]
        columns.append(pl.Series(name, texts, pl.String).str.strip_chars().replace("", None))
    return pl.DataFrame(columns)


def column_names(headers: Sequence[str]) -> list[str]:
    if len(headers) > limits.COLUMNS:
        raise InputError(f"it has more than {limits.COLUMNS:,} columns, which is over the limit.")
    return distinct(snake(header) or f"column_{n}" for n, header in enumerate(headers, 1))


def distinct(names: Iterable[str]) -> list[str]:
    """A repeated name gains underscores. Matching ignores them, so the clash is still seen."""
    seen: Counter[str] = Counter()
    result = []
    for name in names:
        result.append(name + "_" * seen[name])
        seen[name] += 1
    return result
