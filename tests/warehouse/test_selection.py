"""Whatever `baton build` skips, its tables are those of a full build."""

import random
import re
from datetime import date
from functools import cache

import pytest

from baton.errors import BuildFailed
from baton.warehouse import build, selection
from baton.warehouse.dbt import BUILD
from ingest.database import connect
from ingest.kinds import TRACES, kinds, raw_tables
from tests.models.test_incremental import EPISODES, arrive, random_fact, random_trace
from tests.support import spans
from tests.support.selective import Replay, selected_by
from tests.support.stepwise import differing_tables

CALLS = "select episode_id, llm_calls as numerator, 1 as denominator from fct_episodes"
# A row for each setting that has no default to take away.
SETTINGS = {
    "actors": "actor,kind\nnurse,human",
    "cohort": "cohort,payers\nstudy,medicare",
    "id_sources": "id,found_in,name\npatient_id,attribute,mrn",
    "model_prices": "model,input_per_million,output_per_million\nm,1,2",
    "release_arms": "release,arm\nv1,agent",
    "standard_minutes": "activity,minutes\ncall,5",
    "tool_facts": "tool,item,path,name\nget_chart,vital,$.bp,blood pressure",
}


def change(warehouse, name, chance):
    """Load something of this kind that touches the rows which are there."""
    kind = kinds()[name]
    if name == TRACES:
        return spans.load(warehouse, random_trace(chance))
    if name == "facts":
        return warehouse.load(name, [random_fact(chance) | {"is_deleted": False}])
    if kind.is_setting and name in SETTINGS:
        return warehouse.load(name, SETTINGS[name])
    if kind.is_setting:
        default = chance.choice(kind.defaults() or [random_row(kind, chance)])
        return warehouse.load(name, [{c: default.get(c) for c in kind.key} | {"is_deleted": True}])
    return warehouse.load(name, [random_row(kind, chance)])


def random_row(kind, chance):
    known = {
        "episode_id": chance.choice(EPISODES),
        "target_id": chance.choice(EPISODES),
        "encounter_id": f"E{chance.randrange(8)}",
        "patient_id": f"P{chance.randrange(8)}",
        "minutes": chance.randrange(1, 60),
    }
    by_type = {"timestamp": "2025-12-21", "date": "2025-12-21", "double": 1, "bigint": 1}
    return {
        column: known.get(column) or next(iter(rule.accepted), by_type.get(rule.type, "a10"))
        for column, rule in kind.columns.items()
        if rule.required or column in known
    }


def stand_in(monkeypatch, compiled):
    replay = Replay(compiled)
    monkeypatch.setattr(build, "run_dbt", replay)
    monkeypatch.setattr(selection, "today", lambda: str(replay.today))
    # It takes seconds, and chooses no model.
    monkeypatch.setattr(build, "refresh_snapshot", lambda _: None)
    return replay


@pytest.fixture(scope="module")
def built(new_warehouse, compiled):
    warehouse = new_warehouse()
    with pytest.MonkeyPatch.context() as monkeypatch:
        stand_in(monkeypatch, compiled)
        arrive(warehouse, random.Random(0), 10)
        build.build(warehouse.home)
    return warehouse


@pytest.fixture
def home(built, tmp_path):
    return built.copy(tmp_path / "home")


@pytest.fixture
def dbt(monkeypatch, compiled):
    return stand_in(monkeypatch, compiled)


def rebuilt(warehouse, dbt):
    dbt.ran = []
    build.build(warehouse.home)
    assert warehouse.value("select arg_max(status, started_at) from raw.builds") == "good"
    return set(dbt.ran)


def assert_as_if_full(warehouse, dbt, folder):
    full = warehouse.copy(folder)
    build.build(full.home, ["--full-refresh"])
    tables = [n for n in dbt.compiled.of_type("model") if n["config"]["materialized"] != "view"]
    # Views, and models that show the builds themselves, are left out.
    own_history = selected_by(dbt.compiled, ["source:raw.builds+"])
    relations = [node["relation_name"] for node in tables if node["name"] not in own_history]
    assert differing_tables(warehouse, full, relations) == []


def readers_of(compiled, kind):
    """From the text of the SQL, without dbt's graph."""
    stale = set()
    for node in compiled.models():
        sql = node["compiled_code"]
        is_direct = f'"raw"."{kind.table}"' in sql
        if kind.is_setting and "overrides.setting = '" in sql:
            is_direct = f"overrides.setting = '{kind.name}'" in sql
        reads_ledger = '"raw"."loads"' in sql and not re.search(r"load_id = loads\.load_id", sql)
        if is_direct or reads_ledger or "now()" in sql or stale & tables_in(sql):
            stale.add(node["name"])
    return stale


@cache
def tables_in(sql):
    return set(re.findall(r'"baton"\."\w+"\."(\w+)"', sql))


@pytest.mark.slow
def test_every_kind_of_input_and_setting_selects_all_that_reads_it(home, dbt, compiled):
    chance = random.Random(1)
    # Held open, the database is not written out after each load.
    with connect(home.home.database) as connection:
        for name, kind in kinds().items():
            change(home, name, chance)
            plan = selection.plan(connection, {})
            assert plan.selectors, name
            assert readers_of(compiled, kind) <= set(selected_by(compiled, plan.selectors)), name
            connection.execute(
                "insert into raw.builds values (uuid(), now(), ?, 'good')", [plan.revision]
            )
            selection.note(connection, plan)


@pytest.mark.slow
def test_any_changes_end_in_the_tables_of_a_full_build(home, dbt, tmp_path):
    chance = random.Random(1)
    inputs = [name for name, kind in kinds().items() if not kind.is_setting]
    # From what selects most to what selects least, so that no build mends an earlier one's gap.
    for names in (["facts", *chance.sample(inputs, 4)], ["annotations", "role_rates"]):
        for name in names:
            change(home, name, chance)
        assert rebuilt(home, dbt)
    assert home.run("unload", home.value("select max(load_id) from raw.loads")).exit_code == 0
    assert "core_spans" not in rebuilt(home, dbt)
    assert_as_if_full(home, dbt, tmp_path / "full")


@pytest.mark.slow
def test_own_kpis_an_assumption_and_the_clock_redo_little(warehouse, dbt, tmp_path):
    # With no discharge, the forecast starts in the month after the clock's.
    spans.load(warehouse, random_trace(random.Random(0))).load("kpi_catalog", "kpi,unit\ncalls,n")
    everything = rebuilt(warehouse, dbt)
    start = "select min(month_start) from int_roi_calendar"
    assert str(warehouse.value(start)).startswith("2026-07-01")

    warehouse.home.own_kpis.mkdir()
    (warehouse.home.own_kpis / "calls.sql").write_text(CALLS)
    assert len(rebuilt(warehouse, dbt)) < len(everything) / 5
    assert warehouse.value("select count(*) from int_kpis_own") == 1
    warehouse.load("roi_assumptions", "scenario,name,value\nbase,assumed_minutes_saved,9")
    assert len(rebuilt(warehouse, dbt)) < len(everything) / 5
    dbt.today = date(2026, 7, 1)
    assert len(rebuilt(warehouse, dbt)) < len(everything) / 5
    assert str(warehouse.value(start)).startswith("2026-08-01")
    assert_as_if_full(warehouse, dbt, tmp_path / "full")


def test_with_nothing_changed_dbt_does_not_run(home, dbt):
    assert rebuilt(home, dbt) == set()


@pytest.mark.parametrize(
    ("condition", "is_redone"),
    [("true", False), ("started_at < now()", True), ("episode_id in (from main.chosen)", True)],
)
def test_an_own_kpi_that_reads_more_than_the_models_is_always_redone(
    home, dbt, condition, is_redone
):
    dbt.is_dry = True
    with connect(home.home.database) as connection:
        connection.execute("create table main.chosen (id string)")
    home.home.own_kpis.mkdir()
    (home.home.own_kpis / "calls.sql").write_text(f"{CALLS} where {condition}")
    assert "kpi_scorecard" in rebuilt(home, dbt)
    assert ("kpi_scorecard" in rebuilt(home, dbt)) == is_redone
    (home.home.own_kpis / "calls.sql").unlink()
    assert "kpi_scorecard" in rebuilt(home, dbt)


def forget(warehouse, dbt, monkeypatch):
    assert warehouse.run("forget", "P1", "--no-build").exit_code == 0


def upgrade(warehouse, dbt, monkeypatch):
    monkeypatch.setattr(selection, "fingerprint", lambda _: "another")


def build_bare(warehouse, dbt, monkeypatch):
    dbt(warehouse.home, BUILD)


def build_in_part_and_unload(warehouse, dbt, monkeypatch):
    """Raw is as it was, and one table is not."""
    warehouse.load("role_rates", "role,hourly_cost\nnurse,1")
    dbt(warehouse.home, [*BUILD, "--select", "stg_role_rates"])
    warehouse.run("unload", warehouse.value("select max(load_id) from raw.loads"))


def fail_halfway(warehouse, dbt, monkeypatch):
    warehouse.load("roi_assumptions", "scenario,name,value\nbase,adoption,0.5")
    dbt.fails_at = "roi_forecast"
    with pytest.raises(BuildFailed):
        build.build(warehouse.home)
    dbt.fails_at = None


def load_while_dbt_starts(warehouse, dbt, monkeypatch):
    def late(*arguments):
        warehouse.load("role_rates", "role,hourly_cost\nnurse,1")
        dbt(*arguments)

    warehouse.load("roi_assumptions", "scenario,name,value\nbase,adoption,0.5")
    with monkeypatch.context() as meanwhile:
        meanwhile.setattr(build, "run_dbt", late)
        build.build(warehouse.home)
    assert warehouse.value("select arg_max(status, started_at) from raw.builds") == "partial"


def lose_a_table(warehouse, dbt, monkeypatch):
    with connect(warehouse.home.database) as connection:
        connection.execute("drop table marts.kpi_work")


@pytest.mark.parametrize(
    "event",
    [
        forget,
        upgrade,
        build_bare,
        build_in_part_and_unload,
        fail_halfway,
        load_while_dbt_starts,
        lose_a_table,
    ],
)
def test_whatever_is_in_doubt_builds_every_model(home, dbt, event, monkeypatch):
    dbt.is_dry = True
    event(home, dbt, monkeypatch)
    assert rebuilt(home, dbt) == set(selected_by(dbt.compiled, []))


def test_any_file_of_the_project_changes_its_fingerprint(tmp_path):
    names = ["dbt_project.yml", "profiles.yml", "macros/a/b.sql", "models/c.yml", "seeds/d.csv"]
    for name in names:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text("old")
    seen = {selection.fingerprint(tmp_path)}
    for name in names:
        (tmp_path / name).write_text("new")
        seen.add(selection.fingerprint(tmp_path))
    assert len(seen) == 1 + len(names)


def test_the_tables_that_all_models_share_are_read_whole_by_one_each(compiled):
    """A change to one of them selects only its staging model, not all that join it."""
    loaded = {table for table, columns in raw_tables().items() if "load_id" in columns} - {"loads"}
    whole = set()
    for node in compiled.of_type("model"):
        tables = {table for _, table in node["sources"]}
        parts = {"loads"} if tables & loaded else set()
        parts |= {"overrides"} if node["name"].removeprefix("setting_") in kinds() else set()
        whole |= {(t, node["name"]) for t in tables & {"loads", "overrides", "warehouse"} - parts}
    assert whole == {(table, f"stg_{table}") for table in ("loads", "overrides", "warehouse")}


def test_every_model_that_reads_the_clock_is_tagged(compiled):
    clock = re.compile(r"\b(now\(|today\(|current_date|current_timestamp)", re.IGNORECASE)
    readers = [node for node in compiled.of_type("model") if clock.search(node["compiled_code"])]
    assert "kpi_build" in [node["name"] for node in readers]
    assert [node["name"] for node in readers if "reads_clock" not in node["tags"]] == []


def test_the_graph_has_every_table_that_a_model_reads(compiled):
    unseen = {}
    for node in compiled.of_type("model"):
        read = tables_in(node["compiled_code"])
        if names := read - {id.rpartition(".")[2] for id in node["depends_on"]["nodes"]}:
            unseen[node["name"]] = names
    assert unseen == {}
