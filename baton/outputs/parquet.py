"""Publishes the marts as a folder of Parquet files."""

import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import duckdb
import pyarrow as pa
import pyarrow.parquet as pq
from filelock import FileLock

from baton.errors import InputError
from baton.outputs.rows import Row, fetch
from baton.warehouse.marts import Mart

# Lakes skip a name that starts with _, and people still see it.
_ASIDE = "_unfinished"
_ASIDE_OF_VERSION_0_1 = re.compile(r"\.[a-z0-9_]{8}")


def publish_parquet(connection: duckdb.DuckDBPyConnection, marts: list[Mart], folder: Path) -> None:
    """Write every file aside first, so a failure leaves the last build whole."""
    folder.mkdir(parents=True, exist_ok=True)
    (build,) = fetch(connection, "select build_id, is_synthetic from kpi_build")
    names = {_file_name(mart) for mart in marts}
    with _alone_in(folder):
        if build["is_synthetic"]:
            _refuse_to_replace_real_figures(folder, names)
        _clear_killed_runs(folder, names)
        aside = folder / _ASIDE
        aside.mkdir(mode=0o700)
        try:
            ordered = sorted(marts, key=lambda mart: mart.name == "kpi_build")
            files = [_write(connection, mart, build, aside) for mart in ordered]
            # kpi_build goes first and comes back last, so a folder that has it holds a whole build.
            (folder / files[-1].name).unlink(missing_ok=True)
            for file in files:
                file.replace(folder / file.name)
        finally:
            shutil.rmtree(aside)


@contextmanager
def _alone_in(folder: Path) -> Iterator[None]:
    """Waits for any other publisher, so that whatever then lies aside is a killed one's."""
    lock = folder / "_publishing.lock"
    with FileLock(lock):
        try:
            yield
        finally:
            # Windows refuses this, and there the lock removes its own file.
            with suppress(PermissionError):
                lock.unlink()


def _refuse_to_replace_real_figures(folder: Path, names: set[str]) -> None:
    """Each file is asked, since a killed run can leave real ones with no kpi_build."""
    files = [folder / name for name in names if (folder / name).exists()]
    builds = {}
    try:
        if (path := folder / "kpi_build.parquet").exists():
            builds = {
                row["build_id"]: row["is_synthetic"] for row in pq.read_table(path).to_pylist()
            }
        is_synthetic = all(builds.values()) and all(
            marks.get(b"is_synthetic") == b"true" or marks.get(b"build_id", b"").decode() in builds
            for marks in (pq.read_schema(file).metadata or {} for file in files)
        )
    except (pa.ArrowInvalid, KeyError):
        is_synthetic = False
    if not is_synthetic:
        raise InputError(
            f"{folder} holds real figures, or files that may be, and this warehouse is synthetic. "
            "Name another folder."
        )


def _clear_killed_runs(folder: Path, names: set[str]) -> None:
    for path in folder.iterdir():
        if path.name == _ASIDE:
            shutil.rmtree(path)
        elif _ASIDE_OF_VERSION_0_1.fullmatch(path.name) and not path.is_symlink():
            held = {file.name for file in path.glob("*")}
            if held and held <= names:
                shutil.rmtree(path)


def _file_name(mart: Mart) -> str:
    return f"{mart.name}.parquet"


def _write(connection: duckdb.DuckDBPyConnection, mart: Mart, build: Row, folder: Path) -> Path:
    batches = connection.sql(mart.shareable_query()).to_arrow_reader()
    schema = pa.schema(
        [
            field.with_metadata({"description": column.description})
            for field, column in zip(batches.schema, mart.columns, strict=True)
        ],
        metadata={
            "description": mart.description,
            "build_id": build["build_id"],
            "is_synthetic": "true" if build["is_synthetic"] else "false",
        },
    )
    path = folder / _file_name(mart)
    with pq.ParquetWriter(path, schema, compression="zstd") as writer:
        for batch in batches:
            writer.write_batch(batch)
    return path
