"""Finds the table in a grid of cells, among titles, blank rows, totals and footnotes."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import TYPE_CHECKING

from ingest import limits
from ingest.columns import spellings, squeezed
from ingest.containers.remarks import Remarks
from ingest.containers.table import NumberedRecord, Table, column_names, distinct
from ingest.errors import InputError
from ingest.records import LINE

if TYPE_CHECKING:
    import polars as pl

GridRow = tuple[int, Sequence[str]]

HEADER_SEARCH_ROWS = 50

_IDS = ("patient_id", "encounter_id", "episode_id", "work_id", "trace_id", "target_id")
_NUMERIC = re.compile(r"\s*\d[\d\s.,:/TZ+-]*")
# No total or footnote begins with such a cell.
_ID_OR_TIME = re.compile(r"[A-Za-z]{0,2}[_-]?\d[\w:./+-]*|[\d-]{10} [\d:.+-]+")
_TOTAL = re.compile(
    r"(totals?|sum)\b[\s:]*(\(?[\d,]+( \w+)?\)?)?|(grand total|sub[ -]?total|totals? for)\b.*",
    re.IGNORECASE,
)
# Data could begin like these too, so they count only at the foot of the table.
_SUMMARY = re.compile(
    r"((report|overall) totals?|average|avg|mean|median)[\s:]*"
    r"|(total|count|number)( of)? ?(\(.*\)|:.*|(count|encounters|discharges|admissions|patients"
    r"|visits|stays|cases|episodes|rows|records|minutes)\b[\d\s:=,]*)",
    re.IGNORECASE,
)
_FOOTNOTE = re.compile(
    r"\*|\(?[\d,]+ (row|record|result)|(count|confidential|end of|page \d|source:|notes?:"
    r"|(report )?(printed|generated|exported|run)( by| on| at| date|:| \d))\b",
    re.IGNORECASE,
)


def grid_table(
    container: str,
    rows: Callable[[], Iterator[GridRow]],
    known: Collection[str],
    remarks: Remarks,
    separator: str | None = None,
) -> Table | None:
    top: list[GridRow] = []
    # A fault matters only if this is a table of ours, so it waits for the reader.
    with suppress(InputError):
        top.extend(islice(rows(), HEADER_SEARCH_ROWS))
    header = find_header(top, known)
    if header is None:
        return None
    names = distinct(" ".join(cell.split()) for cell in header[1])

    def fitting() -> Iterator[GridRow]:
        return _fitting(_body(rows(), header, remarks), len(names), remarks)

    def records() -> Iterator[NumberedRecord]:
        return ((line, dict(zip(names, cells, strict=False))) for line, cells in fitting())

    return Table(container, names, records, separator, lambda: _frames(fitting(), names))


def find_header(rows: Sequence[GridRow], known: Collection[str]) -> GridRow | None:
    """The row with the most names that we know, else the first that is about as full as any."""
    fullest = max((len(_filled(cells)) for _, cells in rows), default=0)
    if not fullest:
        return None
    first_full = next(row for row in rows if len(_filled(row[1])) > 0.6 * fullest)
    # Data can hold words such as "nurse" too, but it has a number or a date somewhere.
    wordy = [row for row in rows if row is first_full or not any(map(_NUMERIC.fullmatch, row[1]))]
    best = max(wordy, key=lambda row: known_names(row[1], known))
    return best if known_names(best[1], known) >= 2 else first_full


def known_names(cells: Sequence[str], known: Collection[str]) -> int:
    return len({name for cell in cells[:200] if (name := squeezed(cell[:100])) in known})


def _frames(rows: Iterator[GridRow], names: Sequence[str]) -> Iterator["pl.DataFrame"]:
    """Column by column, as a dict for each row would take longer than all the rest of a load."""
    import polars as pl

    def frame() -> pl.DataFrame:
        texts = pl.Series(cells, dtype=pl.String).str.strip_chars().replace("", None)
        columns = {name: texts.gather_every(len(names), at) for at, name in enumerate(ours)}
        return pl.DataFrame({LINE: pl.Series(lines, dtype=pl.Int64), **columns})

    ours, size = column_names(names), 0
    lines: list[int] = []
    cells: list[str] = []
    for line, row in rows:
        lines.append(line)
        cells += row if len(row) == len(names) else [*row, *[""] * len(names)][: len(names)]
        size += len("".join(row)) + len(names)
        if len(lines) >= limits.BATCH_ROWS or size >= limits.BATCH_BYTES:
            yield frame()
            lines, cells, size = [], [], 0
    yield frame()


def _fitting(rows: Iterator[GridRow], width: int, remarks: Remarks) -> Iterator[GridRow]:
    is_short, is_ragged = False, False
    for line, cells in rows:
        is_ragged |= is_short
        is_short = len(cells) < width
        if len(cells) > width and _filled(cells[width:]):
            reason = f"it has {len(cells)} cells and the header has {width}."
            remarks.reject(
                line, f"{reason} Put quotes around a cell that holds the separator.", str(cells)
            )
        else:
            yield line, cells
    if is_short and not is_ragged:
        remarks.sign_of_cut = "its last row has fewer cells than the others"


def _body(rows: Iterator[GridRow], header: GridRow, remarks: Remarks) -> Iterator[GridRow]:
    """The rows of data. Those that may be a footer wait until more data shows that they are not."""
    titles = _filled(header[1])
    begins_with_id = any(squeezed(titles[0]) in spellings("any", id) for id in _IDS)
    waiting: list[GridRow] = []
    follows_gap = False
    for line, cells in rows:
        # Nearly every row ends here, so this test must be cheap.
        is_plain = len(cells) > 1 and _ID_OR_TIME.fullmatch(cells[0]) and cells[1].strip()
        if is_plain and line > header[0] and cells[0] != titles[0] and not waiting:
            follows_gap = False
            yield line, cells
            continue
        filled = _filled(cells)
        if line <= header[0] or filled == titles or not "".join(filled).strip("-=+` "):
            follows_gap = line > header[0] + 1
            continue
        is_total = bool(_TOTAL.fullmatch(filled[0]))
        is_footer = is_total or _may_be_footer(filled, len(titles), follows_gap or bool(waiting))
        is_footer = is_footer and not _is_data(filled, len(titles), begins_with_id)
        is_alone = len(filled) == 1 and len(titles) > 1
        if is_footer and is_total and len(filled) < len(titles):
            remarks.note("Rows of totals were left out.")
            follows_gap = True
        elif is_alone and filled[0].startswith("#"):
            remarks.note("Lines that begin with # were left out.")
        elif is_footer:
            waiting.append((line, cells))
        else:
            yield from waiting
            waiting, follows_gap = [], False
            yield line, cells
    if waiting:
        remarks.note(f"The total or footnote from line {waiting[0][0]} on was left out.")


def _may_be_footer(filled: list[str], width: int, stands_apart: bool) -> bool:
    is_sparse = len(filled) < min(width, 3)
    is_prose = len(filled) == 1 and " " in filled[0]
    is_footnote = _FOOTNOTE.match(filled[0]) or (stands_apart and is_prose)
    return bool(_SUMMARY.fullmatch(filled[0]) or (is_sparse and is_footnote))


def _is_data(filled: list[str], width: int, begins_with_id: bool) -> bool:
    """A metric may be called "mean". An id is not, where only numbers follow it."""
    has_words = any(cell[0].isalpha() for cell in filled[1:])
    if len(filled) >= width:
        return has_words or not begins_with_id
    return has_words and len(filled) > 2 and not begins_with_id


def _filled(cells: Sequence[str]) -> list[str]:
    return list(filter(None, map(str.strip, cells)))
