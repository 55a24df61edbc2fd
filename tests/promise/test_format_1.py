"""A home of format 1 opens whole. Each figure was worked out by hand from format_1/inputs."""

from pathlib import Path

import duckdb
import pytest

from ingest.kinds import kinds
from ingest.store.versions import standing
from tests.promise import homes

FOLDER = Path(__file__).parent / "format_1"
INPUTS = FOLDER / "inputs"
# The first 24 digits of sha256(secret + sha256(secret + id)).
KEYS = {"chat-100003": "61bc8de6fd766f44b28f2584", "100004": "60bc57883e3097e940d69020"}


@pytest.fixture
def old(tmp_path):
    return homes.unpack(FOLDER, tmp_path / "home")


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return homes.built(FOLDER, tmp_path_factory.mktemp("format_1"))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("sql", "expected"),
    [
        # The forgotten patient's lost hand-off would make it 2 of 4.
        (
            "select release, numerator, denominator, target from kpi_scorecard "
            "where kpi = 'baton_loss_rate'",
            [("v1", 1, 3, 0.25)],
        ),
        ("select value from kpi_scorecard where kpi = 'task_success_rate'", [(0.5,)]),
        # 1, 2 and 6 calls, each of one token at 1,000 a million.
        ("select round(value, 9) from kpi_scorecard where kpi = 'cost_per_episode'", [(0.003,)]),
        ("select value from kpi_scorecard where kpi = 'calls_per_episode'", [(3,)]),
        ("select distinct benchmark, score from kpi_benchmarks", [("synthetic-exam", 0.8)]),
        (
            "select distinct slice from kpi_slices where dimension = 'sex' and slice like '%male'",
            [("female",), ("male",)],
        ),
        # Tuesday's extract retracted E7, which was v1's only readmission.
        (
            "select arm, index_discharges, readmissions from kpi_readmissions "
            "where arm != 'unenrolled'",
            [("usual_care", 2, 1), ("v1", 3, 0)],
        ),
        # Heart failure, in the file of diagnoses.
        ("select count(*) from fct_discharges where charlson_index > 0", [(1,)]),
        # (40 + 80) / 2 - (10 + 20 + 30) / 3 minutes, at 60 an hour.
        (
            "select minutes_saved_per_discharge, labour_cost_saved, evidence "
            "from kpi_minutes_saved where arm = 'v1'",
            [(40, 40, "randomised")],
        ),
        # Two months of 1,000 x (40 x 0.5 - 5 - 0.003) - 1,000, less 10,000.
        (
            "select round(npv, 6), currency from roi_summary where scenario = 'budget'",
            [(17_994, "EUR")],
        ),
        # The same with the 30 minutes that were assumed, and no model cost.
        (
            "select forecast, frozen_npv, forecast_value, actual_value from roi_variance "
            "where measure = 'minutes_saved'",
            [("approved", 8_000, 30, 40)],
        ),
        ("select episode_id from fct_handoffs where status = 'lost'", [(KEYS["chat-100003"],)]),
        ("select patient_key from fct_discharges where is_readmitted", [(KEYS["100004"],)]),
    ],
)
def test_it_builds_and_gives_the_known_figures(built, sql, expected):
    assert homes.published(built, sql) == expected


def test_every_stored_column_and_setting_is_still_read(old):
    homes.check_all_is_read(old, settings=21)


def test_its_ledger_knows_the_files_and_their_rejects(old):
    again = old.run("ingest", INPUTS / "traces.jsonl", "--set", "release=v1")
    assert "already stored as load 10" in again.stdout
    assert 'work.csv, line 7: minutes is "unknown"' in old.run("loads", "--rejects").stdout


def test_its_rows_stay_and_an_overlapping_log_doubles_none(old, tmp_path):
    def rows():
        tables = [kind.table for kind in kinds().values() if kind.table in had]
        sql = "select columns(lambda c: c in {}) from raw.{} order by all"
        return {table: old.rows(sql.format(had[table], table)) for table in tables}

    listed = "select table_name, list(column_name) as names from duckdb_columns() group by all"
    had = {row["table_name"]: row["names"] for row in old.rows(listed)}
    before = rows()
    assert "already stored" in old.run("ingest", INPUTS / "facts.csv").stdout
    assert old.value("select format_version from raw.warehouse") == 2
    assert rows() == before

    again = tmp_path / "work.csv"
    header, *lines = (INPUTS / "work.csv").read_text().splitlines()
    again.write_text(f"{header},extracted\n" + "".join(f"{line},today\n" for line in lines))
    said = old.run("ingest", again, "--max-rejects", "20%").stdout
    assert "0 new, 0 changed, 5 unchanged" in said


def test_its_work_is_matched_anew_and_its_patients_keep_their_cells(old):
    with duckdb.connect(old.home.database) as connection:
        connection.execute(
            """
            insert into raw.work (load_id, line, work_key, work_id, encounter_id, started_at, extra)
            values (9, 20, '1', '1', 'jan', '2026-01-05', null),
                (9, 21, '1', '1', 'feb', '2026-02-05', null),
                (9, 22, 'a', null, 'twice', '2026-01-05', '{"extracted": "monday"}'),
                (17, 1, 'b', null, 'twice', '2026-01-05', '{"extracted": "tuesday"}');
            update raw.loads set kinds = '{"work": 1}' where load_id = 17;
            insert into raw.patients (load_id, line, patient_id, race, sex)
            values (9, 1, 'split', 'asian', null), (17, 1, 'split', null, 'f')
            """
        )
    old.load("role_rates", "role,hourly_cost\nclerk,1")
    work = old.rows(f"select encounter_id from ({standing(kinds()['work'])}) order by all")
    assert [row["encounter_id"] for row in work][-3:] == ["feb", "jan", "twice"]
    patients = f"select race, sex from ({standing(kinds()['patients'])}) where patient_id = 'split'"
    assert old.row(patients) == {"race": "asian", "sex": "f"}


def test_its_kept_map_reads_a_new_extract_and_the_forgotten_patient_stays_out(old, tmp_path):
    extract = tmp_path / "wednesday.csv"
    extract.write_text(
        "Stay Ref,MRN,Came In,Left On\n"
        "E10,100001,01/03/2026,02/03/2026\n"
        "E11,100009,01/03/2026,02/03/2026\n"
    )
    new = old.ingest(extract).rows(
        "select encounter_id, month(admitted_at) as month from encounters where load_id > 17"
    )
    assert new == [{"encounter_id": "E10", "month": 3}]


def test_one_of_its_loads_can_be_taken_back(old):
    retracted = "select count(*) from encounters where is_deleted"
    assert old.value(retracted) == 1
    assert old.run("unload", 8).exit_code == 0
    assert old.value(retracted) == 0
