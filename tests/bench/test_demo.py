import filecmp

import pytest

from baton.bench.demo import pilot
from baton.cli.commands.demo import load_demo
from ingest.kinds import kinds


@pytest.fixture
def small(monkeypatch):
    monkeypatch.setattr(pilot, "DISCHARGES_PER_ARM", 5)
    monkeypatch.setattr(pilot, "CLEAN_TRIALS", 0)
    monkeypatch.setattr(pilot, "NOISY_TRIALS", 0)


def test_the_files_are_the_same_on_every_run(demo, tmp_path):
    for file in pilot.write_demo(tmp_path):
        assert filecmp.cmp(file, demo.home.path / "demo" / file.name, shallow=False), file.name


def test_every_input_kind_loads_as_synthetic_with_no_reject(demo):
    loaded = demo.value("select flatten(list(json_keys(kinds))) from raw.loads")
    inputs = {name for name, kind in kinds().items() if not kind.is_setting}
    other_designs = {"rollouts", "audit_log", "procedures", "value_sets"}
    assert inputs - set(loaded) == {
        "adt_events",
        "diagnoses",
        "frozen_forecasts",
        "fact_readings",
        *other_designs,
    }
    assert demo.value("select bool_and(is_synthetic and rows_rejected = 0) from raw.loads")
    assert demo.value("select is_synthetic from kpi_build")


def test_the_warehouse_finds_the_planted_loss(demo):
    rates = demo.rows(
        """
        select release, sender = 'triage_agent' as is_weak_edge, count(*) as n,
            avg((rule_status = 'lost')::int) as rate
        from core_handoff_verdicts join core_episodes using (episode_id)
        where noise = 'none' and rule_status is not null and pickup != 'missed'
            and (release = 'v1' or date_trunc('week', handed_off_at) != ?)
        group by all
        """,
        pilot.DRIFT_WEEK,
    )
    planted = {
        ("v1", False): 0.11,
        ("v1", True): 0.5 + 0.5 * 0.11,
        ("v2", False): 0.04,
        ("v2", True): 0.25 + 0.75 * 0.04,
    }
    assert len(rates) == 4
    for row in rates:
        chance = planted[row["release"], row["is_weak_edge"]]
        three_errors = 3 * (chance * (1 - chance) / row["n"]) ** 0.5
        assert row["rate"] == pytest.approx(chance, abs=three_errors)


def test_the_outcomes_are_modest(demo):
    for row in demo.rows("select * from kpi_readmissions where arm != 'unenrolled'"):
        assert 110 < row["readmissions_per_1000"] < 170
        assert row["arm"] == "usual_care" or row["ci_low"] < 0 < row["ci_high"]
    saved = demo.rows("select * from kpi_minutes_saved where arm in ('v1', 'v2')")
    assert [row["evidence"] for row in saved] == ["randomised"] * 2
    assert all(0 < row["ci_low"] < row["ci_high"] < 15 for row in saved)


def test_a_repeat_changes_nothing_and_a_newer_demo_replaces_the_older(
    warehouse, small, monkeypatch
):
    def state():
        return warehouse.row("select max(load_id) as last, count(*) as loads from raw.loads")

    load_demo(warehouse.home)
    first = state()
    load_demo(warehouse.home)
    assert state() == first
    monkeypatch.setattr(pilot, "DISCHARGES_PER_ARM", 4)
    load_demo(warehouse.home)
    assert warehouse.value("select count(*) from raw.patients") == 12


def test_clearing_makes_way_for_real_data_which_the_demo_then_leaves_alone(warehouse, small):
    load_demo(warehouse.home)
    notes = warehouse.home.path / "notes.txt"
    notes.write_text("mine")
    (warehouse.home.path / "report.html").touch()
    assert warehouse.run("demo", "--clear").exit_code == 0
    assert list(warehouse.home.path.iterdir()) == [notes]
    warehouse.load("annotations", "target_id,name,value\ne1,safety,true")
    for flags in ([], ["--clear"]):
        result = warehouse.run("demo", *flags)
        assert result.exit_code == 2 and "holds your own data" in result.stderr
    assert warehouse.value("select count(*) from raw.loads") == 1


def test_every_kpi_has_a_value_and_the_drift_raises_an_alert(demo):
    assert not demo.rows("select kpi from kpi_scorecard group by kpi having max(value) is null")
    alerts = demo.rows("from kpi_trends where kpi = 'baton_loss_rate' and alert = 'worse'")
    assert ("v2", pilot.DRIFT_WEEK.date()) in {
        (row["release"], row["week_start"]) for row in alerts
    }
