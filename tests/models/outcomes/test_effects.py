"""The effect of an arm: right on average, honest about its error, and silent when there is none."""

import csv
import random
from statistics import fmean, stdev

import pytest
from statsmodels.stats.power import NormalIndPower

from tests.support.stays import Trial

PILOTS = 300
PLANTED = {"minutes": 8, "readmissions": 0.05}


@pytest.fixture(scope="module")
def planted(new_warehouse):
    """Each pilot has its own risk bands, so one build compares each arm with its own control."""
    chance, trial = random.Random(1), Trial()
    for pilot in range(PILOTS):
        for arm, high_risk_share, effect in [("usual_care", 0.3, 0), (f"v{pilot}", 0.7, 1)]:
            for _ in range(120):
                is_high = chance.random() < high_risk_share
                risk = (0.40 if is_high else 0.15) - effect * PLANTED["readmissions"]
                minutes = (60 if is_high else 30) - effect * PLANTED["minutes"]
                trial.discharge(
                    arm,
                    band=f"{'high' if is_high else 'low'}_{pilot}",
                    readmitted=chance.random() < risk,
                    minutes=round(chance.gammavariate(4, minutes / 4), 1),
                )
    return trial.load(new_warehouse()).build("core_arm_effects")


@pytest.mark.parametrize(("outcome", "truth"), PLANTED.items())
@pytest.mark.slow
def test_a_planted_effect_is_found_through_a_confounded_risk_mix(planted, outcome, truth):
    rows = planted.rows("select * from core_arm_effects where outcome = ?", outcome)
    (usual,) = (row for row in rows if row["arm"] == "usual_care")
    arms = [row for row in rows if row["saved"] is not None]
    saved = [row["saved"] for row in arms]

    assert len(arms) == PILOTS
    crude = usual["per_discharge"] - fmean(row["per_discharge"] for row in arms)
    assert crude < 0, "unadjusted, the arms should look harmful"
    assert fmean(saved) == pytest.approx(truth, abs=3 * stdev(saved) / PILOTS**0.5)
    assert 0.92 <= fmean(row["ci_low"] <= truth <= row["ci_high"] for row in arms) <= 0.98


@pytest.fixture(scope="module")
def claims(new_warehouse, shared):
    return new_warehouse().ingest(shared / "data" / "encounters" / "cms-synpuf").build("core_stays")


def enrol(claims, folder, choose_arm, assignment):
    stays = claims.rows("select stay_id, discharged_on from core_stays order by stay_id")
    enrollments = [
        {"encounter_id": stay["stay_id"], "arm": arm, "assignment": assignment}
        for stay in stays
        if (arm := choose_arm(stay["discharged_on"].year))
    ]
    warehouse = claims.copy(folder).load("enrollments", enrollments).build("kpi_readmissions")
    return warehouse.row("select * from kpi_readmissions where arm = 'placebo'")


def test_a_placebo_given_a_year_later_is_called_before_and_after(claims, tmp_path):
    placebo = enrol(claims, tmp_path, {2008: "usual_care", 2009: "placebo"}.get, "observational")

    assert placebo["ci_low"] > 0, "the drift should look like a benefit"
    assert placebo["evidence"] == "before_after"
    assert placebo["warnings"].startswith("only a before-and-after comparison")


def test_a_placebo_given_by_a_coin_does_nothing(claims, tmp_path):
    coin = random.Random(1)
    placebo = enrol(
        claims, tmp_path, lambda _: coin.choice(["usual_care", "placebo"]), "randomised"
    )

    assert placebo["ci_low"] < 0 < placebo["ci_high"]
    assert placebo["evidence"] == "randomised"
    assert "before-and-after" not in placebo["warnings"]
    assert "split" not in placebo["warnings"]


def test_every_discharge_of_the_outside_pilot_agrees(pilot, shared):
    with (shared / "pilot" / "expected" / "discharges_worked_out.csv").open() as file:
        expected = list(csv.DictReader(file))
    rows = pilot.rows(
        """
        select encounter_id, fct_discharges.*
        from core_stay_encounters
        join core_discharges using (stay_id)
        join fct_discharges using (discharge_key)
        """
    )
    by_encounter = {row["encounter_id"]: row for row in rows}

    assert len(expected) == pilot.value("select count(*) from fct_discharges")
    for want in expected:
        got = by_encounter[want["encounter_ids"][: len("E000001")]]
        assert (got["arm"], got["exclusion"] or "") == (want["arm"], want["exclusion"])
        assert got["is_readmitted"] == {"true": True, "false": False}.get(want["is_readmitted"])
        for column in ("minutes", "after_hours_minutes"):
            assert got[column] == (pytest.approx(float(want[column])) if want[column] else None)


def test_the_pilot_needs_the_size_that_a_power_calculation_gives(warehouse):
    trial = Trial()
    for arm, readmissions in [("usual_care", 20), ("v1", 15)]:
        for day in range(100):
            trial.discharge(arm, day=day, readmitted=day < readmissions)
    trial.load(warehouse).build("kpi_power")
    row = warehouse.row("select * from kpi_power where scenario = 'base' and effect is not null")

    deviation = ((0.20 * 0.80 + 0.15 * 0.85) / 2 * 100 / 99) ** 0.5
    solve = NormalIndPower().solve_power
    size = solve(effect_size=0.05 / deviation, alpha=0.05, power=0.8)
    detectable = solve(nobs1=100, alpha=0.05, power=0.8) * deviation
    assert row["detectable_effect"] == pytest.approx(1000 * detectable, rel=1e-3)
    assert row["more_discharges"] == pytest.approx(size - 100, abs=1)
    # Each arm has gained one discharge a day.
    assert row["more_months"] == pytest.approx((size - 100) / 30.44, rel=1e-3)
