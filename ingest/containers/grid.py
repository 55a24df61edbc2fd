"""Finds the table in a grid of cells, among titles, blank rows, totals and footnotes."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import TYPE_CHECKING

from ingest import limits
from ingest.columns import spellings, squeezed
from ingest.containers.blocks import Block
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
    rows: Callable[[], Iterator[GridRow | Block]],
    known: Collection[str],
    remarks: Remarks,
    separator: str | None = None,
) -> Table | None:
    top: list[GridRow] = []
    # A fault matters only if this is a table of ours, so it waits for the reader.
    with suppress(InputError):
        top.extend(islice(_one_by_one(rows()), HEADER_SEARCH_ROWS))
    header = find_header(top, known)
    if header is None:
        return None
    names = distinct(" ".join(cell.split()) for cell in header[1])

    def fitting() -> Iterator[GridRow | Block]:
        return _fitting(_body(_opened(rows(), header), header, remarks), len(names), remarks)

    def records() -> Iterator[NumberedRecord]:
        for line, cells in _one_by_one(fitting()):
            yield line, dict(zip(names, cells, strict=False))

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


def _one_by_one(rows: Iterable[GridRow | Block]) -> Iterator[GridRow]:
    for row in rows:
        yield from row.rows() if isinstance(row, Block) else [row]


def _opened(rows: Iterable[GridRow | Block], header: GridRow) -> Iterator[GridRow | Block]:
    """A block stays whole only if `_body` would take each of its rows for plain data."""
    for row in rows:
        if isinstance(row, Block) and not _is_plain(row, header):
            yield from row.rows()
        else:
            yield row


def _is_plain(block: Block, header: GridRow) -> bool:
    first, second = (block.cells.to_series(place).fill_null("") for place in (0, 1))
    is_data = (
        first.str.contains(f"^(?:{_ID_OR_TIME.pattern})$")
        & (first != _filled(header[1])[0])
        & second.str.contains(r"[^\s\x1c-\x1f]")
    )
    return block.line > header[0] and block.cells.width == len(header[1]) and is_data.all()


def _frames(rows: Iterator[GridRow | Block], names: Sequence[str]) -> Iterator["pl.DataFrame"]:
    """Column by column, as a dict for each row would take longer than all the rest of a load."""
    import polars as pl

    def frame(lines: Sequence[int], columns: Iterable[pl.Series]) -> pl.DataFrame:
        given = pl.DataFrame(dict(zip(ours, columns, strict=True)))
        trimmed = pl.all().str.strip_chars().replace("", None)
        return given.select(pl.Series(LINE, lines, pl.Int64), trimmed)

    def gathered() -> pl.DataFrame:
        texts = pl.Series(cells, dtype=pl.String)
        return frame(lines, (texts.gather_every(len(names), at) for at in range(len(names))))

    ours, size = column_names(names), 0
    lines: list[int] = []
    cells: list[str] = []
    for item in rows:
        is_full = len(lines) >= limits.BATCH_ROWS or size >= limits.BATCH_BYTES
        if is_full or (lines and isinstance(item, Block)):
            yield gathered()
            lines, cells, size = [], [], 0
        if isinstance(item, Block):
            yield frame(range(item.line, item.line + item.cells.height), item.cells)
            continue
        line, row = item
        lines.append(line)
        cells += row if len(row) == len(names) else [*row, *[""] * len(names)][: len(names)]
        size += len("".join(row)) + len(names)
    yield gathered()


def _fitting(
    rows: Iterator[GridRow | Block], width: int, remarks: Remarks
) -> Iterator[GridRow | Block]:
    is_short, is_ragged = False, False
    for row in rows:
        is_ragged |= is_short
        if isinstance(row, Block):
            is_short = False
            yield row
            continue
        line, cells = row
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


def _body(
    rows: Iterator[GridRow | Block], header: GridRow, remarks: Remarks
) -> Iterator[GridRow | Block]:
    """The rows of data. Those that may be a footer wait until more data shows that they are not."""
    titles = _filled(header[1])
    begins_with_id = any(squeezed(titles[0]) in spellings("any", id) for id in _IDS)
    waiting: list[GridRow] = []
    follows_gap = False
    for row in rows:
        if isinstance(row, Block):
            yield from waiting
            yield row
            waiting, follows_gap = [], False
            continue
        line, cells = row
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
