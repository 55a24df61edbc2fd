"""A table's rows, for readers that translate one row at a time."""

import re
from collections.abc import Iterator

from ingest.records import LINE
from ingest.source import Source

Cells = dict[str, str]

# Columns of numbered codes. A diagnosis is not among them, as 428.0 is not 428.
_NUMBERED = re.compile(r"(type|disposition)_code$|(type|stus|race|ident|gndr|sex)_cd$|^segment$")


def rows_of(source: Source) -> Iterator[tuple[int, Cells]]:
    """Each row's line and its filled cells, as text under snake_case names."""
    for frame in source.table.frames() if source.table else ():
        # pandas writes a column of whole numbers that has a gap as 3.0.
        whole = [frame[c].str.strip_suffix(".0") for c in frame.columns if _NUMBERED.search(c)]
        for row in frame.with_columns(whole).iter_rows(named=True):
            line = row.pop(LINE)
            yield line, {column: cell for column, cell in row.items() if cell is not None}


def columns_in(source: Source) -> set[str]:
    return set(source.table.columns if source.table else ())


def first_of(cells: Cells, *columns: str) -> str | None:
    return next((cells[column] for column in columns if column in cells), None)
