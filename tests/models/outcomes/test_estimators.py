"""Each estimator against its formula, and each threshold from both sides, on planted rows."""

from datetime import date
from itertools import product

import numpy as np
import pyarrow
import pytest
import statsmodels.api as sm
from pytest import approx
from scipy import stats

from baton.outputs.rows import fetch
from ingest.database import connect
from tests.support.planted import Planted


@pytest.fixture(scope="module")
def replay(new_warehouse, compiled):
    """Runs a few models in turn, over the rows given for their inputs. Gives the last one's."""
    nodes = {node["name"]: node for node in compiled.of_type("model")}
    empty = Planted().build(new_warehouse(), "core_roi_inputs")

    def run(*models, **inputs):
        connection.begin()
        try:
            for name, rows in inputs.items():
                connection.register("given", pyarrow.Table.from_struct_array(pyarrow.array(rows)))
                relation = nodes[name]["relation_name"]
                connection.execute(
                    f"truncate {relation}; insert into {relation} by name from given"
                )
            for name in models:
                relation, sql = nodes[name]["relation_name"], nodes[name]["compiled_code"]
                connection.execute(f"create or replace table {relation} as {sql}")
            return fetch(connection, f"from {relation}")
        finally:
            connection.rollback()

    with connect(empty.home.database) as connection:
        connection.execute("set threads = 1")
        yield run


def first_of(month):
    return None if month is None else date(2025 + month // 12, month % 12 + 1, 1)


def judge(replay, arms, outcome="minutes"):
    """An arm is a sound trial that clearly saves, but for the columns that it names."""
    design = {"evidence": "randomised", "knows_who_was_eligible": True, "index_discharges": 2500}
    band = {"outcome": outcome, "measured_discharges": 100, "total": 50}
    estimate = {"outcome": outcome, "saved": 0.5, "variance": 1e-4, "degrees": None, "shortfall": 0}
    inputs = {
        "int_arm_designs": design,
        "int_arm_bands": band,
        "int_arm_estimates": estimate,
        "int_arm_groupings": {"clusters_switched": False},
    }
    rows = replay(
        "core_arm_effects",
        **{
            name: [
                {"arm": arm} | {column: own.get(column, value) for column, value in sound.items()}
                for arm, own in {"usual_care": {}, **arms}.items()
            ]
            for name, sound in inputs.items()
        },
    )
    return {row["arm"]: row for row in rows if row["outcome"] == outcome and row["arm"] in arms}


def test_students_t_holds_from_one_degree_up(replay):
    degrees = [1, 1.3, 2, 3, 5, 9.9, 10, 60, 500]
    rows = judge(replay, {str(v): {"saved": 0, "variance": 1, "degrees": v} for v in degrees})
    for v in degrees:
        assert rows[str(v)]["ci_high"] == approx(
            stats.t.ppf(0.975, v), rel=2e-3 if v < 60 else 1e-4
        )


def test_any_one_flaw_leaves_a_clear_effect_unproven(replay):
    proven = {"sound": {}, "costly": {"saved": -0.5}, "thirty": {"measured_discharges": 30}}
    proven["ten_returns"] = {"total": 10}
    unproven = {
        name: {"evidence": name} for name in ("observational", "interrupted", "before_after")
    }
    unproven |= {
        "no_cohort": {"knows_who_was_eligible": False},
        "switched": {"clusters_switched": True},
        "twenty_nine": {"measured_discharges": 29},
        "nine_returns": {"total": 9},
    }
    rows = judge(replay, proven | unproven, "readmissions")
    assert {arm for arm, row in rows.items() if row["is_proven"]} == set(proven)


def test_the_proof_counts_the_discharges_of_both_sides(replay):
    row = judge(replay, {"v1": {"index_discharges": 500}})["v1"]
    x = 7.9362 * (500 + 2500) / 5000
    margin = 0.01 * (2 * (x + 1) / x * np.log((x + 1) ** 0.5 / 0.05)) ** 0.5
    assert row["proof_low"] == approx(0.5 - margin)


def test_only_clearly_more_returns_to_observation_count(replay):
    arms = {"clear": {"saved": -0.0197}, "unclear": {"saved": -0.0195}, "fewer": {}}
    rows = judge(replay, arms, "observation_returns")
    assert {arm for arm, row in rows.items() if row["has_more_observation"]} == {"clear"}


def banded(replay, discharges):
    rows = [row | {"stay_id": str(n), "is_index": True} for n, row in enumerate(discharges)]
    models = ("int_discharge_outcomes", "int_arm_bands", "int_banded_effects")
    (row,) = replay(*models, core_discharges=rows)
    return row


def test_a_patient_is_one_cluster_across_bands_and_arms(replay):
    chance, sides = np.random.default_rng(1), list(product(["low", "high"], ["usual_care", "v1"]))
    patient, side = chance.integers(0, 15, 90), chance.choice(4, 90, p=[0.4, 0.3, 0.2, 0.1])
    back = chance.random(90) < patient / 15
    row = banded(
        replay,
        [
            {"patient_id": str(p), "risk_band": sides[s][0], "arm": sides[s][1], "is_readmitted": b}
            for p, s, b in zip(patient, side, back.tolist(), strict=True)
        ],
    )

    # CR2 by its matrices, for a contrast of the four means.
    x, low = np.eye(4)[side], np.mean(side < 2)
    contrast = np.array([low, -low, 1 - low, low - 1])
    fit, bread, variance = sm.OLS(back * 1.0, x).fit(), np.linalg.inv(x.T @ x), 0
    for own in (patient == p for p in set(patient)):
        values, vectors = np.linalg.eigh(np.eye(own.sum()) - x[own] @ bread @ x[own].T)
        adjusted = (vectors / values**0.5) @ vectors.T @ fit.resid[own]
        variance += (contrast @ bread @ x[own].T @ adjusted) ** 2
    assert (row["saved"], row["variance"]) == approx((contrast @ fit.params, variance))


def test_lopsided_clusters_keep_one_degree_of_freedom(replay):
    # Sizes of 20 and 1 are worth 1.1 clusters a side, for which the formula gives 0.2.
    discharges = [
        {"arm": arm, "risk_band": "low", "cluster": f"{arm} {n > 0}", "is_readmitted": n < 5}
        for arm, n in product(["usual_care", "v1"], range(21))
    ]
    assert banded(replay, discharges)["degrees"] == 1


@pytest.mark.parametrize("telling", ["unit", "facility", "month", None])
def test_the_unit_the_facility_or_the_month_alone_may_tell_the_arm(replay, telling):
    discharges = [
        {
            "is_index": True,
            "arm": ["usual_care", "v1"][side],
            "unit": str(side if telling == "unit" else place % 2),
            "facility": str(side if telling == "facility" else place % 2),
            "discharged_on": first_of(side if telling == "month" else place % 2),
        }
        for side, place in product(range(2), range(20))
    ]
    (row,) = replay("int_arm_groupings", core_discharges=discharges)
    assert row["seems_grouped"] is (telling is not None)


def roll_out(starts, minutes, sizes=None):
    """A unit has so many discharges in a month, which each take that month's minutes."""
    discharges, outcomes = [], []
    for (unit, month), value in np.ndenumerate(minutes):
        for _ in range(1 if sizes is None else sizes[unit, month]):
            stay, start = {"stay_id": str(len(discharges))}, starts[unit]
            outcomes.append(stay | {"outcome": "minutes", "value": float(value)})
            discharges.append(
                stay
                | {"is_index": True, "follows_rollout": True, "discharged_on": first_of(month)}
                | {"arm": "usual_care" if start is None or month < start else "v1"}
                | {"rollout_arm": "v1", "rollout_unit": str(unit)}
                | {"rollout_started_on": first_of(start)}
            )
    return {"core_discharges": discharges, "int_discharge_outcomes": outcomes}


@pytest.mark.parametrize(
    ("starts", "months", "evidence"),
    [
        ([3, 3, 3, 4], 6, "staggered"),
        ([3, 3, None], 6, None),
        ([12] * 4, 18, "interrupted"),
        ([12] * 4, 17, None),
        ([11] * 4, 18, None),
    ],
)
def test_the_schedule_decides_the_method(replay, starts, months, evidence):
    inputs = roll_out(starts, np.zeros((len(starts), months)))
    assert replay("int_rollout_designs", **inputs)[0]["evidence"] == evidence


def staggered(replay, *design):
    rows = replay("int_unit_months", "int_staggered_effects", **roll_out(*design))
    return {(row["measure"], row["months_since_start"]): row for row in rows}


def test_a_roll_out_is_callaway_and_sant_annas_estimate_with_a_jackknife(replay):
    starts, chance = [3, 3, 3, 5, 5, None, None], np.random.default_rng(1)
    minutes, sizes = chance.normal(40, 5, (7, 8)), chance.integers(1, 6, (7, 8))
    start = np.array([99 if month is None else month for month in starts])

    def mean_gap(weights, contrasts):
        gaps = [
            np.average(change, weights=weights * (start > t))
            - np.average(change, weights=weights * (start == g))
            for g, t, change in contrasts
        ]
        return np.average(gaps, weights=[weights[start == g].sum() for g, *_ in contrasts])

    effects = [(g, t, minutes[:, t] - minutes[:, :g].mean(1)) for g in (3, 5) for t in range(g, 8)]
    measures = {
        "effect": effects,
        "month": [(g, t, change) for g, t, change in effects if t == g],
        "slope": [(g, g, np.polyfit(range(g), minutes[:, :g].T, 1)[0]) for g in (3, 5)],
    }
    rows, weights = staggered(replay, starts, minutes, sizes), sizes.sum(1)
    for measure, contrasts in measures.items():
        saved = mean_gap(weights, contrasts)
        without = np.array([mean_gap(weights * kept, contrasts) for kept in 1 - np.eye(7)])
        found = [rows[measure, 0][column] for column in ("saved", "variance", "degrees")]
        assert found == approx([saved, 6 / 7 * ((without - saved) ** 2).sum(), 6]), measure


def test_one_started_unit_gives_no_interval(replay):
    minutes = [[9, 4], [9, 9], [9, 8], [9, 7]]
    row = staggered(replay, [1, None, None, None], minutes)["effect", 0]
    assert (row["saved"], row["variance"]) == (approx(4), None)


def test_slopes_are_unparallel_beyond_students_t_in_either_direction(replay):
    # With five degrees of freedom, t is 2.571.
    slopes = {"rising": 2.6, "falling": -2.6, "parallel": 2.5}
    rows = replay(
        "int_arm_estimates",
        int_arm_designs=[{"arm": "v1", "evidence": "staggered"}],
        int_staggered_effects=[
            {"arm": "v1", "outcome": name, "measure": measure, "saved": slope}
            | {"variance": 1, "degrees": 5}
            for (name, slope), measure in product(slopes.items(), ["effect", "slope"])
        ],
    )
    assert {row["outcome"] for row in rows if row["is_unparallel"]} == {"rising", "falling"}


def interrupted(replay, before, series):
    design = [{"arm": "v1", "evidence": "interrupted"}]
    inputs = roll_out([before], [series]) | {"int_arm_designs": design}
    return replay("int_unit_months", "int_interrupted_effects", **inputs)


@pytest.mark.parametrize(("period", "held_at"), [(3, 0.3), (5, None), (9, 0.8)])
def test_months_that_follow_one_another_widen_one_sites_interval(replay, period, held_at):
    month = np.arange(24)
    series, is_after = 50 - month + np.sin(2 * np.pi * month / period), month >= 14
    (row,) = interrupted(replay, 14, series)

    x = np.column_stack([month**0, month, is_after, is_after * (month - 18.5)])
    fit = sm.OLS(series, x).fit()
    r = sum(part[1:] @ part[:-1] for part in np.split(fit.resid, [14])) / fit.ssr
    rho = r + (4 + 6 * r) / 24
    held = held_at or rho
    assert np.clip(rho, 0.3, 0.8) == held
    k = (1 + held) / (1 - held)
    expected = (-fit.params[2], k * fit.bse[2] ** 2, max(3, 20 / k))
    assert (row["saved"], row["variance"], row["degrees"]) == approx(expected)


@pytest.mark.parametrize(("before", "after"), [(11, 7), (13, 5)])
def test_an_outcome_that_was_measured_in_too_few_months_has_no_effect(replay, before, after):
    assert interrupted(replay, before, np.sin(range(before + after))) == []


def test_returns_to_observation_are_priced_only_where_there_are_clearly_more(replay):
    effects = {"readmissions": 0.05, "readmissions_with_observation": 0.02}
    rows = replay(
        "int_roi_measurements",
        int_roi_assumptions=[{"arm": arm} for arm in ("more", "alike")],
        int_arm_designs=[{"arm": arm, "knows_who_was_eligible": True} for arm in ("more", "alike")],
        core_arm_effects=[
            {"arm": arm, "outcome": outcome, "saved": saved, "standard_error": 0.01}
            | {"has_more_observation": arm == "more"}
            for arm, (outcome, saved) in product(["more", "alike"], effects.items())
        ]
        + [{"arm": arm, "outcome": "observation_returns"} for arm in ("more", "alike")],
    )
    priced = {row["arm"]: row["estimate"] for row in rows if row["estimate"]}
    assert priced == approx({"more": 20, "alike": 50})


def test_only_the_measured_readmissions_are_shrunk_and_a_doubtful_cost_is_left_out(replay):
    prior = {"readmission_prior_mean": 0, "readmission_prior_spread": 0.1}
    effect = {"arm": "v1", "estimate": -10, "standard_error": 20, "low": -49.2, "high": 29.2}
    rows = replay(
        "core_roi_inputs",
        int_roi_arms=[{"arm": "v1", "is_shrunk": True, "value_per_readmission": 1, **prior}],
        int_roi_measurements=[
            effect | {"name": f"{kind}_avoided_per_1000", "usual_level": 200, "is_proven": False}
            for kind in ("measured", "lever")
        ],
    )
    assert {row["name"]: (row["estimate"], row["counts_without_unproven"]) for row in rows} == {
        "measured_avoided_per_1000": (approx(-5), False),
        "lever_avoided_per_1000": (-10, False),
    }
