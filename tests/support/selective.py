"""Stands in for `run_dbt` in a build: it selects as dbt does, and replays the SQL and the hooks."""

import uuid
from datetime import date
from graphlib import TopologicalSorter
from types import SimpleNamespace

from baton.errors import BuildFailed
from baton.warehouse import own_kpis
from ingest.database import connect
from tests.support.compiled import incremental_code
from tests.support.stepwise import Project


def selected_by(compiled, selectors):
    """The names of the seeds and models, parents first. With no selector, all of them."""
    nodes = {n["unique_id"]: n for kind in ("seed", "model") for n in compiled.of_type(kind)}
    parents = {id: node["depends_on"].get("nodes", []) for id, node in nodes.items()}
    reached, names = set(), []
    for id in TopologicalSorter(parents).static_order():
        kind, _, name = id.partition(".baton.")
        own = {f"source:{name}" if kind == "source" else name}
        own |= {f"tag:{tag}" for tag in nodes.get(id, {}).get("tags", ())}
        if {f"{each}+" for each in own} & set(selectors) or reached & set(parents.get(id, ())):
            reached.add(id)
        if id in nodes and (id in reached or own & set(selectors) or not selectors):
            names.append(name)
    return names


class Replay:
    """`ran` is what the latest run selected. While `is_dry`, only the run's hooks are replayed."""

    def __init__(self, compiled):
        self.compiled, self.ran = compiled, None
        self.today, self.is_dry, self.fails_at = date(2026, 6, 30), False, None

    def __call__(self, home, arguments, progress=None, environment=None, first=None):
        selectors = arguments[arguments.index("--select") + 1 :] if "--select" in arguments else []
        self.ran = selected_by(self.compiled, selectors)
        nodes = {n["name"]: n for kind in ("seed", "model") for n in self.compiled.of_type(kind)}
        with connect(home.database) as connection:
            connection.execute(f"attach '{self.compiled.seeded_database}' as seeded (read_only)")
            for schema in ("staging", "intermediate", "marts"):
                connection.execute(f"create schema if not exists {schema}")
            connection.execute("set threads = 1; set search_path = 'marts,intermediate'")
            project = self._project(connection, "--full-refresh" in arguments, environment or {})
            chosen = [] if self.is_dry else [nodes[name]["unique_id"] for name in self.ran]
            project.jinja.globals["selected_resources"][:] = chosen
            connection.execute(project.macros["record_build_start"]())
            results = []
            for node in map(nodes.get, self.ran):
                results.append({"node": node, "status": "success"})
                if node["name"] == self.fails_at:
                    results[-1]["status"] = "error"
                    break
                if not self.is_dry:
                    self._build(project, node, home)
            connection.execute(project.macros["record_build_end"](results))
        if self.fails_at in self.ran:
            raise BuildFailed(f"{self.fails_at} failed.")

    def _project(self, connection, is_full_refresh, environment):
        project = Project(
            connection,
            self.compiled,
            "warehouse/record_build.sql",
            flags=SimpleNamespace(WHICH="build", FULL_REFRESH=is_full_refresh),
            target=SimpleNamespace(type="duckdb"),
            invocation_id=uuid.uuid4(),
            invocation_args_dict={},
            env_var=environment.get,
        )
        project.macros |= {
            "recipe": lambda: "'1'",
            "utc_now": lambda: "now()",
            "drop_retired_tables": lambda: "",
            "raw_sources": lambda: [{"source_meta": {"format_version": 99}}],
        }
        return project

    def _build(self, project, node, home):
        if node["resource_type"] == "seed":
            table = f"{node['schema']}.{node['name']}"
            project.connection.execute(f"create or replace table {table} as from seeded.{table}")
            return
        sql = node["compiled_code"].replace("now()", f"timestamptz '{self.today}'")
        if node["name"] == "int_kpis_own":
            for path, query in own_kpis.read(home).items():
                sql += f" union all select episode_id, '{path.stem}', numerator, 1 from ({query})"
        project.build(node | {"compiled_code": sql}, incremental_code().get(node["name"]))
