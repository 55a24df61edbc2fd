"""CSV and its relatives. Python's parser is used because it knows each row's true line."""

import csv
import io
import re
from collections import deque
from collections.abc import Callable, Collection, Iterator
from itertools import islice
from typing import TextIO

from ingest import limits
from ingest.containers.blocks import Block, block_of
from ingest.containers.grid import HEADER_SEARCH_ROWS, GridRow, find_header, grid_table, known_names
from ingest.containers.remarks import Remarks
from ingest.containers.table import Table
from ingest.errors import InputError

_SEPARATORS = ",;\t|"

csv.field_size_limit(limits.TABLE_ROW_BYTES)


def delimited_table(
    open_text: Callable[[], TextIO], head: str, known: Collection[str], remarks: Remarks
) -> Table | None:
    declared = re.match(r'"?sep=(.)"?\s*\n', head)
    separator = declared[1] if declared else max(_SEPARATORS, key=lambda s: _fit(head, s, known))

    def rows() -> Iterator[GridRow | Block]:
        with open_text() as text:
            yield from islice(_rows(text, separator, remarks), bool(declared), None)

    return grid_table("csv", rows, known, remarks, separator)


def _fit(head: str, separator: str, known: Collection[str]) -> tuple[int, int]:
    """How much the start of the file looks like a table with this separator."""
    reader = csv.reader(io.StringIO(head, newline=""), delimiter=separator, skipinitialspace=True)
    rows = list(enumerate(islice(reader, HEADER_SEARCH_ROWS)))
    header = find_header(rows, known)
    if header is None or len(header[1]) < 2:
        return 0, 0
    width = len(header[1])
    return known_names(header[1], known), width * sum(len(cells) == width for _, cells in rows)


class _Lines:
    """The lines of a file, remembering the last and refusing an endless one."""

    def __init__(self, text: TextIO) -> None:
        self._text = text
        self._held: deque[str] = deque()
        self.last = ""

    def __iter__(self) -> Iterator[str]:
        while line := self._held.popleft() if self._held else self._read_line():
            if len(line) > limits.TABLE_ROW_BYTES:
                limit = limits.TABLE_ROW_BYTES // limits.MB
                raise InputError(f"one line is over the limit of {limit} MB for a table's row.")
            self.last = line
            # Old Windows tools end a file with Ctrl-Z, and joined files keep their BOMs.
            yield line.strip("\x1a\ufeff")

    def next_block(self, line: int, width: int, separator: str) -> Block | None:
        """The lines that come next, if they are regular. Otherwise they come one by one."""
        if self._held or not (
            text := self._text.read(limits.TABLE_BLOCK_BYTES) + self._read_line()
        ):
            return None
        if not (block := block_of(text, line, width, separator)):
            self._held.extend(io.StringIO(text, newline=""))
        return block

    def _read_line(self) -> str:
        return self._text.readline(limits.TABLE_ROW_BYTES + 1)

    @property
    def is_unfinished(self) -> bool:
        return self.last != "\x1a" and not self.last.endswith(("\n", "\r"))


def _rows(text: TextIO, separator: str, remarks: Remarks) -> Iterator[GridRow | Block]:
    lines = _Lines(text)
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    previous_width = lines_in_blocks = 0
    while True:
        line = reader.line_num + lines_in_blocks + 1
        if line > limits.LINES_BEFORE_BLOCKS and (
            block := lines.next_block(line, previous_width, separator)
        ):
            lines_in_blocks += block.cells.height
            yield block
            continue
        try:
            cells = next(reader)
        except StopIteration:
            if lines.is_unfinished:
                remarks.lacks_line_end()
            return
        except csv.Error as error:
            if reader.line_num + lines_in_blocks > line:
                raise InputError(
                    f"line {line}: a quotation mark opens a cell that is not properly closed. "
                    "Close it, or write it twice inside a quoted cell."
                ) from None
            if "end of data" in str(error) and lines.is_unfinished:
                remarks.cut_short(line)
                return
            if "end of data" in str(error):
                remarks.reject(line, "a quotation mark is never closed.", lines.last)
                return
            # Text after a closing quote stays within its line, so no row can be swallowed.
            cells = next(csv.reader([lines.last], delimiter=separator, skipinitialspace=True))
        if 0 < len(cells) < previous_width and lines.is_unfinished:
            remarks.cut_short(line)
            return
        previous_width = len(cells)
        yield line, cells
