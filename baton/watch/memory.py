"""What a watch remembers from round to round, in one file of the home.

It is saved after the step that it records, so a kill can only make a step happen again.
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec
from filelock import FileLock, Timeout

from baton.errors import InputError
from baton.warehouse.home import Home
from baton.watch.folder import Seen
from baton.watch.outbox import Outbox


class Memory(msgspec.Struct):
    """It holds hashes of paths and addresses, as a path may name a patient."""

    # By folder, and then by the file's fingerprint.
    files: dict[str, dict[str, Seen]] = {}
    # The revision of raw when those files were last looked at.
    revision: int = 0
    # By target, the fingerprint of the snapshot that it was last given.
    published: dict[str, str] = {}
    # The home's fingerprint when a round last left nothing to do.
    at_rest: str = ""
    is_synthetic: bool = False
    screen: Outbox = msgspec.field(default_factory=Outbox)
    webhook: Outbox = msgspec.field(default_factory=Outbox)


@contextmanager
def only_watch(home: Home) -> Iterator[None]:
    """Two watches would both post each alert. The system frees the lock of one that is killed."""
    try:
        held = FileLock(home.path / ".watch.lock").acquire(timeout=0)
    except Timeout:
        raise InputError(f"Another `baton watch` is at work on {home.path}.") from None
    with held:
        yield


def recall(home: Home) -> Memory:
    try:
        return msgspec.json.decode(_file(home).read_bytes(), type=Memory)
    except FileNotFoundError:
        return Memory()
    except msgspec.DecodeError:
        raise InputError(
            f"{_file(home)} is damaged. Delete it: no data is lost, and the open alerts are "
            "posted again."
        ) from None


def save(home: Home, memory: Memory) -> None:
    path, text = _file(home), msgspec.json.encode(memory)
    if path.exists() and path.read_bytes() == text:
        return
    fresh = path.with_name(f".{path.name}")
    with fresh.open("wb") as file:
        file.write(text)
        file.flush()
        os.fsync(file.fileno())
    fresh.replace(path)


def _file(home: Home) -> Path:
    return home.path / "watch.json"
