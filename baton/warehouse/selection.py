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
from ingest.kinds import kinds, raw_tables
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
    tables = _tables(connection)
    noted, revision = _noted(connection, tables), raw.revision(connection)
    digests = {
        "project": fingerprint(dbt.PROJECT_DIR),
        "revision": str(revision),
        _CLOCK: today(),
        _OWN_KPIS: hashlib.sha256(repr(own_kpis).encode()).hexdigest(),
    }
    # Loads always raise the revision, so a large home is not read only to find it unchanged.
    is_as_loaded = noted.get("revision") == digests["revision"]
    for selector, (query, follows_revision) in _queries().items():
        is_known = is_as_loaded and follows_revision and selector in noted
        digests[selector] = noted[selector] if is_known else str(raw.value(connection, query))

    selectors = None
    lacks_no_table = set(noted.get("tables", "").split("\n")) <= _built(tables)
    if noted.get("project") == digests["project"] and lacks_no_table:
        changed = {name for name, digest in digests.items() if noted.get(name) != digest}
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


def _noted(connection: Connection, tables: Tables) -> dict[str, str]:
    """Nothing, if any other build has begun since: a bare one, or one that failed."""
    if _NOTED not in _built(tables):
        return {}
    noted = dict(connection.execute(f"select name, digest from {_NOTED}").fetchall())
    return noted if noted["build"] == latest_build(connection).good_id else {}


def _queries() -> dict[str, tuple[str, bool]]:
    """By selector, the SQL of its digest, and whether only a new revision can change that."""

    def of_rows(table: str) -> str:
        return f"select (count(*), sum(hash(stored))) from raw.{table} as stored"

    def of_loaded_rows(table: str, where: str = "true") -> str:
        # Spans are too many to hash, and never change in place.
        rows = "count(*)" if table == "spans" else "sum(hash(stored))"
        return f"""
            select (count(*), sum(hash(loads, landed.digest)))
            from (
                select load_id, {rows} as digest from raw.{table} as stored
                where {where} group by load_id
            ) as landed
            inner join raw.loads as loads using (load_id)
        """

    queries = {
        f"source:raw.{table}+": (of_loaded_rows(table), True)
        if "load_id" in columns
        else (of_rows(table), False)
        for table, columns in raw_tables().items()
        if table not in ("builds", "loads", "overrides", "warehouse")
    }
    # Nearly every model reads one of these three tables, though only a part of it. A model that
    # wants a whole one reads its staging model; tests/warehouse/test_selection.py sees to that.
    queries["stg_loads+"] = of_rows("loads"), True
    queries["stg_overrides+"] = of_loaded_rows("overrides"), True
    queries["stg_warehouse+"] = "select sha256(max(secret)) from raw.warehouse", False
    for name in (kind.name for kind in kinds().values() if kind.is_setting):
        queries[f"setting_{name}+"] = of_loaded_rows("overrides", f"setting = '{name}'"), True
    return queries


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
