"""Tells one version of the dbt project from another, and caches what follows from it alone."""

import hashlib
import os
import sys
import tempfile
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path

import platformdirs

# Shared by all homes, so nothing of a home may go in.
CACHE = platformdirs.user_cache_path("baton-warehouse")
_FILES_KEPT = 20

_FOLDERS = ("analyses", "docs/site", "macros", "models", "seeds", "tests/sql")
_PACKAGES = ("dbt-core", "dbt-common", "dbt-adapters", "dbt-duckdb", "duckdb")


def fingerprint(project: Path) -> str:
    """Changes with any file of the project, with its place, and with what runs it."""
    digest = hashlib.sha256(repr([project, sys.version, *map(version, _PACKAGES)]).encode())
    files = [str(project / name) for name in ("dbt_project.yml", "profiles.yml")]
    for folder in _FOLDERS:
        for parent, _, names in os.walk(project / folder):
            files += (f"{parent}/{name}" for name in names if not name.startswith("."))
    for file in sorted(files):
        digest.update(os.fsencode(file) + b"\0" + Path(file).read_bytes())
    return digest.hexdigest()[:32]


def cached(project: Path, what: str) -> Path:
    return CACHE / f"{fingerprint(project)}.{what}"


def recall(path: Path) -> bytes | None:
    with suppress(OSError):
        os.utime(path)
        return path.read_bytes()
    return None


def remember(path: Path, content: bytes) -> None:
    """A cache that cannot be written costs only time."""
    with suppress(OSError):
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as file:
            file.write(content)
        Path(file.name).replace(path)
        for unused in sorted(path.parent.iterdir(), key=os.path.getmtime)[:-_FILES_KEPT]:
            unused.unlink()
