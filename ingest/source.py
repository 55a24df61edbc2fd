"""One file, as a reader sees it."""

import hashlib
import io
import re
import shutil
import tempfile
import zipfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from functools import cached_property
from pathlib import Path
from typing import IO, Any, TextIO

from ingest import limits
from ingest.columns import known_headers, squeezed
from ingest.containers import streams, workbook
from ingest.containers.delimited import delimited_table
from ingest.containers.json_values import is_one_a_line, json_values, looks_like_json
from ingest.containers.remarks import Remarks
from ingest.containers.table import Table
from ingest.containers.typed_tables import json_table, parquet_table
from ingest.options import Options
from ingest.records import Record, Reject, to_json

# What code raises when it takes a record for a shape that it does not have.
WRONG_SHAPE = (LookupError, TypeError, ValueError, AttributeError, ArithmeticError, RecursionError)

UNPACKED_PREFIX = ".unpacked-"

_EXTENSIONS = re.compile(
    r"(?i)(?<=.)(\.(csv|tsv|txt|xls[xmb]?|ods|(nd)?json|jsonl|parquet|gz|bz2|xz|zst|zip))+$"
)
_OLD_WORKBOOK = b"\xd0\xcf\x11\xe0"


class Source:
    """A file or a member of a zip. Compression and text encoding are already undone."""

    def __init__(
        self,
        name: str,
        open_packed: Callable[[], IO[bytes]],
        size: int,
        options: Options,
        scratch: Path,
    ) -> None:
        self.name, self.size, self.options = name, size, options
        self.open_packed = open_packed
        # The same from any working directory.
        self.address = name
        self.unpacked_limit = limits.unpacked_bytes(size)
        self.position = 0
        # The other files of its folder or zip, and the workbook if it is a sheet.
        self.neighbours: Callable[[], Iterable[Source]] = tuple
        self.book: Source | None = None
        self.remarks = Remarks()
        self._scratch = scratch
        self._cleanup = ExitStack()

    def open(self) -> IO[bytes]:
        return streams.unpacked(self.open_packed(), self.unpacked_limit, self._moved)

    def open_text(self) -> TextIO:
        # Only a user's word, or a file that is no text, excuses bytes that do not fit.
        errors = "strict" if self._encoding and not self.options.encoding else "replace"
        return io.TextIOWrapper(self.open(), self._codec, errors, newline="")

    @cached_property
    def head(self) -> bytes:
        """The first 64 kB."""
        with self.open() as stream:
            return stream.read(streams.BLOCK_BYTES)

    @cached_property
    def path(self) -> Path:
        """The bytes in a file on disk, for formats that need to seek."""
        with self.open_packed() as packed:
            if (
                isinstance(packed, io.BufferedReader)
                and packed.read(streams.BLOCK_BYTES) == self.head
            ):
                return Path(packed.name)
        # The copy may hold patient data, so it stays in the home.
        folder = tempfile.TemporaryDirectory(dir=self._scratch, prefix=UNPACKED_PREFIX)
        copy = Path(self._cleanup.enter_context(folder)) / "copy"
        with self.open() as stream, copy.open("wb") as file:
            shutil.copyfileobj(stream, file)
        return copy

    @cached_property
    def zip_names(self) -> list[str]:
        """The members, if this is a zip of any sort."""
        if not self.head.startswith(b"PK\x03\x04"):
            return []
        with zipfile.ZipFile(self.path) as archive:
            if sum(member.file_size for member in archive.infolist()) > self.unpacked_limit:
                raise streams.too_big_unpacked(self.unpacked_limit)
            return archive.namelist()

    @cached_property
    def first(self) -> dict[str, Any]:
        """The first JSON object, or an empty one if the file is not JSON."""
        for _, value in self.json_values():
            return value if isinstance(value, dict) else {}
        return {}

    @property
    def is_json_lines(self) -> bool:
        return looks_like_json(self._head_text) and is_one_a_line(self._head_text)

    def json_values(self, shape: Any = Any) -> Iterator[tuple[int, Any]]:
        """Each JSON value and its line, in any layout. `shape` may be a msgspec type."""
        if looks_like_json(self._head_text):
            with self.open_text() as text:
                yield from json_values(text, self._head_text, shape, self.remarks)

    def each(
        self, translate: Callable[[int, Any], Iterable[Record]], shape: Any = Any
    ) -> Iterator[Record]:
        """Translate each JSON value. One that `translate` trips over becomes a reject."""
        for line, value in self.json_values(shape):
            try:
                records = list(translate(line, value))
            except WRONG_SHAPE as error:
                records = [Reject(line, wrong_shape(error), to_json(value))]
            yield from records

    @cached_property
    def table(self) -> Table | None:
        """The file as a table, if it is one. A workbook is not; each of its `sheets` is."""
        if self.head.startswith(b"PAR1"):
            return parquet_table(self.path)
        if looks_like_json(self._head_text):
            return json_table(self.json_values, self.remarks)
        if self.zip_names or len(re.findall(r"[\0-\x08]", self._head_text[:1024])) > 3:
            return None
        return delimited_table(self.open_text, self._head_text, self._known_headers, self.remarks)

    def has_columns(self, *columns: str) -> bool:
        """Whether this is a table with all of these columns, named in snake_case."""
        return self.table is not None and self.table.has(*columns)

    @cached_property
    def sheets(self) -> dict[str, "Source"]:
        """A workbook's sheets by name."""
        is_zipped = {"xl/workbook.xml", "xl/workbook.bin", "content.xml"} & set(self.zip_names)
        is_old = self.head.startswith(_OLD_WORKBOOK) and ".xls" in self.name.lower()
        if not is_zipped and not is_old:
            return {}
        return {name: _Sheet(self, name) for name in workbook.sheet_names(self.path)}

    @property
    def stem(self) -> str:
        return _EXTENSIONS.sub("", Path(self.name).name)

    def sha256(self) -> str:
        return self._sha256

    @cached_property
    def _sha256(self) -> str:
        digest = hashlib.sha256()
        with self.open_packed() as packed:
            while chunk := packed.read(limits.MB):
                digest.update(chunk)
        return digest.hexdigest()

    def reconsider(self, options: Options) -> None:
        """Take other options, which may find another header."""
        if options != self.options:
            self.options = options
            for cached in ("table", "sheets"):
                vars(self).pop(cached, None)

    def close(self) -> None:
        self._cleanup.close()

    @cached_property
    def _head_text(self) -> str:
        return self.head.decode(self._codec, "replace")

    @property
    def _known_headers(self) -> frozenset[str]:
        return known_headers() | set(map(squeezed, self.options.map))

    @cached_property
    def _encoding(self) -> str | None:
        with self.open() as stream:
            return self.options.encoding or streams.encoding_of(stream)

    @property
    def _codec(self) -> str:
        # This one also drops a byte-order mark.
        return "utf-8-sig" if self._encoding in (None, "utf_8") else str(self._encoding)

    def _moved(self, position: int) -> None:
        self.position = position


class _Sheet(Source):
    """A sheet has a table and no bytes of its own."""

    def __init__(self, book: Source, title: str) -> None:
        super().__init__(f"{book.name}, sheet {title}", io.BytesIO, 0, book.options, book._scratch)
        self.book: Source = book
        self._title = title

    @cached_property
    def table(self) -> Table | None:
        return workbook.sheet_table(self.book.path, self._title, self._known_headers, self.remarks)

    @property
    def stem(self) -> str:
        return self._title if len(self.book.sheets) > 1 else self.book.stem


def wrong_shape(error: Exception) -> str:
    """Says what was wrong without the error's own text, which may quote a patient's data."""
    if isinstance(error, KeyError) and re.fullmatch(r"'[A-Za-z_.]{1,40}'", str(error)):
        return f"it has no {error}."
    return f"a field is missing or holds the wrong sort of value ({type(error).__name__})."
