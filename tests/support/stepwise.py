"""Replays an incremental build: dbt's SQL and the project's own hooks, but without dbt."""

from functools import wraps
from types import SimpleNamespace

import jinja2
from jinja2.runtime import Macro

from baton.outputs.rows import fetch
from ingest.database import connect
from tests.support import ROOT
from tests.support.compiled import incremental_code
from tests.support.rows import are_same_rows


def stepwise_models(compiled):
    """The incremental and the watched ones."""
    tables = [n for n in compiled.of_type("model") if n["config"]["materialized"] != "view"]
    return [node for node in tables if "rebuild_key" in node["config"]["meta"]]


def build_stepwise(warehouse, *, recipe="1", is_whole=True, batch_sizes=None):
    """Build the incremental models and their parents. Returns the episodes that were rebuilt,
    or None if it was a full build."""
    compiled, narrowed = warehouse.compiled, incremental_code()
    with connect(warehouse.home.database) as connection:
        project = Project(connection, compiled)
        baton = project.macros
        baton["recipe"] = lambda: f"'{recipe}'"
        if batch_sizes:
            baton["batch_size"] = lambda key: batch_sizes[key]
        connection.execute("create schema if not exists intermediate")
        connection.execute(baton["start_changes"](False))
        for node in compiled.models([node["name"] for node in stepwise_models(compiled)]):
            project.build(node, narrowed.get(node["name"]))
        rebuilt = None
        if baton["is_incremental_build"]():
            changes = connection.table(baton["state_table"]("build_changes"))
            rebuilt = {id for (id,) in changes.select("episode_id").fetchall()}
        connection.execute(baton["end_changes"](is_whole))
    return rebuilt and rebuilt - {None}


def differing_tables(one, other, relations):
    """Those of the relations whose rows are not the same in both warehouses."""
    with connect(one.home.database, read_only=True) as connection:
        connection.execute(f"attach '{other.home.database}' as other (read_only)")
        pairs = {name: name.replace('"baton"', "other", 1) for name in relations}
        return [
            ours
            for ours, theirs in pairs.items()
            if not are_same_rows(
                fetch(connection, f"from {ours} except all from {theirs}"),
                fetch(connection, f"from {theirs} except all from {ours}"),
            )
        ]


class _Returned(Exception):
    pass


class _Relation(str):
    type = "table"

    @property
    def identifier(self):
        return self.split('"')[-2]


class Project:
    """The macros of macros/incremental, with as much of dbt around them as they call."""

    def __init__(self, connection, compiled, *more_macros, **context):
        self.connection = connection
        self.is_incremental = False
        self.macros = {"raw_table": lambda name: f"raw.{name}"}
        self.jinja = jinja2.Environment(extensions=["jinja2.ext.do"])
        self.jinja.globals |= {
            "baton": self.macros,
            "execute": True,
            "graph": {"nodes": compiled.nodes},
            "selected_resources": list(compiled.nodes),
            "adapter": SimpleNamespace(get_relation=self._find, cache_dropped=lambda _: None),
            "is_incremental": lambda: self.is_incremental,
            "run_query": lambda sql: connection.execute(sql).fetchall(),
            "return": _give_back,
            **context,
        }
        patterns = ("incremental/*.sql", *more_macros)
        for file in (file for pattern in patterns for file in (ROOT / "macros").glob(pattern)):
            members = vars(self.jinja.from_string(file.read_text()).module)
            self.macros |= {key: _returning(m) for key, m in members.items() if type(m) is Macro}

    def build(self, node, narrowed):
        this, config = _Relation(node["relation_name"]), node["config"]
        exists = self._find(node["database"], node["schema"], node["alias"])
        self.is_incremental = bool(narrowed and exists)
        sql = narrowed if self.is_incremental else node["compiled_code"]
        kind = "view" if config["materialized"] == "view" else "table"
        into = (
            f"insert into {this}" if self.is_incremental else f"create or replace {kind} {this} as"
        )
        takes_part = "rebuild_key" in config["meta"]
        self._run(config["pre-hook"] if takes_part else [], this=this)
        self.connection.execute(f"{into} {sql}")
        self._run(config["post-hook"] if takes_part else [], this=this, compiled_code=sql)

    def _run(self, hooks, **context):
        for hook in hooks:
            self.connection.execute(self.jinja.from_string(hook["sql"]).render(context))

    def _find(self, *parts):
        relation = _Relation(".".join(f'"{part}"' for part in parts))
        return relation if self.macros["has_tables"]([relation]) else None


def _give_back(value):
    raise _Returned(value)


def _returning(macro):
    @wraps(macro)
    def call(*arguments):
        try:
            return macro(*arguments)
        except _Returned as returned:
            return returned.args[0]

    return call
