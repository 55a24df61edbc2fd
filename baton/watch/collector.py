"""Reads on in a file that an OpenTelemetry Collector appends to, whatever it was renamed to.

Loading it whole each time would count no span twice, but would store each one many times.
"""

import hashlib
import io
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

import msgspec

from baton.watch.folder import Bookmark
from ingest.files import File
from ingest.limits import MB
from ingest.options import Options
from ingest.source import Source

_PIECE_BYTES = 128 * MB
_REQUEST = re.compile(rb'\s*\{\s*"resource_?(spans|logs|metrics)"', re.IGNORECASE)


@dataclass(frozen=True)
class Piece(File):
    """Some lines of a file. They are held in memory, so a rotation cannot swap them for others."""

    start: int
    data: bytes

    def source(self, options: Options, scratch: Path) -> Source:
        name = f"{self.name} from byte {self.start}" if self.start else self.name
        return Source(name, lambda: io.BytesIO(self.data), len(self.data), options, scratch)


class Tail:
    """An open file with one OTLP request a line, placed after the lines that are loaded."""

    def __init__(self, path: Path, file: BinaryIO, first_line: str) -> None:
        self._path, self._file, self._first_line = path, file, first_line
        self._hash = hashlib.sha256()
        self.size = 0
        # A last line that is not whole.
        self.torn: Piece | None = None

    @classmethod
    def of(cls, path: Path, file: BinaryIO, bookmarks: Iterable[Bookmark]) -> "Tail | None":
        """None for any other sort of file."""
        if not is_request(file.read(100)):
            return None
        file.seek(0)
        if not _is_json(line := file.readline(_PIECE_BYTES)):
            return None
        first_line = hashlib.sha256(line.rstrip()).hexdigest()
        ours = [bookmark for bookmark in bookmarks if bookmark.first_line == first_line]
        for bookmark in sorted(ours, key=lambda bookmark: -bookmark.size):
            tail = cls(path, file, first_line)
            if tail.skip_to(bookmark.size) == bookmark:
                return tail
        return cls(path, file, first_line)

    @property
    def bookmark(self) -> Bookmark:
        return Bookmark(self._first_line, self.size, self._hash.hexdigest())

    def skip_to(self, size: int) -> Bookmark:
        self._file.seek(self.size)
        while block := self._file.read(min(MB, size - self.size)):
            self._take(block)
        return self.bookmark

    def ends_whole(self, size: int) -> bool:
        self._file.seek(size - 1)
        return self._file.read(1) == b"\n"

    def pieces(self, size: int) -> Iterator[Piece]:
        """The lines up to about `size`. The bookmark passes a piece when the next is asked for."""
        while self.size < size and not self.torn:
            self._file.seek(self.size)
            if not (lines := self._file.readlines(_PIECE_BYTES)):
                return
            last = b"" if lines[-1].endswith(b"\n") or _is_json(lines[-1]) else lines.pop()
            if (data := b"".join(lines)).strip():
                yield Piece(self._path, False, self.size, data)
            self._take(data)
            if last:
                self.torn = Piece(self._path, False, self.size, last)

    def _take(self, data: bytes) -> None:
        self._hash.update(data)
        self.size += len(data)


def is_request(start: bytes) -> bool:
    return bool(_REQUEST.match(start))


def _is_json(line: bytes) -> bool:
    try:
        msgspec.json.decode(line, type=msgspec.Raw)
    except (msgspec.DecodeError, RecursionError):
        return False
    return True
