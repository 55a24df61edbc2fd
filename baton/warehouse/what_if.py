"""The forecast under other assumptions: dbt's compiled SQL, run into temporary tables."""

import json
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from graphlib import TopologicalSorter
from pathlib import Path

import duckdb
from duckdb import DuckDBPyConnection as Connection

from baton.errors import InputError
from baton.warehouse import dbt, project
from baton.warehouse.home import Home
from baton.warehouse.snapshot import latest_build
from ingest.checks.conventions import Conventions
from ingest.checks.settings import check_setting
from ingest.columns import snake
from ingest.containers.table import text_frame
from ingest.database import connect
from ingest.kinds import kinds
from ingest.options import Options
from ingest.store import ledger
from ingest.store.settings import present_rows

# The models between the assumptions and the ROI marts.
_MODELS = "setting_roi_assumptions+,+marts.roi,resource_type:model"


@contextmanager
def marts_if(home: Home, scenario: str, values: Mapping[str, str]) -> Iterator[Connection]:
    """The marts as a build would leave them, had these values been loaded. It only reads."""
    with connect(home.require_database(), read_only=True) as connection:
        if lag := latest_build(connection).warning:
            raise InputError(f"--what-if needs marts that are up to date. {lag}")
        _load(connection, scenario, values)
        stand_ins = {f'"baton"."raw"."{name}"': name for name in ("loads", "overrides")}
        for relation, name, select in _compiled():
            for real, temporary in stand_ins.items():
                select = select.replace(real, f"temp.{temporary}")
            try:
                connection.execute(f"create temp table {name} as {select}")
            except (duckdb.BinderException, duckdb.CatalogException):
                raise InputError(
                    "Another version of Baton built this warehouse. Run `baton build`."
                ) from None
            stand_ins[relation] = name
        # Temporary tables are found first.
        connection.execute("set search_path = 'marts'")
        yield connection


def _load(connection: Connection, scenario: str, values: Mapping[str, str]) -> None:
    """Copies of the ledger and the settings, with one more load."""
    kind = kinds()["roi_assumptions"]
    rows = [{"scenario": scenario, "name": name, "value": value} for name, value in values.items()]
    # An arm's own row would win over the new one.
    rows += [
        {"scenario": scenario, "name": row["name"], "arm": row["arm"], "is_deleted": "true"}
        for row in present_rows(connection, kind)
        if row.get("arm") and row["scenario"] == scenario and row["name"] in map(snake, values)
    ]
    frame, conventions = text_frame(list(enumerate(rows, 1))), Conventions(Options(), None)
    conventions.observe(kind, frame, None)
    conventions.settle()
    checked = check_setting(kind, frame, conventions)
    if checked.rejects:
        raise InputError("\n".join(f"--what-if: {reject.reason}" for reject in checked.rejects))
    load_id, order = ledger.next_id(connection), ledger.next_order(connection)
    connection.execute(
        f"""
        create temp table overrides as from raw.overrides;
        create temp table loads as from raw.loads;
        insert into temp.loads (load_id, load_order) values ({load_id}, {order})
        """
    )
    connection.executemany(
        "insert into temp.overrides (load_id, line, setting, cells, is_deleted) "
        f"values ({load_id}, ?, ?, ?, ?)",
        checked.good.rows(),
    )


def _compiled() -> list[tuple[str, str, str]]:
    """Each model's relation, name and SELECT, parents first. They are the same for every home."""
    cache = project.cached(dbt.PROJECT_DIR, "roi.json")
    if not (text := project.recall(cache)):
        with tempfile.TemporaryDirectory() as scratch:
            empty = Home(Path(scratch))
            dbt.run_dbt(empty, ["compile", "--select", _MODELS, "--indirect-selection", "empty"])
            nodes = json.loads((empty.dbt_scratch / "target" / "manifest.json").read_bytes())[
                "nodes"
            ]
        graph = {
            id: node["depends_on"]["nodes"]
            for id, node in nodes.items()
            if node["resource_type"] == "model" and node.get("compiled") and node["relation_name"]
        }
        models = [nodes[id] for id in TopologicalSorter(graph).static_order() if id in graph]
        parts = [(node["relation_name"], node["name"], node["compiled_code"]) for node in models]
        project.remember(cache, text := json.dumps(parts).encode())
    return [(relation, name, select) for relation, name, select in json.loads(text)]
