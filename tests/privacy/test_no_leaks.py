"""A name and a record number go into every field that may hold one, and come out nowhere."""

import csv
import re
import zipfile

import duckdb
import pyarrow.parquet as pq
import pytest

from ingest.kinds import kinds
from tests.support.spans import agent, handoff, llm, load, span, tool, trace, write
from tests.support.warehouse import Warehouse

NAME, NUMBER = "Quillfeather", "90417733"
TEXT = f"Zebedee {NAME} {NUMBER}"
PLANTED = re.compile(f"zebedee|{NAME}|{NUMBER}", re.IGNORECASE)

# Marts group by these, so they are shown as written (docs/privacy.md). Every other text column of
# every input is planted, and so is any new one.
SHOWN = {
    "episodes": {"release", "scenario_id", "task_template", "ux_pattern", "persona", "noise"},
    "facts": {"item"},
    "annotations": {"name", "annotator"},
    "encounters": {"facility", "unit", "payer", "risk_band"},
    "patients": {"sex", "race", "language"},
    "enrollments": {"arm", "risk_band"},
    "work": {"role", "activity"},
    "audit_log": {"role", "activity"},
}
NO_PATIENTS = {"traces", "benchmarks", "frozen_forecasts", "rollouts", "value_sets"}
TYPED = {"timestamp": "2026-01-04 09:00", "date": "1950-02-03", "boolean": "true"}


def ids(number):
    episode = f"chat-{NAME}-{NUMBER}{number}"
    return {
        "patient_id": f"{NUMBER}{number}",
        "encounter_id": f"{NAME}-{NUMBER}{number}",
        "episode_id": episode,
        "target_id": episode,
    }


def planted_row(kind, number, **given):
    def cell(column, rule):
        if rule.accepted:
            return rule.accepted[0]
        if rule.type != "string":
            return TYPED.get(rule.type, "10")
        return "v1" if column in SHOWN.get(kind.name, ()) else ids(number).get(column, TEXT)

    row = {column: cell(column, rule) for column, rule in kind.columns.items()}
    return row | {f"note on {TEXT}": TEXT} | given


def planted_rows(kind):
    rows = [planted_row(kind, number) for number in range(24)]
    if kind.name == "encounters":
        rows += [planted_row(kind, n, encounter_class="inpatient") for n in range(2, 24)]
    if kind.name == "enrollments":
        rows += [planted_row(kind, n, arm="usual_care") for n in range(12)]
    if kind.name == "facts":
        rows += [planted_row(kind, n, item="medication", ended_at="") for n in range(24)]
    if kind.name == "annotations":
        rows += [
            planted_row(kind, n, name=name, annotator=who, **target)
            for n in range(12)
            for name in ("task_success", "baton_lost", "topic")
            for who in ("a", "b")
            for target in ({}, {"target_id": TEXT})
        ]
    typed = [column for column, rule in kind.columns.items() if rule.type != "string"]
    return rows + [planted_row(kind, 0, **{column: TEXT}) for column in typed]


def planted_trace(number, episode=None, **columns):
    known = ids(number)
    noisy = {"attributes": {"input.value": TEXT, TEXT: TEXT}, "events": [(TEXT, {TEXT: TEXT})]}
    failed = {"error": TEXT, "events": [("exception", {"exception.message": TEXT})]}
    chart = {"patient_id": known["patient_id"], "name": TEXT}
    work = agent(
        "intake",
        span(TEXT, error=TEXT, **noisy),
        llm(10, 5, messages=[{"role": "user", "parts": [{"type": "text", "content": TEXT}]}]),
        llm(**failed),
        tool("get_chart", arguments=chart, result=chart),
        tool("get_chart", arguments=chart, **failed),
        tool("transfer_to_pharmacy", arguments=chart),
        handoff("nurse", f"{TEXT} takes {TEXT}", kind="human"),
    )
    resource = {"host.name": TEXT, "session.id": known["episode_id"], "user.id": TEXT}
    return trace(episode, span(TEXT, work), resource=resource, release="v1", **columns)


def plant(warehouse, folder):
    folder = folder / TEXT
    write(
        folder / f"{TEXT}.jsonl",
        *(planted_trace(number) for number in range(22)),
        planted_trace(22, patient_id=ids(22)["patient_id"]),
        # Nothing links this one to a patient, but its id holds a known record number.
        planted_trace(99, episode=f"{NAME}_mrn{NUMBER}23"),
    )
    warehouse.ingest(folder)
    flagged = write(folder / "flagged.jsonl", planted_trace(97))
    warehouse.ingest(flagged, "--set", f"patient_id={NUMBER}97")
    for kind in kinds().values():
        if not kind.is_setting and kind.name not in NO_PATIENTS:
            rows, path = planted_rows(kind), folder / f"{kind.name} of {TEXT}.csv"
            with path.open("w", newline="") as file:
                writer = csv.DictWriter(file, rows[0])
                writer.writeheader()
                writer.writerows(rows)
            warehouse.ingest(path, "--kind", kind.name, "--max-rejects", "0.5")
    return warehouse.load("settings", "name,value\noutcomes_through,2026-06-01\nsmall_cell_limit,0")


def leaks_in(database, schema):
    """The columns that hold what was planted."""
    with duckdb.connect(database, read_only=True) as connection:
        sql = "select table_name from duckdb_tables() where schema_name = ?"
        tables = [name for (name,) in connection.execute(sql, [schema]).fetchall()]
        assert tables
        return {
            f"{table}.{column}"
            for table in tables
            for column, cells in connection.table(f"{schema}.{table}")
            .to_arrow_table()
            .to_pydict()
            .items()
            if PLANTED.search(str(cells))
        }


def text_of(path):
    if path.suffix == ".parquet":
        return str(pq.read_table(path).to_pydict())
    if path.suffix == ".xlsx":
        with zipfile.ZipFile(path) as book:
            return "".join(book.read(part).decode() for part in book.namelist())
    return path.read_bytes().decode(errors="replace")


@pytest.fixture(scope="module")
def planted(new_warehouse, tmp_path_factory):
    return plant(new_warehouse(), tmp_path_factory.mktemp("files")).build()


def test_what_was_planted_reached_raw_and_was_used(planted):
    found = leaks_in(planted.home.database, "raw")
    assert found >= {"spans.events", "facts.value", "work.extra", "rejects.record", "loads.path"}
    for mart in ("fct_discharges", "fct_handoff_facts", "fct_episode_failures", "kpi_work"):
        assert planted.value(f"select count(*) from {mart}"), mart


def test_no_mart_holds_it(planted):
    assert leaks_in(planted.home.database, "marts") == set()


def test_a_setting_hides_episode_ids_that_nothing_gives_away(warehouse):
    load(warehouse, planted_trace(1, episode=f"call with {NAME}"))
    assert leaks_in(warehouse.build("fct_episodes").home.database, "marts") == {
        "fct_episodes.episode_id"
    }
    warehouse.load("settings", "name,value\nhide_episode_ids,true")
    assert leaks_in(warehouse.build("fct_episodes").home.database, "marts") == set()


def test_no_output_holds_it(planted, tmp_path):
    for command in (
        ["show"],
        ["check"],
        ["report", "--out", tmp_path / "report.html"],
        ["report", "--evidence", "--out", tmp_path / "evidence.html"],
        ["roi", "--xlsx", tmp_path / "case.xlsx"],
        ["publish", tmp_path],
    ):
        result = planted.run(*command)
        assert result.exit_code == 0 or command == ["check"], result.output
        assert not PLANTED.search(result.output), command
    assert {path.suffix for path in tmp_path.iterdir()} == {".html", ".xlsx", ".parquet"}
    assert [path.name for path in tmp_path.iterdir() if PLANTED.search(text_of(path))] == []
    assert leaks_in(planted.home.snapshot, "marts") == set()


@pytest.mark.slow
def test_dbt_writes_it_nowhere_even_when_a_build_fails(compiled, tmp_path):
    warehouse = plant(Warehouse(tmp_path / "home", compiled), tmp_path)

    def written():
        files = [path for path in warehouse.home.dbt_scratch.rglob("*") if path.is_file()]
        assert "dbt.log" in {path.name for path in files}
        return [path.name for path in files if PLANTED.search(text_of(path))]

    built = warehouse.run("build")
    assert (built.exit_code, PLANTED.search(built.output), written()) == (0, None, [])

    # DuckDB quotes the value that it cannot convert.
    with duckdb.connect(warehouse.home.database) as connection:
        connection.execute("alter table raw.work alter is_deleted type string using extra")
    failed = warehouse.run("build", "--", "--select", "stg_work")
    assert "stg_work" in failed.stderr
    assert (failed.exit_code != 0, PLANTED.search(failed.output), written()) == (True, None, [])
