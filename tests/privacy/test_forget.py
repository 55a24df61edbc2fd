"""Patient 12 is forgotten. Patient 123, whose ids all begin like theirs, must lose nothing."""

import json
from pathlib import Path

import duckdb
import pytest

from baton.warehouse import forget as erase
from baton.warehouse.snapshot import refresh_snapshot
from ingest.kinds import kinds
from tests.support.spans import agent, handoff, load, span, tool, trace, write

ID_SOURCES = """
    id,found_in,name,path,pattern
    patient_id,tool_argument,get_chart,mrn,
    patient_id,session,,,^chat-(\\d+)$
    encounter_id,attribute,app.context,visit.id,
"""


def traces_of(patient):
    """An episode for each way of being linked to the patient."""

    def one(link, *spans, episode=None, **columns):
        note = handoff("nurse", f"Secret{patient}x is dizzy", id=f"{link}-{patient}-note")
        work = agent("intake", note, *spans)
        name = f"{link}-{patient}"
        return trace(episode or name, work, trace_id=f"t-{name}", **columns)

    return [
        one("table"),
        one("stay"),
        one("attribute", patient_id=patient),
        # Only get_chart's `mrn` is a patient's id.
        one(
            "argument",
            tool("get_chart", arguments={"mrn": int(patient)}),
            tool("get_order", arguments={"mrn": 12}),
        ),
        one("context", span("step", attributes={"app.context": {"visit": {"id": f"e{patient}"}}})),
        one("session", episode=f"chat-{patient}"),
        one("shift", episode="night-shift", patient_id=patient),
    ]


def fill(warehouse, patient):
    stay, secret = f"e{patient}", f"Secret{patient}x"
    folder = warehouse.home.path.with_name(warehouse.home.path.name + "-files") / f"p-{patient}"
    write(folder / "traces.jsonl", *traces_of(patient))
    files = {
        "encounters": f"""encounter_id,patient_id,admitted_at,discharged_at,remark
            {stay},{patient},2026-01-01,2026-01-04,{secret}""",
        "patients": f"patient_id,birth_date,race\n{patient},1950-12-12,{secret}",
        "diagnoses": f"encounter_id,code,icd_version\n{stay},I10,10",
        "enrollments": f"encounter_id,arm\n{stay},v1",
        "episodes": f"""episode_id,patient_id,encounter_id,persona
            table-{patient},{patient},,calm
            stay-{patient},,{stay},calm""",
        "facts": f"""episode_id,encounter_id,patient_id,item,name
            chat-{patient},,,allergy,{secret}
            ,{stay},,allergy,{secret}
            ,,{patient},allergy,{secret}""",
        "work": f"""episode_id,encounter_id,patient_id,role,minutes,started_at
            chat-{patient},,,nurse,12,
            ,{stay},,nurse,12,
            ,,{patient},nurse,12,{secret}""",
        "annotations": f"""target_id,name,value,comment
            chat-{patient},task_success,true,{secret}
            T-table-{patient},task_success,true,{secret}
            stay-{patient}-note,baton_lost,true,{secret}""",
    }
    for kind, text in files.items():
        (folder / f"{kind}.csv").write_text("".join(f"{x.strip()}\n" for x in text.splitlines()))
    warehouse.ingest(folder, "--max-rejects", "0.5")
    return folder


def contents(warehouse):
    """Every row of data in raw, without its place in the ledger."""
    tables = {kind.table for kind in kinds().values()} | {"rejects"}
    sql = "select columns(lambda c: c not in ('load_id', 'file', 'start_ns')) from raw.{}"
    return {table: sorted(map(str, warehouse.rows(sql.format(table)))) for table in tables}


def files_holding(warehouse, text):
    files = [path for path in warehouse.home.path.rglob("*") if path.is_file()]
    return {path.name for path in files if text.encode() in path.read_bytes()}


def forget(warehouse, patient="12"):
    result = warehouse.run("forget", patient, "--no-build")
    assert result.exit_code == 0, result.output
    return result.stdout


@pytest.fixture(scope="module")
def loaded(new_warehouse):
    """A built warehouse with both patients, what raw held with 123 alone, and the files of 12."""
    warehouse = new_warehouse().load("id_sources", ID_SOURCES)
    fill(warehouse, "123")
    alone = contents(warehouse)
    folder = fill(warehouse, "12")
    refresh_snapshot(warehouse.build().home)
    return warehouse, alone, folder


@pytest.fixture
def both(loaded, tmp_path):
    return loaded[0].copy(tmp_path / "home")


@pytest.fixture
def alone(loaded):
    return loaded[1]


def test_every_row_goes_however_it_is_linked_and_no_one_elses(both, alone):
    linked = both.rows(
        "select episode_id from core_episodes where patient_id = '12' or encounter_id = 'e12'"
    )
    assert len(linked) >= 6, "the models must see these links too"
    keys = [row["patient_key"] for row in both.rows("from fct_discharges")]
    revision = both.value("select revision from raw.warehouse")

    said = forget(both)

    assert contents(both) == alone
    assert "spans 17, facts 3, annotations 3, episodes 2, encounters 1" in said
    assert "Shared with other patients: 1 episode" in said
    assert both.value("select revision from raw.warehouse") > revision
    assert both.value("select sum(rows_rejected) from raw.loads") == 1
    assert both.value("select count(*) from raw.loads where path like '%p-12/%'") == 0
    assert both.value("select count(*) from raw.loads where path like '%p-123/%'") == 9
    assert sorted(key in said for key in keys) == [False, True]


def test_no_file_of_the_home_keeps_a_byte_of_them(both):
    home = both.home.path
    journal = home / "bench" / ".judging" / "model.jsonl"
    lines = [json.dumps([f"chat-{p}", {"comment": f"Secret{p}x"}]) + "\n" for p in ("12", "123")]
    leftovers = ["dbt/logs/dbt.log", "spark/raw/spans/1.parquet", ".unpacked-a/x", "report.html"]
    for path in [journal, *(home / name for name in leftovers)]:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("".join(lines))
    assert "baton.duckdb" in files_holding(both, "Secret12x")

    forget(both)

    assert files_holding(both, "Secret12x") == set()
    assert files_holding(both, "Secret123x") == {"baton.duckdb", "model.jsonl"}
    assert not both.home.snapshot.exists()
    assert "no finished build" in both.run("show").stderr


def test_later_loads_do_not_bring_them_back(both, alone, loaded):
    public_id = both.value(
        "select public_episode_id from core_episodes where episode_id = 'chat-12'"
    )
    assert public_id != "chat-12"
    forget(both)

    both.ingest(loaded[2], "--max-rejects", "0.5")
    # Other options make these new loads of the same rows.
    result = both.run("ingest", loaded[2], "--max-rejects", "0.5", "--encoding", "latin-1")
    assert "Left out 17 rows of patients who were forgotten" in result.stderr
    load(
        both,
        trace("new-1", span("step"), patient_id="12"),
        trace("new-2", tool("get_chart", arguments={"mrn": "12"})),
        trace("new-3", span("step"), encounter_id="e12"),
        trace("table-12", span("step")),
    )
    both.load("annotations", f"target_id,name,value\nnew-1,safe,true\n{public_id},safe,true")
    both.load("encounters", "encounter_id,patient_id,admitted_at\ne-next,12,2026-03-01")
    both.load("work", "encounter_id,minutes\ne-next,5")

    assert contents(both) == alone
    assert files_holding(both, "Secret12x") == set()


@pytest.mark.parametrize(
    ("kind", "link"),
    [
        ("episodes", "episode_id,patient_id\nearly,12"),
        ("id_sources", "id,found_in,name\npatient_id,attribute,app.who"),
    ],
)
def test_a_late_link_erases_the_rows_that_came_before_it(both, kind, link):
    forget(both)
    load(both, trace("early", span("Secret12x", attributes={"app.who": "12"})))
    both.load(kind, link)
    assert "baton.duckdb" in files_holding(both, "Secret12x")

    erase.clear_remains(both.home)

    assert both.value("select count(*) from raw.spans where name = 'Secret12x'") == 0
    assert "baton.duckdb" not in files_holding(both, "Secret12x")


@pytest.mark.parametrize(
    ("kind", "mistyped"),
    [
        ("encounters", "encounter_id,patient_id,admitted_at\ne123,12,2026-01-01"),
        ("episodes", "episode_id,patient_id\nattribute-123,12"),
        ("episodes", "episode_id,encounter_id\nstay-123,e12"),
        ("work", "encounter_id,patient_id,minutes\ne123,12,5"),
        ("facts", "encounter_id,patient_id,item,name\ne123,12,allergy,latex"),
        ("traces", trace("table-123", span("late", id="x"), trace_id="t-table-123", patient_id=12)),
    ],
)
def test_a_mistyped_row_is_left_out_and_erases_nobody_else(both, alone, tmp_path, kind, mistyped):
    forget(both)
    path = tmp_path / f"{kind}.txt"
    path.write_text(f"{json.dumps(mistyped) if kind == 'traces' else mistyped}\n")

    said = both.run("ingest", path).output

    assert "also named what is stored under another patient" in said
    assert contents(both) == alone
    both.load("work", "encounter_id,episode_id,minutes\ne123,table-123,7")
    assert both.value("select count(*) from raw.work where minutes = 7") == 1


def test_a_visit_that_was_moved_to_another_patient_keeps_its_cells(warehouse):
    warehouse.load("encounters", "encounter_id,patient_id,admitted_at,payer\na,12,2026-01-01,Acme")
    warehouse.load("encounters", "encounter_id,patient_id\na,123")

    forget(warehouse)

    assert warehouse.row("select patient_id, payer, day(admitted_at) as day from encounters") == {
        "patient_id": "123",
        "payer": "Acme",
        "day": 1,
    }


def test_a_corrected_row_belongs_to_the_patient_named_last(warehouse):
    for first, second in (("12", "123"), ("123", "12")):
        rows = f"encounter_id,patient_id,admitted_at\na,{first},2026-01-01\nb,{second},2026-01-01"
        warehouse.load("encounters", rows)
        warehouse.load("work", f"work_id,patient_id,minutes\na,{first},1\nb,{second},1")
    warehouse.load("enrollments", "encounter_id,arm\na,v1\nb,v1")

    forget(warehouse)

    assert warehouse.row("select encounter_id, patient_id from encounters") == {
        "encounter_id": "a",
        "patient_id": "123",
    }
    assert warehouse.value("select encounter_id from enrollments") == "a"
    assert warehouse.value("select work_id from work") == "a"


@pytest.mark.parametrize("step", ["_drop_built", "clear_remains", "_move_to_fresh_file", "replace"])
def test_a_second_try_finishes_one_that_was_cut_off(both, alone, monkeypatch, step):
    def die(*_):
        raise SystemError

    with monkeypatch.context() as patch, pytest.raises(SystemError):
        patch.setattr(Path if step == "replace" else erase, step, die)
        erase.forget(both.home, "12")

    forget(both)

    assert contents(both) == alone
    assert files_holding(both, "Secret12x") == set()


def test_a_dry_run_and_a_mistyped_id_change_nothing(both):
    before = contents(both)
    assert "Would erase these rows: spans 17" in both.run("forget", "12", "--dry-run").stdout
    mistyped = both.run("forget", "1' or true --")
    assert (mistyped.exit_code, "No row names this patient" in mistyped.stderr) == (2, True)
    assert contents(both) == before
    assert both.value("select count(*) from raw.forgotten") == 0
    assert both.home.snapshot.exists()


def test_it_says_what_it_left(warehouse):
    load(
        warehouse,
        trace("theirs", span("step"), patient_id="MRN-4471"),
        trace("other", handoff("nurse", "Shares a room with MRN-4471."), span("MRN-44710")),
    )
    with duckdb.connect(warehouse.home.database) as connection:
        connection.execute("create schema ward; create table ward.beds as select 7 as bed")
        connection.execute("create view ward.rates as from staging.default_role_rates")

    said = forget(warehouse, "MRN-4471")

    assert "with the id in their text: 1 span" in said
    assert "your own tables in ward" in said
    assert warehouse.value("select bed from ward.beds") == 7
