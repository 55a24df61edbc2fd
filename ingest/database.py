"""Opens a DuckDB file, waiting briefly for its lock."""

import re
import time
from pathlib import Path

import duckdb

from ingest.errors import InputError, WarehouseLocked

LOCK_WAIT_SECONDS = 10.0


def connect(
    path: Path, *, read_only: bool = False, wait: float = LOCK_WAIT_SECONDS
) -> duckdb.DuckDBPyConnection:
    """Connect in UTC, with no way to download an extension."""
    deadline = time.monotonic() + wait
    while True:
        try:
            connection = duckdb.connect(
                path, read_only=read_only, config={"autoinstall_known_extensions": False}
            )
        except duckdb.IOException as error:
            if not (locked := lock_in(str(error), path)):
                raise InputError(
                    f"{path} cannot be opened: {error}\n"
                    "Restore it from a backup, or name another folder with --home."
                ) from None
            if time.monotonic() >= deadline:
                raise locked from None
            time.sleep(0.1)
        else:
            connection.execute("set TimeZone = 'UTC'")
            return connection


def lock_in(message: str, path: Path) -> WarehouseLocked | None:
    """The error to raise, if DuckDB's message says that another process holds the file."""
    if not any(sign in message for sign in ("Could not set lock", "used by another process")):
        return None
    found = re.search(r"(?:held|open) in\s+(.+?) \(PID (\d+)\)", message)
    holder = f"{Path(found[1]).name} (process {found[2]})" if found else "another process"
    return WarehouseLocked(
        f"{path} is locked by {holder}. Wait for it to finish, or close it, and try again. "
        f"Tools that only read belong on {path.parent / 'published' / path.name}."
    )
