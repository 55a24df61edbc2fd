"""A known record number, or a control character, inside the names that marts show."""

import duckdb
import pytest

from ingest.kinds import kinds
from tests.privacy.test_no_leaks import NUMBER, SHOWN, leaks_in, planted_row
from tests.support.spans import agent, handoff, llm, load, tool, trace

SEEDS = "select table_name from duckdb_tables() where (database_name, schema_name) = (?, ?)"
NAME = f"Bed\x1b[2J for mrn{NUMBER}"


def call(episode, number, **columns):
    name = NAME.replace(NUMBER, number)
    work = agent(
        name,
        llm(10, 5, model=name),
        tool(name, error="timeout", id=f"s-{number}"),
        handoff(f"to {name}", "Is well.", kind="human", id=f"h-{number}"),
    )
    return trace(episode, work, trace_id=f"t-{episode}-{number}", **columns)


@pytest.fixture(scope="module")
def named(new_warehouse):
    warehouse = new_warehouse()
    described = dict.fromkeys(SHOWN["episodes"], NAME)
    load(warehouse, call("a", NUMBER, **described), call("b", "55501234", **described))
    ids = {"patient_id": NUMBER, "encounter_id": "e1", "episode_id": "a", "target_id": "a"}
    for name, shown in SHOWN.items():
        kind = kinds()[name]
        row = planted_row(kind, 0, **dict.fromkeys(shown, NAME))
        kept = {c: ids.get(c, row[c]) for c in kind.columns if c in {*ids, *shown, *kind.required}}
        typed = {c: row[c] for c in ("discharged_at", "minutes") if c in row}
        warehouse.load(name, [kept | typed])
    return warehouse.load("settings", "name,value\noutcomes_through,2026-06-01").build()


def test_no_mart_shows_the_number_and_other_numbers_stay(named):
    assert leaks_in(named.home.database, "marts") == set()
    receivers = [row["receiver"] for row in named.rows("from fct_handoffs order by episode_id")]
    assert "mrn#" in receivers[0] and receivers[1].endswith("mrn55501234")
    assert named.value("select count(distinct release) from fct_episodes") == 1
    assert named.value("select count(*) from kpi_work") > 0


def test_a_control_character_is_harmless_in_every_output(named, tmp_path):
    for command in (
        ["show"],
        ["show", "kpi_agents"],
        ["check"],
        ["explain", "b"],
        ["report", "--out", tmp_path / "report.html"],
        ["report", "--evidence", "--out", tmp_path / "evidence.html"],
        ["roi", "--xlsx", tmp_path / "case.xlsx"],
    ):
        result = named.run(*command)
        assert result.exit_code == 0 or command == ["check"], result.output
        assert "\x1b" not in result.output
    for page in tmp_path.glob("*.html"):
        assert "\x1b" not in page.read_text() and "<svg" in page.read_text()


def test_it_stays_masked_once_the_patient_is_forgotten(warehouse):
    warehouse.load("patients", f"patient_id,sex\nA{NUMBER},f")
    load(warehouse, call(f"chat-{NUMBER}", NUMBER))
    before = warehouse.build("fct_handoffs").rows("from fct_handoffs")

    assert warehouse.run("forget", f"A{NUMBER}", "--no-build").exit_code == 0

    with duckdb.connect(warehouse.home.database) as connection:
        connection.execute(f"attach '{warehouse.compiled.seeded_database}' as seeds (read_only)")
        connection.execute("create schema staging")
        for (seed,) in connection.execute(SEEDS, ["seeds", "staging"]).fetchall():
            connection.execute(f"create table staging.{seed} as from seeds.staging.{seed}")
    assert warehouse.build("fct_handoffs").rows("from fct_handoffs") == before
    assert leaks_in(warehouse.home.database, "marts") == set()
