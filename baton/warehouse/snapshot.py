"""The marts of the last good build, in a file that readers can hold while builds go on."""

import shutil
import tempfile
from dataclasses import dataclass
from pathlib import Path

import duckdb

from baton.errors import InputError
from baton.warehouse import stoppages
from baton.warehouse.home import UNFINISHED_PREFIX, Home
from baton.warehouse.marts import list_marts
from baton.warehouse.quoting import identifier, literal
from ingest.database import LOCK_WAIT_SECONDS, connect, lock_in
from ingest.errors import WarehouseLocked, WriteFailed


@dataclass(frozen=True)
class Snapshot:
    """An open snapshot, and what its reader should be warned of."""

    connection: duckdb.DuckDBPyConnection
    warning: str | None


@dataclass(frozen=True)
class LatestBuild:
    """Its id if it was good, and why the marts may lag raw."""

    good_id: str | None
    warning: str | None


def open_snapshot(home: Home) -> Snapshot:
    """Open the snapshot, first bringing it up to the latest good build."""
    warning = None
    if not home.snapshot.exists():
        home.require_database()
        warning = refresh_snapshot(home)
    elif home.database.exists():
        try:
            warning = refresh_snapshot(home, wait=0)
        except WarehouseLocked:
            warning = "The warehouse is in use, so these are the figures last published."
    if not home.snapshot.exists():
        raise InputError(f"{home.path} has no finished build yet. Run `baton build`.")
    connection = connect(home.snapshot, read_only=True)
    connection.execute("set search_path = 'marts'")
    return Snapshot(connection, warning)


def refresh_snapshot(home: Home, wait: float = LOCK_WAIT_SECONDS) -> str | None:
    """Publish the latest build if it was good, and say why the snapshot lags, if it does."""
    with connect(home.database, read_only=True, wait=wait) as live:
        build = latest_build(live)
        # The read lock that `live` holds keeps a writer out until the copy is done.
        if build.good_id and build.good_id != _published_build(home):
            try:
                _publish(home, build.good_id)
            except (
                duckdb.IOException,
                duckdb.TransactionException,
                duckdb.FatalException,
            ) as error:
                raise WriteFailed(
                    f"{home.snapshot} could not be written: {str(error).splitlines()[0]}\n"
                    "Make room on the disk, and run the command again."
                ) from None
        stoppages.update_snapshot(home, live)
    return build.warning


def clear_unfinished(home: Home) -> None:
    """Call while holding the database for writing: what lies there then is a killed command's."""
    for folder in home.snapshot.parent.glob(f"{UNFINISHED_PREFIX}*"):
        shutil.rmtree(folder, ignore_errors=True)


def latest_build(live: duckdb.DuckDBPyConnection) -> LatestBuild:
    try:
        latest = live.execute(
            """
            select build_id, status,
                revision = (select coalesce(max(revision), 0) from raw.warehouse)
            from raw.builds order by started_at desc limit 1
            """
        ).fetchone()
    except duckdb.CatalogException:
        latest = None
    if latest is None:
        return LatestBuild(None, "This warehouse has not been built. Run `baton build`.")
    build_id, status, is_current = latest
    if status != "good":
        return LatestBuild(
            None, "The last build did not finish every mart, so figures may lag. Run `baton build`."
        )
    if not is_current:
        return LatestBuild(build_id, "Data changed after the last build. Run `baton build`.")
    return LatestBuild(build_id, None)


def _published_build(home: Home) -> str | None:
    if not home.snapshot.exists():
        return None
    try:
        with duckdb.connect(home.snapshot, read_only=True) as snapshot:
            row = snapshot.execute("select build_id from main.published_build").fetchone()
    except duckdb.IOException as error:
        if lock_in(str(error), home.snapshot):
            raise InputError(
                f"{home.snapshot} is open for writing in another program. Connect to it read-only."
            ) from None
        return None
    except duckdb.Error:
        return None
    return row[0] if row else None


def _publish(home: Home, build_id: str) -> None:
    home.snapshot.parent.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=home.snapshot.parent, prefix=UNFINISHED_PREFIX) as scratch:
        fresh = Path(scratch) / home.snapshot.name
        with duckdb.connect() as copier:
            copier.execute(f"attach {literal(str(home.database))} as live (read_only)")
            # BI drivers lag DuckDB and refuse its newest file format.
            copier.execute(f"attach {literal(str(fresh))} as fresh (storage_version 'v1.0.0')")
            _copy_marts(copier)
            copier.execute(
                "create table fresh.main.published_build as select ? build_id", [build_id]
            )
        fresh.replace(home.snapshot)


def _copy_marts(copier: duckdb.DuckDBPyConnection) -> None:
    copier.execute("use live")
    copier.execute("begin")
    copier.execute("create schema fresh.marts")
    for mart in list_marts(copier):
        name = identifier(mart.name)
        copier.execute(f"create table fresh.marts.{name} as from live.marts.{name}")
        copier.execute(";".join(mart.comments(f"fresh.marts.{name}")))
    copier.execute("commit")
