"""Reads JSON of one value a line in pieces, so that several processes can share a file.

A reader allows this with `READS_LINES_APART = True`. It must then take no more from the rest of
the file than the keys of `source.first`.
"""

import importlib
import io
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, cast

from msgspec.structs import replace

from ingest import limits
from ingest.checks.spans import stamps_of
from ingest.containers.json_values import json_lines
from ingest.containers.remarks import Remarks
from ingest.options import Options
from ingest.readers import Reader, records_of
from ingest.records import Record, Span, Spans
from ingest.source import Source
from ingest.store.span_batches import SpanBatches


@dataclass(frozen=True)
class Piece:
    """Whole lines in UTF-8, and all that another process needs to read them."""

    lines: list[bytes]
    first_line: int
    first_keys: list[str]
    reader: str
    options: Options

    @property
    def size(self) -> int:
        return sum(map(len, self.lines))


def can_be_cut(source: Source, reader: Reader) -> bool:
    return getattr(reader, "READS_LINES_APART", False) and source.is_json_lines


def cut(source: Source, reader: Reader) -> Iterator[Piece]:
    line, keys = 1, list(source.first)
    with source.open_text() as text:
        while start := text.read(limits.PIECE_BYTES):
            block = (start + text.readline(limits.JSON_VALUE_BYTES + 1)).encode()
            # The second is ten times as fast, but knows only one sort of line end.
            lines = block.splitlines(keepends=True) if b"\r" in block else list(io.BytesIO(block))
            yield Piece(lines, line, keys, reader.__name__, source.options)
            line += len(lines)


def read(piece: Piece) -> tuple[list[Record], Remarks]:
    """Its spans come back checked and packed, which is most of the work of a load."""
    source, reader = _PieceSource(piece), cast(Reader, importlib.import_module(piece.reader))
    records: list[Record] = []

    def keep(spans: Spans) -> None:
        # One chunk is quicker to send back than many.
        records.append(replace(spans, table=spans.table.combine_chunks()))

    spans = SpanBatches(stamps_of(piece.options.set), keep, records.append)
    for record in records_of(source, reader):
        if type(record) is Span:
            spans.add(record)
        else:
            records.append(record)
    spans.finish()
    return records, source.remarks


class _PieceSource(Source):
    def __init__(self, piece: Piece) -> None:
        super().__init__("", io.BytesIO, 0, piece.options, Path())
        self.first = dict.fromkeys(piece.first_keys)
        self._piece = piece

    def json_values(self, shape: Any = Any) -> Iterator[tuple[int, Any]]:
        lines = map(bytes.decode, self._piece.lines)
        return json_lines(lines, shape, self.remarks, self._piece.first_line)
