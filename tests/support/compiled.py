"""The project's SQL, compiled by dbt once and replayed on any number of warehouses.

dbt costs many seconds whatever the data, and its SQL does not depend on the data.
"""

import hashlib
import json
import shutil
from dataclasses import dataclass
from functools import cache
from graphlib import TopologicalSorter
from importlib.metadata import version
from pathlib import Path

from filelock import FileLock

from baton.warehouse.dbt import run_dbt
from baton.warehouse.home import Home
from ingest import open_names
from ingest.database import connect
from tests.support import ROOT

CACHE = ROOT / ".pytest_cache" / "compiled"
PROJECT = ["seeds", "models", "macros", "analyses", "tests/sql", "dbt_project.yml"]


@dataclass(frozen=True)
class Compiled:
    seeded_database: Path
    nodes: dict
    # Where the replays of one run of the tests share their tables.
    kept_tables: Path | None = None

    def models(self, names=()):
        """The named models and all that they read, in building order. With no name, every model."""
        by_name = {node["name"]: node for node in self.of_type("model")}
        graph, waiting = {}, list(names or by_name)
        while waiting:
            name = waiting.pop()
            if name not in graph:
                parents = by_name[name]["depends_on"]["nodes"]
                graph[name] = [self.nodes[p]["name"] for p in parents if p.startswith("model.")]
                waiting += graph[name]
        return [by_name[name] for name in TopologicalSorter(graph).static_order()]

    def of_type(self, resource_type):
        return [node for node in self.nodes.values() if node["resource_type"] == resource_type]


def compile_project():
    """Compiles again only when a file of the dbt project has changed."""
    CACHE.mkdir(parents=True, exist_ok=True)
    home = Home(CACHE / "home")
    with FileLock(CACHE / "lock"):
        _when_changed("tables", ["seeds", "models/staging/_sources.yml"], lambda: _seed(home))
        _when_changed("sql", PROJECT, lambda: _compile(home))
        return Compiled(CACHE / "seeded.duckdb", json.loads((CACHE / "nodes.json").read_text()))


@cache
def incremental_code():
    """By name, the SQL that each incremental model has once its table exists."""
    compiled = compile_project()
    with FileLock(CACHE / "lock"):
        _when_changed("incremental", PROJECT, lambda: _compile_incremental(compiled))
        return json.loads((CACHE / "incremental.json").read_text())


def _seed(home):
    home.create()
    home.database.unlink(missing_ok=True)
    run_dbt(home, ["seed"])
    with connect(home.database) as connection:
        open_names.refresh(connection)
    shutil.copy(home.database, CACHE / "seeded.duckdb")


def _compile(home):
    shutil.copy(CACHE / "seeded.duckdb", home.database)
    run_dbt(home, ["compile", "--exclude", "resource_type:unit_test"])
    (CACHE / "nodes.json").write_text(json.dumps(_nodes(home)))


def _compile_incremental(compiled):
    home = Home(CACHE / "home")
    models = [n for n in compiled.of_type("model") if n["config"]["materialized"] == "incremental"]
    with connect(home.database) as connection:
        for node in models:
            connection.execute(f"create schema if not exists {node['schema']}")
            connection.execute(f"create or replace table {node['relation_name']} (unused int)")
    select = "config.materialized:incremental,resource_type:model"
    run_dbt(home, ["compile", "--select", select, "--indirect-selection", "empty"])
    nodes = _nodes(home)
    code = {node["name"]: nodes[node["unique_id"]]["compiled_code"] for node in models}
    (CACHE / "incremental.json").write_text(json.dumps(code))


def _nodes(home):
    return json.loads((home.dbt_scratch / "target" / "manifest.json").read_text())["nodes"]


def _when_changed(step, paths, run):
    digest = hashlib.sha256((version("dbt-core") + version("duckdb")).encode())
    for path in (ROOT / path for path in paths):
        for file in sorted([path, *path.rglob("*")]):
            if file.is_file():
                digest.update(str(file).encode() + file.read_bytes())
    stamp = CACHE / f"{step}.sha256"
    if not stamp.exists() or stamp.read_text() != digest.hexdigest():
        stamp.unlink(missing_ok=True)
        run()
        stamp.write_text(digest.hexdigest())
