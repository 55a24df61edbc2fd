"""The alerts that cannot wait for a build: one that failed, a refused file, a silent feed.

This records what happened. The macro `stoppages` has the rules, for dbt and for this module.
"""

import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from typing import Any

import duckdb
import jinja2
from duckdb import DuckDBPyConnection as Connection

from baton.errors import InputError
from baton.warehouse.home import UNFINISHED_PREFIX, Home
from baton.warehouse.marts import has_table
from ingest.database import connect
from ingest.errors import WarehouseLocked
from ingest.project import PROJECT_DIR

Row = tuple[Any, ...]

COLUMNS = "alert_key, kind, severity, began_at, ended_at, summary, command"
# Every other alert is about a release.
_IS_STOPPAGE = "release is null"
_NO_FEEDS = "(select '' as input, current_date as last_on, null::timestamp as silent_from)"


def current(live: Connection) -> list[Row]:
    """Their COLUMNS of kpi_alerts, as a build would give them now."""
    feeds = "intermediate.core_feeds" if has_table(live, "core_feeds") else _NO_FEEDS
    select = _macro()("raw.builds", "raw.incidents", feeds, "timezone('UTC', now())")
    return live.execute(f"select {COLUMNS} from ({select}) order by alert_key").fetchall()


def update_snapshot(home: Home, live: Connection) -> None:
    """Bring those rows up to date in the snapshot, whose other rows stay the last good build's."""
    if not (home.snapshot.exists() and has_table(live, "incidents")):
        return
    # A reader who may not write to the home, or whose snapshot is damaged, has no cure here.
    with suppress(PermissionError, duckdb.IOException):
        with duckdb.connect(home.snapshot, read_only=True) as snapshot:
            if not has_table(snapshot, "kpi_alerts"):
                return
            sql = f"select {COLUMNS} from marts.kpi_alerts where {_IS_STOPPAGE} order by alert_key"
            published = snapshot.execute(sql).fetchall()
        if (rows := current(live)) != published:
            _replace_rows(home.snapshot, rows)


@contextmanager
def recording_failure(home: Home) -> Iterator[None]:
    """dbt's hooks record most failures, but not one before its first model, nor its own death."""
    began = datetime.now(UTC).replace(tzinfo=None)
    try:
        yield
    except Exception as error:
        if home.database.exists() and not isinstance(error, WarehouseLocked):
            # The build's own error is the one to show.
            with suppress(InputError, duckdb.Error):
                _record_failure(home, began)
        raise


def _record_failure(home: Home, began: datetime) -> None:
    # `baton show` imports this module, and must start at once.
    from ingest.store import raw

    with connect(home.database) as connection, raw.transaction(connection):
        raw.prepare(connection)
        connection.execute(
            """
            insert into raw.builds (build_id, started_at, revision, status)
            select uuid(), timezone('UTC', now()), ?, 'failed'
            where not exists (from raw.builds where status = 'failed' and started_at >= ?)
            """,
            [raw.revision(connection), began],
        )


def _replace_rows(snapshot: Path, rows: list[Row]) -> None:
    # In a copy, as readers may hold the file.
    with tempfile.TemporaryDirectory(dir=snapshot.parent, prefix=UNFINISHED_PREFIX) as scratch:
        fresh = Path(shutil.copy(snapshot, scratch))
        with duckdb.connect(fresh) as connection:
            connection.execute(f"delete from marts.kpi_alerts where {_IS_STOPPAGE}")
            for row in rows:
                connection.execute(
                    f"insert into marts.kpi_alerts ({COLUMNS}, is_open) "
                    "values ($1, $2, $3, $4, $5, $6, $7, $5 is null)",
                    row,
                )
        fresh.replace(snapshot)


@cache
def _macro() -> Callable[[str, str, str, str], str]:
    text = (PROJECT_DIR / "macros" / "alerts" / "stoppages.sql").read_text("utf-8")
    macro: Callable[[str, str, str, str], str] = vars(jinja2.Template(text).module)["stoppages"]
    return macro
