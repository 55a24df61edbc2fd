"""One module per format, found by being in a folder here. See docs/development.md."""

import importlib
import pkgutil
from collections.abc import Iterable
from functools import cache
from typing import Protocol, cast

from ingest.readers import table
from ingest.readers.traces.events import with_evaluations
from ingest.records import Record
from ingest.source import Source

# Trace files are the big ones, and asking whether they are tables would parse them again.
# Label sheets and plain tables have the loosest signs, so they get what no other reader takes.
_TURNS = {"traces": -1, "labels": 1, "table": 2}


class Reader(Protocol):
    """A module with these two functions."""

    __name__: str

    def recognises(self, source: Source) -> bool: ...

    def read(self, source: Source) -> Iterable[Record]: ...


@cache
def readers() -> list[Reader]:
    """In the order in which they are asked. A module that has no `recognises` is a helper."""
    names = sorted(found.name for found in pkgutil.walk_packages(__path__, f"{__name__}."))
    modules = [m for m in map(importlib.import_module, names) if hasattr(m, "recognises")]
    modules.sort(key=lambda module: _TURNS.get(module.__name__.split(".")[2], 0))
    return cast(list[Reader], modules)


def reader_for(source: Source) -> Reader | None:
    # Someone who maps columns means the table as it stands, even if it is a known extract.
    asked = sorted(readers(), key=_is_an_extract) if source.options.map else readers()
    return next((reader for reader in asked if reader.recognises(source)), None)


def records_of(source: Source, reader: Reader) -> Iterable[Record]:
    """A span's events may hold scores, whichever format brought it."""
    return with_evaluations(reader.read(source))


def _is_an_extract(reader: Reader) -> bool:
    return reader.__name__.split(".")[2] == "hospital"


def format_of(source: Source, reader: Reader) -> str:
    if reader is cast(Reader, table) and source.table:
        return source.table.container
    return reader.__name__.rpartition(".")[2].replace("_", "-")
