"""Runs of regular CSV lines, which polars splits several times faster than Python can."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from ingest import limits

if TYPE_CHECKING:
    import polars as pl

# The pattern of a wider row takes too long to compile.
_WIDEST = 200


@dataclass(frozen=True)
class Block:
    """One row a line from `line` on, with null for an empty cell."""

    line: int
    cells: "pl.DataFrame"

    def rows(self) -> Iterator[tuple[int, Sequence[str]]]:
        return enumerate(self.cells.fill_null("").iter_rows(), self.line)


def block_of(text: str, line: int, width: int, separator: str) -> Block | None:
    """None unless every line has `width` cells, and nothing that two parsers could read apart."""
    import polars as pl

    if not (1 < width <= _WIDEST and separator in ",;\t|" and len(text) <= limits.TABLE_ROW_BYTES):
        return None
    odd, between = r'"\r\n\x00\x1a\x{feff}', rf"\x{ord(separator):02x}"
    quoted, bare = f'"(?:[^{odd}]|"")*"', f"[^ {odd}{between}][^{odd}{between}]*"
    cell = f"(?:{quoted}|{bare})?"
    lines = rf"\A(?:{cell}(?:{between}{cell}){{{width - 1}}}\r?\n)+\z"
    if not pl.Series([text]).str.contains(lines).item():
        return None
    cells = pl.read_csv(text.encode(), has_header=False, separator=separator, infer_schema=False)
    return Block(line, cells)
