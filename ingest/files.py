"""Finds the files to load, in folders and in zips."""

import os
import zipfile
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO

from ingest.errors import InputError
from ingest.options import Options
from ingest.source import Source
from ingest.wording import did_you_mean


@dataclass(frozen=True)
class File:
    path: Path
    was_named: bool

    @property
    def name(self) -> str:
        return name_of(self.path)

    def source(self, options: Options, scratch: Path) -> Source:
        size = self.path.stat().st_size
        source = Source(self.name, lambda: self.path.open("rb"), size, options, scratch)
        source.address = name_of(self.path.parent.resolve() / self.path.name)
        source.neighbours = lambda: (
            File(path, was_named=False).source(options, scratch)
            for path in sorted(self.path.parent.iterdir())
            if path != self.path and path.is_file() and not _is_hidden(path.name)
        )
        return source


def name_of(path: Path) -> str:
    """A path need not be valid UTF-8, but the ledger's text must be."""
    return str(path).encode(errors="replace").decode()


def find_files(paths: Iterable[Path], home: Path) -> list[File]:
    """In name order, each once. A path that is not there stops the command before it begins."""
    found: dict[Path, bool] = {}
    for path in paths:
        if path.is_dir():
            found = dict.fromkeys(walk(path, [home.resolve()]), False) | found
        elif path.is_file():
            found[path] = True
        elif path.exists():
            raise InputError(f"{path} is not a file or a folder. Save it to a file first.")
        else:
            beside = [str(p) for p in path.parent.iterdir()] if path.parent.is_dir() else []
            hint = did_you_mean(str(path), beside[:1000], closeness=0.9) or " Check its name."
            raise InputError(f"{path} does not exist.{hint}")
    return [File(path, found[path]) for path in sorted(found)]


def members(source: Source, scratch: Path) -> Iterator[Source]:
    """The files in a zip, in name order."""
    with zipfile.ZipFile(source.path) as archive:
        for member in sorted(archive.infolist(), key=lambda member: member.filename):
            if not member.is_dir() and not any(
                map(_is_hidden, PurePosixPath(member.filename).parts)
            ):
                name, opener = f"{source.name}/{member.filename}", partial(_open, archive, member)
                inner = Source(name, opener, member.file_size, source.options, scratch)
                inner.unpacked_limit = source.unpacked_limit
                inner.address = f"{source.address}/{member.filename}"
                inner.neighbours = partial(members, source, scratch)
                yield inner


def _open(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> IO[bytes]:
    try:
        return archive.open(member)
    except (RuntimeError, NotImplementedError):
        raise InputError("it has a password or an unusual compression. Unzip it first.") from None


def walk(folder: Path, left_out: Collection[Path]) -> Iterator[Path]:
    def fail(error: OSError) -> None:
        raise error

    seen = {folder.resolve()}
    for parent, folders, files in os.walk(folder, onerror=fail, followlinks=True):
        for name in sorted(folders):
            real = Path(parent, name).resolve()
            if _is_hidden(name) or real in left_out or real in seen:
                folders.remove(name)
            seen.add(real)
        paths = (Path(parent, name) for name in files if not _is_hidden(name))
        yield from filter(Path.is_file, paths)


def _is_hidden(name: str) -> bool:
    """Also Excel's lock files, and what macOS adds to a zip."""
    return name.startswith((".", "~$")) or name == "__MACOSX"
