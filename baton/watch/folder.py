"""Which files of a folder are new, and whether they have settled."""

import hashlib
import os
import time
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import msgspec

from ingest.files import walk

SETTLE_SECONDS = 3.0
# A Collector's file may never settle.
LONGEST_WAIT_SECONDS = 15.0

# Programs that copy a file give it such a name until it is whole.
_UNFINISHED = (".tmp", ".part", ".partial", ".filepart", ".crdownload")


class Bookmark(msgspec.Struct, frozen=True):
    """The whole lines of a Collector's file that are loaded, known by their hashes."""

    first_line: str
    size: int
    sha256: str


class Seen(msgspec.Struct, frozen=True, omit_defaults=True):
    """`torn` is loaded but for a last line that is not whole."""

    status: Literal["loaded", "torn", "refused"] = "loaded"
    bookmark: Bookmark | None = None


@dataclass(frozen=True)
class Arrival:
    path: Path
    fingerprint: str
    changed_at: float
    is_settled: bool = True

    @classmethod
    def of(cls, path: Path, stat: os.stat_result) -> "Arrival":
        # A copy can keep its original's time of modification, but not its ctime.
        marks = (path, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns)
        return cls(path, digest(*marks), stat.st_ctime)

    @property
    def age(self) -> float:
        return time.time() - self.changed_at

    def is_unchanged(self) -> bool:
        with suppress(FileNotFoundError):
            return Arrival.of(self.path, self.path.stat()).fingerprint == self.fingerprint
        return False


def digest(*parts: object) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:24]


def scan(folder: Path, ours: Collection[Path]) -> list[Arrival]:
    """The files with something in them, in name order, less the folders that Baton writes to."""
    found = []
    for path in sorted(walk(folder, ours)):
        with suppress(FileNotFoundError):
            if not path.name.lower().endswith(_UNFINISHED) and (stat := path.stat()).st_size:
                found.append(Arrival.of(path, stat))
    return found


def settled_scan(folder: Path, ours: Collection[Path], known: Collection[str]) -> list[Arrival]:
    """Scan again until no new file is still being written, or the wait is over."""
    deadline = time.monotonic() + LONGEST_WAIT_SECONDS
    files = scan(folder, ours)
    # Age alone can mislead, as a file server has a clock of its own, so new files are seen twice.
    while fresh := [file for file in files if file.fingerprint not in known]:
        youngest = max(0, min(file.age for file in fresh))
        time.sleep(max(SETTLE_SECONDS - youngest, SETTLE_SECONDS / 3))
        still = {*known, *(file.fingerprint for file in files)}
        files = scan(folder, ours)
        if all(file.fingerprint in still for file in files) or time.monotonic() > deadline:
            return [
                Arrival(file.path, file.fingerprint, file.changed_at, file.fingerprint in still)
                for file in files
            ]
    return files
