"""Each design gets its own method, and nothing is proven by a design that cannot prove it."""

import json
import random
import subprocess
import sys
from datetime import date

import numpy as np
import pytest
import statsmodels.api as sm
from pytest import approx
from scipy import stats

from benchmarks.coverage import DESIGNS, PLANTED, coverage
from ingest.database import connect
from tests.support.stays import MONDAY, Trial

pytestmark = pytest.mark.slow

MARTS = ("kpi_readmissions", "kpi_minutes_saved", "kpi_warnings")


def day_of(month, day=10):
    """Days from MONDAY to this day of a month, counted from January 2025."""
    return (date(2025 + month // 12, month % 12 + 1, day) - MONDAY.date()).days


def warnings(warehouse, arm="v1"):
    return {row["warning"] for row in warehouse.rows("from kpi_warnings where arm = ?", arm)}


def minutes(warehouse, arm="v1"):
    return warehouse.row("from kpi_minutes_saved where arm = ?", arm)


@pytest.mark.parametrize(
    ("name", "pilots"),
    [("6 wards assigned whole", 200), ("the same, with empty months and starts in mid-month", 100)],
)
def test_intervals_cover_what_was_planted(warehouse, compiled, name, pilots):
    sql = {node["name"]: node["compiled_code"] for node in compiled.of_type("model")}
    with connect(warehouse.build("core_arm_effects").home.database) as connection:
        found = {row[0]: row[1:] for row in coverage(connection, sql, DESIGNS[name], pilots)}
    assert found["minutes"][0] == approx(PLANTED["minutes"], abs=0.5)
    assert 0.92 <= np.mean([covered for _, covered, _ in found.values()]) <= 0.99


@pytest.fixture(scope="module")
def wards(new_warehouse):
    """Six wards, assigned whole, that differ by themselves. The arm has the three quickest."""
    chance, trial = random.Random(1), Trial()
    for ward, size in enumerate([40, 60, 80, 50, 70, 90]):
        for place in range(size):
            time = round(20 + 3 * ward + chance.gauss(0, 2), 1)
            arm = "v1" if ward < 3 else "usual_care"
            trial.discharge(
                arm, day=place, minutes=time, unit=f"w{ward}", readmitted=place % 5 == 0
            )
    return trial, trial.load(new_warehouse()).build(*MARTS)


def test_wards_that_pass_for_patients_prove_nothing(wards):
    _, warehouse = wards
    assert minutes(warehouse)["ci_low"] > 8 and not minutes(warehouse)["is_proven"]
    assert "groups_seem_assigned" in warnings(warehouse)


def test_clusters_get_bell_and_mccaffreys_error(wards, tmp_path):
    trial, warehouse = wards
    unit = {row["encounter_id"]: row["unit"] for row in trial.encounters}
    enrolled = [row | {"cluster": unit[row["encounter_id"]]} for row in trial.enrollments]
    warehouse = warehouse.copy(tmp_path).load("enrollments", enrolled).build(*MARTS, "kpi_power")

    # CR2 by its matrices.
    x = sm.add_constant(np.array([row["arm"] == "usual_care" for row in enrolled], float))
    fit = sm.OLS([row["minutes"] for row in trial.work], x).fit()
    bread, variance = np.linalg.inv(x.T @ x), 0
    for ward in set(unit.values()):
        own = np.array([row["cluster"] == ward for row in enrolled])
        values, vectors = np.linalg.eigh(np.eye(own.sum()) - x[own] @ bread @ x[own].T)
        variance += (bread @ x[own].T @ (vectors / values**0.5) @ vectors.T @ fit.resid[own])[
            1
        ] ** 2
    a, u = 180**2 / 11600, 210**2 / 15500
    degrees = (1 / a + 1 / u) ** 2 / (1 / (a * a * (a - 1)) + 1 / (u * u * (u - 1)))
    margin = stats.t.ppf(0.975, degrees) * variance**0.5

    row = minutes(warehouse)
    assert row["minutes_saved_per_discharge"] == approx(fit.params[1])
    assert row["ci_high"] - fit.params[1] == approx(margin, rel=1e-3)
    assert "groups_seem_assigned" not in warnings(warehouse) and "assigned group" in row["method"]
    plan = warehouse.row("from kpi_power where scenario = 'base' and outcome = 'minutes'")
    needed = 6 * (margin / 1.96 * 2.8016 / fit.params[1]) ** 2
    assert (plan["design"], plan["more_units"]) == ("clusters", np.ceil(needed - 6))


def test_nine_discharges_with_no_readmission_prove_nothing(warehouse):
    trial = Trial()
    for place in range(400):
        trial.discharge("usual_care", day=place % 9, readmitted=place < 60)
    for place in range(9):
        trial.discharge("v1", day=place)
    row = trial.load(warehouse).build(*MARTS).row("from kpi_readmissions where arm = 'v1'")

    pooled = 60 / 409 * 349 / 409
    assert row["ci_low"] == approx(150 - 1960 * (pooled / 9 + 0.15 * 0.85 / 399) ** 0.5)
    assert not row["is_proven"] and "too few" in row["proof"]


def test_an_early_look_needs_more_than_the_final_analysis(warehouse):
    trial = Trial()
    for arm, readmitted in [("usual_care", 100), ("v1", 70)]:
        for place in range(500):
            trial.discharge(arm, day=place % 50, readmitted=place < readmitted)
    query = "from kpi_readmissions where arm = 'v1'"
    early = trial.load(warehouse, final_analysis_on="2026-01-01").build(*MARTS).row(query)
    final = warehouse.load("settings", "name,value\noutcomes_through,2026-01-01").build(*MARTS)

    x, error = 7.9362 * 1000 / 5000, 1000 * ((0.2 * 0.8 + 0.14 * 0.86) / 499) ** 0.5
    margin = error * (2 * (x + 1) / x * np.log((x + 1) ** 0.5 / 0.05)) ** 0.5
    assert early["proof_low"] == approx(60 - margin)
    assert early["ci_low"] > 0 and not early["is_proven"] and final.row(query)["is_proven"]


def test_returns_classed_as_observation_are_priced_as_returns(warehouse):
    trial = Trial()
    for arm in ("usual_care", "v1"):
        for place in range(400):
            trial.discharge(arm, day=place % 50, readmitted=place < 100)
            if arm == "v1" and place < 60:
                trial.encounters[-1]["encounter_class"] = "observation"
    trial.load(warehouse).build(*MARTS, "roi_summary")

    row = warehouse.row("from kpi_readmissions where arm = 'v1'")
    assert (row["avoided_per_1000"], row["avoided_with_observation_per_1000"]) == approx((150, 0))
    assert not row["is_proven"] and "more_observation_stays" in warnings(warehouse)
    summary = warehouse.row("from roi_summary where scenario = 'base'")
    assert summary["npv_as_measured"] == approx(-summary["cost_pv"])


def roll_out(warehouse, starts, time, months=12, start_day=1):
    """`time(ward, month, is_on)` is the minutes of a discharge, or None for an empty month."""
    trial = Trial()
    for ward, start in enumerate(starts):
        for month in range(months):
            for day in (5, 20):
                is_on = start is not None and (month, day) >= (start, start_day)
                if (spent := time(ward, month, is_on)) is not None:
                    trial.discharge(None, day=day_of(month, day), minutes=spent, unit=f"W {ward}")
    dates = [s and date(2025 + s // 12, s % 12 + 1, start_day) for s in starts]
    units = [{"unit": f"w_{n}", "arm": "v1", "started_on": on} for n, on in enumerate(dates)]
    return trial.load(warehouse, outcomes_through="2027-12-31").load("rollouts", units)


def test_empty_months_and_a_start_in_mid_month_let_no_trend_through(warehouse):
    def time(ward, month, is_on):
        is_empty = (ward < 2 and month < 3) or (ward + month) % 7 == 0
        return None if is_empty else 90 + 4 * ward - month**1.5 - 5 * is_on

    roll_out(warehouse, [5, 5, 8, None, None], time, start_day=15)
    warehouse.load("rollouts", "unit,arm,started_on\nWard Nine,v1,").build(*MARTS, "kpi_rollout")

    row = minutes(warehouse)
    assert (row["evidence"], row["minutes_saved_per_discharge"]) == ("staggered", approx(5))
    chart = warehouse.rows("from kpi_rollout where outcome = 'minutes'")
    assert all(m["saved"] == approx(5 * (m["months_since_start"] > 0), abs=1e-9) for m in chart)
    assert len(chart) > 5 and not warnings(warehouse) & {"no_cohort", "unparallel_minutes"}
    assert "no encounter names Ward Nine of the roll-out" in row["warnings"]


def test_wards_that_were_already_improving_prove_nothing(warehouse):
    chance = random.Random(1)

    def time(ward, month, _):
        return round(60 - 2 * month * (ward < 4) + chance.gauss(0, 1), 1)

    row = minutes(roll_out(warehouse, [6] * 4 + [None] * 4, time).build(*MARTS))
    assert row["proof_low"] > 0 and not row["is_proven"]
    assert "unparallel_minutes" in warnings(warehouse)


def test_one_waiting_ward_gives_no_interval_and_no_forecast(warehouse):
    roll_out(warehouse, [6, 6, 6, None], lambda ward, month, is_on: 50 + ward - 5 * is_on).build()
    row = minutes(warehouse)
    assert (row["minutes_saved_per_discharge"], row["ci_low"]) == (approx(5), None)
    assert "two started and two waiting" in warehouse.run("show").stdout
    assert warehouse.value("select npv from roi_summary where scenario = 'base'") is None


@pytest.mark.parametrize(("before", "evidence"), [(12, "interrupted"), (11, "before_after")])
def test_one_site_is_set_against_its_own_trend(warehouse, before, evidence):
    series = np.round(50 - np.arange(18) + np.random.default_rng(1).normal(0, 1, 18), 1)
    roll_out(warehouse, [before], lambda _, month, is_on: series[month] - 5 * is_on, months=18)
    row = minutes(warehouse.build(*MARTS))
    assert row["evidence"] == evidence and not row["is_proven"]
    if evidence == "interrupted":
        month = np.arange(18)
        x = np.column_stack([month**0, month, month >= 12, (month >= 12) * (month - 14.5)])
        fit = sm.OLS(series - 5 * (month >= 12), x).fit()
        # These residuals do not follow one another, so their correlation is held at 0.3.
        k = 1.3 / 0.7
        margin = stats.t.ppf(0.975, 14 / k) * fit.bse[2] * k**0.5
        assert row["minutes_saved_per_discharge"] == approx(-fit.params[2])
        assert row["ci_high"] + fit.params[2] == approx(margin, rel=1e-3)


def test_a_roll_out_can_be_planned_before_it_starts(warehouse):
    noise = np.round(np.random.default_rng(1).normal(40, 2, (8, 12)), 1)
    roll_out(warehouse, [None] * 8, lambda ward, month, _: noise[ward, month])
    warehouse.load("roi_assumptions", "scenario,name,value\nbase,assumed_minutes_saved,1.6")
    plan = warehouse.build("kpi_power").row(
        "from kpi_power where scenario = 'base' and outcome = 'minutes'"
    )

    residuals = noise - noise.mean(0) - noise.mean(1, keepdims=True) + noise.mean()
    c = 4 * (residuals**2).sum() / 77 / 8 * (stats.t.ppf(0.975, 7) / 1.96) ** 2
    allowed = (1.6 / 2.8016) ** 2
    assert (plan["design"], plan["units"]) == ("staggered", 8)
    assert plan["more_months"] == approx(1 / (allowed / c - 1 / 12), rel=0.01)
    assert plan["more_units"] == max(0, np.ceil(8 * (c / 6 / allowed - 1)))


def test_an_outside_roll_out_gets_its_independent_estimates(warehouse, shared, tmp_path):
    script = [sys.executable, shared / "tools" / "rollout.py", tmp_path, "--per-month", "15"]
    right = json.loads(subprocess.run(script, check=True, capture_output=True).stdout)
    warehouse.ingest(*tmp_path.glob("*.csv")).build(*MARTS, "roi_effects")

    believed = "roi_effects where scenario = 'base' and name = 'measured_avoided_per_1000'"
    for want, query in [
        (
            right["minutes"]["staggered"],
            "select saved, ci_high from core_arm_effects where saved > 0 and outcome = 'minutes'",
        ),
        (
            right["readmissions"]["staggered"],
            "select avoided_per_1000, ci_high from kpi_readmissions where arm = 'agent'",
        ),
        (
            right["readmissions"]["shrunk_for_the_forecast"],
            f"select believed, believed_high from {believed}",
        ),
    ]:
        assert list(warehouse.row(query).values()) == approx(
            [want["saved"], want["high"]], rel=3e-3
        )
