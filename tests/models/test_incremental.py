"""An incremental build ends in the tables of a full one, whatever arrives and in whatever order."""

import random
import re
import shutil

import pytest

from baton.warehouse import dbt
from ingest.database import connect
from ingest.project import PROJECT_DIR
from tests.support import spans
from tests.support.compiled import incremental_code
from tests.support.spans import agent, handoff, llm, tool, trace
from tests.support.stepwise import build_stepwise, differing_tables, stepwise_models
from tests.support.warehouse import Warehouse

EPISODES = [f"ep-{number}" for number in range(24)]
DRUGS = ["lisinopril", "losartan", "zorvaxin"]
DOSES = ["10 mg", "20 mg", "stopped", "two puffs", "as needed"]


def random_trace(chance):
    """Ids come from small pools, so a trace may add to an earlier one, correct it or move it."""
    number = chance.randrange(40)

    def place():
        return {"id": f"{number + 1:08x}{chance.randrange(14):08x}", "at": chance.randrange(9000)}

    def note():
        return (
            f"Takes {chance.choice(DRUGS)} {chance.choice(DOSES)}. BP 15{chance.randrange(3)}/90."
        )

    def step(depth):
        match chance.randrange(5 if depth < 2 else 4):
            case 0:
                return llm(chance.randrange(99), 5, messages=note(), **place())
            case 1:
                name = chance.choice(["get_chart", "transfer_to_triage"])
                return tool(
                    name, arguments="{}", result=note(), error=chance.random() < 0.2, **place()
                )
            case 2 | 3:
                return handoff(chance.choice(["triage", "nurse"]), note(), **place())
        return agent("triage", step(depth + 1), step(depth + 1), **place())

    request = trace(
        chance.choice([*EPISODES, *[None] * 8]),
        agent("intake", *(step(0) for _ in range(chance.randint(1, 5))), **place()),
        trace_id=f"{number + 1:032x}",
        resource={f"added.{chance.randrange(50)}": "x"},
        patient_id=f"P{chance.randrange(8)}",
        expected_tools="get_chart",
    )
    root = request["resourceSpans"][0]["scopeSpans"][0]["spans"][0]
    root["links"] = [{"traceId": f"{chance.randrange(40) + 1:032x}", "spanId": "01"}]
    return request


def random_fact(chance):
    holder, id = chance.choice(
        [
            ("episode_id", chance.choice(EPISODES)),
            ("encounter_id", f"E{chance.randrange(8)}"),
            ("patient_id", f"P{chance.randrange(8)}"),
        ]
    )
    return {
        holder: id,
        "item": "medication",
        "name": chance.choice(DRUGS),
        "value": chance.choice(DOSES),
        "is_deleted": chance.random() < 0.1,
    }


def random_encounter(chance):
    return {
        "encounter_id": f"E{chance.randrange(8)}",
        "patient_id": f"P{chance.randrange(8)}",
        "admitted_at": "2025-12-20",
        "discharged_at": f"2025-12-2{chance.randint(1, 9)}",
    }


def random_episode(chance):
    return {
        "episode_id": chance.choice(EPISODES),
        "encounter_id": f"E{chance.randrange(8)}",
        "milestones": chance.choice(["get_chart", "call"]),
    }


def random_label(chance):
    target = f"{chance.randrange(40) + 1:08x}{chance.randrange(14):08x}"
    return {"target_id": target, "name": "baton_lost", "value": "true", "annotator": "judge"}


def arrive(warehouse, chance, size):
    spans.load(warehouse, *(random_trace(chance) for _ in range(2 * size)))
    for kind, make in [
        ("facts", random_fact),
        ("encounters", random_encounter),
        ("episodes", random_episode),
        ("annotations", random_label),
    ]:
        warehouse.load(kind, [make(chance) for _ in range(size)])


def assert_as_if_full(warehouse, folder):
    models = stepwise_models(warehouse.compiled)
    full = warehouse.copy(folder).build(*(node["name"] for node in models))
    assert differing_tables(warehouse, full, [node["relation_name"] for node in models]) == []


@pytest.fixture(scope="module")
def built(new_warehouse):
    warehouse = new_warehouse()
    arrive(warehouse, random.Random(0), 25)
    # So that every comparison with a full build checks the batches too.
    assert build_stepwise(warehouse, batch_sizes={"note_id": 1000, "episode_id": 80}) is None
    return warehouse


@pytest.fixture
def grown(built, tmp_path):
    return built.copy(tmp_path / "grown")


@pytest.mark.parametrize("seed", [1, *(pytest.param(n, marks=pytest.mark.slow) for n in (2, 3))])
def test_any_arrivals_end_in_the_tables_of_a_full_build(grown, seed, tmp_path):
    chance = random.Random(seed)
    for size in (1, 3):
        arrive(grown, chance, size)
        rebuilt = build_stepwise(grown)
        assert rebuilt and {row["episode_id"] for row in grown.rows("from core_episodes")} - rebuilt
    assert_as_if_full(grown, tmp_path / "full")


@pytest.mark.slow
def test_only_what_changed_is_rebuilt_under_its_old_id_and_its_new_one(warehouse, tmp_path):
    named = trace("a", agent("intake", handoff("nurse", "losartan 10 mg")), patient_id="P1")
    spans.load(warehouse, named, trace(None, llm(1, 1, at=5), trace_id="1" * 32), trace("c", llm()))
    warehouse.load("facts", "encounter_id,item,name,value\nE1,medication,losartan,20 mg")
    build_stepwise(warehouse)

    spans.load(warehouse, trace("b", agent("intake", id="99"), trace_id="1" * 32))
    assert build_stepwise(warehouse) == {"1" * 32, "b"}

    stay = "encounter_id,patient_id,admitted_at,discharged_at\nE1,P1,2026-01-01,2026-01-03"
    assert build_stepwise(warehouse.load("encounters", stay)) == {"a"}
    assert warehouse.value("select fate from int_fact_fates") == "altered"

    warehouse.ingest(spans.write(tmp_path / "whole.jsonl", named), "--replace")
    assert build_stepwise(warehouse) == {"b", "c"}
    assert_as_if_full(warehouse, tmp_path / "full")


def change_a_setting(warehouse):
    warehouse.load("actors", "actor,kind\nnurse,human")


def unload(warehouse):
    assert warehouse.run("unload", 2).exit_code == 0


def reorder_while_loading(warehouse):
    first = next((warehouse.home.path / "given").glob("traces-*"))
    spans.load(warehouse, trace("new", llm()))
    warehouse.ingest(first, spans.write(warehouse.home.path / "z.jsonl", trace("newer", llm())))


def fail_a_build(warehouse):
    build_stepwise(warehouse, is_whole=False)


def upgrade(warehouse):
    build_stepwise(warehouse, recipe="0")


def lose_a_table(warehouse):
    with connect(warehouse.home.database) as connection:
        connection.execute("drop table intermediate.int_episode_facts")


@pytest.mark.slow
@pytest.mark.parametrize(
    "event", [change_a_setting, unload, reorder_while_loading, fail_a_build, upgrade, lose_a_table]
)
def test_anything_but_new_data_forces_a_full_build(grown, event):
    event(grown)
    assert build_stepwise(grown) is None


def test_an_incremental_model_reads_nothing_that_can_change_unseen(compiled):
    # A row of these depends on its own key and the settings alone.
    look_ups = {"stg_span_shapes", "int_fact_names", "int_fact_values"}
    force_a_full_build = {"loads", "overrides", "open_names"}

    def unseen_inputs(node):
        for id in node["depends_on"]["nodes"]:
            name, parent = id.rpartition(".")[2], compiled.nodes.get(id)
            if parent is None:
                is_narrowed = name == "spans" and "rebuild_key" in node["config"]["meta"]
                yield from () if is_narrowed or name in force_a_full_build else [name]
            elif parent["resource_type"] == "model" and name not in look_ups:
                yield from (
                    () if parent["config"]["meta"].get("is_watched") else unseen_inputs(parent)
                )

    unseen = {
        node["name"]: inputs
        for node in stepwise_models(compiled)
        if not node["config"]["meta"].get("is_watched") and (inputs := set(unseen_inputs(node)))
    }
    assert unseen == {}


def test_the_changed_episodes_are_all_known_before_their_notes_are_listed(compiled):
    def watched(nodes):
        return {node["name"] for node in nodes if node["config"]["meta"].get("is_watched")}

    assert watched(compiled.models(["int_notes"])) == watched(compiled.models()) != set()


def test_every_input_with_a_key_is_read_through_changed(compiled):
    whole = set()
    for name, sql in incremental_code().items():
        for id in compiled.nodes[f"model.baton.{name}"]["depends_on"]["nodes"]:
            parent = compiled.nodes.get(id)
            if parent and parent["config"]["meta"].get("rebuild_key"):
                table = parent["relation_name"]
                if sql.count(table) > sql.count(f"{table} as kept"):
                    whole.add((name, parent["name"]))

    # The values of all facts are read again each time, as notes of no episode.
    assert whole == {("int_notes", "core_facts")}


@pytest.mark.slow
def test_dbt_itself_builds_incrementally_until_a_macro_changes(compiled, tmp_path, monkeypatch):
    project = tmp_path / "project"
    for folder in ("macros", "models", "seeds", "tests/sql"):
        shutil.copytree(PROJECT_DIR / folder, project / folder)
    for file in ("dbt_project.yml", "profiles.yml"):
        shutil.copy(PROJECT_DIR / file, project)
    batches = project / "macros" / "incremental" / "batches.sql"
    in_small_batches, sizes = re.subn(r"\b20{6,}\b", "200", batches.read_text())
    assert sizes == 2
    batches.write_text(in_small_batches)
    monkeypatch.setattr(dbt, "PROJECT_DIR", project)
    (tmp_path / "home").mkdir()
    warehouse, chance = Warehouse.empty(tmp_path / "home", compiled), random.Random(4)

    def is_incremental(*arguments):
        dbt.run_dbt(warehouse.home, ["build", "--exclude-resource-type", "unit_test", *arguments])
        (ran,) = (warehouse.home.dbt_scratch / "target" / "compiled").rglob("stg_spans.sql")
        return "build_changes" in ran.read_text()

    arrive(warehouse, chance, 25)
    with connect(warehouse.home.database) as connection:
        connection.execute("create schema intermediate")
        for name in ("int_spans", "int_of_a_user"):
            connection.execute(f"create table intermediate.{name} (left_over int)")
    assert not is_incremental()
    stale = "select table_name from duckdb_columns() where column_name = 'left_over'"
    assert warehouse.value(stale) == "int_of_a_user"
    arrive(warehouse, chance, 3)
    assert is_incremental()

    full = warehouse.copy(tmp_path / "full").build()
    marts = [n for n in compiled.of_type("model") if n["schema"] == "marts"]
    # kpi_build holds the time of the build.
    tables = [node for node in marts if node["name"] != "kpi_build"] + stepwise_models(compiled)
    relations = [node["relation_name"] for node in tables]
    assert differing_tables(warehouse, full, relations) == []

    macro = project / "macros" / "text" / "names.sql"
    macro.write_text(macro.read_text().replace("lower(", "lcase("))
    assert not is_incremental("--select", "stg_spans")
