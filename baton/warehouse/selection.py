"""What changed since the last `baton build`, as selectors. dbt's graph finds what reads it.

Each thing that a model can depend on has a selector and a digest. A build notes the digests, and
the next one selects those that differ. Whatever is in doubt makes it a build of every model.
"""

import hashlib
import re
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from duckdb import DuckDBPyConnection as Connection

from baton.warehouse import dbt
from baton.warehouse.home import BUILT_SCHEMAS
from baton.warehouse.project import fingerprint
from baton.warehouse.snapshot import latest_build
from ingest.kinds import raw_tables
from ingest.store import raw

# The schema and the name of every table and view.
Tables = list[tuple[str, str]]

_NOTED = "intermediate.build_inputs"
# The macro `utc_now` tags each model that calls it. kpi_build is one, and so is always selected.
_CLOCK = "tag:reads_clock+"
_OWN_KPIS = "int_kpis_own+"
_READS_CLOCK_OR_FILE = re.compile(
    r"\b(now|today|age|ago|\w+_timestamp|get_current_time|read_\w+)\s*\("
    r"|\b(current_|localtime)|\b(from|join)\s*'",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Plan:
    """`selectors` is None for every model, and empty if the marts are up to date."""

    selectors: list[str] | None
    digests: dict[str, str]
    revision: int
    earlier_builds: int

    @property
    def arguments(self) -> list[str]:
        return ["--select", *self.selectors] if self.selectors else []

    @property
    def environment(self) -> dict[str, str]:
        """Tells the macro `record_build_end` in what state the other models were up to date."""
        return {"BATON_SELECTED_AT": f"{self.revision}:{self.earlier_builds}"}


def plan(connection: Connection, own_kpis: Mapping[Path, str]) -> Plan:
    tables, revision = _tables(connection), raw.revision(connection)
    project = fingerprint(dbt.PROJECT_DIR)
    noted = _noted(connection, tables, project)
    # Every load raises the revision, so a large home is not read only to find it unchanged.
    loaded = noted if noted.get("revision") == str(revision) else _of_loads(connection)
    digests = {
        **loaded,
        **_of_other_tables(connection),
        "project": project,
        "revision": str(revision),
        _CLOCK: today(),
        _OWN_KPIS: hashlib.sha256(repr(own_kpis).encode()).hexdigest(),
    }
    selectors = None
    if noted:
        changed = {name for name, _ in noted.items() ^ digests.items()}
        if any(_reads_beyond_the_models(query, tables) for query in own_kpis.values()):
            changed.add(_OWN_KPIS)
        selectors = sorted((changed | {_CLOCK}) - {"revision"}) if changed else []
    builds = raw.value(connection, "select count(*) from raw.builds")
    return Plan(selectors, digests, revision, builds)


def note(connection: Connection, done: Plan) -> None:
    """After a build. If a load or another build came in between, the next builds every model."""
    build = latest_build(connection)
    is_next = raw.value(connection, "select count(*) from raw.builds") == done.earlier_builds + 1
    if not (build.good_id and is_next and raw.revision(connection) == done.revision):
        return
    tables = "\n".join(sorted(_built(_tables(connection))))
    noted = done.digests | {"build": build.good_id, "tables": tables}
    connection.execute(
        f"create or replace table {_NOTED} as select unnest(?) as name, unnest(?) as digest",
        [list(noted), list(noted.values())],
    )


def _noted(connection: Connection, tables: Tables, project: str) -> dict[str, str]:
    """Nothing, if another build has begun since, the project differs, or a table is gone."""
    if _NOTED not in _built(tables):
        return {}
    noted = dict(connection.execute(f"select name, digest from {_NOTED}").fetchall())
    is_latest = noted.pop("build") == latest_build(connection).good_id
    is_whole = set(noted.pop("tables").split("\n")) <= _built(tables)
    return noted if is_latest and is_whole and noted["project"] == project else {}


def _of_loads(connection: Connection) -> dict[str, str]:
    """Nearly every model reads a part of raw.loads or raw.overrides, so neither is a selector.

    A model that wants one of them whole reads its staging model, as a test makes sure.
    """

    def query(table: str, selector: str) -> str:
        # Spans are too many to hash, and never change in place.
        rows = "count(*)" if table == "spans" else "sum(hash(stored))"
        return f"""
            select selector, cast(sum(hash(loads, landed.digest)) as string)
            from (
                select {selector} as selector, load_id, {rows} as digest
                from raw.{table} as stored group by all
            ) as landed
            inner join raw.loads as loads using (load_id)
            group by selector
        """

    queries = [
        query("loads", "'stg_loads+'"),
        query("overrides", "'stg_overrides+'"),
        query("overrides", "'setting_' || setting || '+'"),
        *(
            query(table, f"'source:raw.{table}+'")
            for table, columns in raw_tables().items()
            if "load_id" in columns and table not in ("loads", "overrides")
        ),
    ]
    return dict(connection.execute(" union all ".join(queries)).fetchall())


def _of_other_tables(connection: Connection) -> dict[str, str]:
    # The revision is in raw.warehouse too, but no model reads it. Every build adds to raw.builds.
    # Verdicts change only with the ledger or a check, and their model reads both.
    queries = ["select 'stg_warehouse+', coalesce(sha256(max(secret)), '') from raw.warehouse"] + [
        f"select 'source:raw.{table}+', concat(sum(hash(stored))) from raw.{table} as stored"
        for table, columns in raw_tables().items()
        if "load_id" not in columns and table not in ("builds", "quality_verdicts", "warehouse")
    ]
    return dict(connection.execute(" union all ".join(queries)).fetchall())


def today() -> str:
    return datetime.now(UTC).date().isoformat()


def _reads_beyond_the_models(query: str, tables: Tables) -> bool:
    """Whether an own KPI may read the clock, a file or a table of the user's."""
    words = set(re.findall(r"\w+", query.lower()))
    theirs = {name for schema, name in tables if schema not in ("raw", *BUILT_SCHEMAS)}
    return bool(_READS_CLOCK_OR_FILE.search(query) or words & theirs)


def _built(tables: Tables) -> set[str]:
    return {f"{schema}.{name}" for schema, name in tables if schema in BUILT_SCHEMAS}


def _tables(connection: Connection) -> Tables:
    sql = "select table_schema, lower(table_name) from information_schema.tables"
    return connection.execute(sql).fetchall()
