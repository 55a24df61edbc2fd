import datetime

import numpy as np
import pytest
from pytest import approx

from ingest.kinds import kinds
from tests.support import roi
from tests.support.roi import monthly_nets, npv


def summary(warehouse, scenario):
    return warehouse.row("select * from roi_summary where scenario = ?", scenario)


def test_the_months_follow_the_ramp_and_the_lagged_penalty(measured):
    rows = measured.rows("select * from roi_forecast where scenario = 'base' order by month")
    assert [row["net"] for row in rows] == approx(monthly_nets())
    assert sum(row["discounted_net"] for row in rows) == approx(npv())


@pytest.mark.parametrize(
    ("scenario", "changes"),
    [
        ("base", {}),
        ("fee_for_service", {"at_risk_share": 0}),
        ("full_risk", {"at_risk_share": 1}),
        ("hopeful", {}),
        (
            "conservative",
            {
                "labour": 15 - 1.96 * roi.LABOUR_COST_ERROR,
                "avoided": 40 - 1.96 * roi.AVOIDED_ERROR,
            },
        ),
        (
            "losing",
            {
                "at_risk_share": 0,
                "one_time_cost": 0,
                "labour": 15 - 1.96 * roi.LABOUR_COST_ERROR,
                "avoided": 40 + 1.96 * roi.AVOIDED_ERROR,
            },
        ),
    ],
)
def test_each_scenario_changes_only_what_it_sets(measured, scenario, changes):
    row = summary(measured, scenario)
    assert row["npv"] == approx(npv(**changes))
    assert row["evidence"] == "randomised"


def test_a_programme_that_only_loses_never_pays_back(measured):
    assert summary(measured, "losing")["payback_month"] is None


def test_an_effect_whose_interval_includes_zero_is_unproven(measured):
    assert summary(measured, "base")["npv_without_unproven"] == approx(npv(avoided=0))


def test_readmissions_are_weighed_against_earlier_trials(measured):
    # Usual care has 200 per 1,000, so the prior is 10, give or take 20.
    trust = 20**2 / (20**2 + roi.AVOIDED_ERROR**2)
    believed, margin = 10 + trust * 30, 1.96 * roi.AVOIDED_ERROR * trust**0.5
    row = summary(measured, "shrunk")
    assert (row["trust"], row["npv"], row["npv_as_measured"]) == approx(
        (trust, npv(avoided=believed), npv())
    )
    moved = measured.row("from roi_sensitivity where scenario = 'shrunk' and name like '%avoided%'")
    assert moved["npv_at_low"] == approx(npv(avoided=believed - margin))
    assert row["npv_p50"] == approx(row["npv"], abs=0.03 * (row["npv_p90"] - row["npv_p10"]))


def test_each_fiscal_year_has_its_own_range(measured):
    years = measured.rows("from roi_annual_budget where scenario = 'base' order by fiscal_year")
    nets = monthly_nets()
    assert [row["net"] for row in years] == approx([sum(nets[:8]), sum(nets[8:20]), nets[20]])
    # The net is linear in two normal effects.
    shifted = (
        monthly_nets(labour=15 + roi.LABOUR_COST_ERROR),
        monthly_nets(avoided=40 + roi.AVOIDED_ERROR),
    )
    error = np.hypot(*(sum(other[8:20]) - sum(nets[8:20]) for other in shifted))
    assert years[1]["net_p90"] - years[1]["net_p10"] == approx(2 * 1.2816 * error, rel=0.04)


def test_the_npv_is_zero_at_each_break_even(measured):
    row = summary(measured, "base")
    assert npv(fee_per_discharge=row["break_even_fee"]) == approx(0, abs=1e-6)
    assert npv(labour=row["break_even_minutes_saved"] * 1.5) == approx(0, abs=1e-6)
    assert npv(avoided=row["break_even_avoided_per_1000"]) == approx(0, abs=1e-6)


def test_sensitivity_moves_one_input_at_a_time(measured):
    rows = measured.rows("select * from roi_sensitivity where scenario = 'ranged'")
    labour, avoided = 1.96 * roi.LABOUR_COST_ERROR, 1.96 * roi.AVOIDED_ERROR
    ends = {
        "adoption": ("adoption", 0.3, 0.9),
        "ramp_months": ("ramp_months", 0, 12),
        "horizon_months": ("horizon_months", 12, 24),
        "discount_rate": ("discount_rate", 0, 0.2),
        "penalty_lag_months": ("penalty_lag_months", 0, 18),
        "one_time_cost": ("one_time_cost", 90000, 300000),
        "measured_labour_cost_saved": ("labour", 15 - labour, 15 + labour),
        "measured_avoided_per_1000": ("avoided", 40 - avoided, 40 + avoided),
    }
    assert {row["name"]: (row["npv_at_low"], row["npv_at_high"]) for row in rows} == {
        name: approx((npv(**{key: low}), npv(**{key: high})))
        for name, (key, low, high) in ends.items()
    }
    assert [row["name"] for row in rows if row["swing_rank"] == 1] == ["measured_avoided_per_1000"]


def test_the_ranges_agree_with_a_monte_carlo_in_numpy(measured):
    random = np.random.default_rng(1)
    draws = [
        {
            "adoption": random.triangular(0.3, 0.75, 0.9),
            "ramp_months": random.triangular(0, 4.5, 12),
            "horizon_months": round(random.triangular(12, 20, 24)),
            "discount_rate": random.triangular(0, 0.06, 0.2),
            "penalty_lag_months": round(random.triangular(0, 7, 18)),
            "one_time_cost": random.triangular(90000, 90000, 300000),
            "labour": random.normal(15, roi.LABOUR_COST_ERROR),
            "avoided": random.normal(40, roi.AVOIDED_ERROR),
        }
        for _ in range(10_000)
    ]
    npvs = np.array([npv(**draw) for draw in draws])
    nets = [monthly_nets(**draw) for draw in draws]
    row = summary(measured, "ranged")
    # The forecast starts in March, so the third quarter it touches is months 5 to 7.
    quarter = measured.row(
        "select * from roi_budget where scenario = 'ranged' and quarter_start = '2026-07-01'"
    )
    for mart, name, values in (
        (row, "npv", npvs),
        (quarter, "net", [sum(net[5:8]) for net in nets]),
        (quarter, "cumulative_net", [sum(net[:8]) for net in nets]),
    ):
        expected = np.percentile(values, [10, 50, 90])
        tolerance = 0.03 * (expected[2] - expected[0])
        assert [mart[f"{name}_p{p}"] for p in (10, 50, 90)] == approx(expected, abs=tolerance)
    assert row["probability_positive"] == approx((npvs > 0).mean(), abs=0.02)


def test_the_budget_follows_the_fiscal_year(measured):
    rows = measured.rows("select * from roi_budget where scenario = 'base' order by quarter_start")
    assert [(row["fiscal_year"], row["fiscal_quarter"], row["months"]) for row in rows] == [
        (2026, 2, 1),
        (2026, 3, 3),
        (2026, 4, 3),
        *((2027, quarter, 3) for quarter in (1, 2, 3, 4)),
        (2028, 1, 1),
    ]
    assert rows[0]["quarter_start"] == datetime.date(2026, 1, 1)
    assert rows[0]["net"] == approx(sum(monthly_nets()[:2]))
    assert rows[-1]["cumulative_net"] == approx(sum(monthly_nets()))
    assert rows[-1]["fte_freed"] == approx(4500 * 10 / 60 / 2080)
    assert rows[-1]["cost_p10"] == approx(rows[-1]["cost"])


def test_what_is_left_out_or_set_aside_is_said(measured):
    assert "model cost" in summary(measured, "base")["warnings"]
    assert "set aside" in summary(measured, "hopeful")["warnings"]
    assert summary(measured, "base")["default_assumptions"] is None
    assert summary(measured, "full_risk")["default_assumptions"] == "at_risk_share"


@pytest.mark.parametrize(
    ("mart", "figure"),
    [
        ("roi_summary", "npv"),
        ("roi_forecast", "net"),
        ("roi_budget", "net_p50"),
        ("roi_sensitivity", "swing"),
        ("roi_levers", "annual_value"),
    ],
)
def test_with_no_effect_the_rows_are_null_with_a_reason(planned, mart, figure):
    rows = planned.rows(f"select * from {mart} where scenario = 'base'")
    assert rows
    assert all(row[figure] is None and row["reason"].startswith("needs") for row in rows)


def test_a_plan_from_a_dip_in_baton_loss(planned):
    row = summary(planned, "dip")
    assert (row["arm"], row["evidence"], row["currency"]) == ("planned", "assumed", "EUR")
    assert row["minutes_saved"] == approx(0.2 * 15)
    assert row["labour_cost_saved"] == approx(3 / 60 * 66.4)
    assert row["avoided_per_1000"] == approx(2)
    assert row["npv_without_unproven"] == approx(-row["cost_pv"])
    assert "minutes_per_lost_handoff" in row["default_assumptions"]
    assert "US dollars" in row["warnings"]
    assert "no input has a low" not in row["warnings"]


def test_a_cautious_plan_takes_the_low_of_an_assumed_effect(planned):
    row = summary(planned, "minutes")
    assert (row["minutes_saved"], row["avoided_per_1000"]) == (3, None)
    assert "readmissions count as nothing" in row["warnings"]


@pytest.mark.parametrize(
    ("row", "cure"),
    [
        ("base,adoption,80,,", "adoption"),
        ("base,adoption,0.5,0.9,0.6", "above"),
        ("base,adoptoin,0.5,,", "adoption"),
        ("base,horizon_months,12.5,,", "whole"),
        ("base,fee_per_discharge,,,", "empty"),
    ],
)
def test_an_impossible_assumption_is_refused(warehouse, tmp_path, row, cure):
    path = tmp_path / "assumptions.csv"
    path.write_text(f"scenario,name,value,low,high\n{row}\n")
    result = warehouse.run("ingest", path)
    assert result.exit_code == 2
    assert "line 2" in result.stderr and cure in result.stderr


def test_a_default_stays_marked_until_its_value_changes(warehouse):
    shipped = {row["name"]: row for row in kinds()["roi_assumptions"].defaults()}
    rows = [
        shipped["ramp_months"] | {"scenario": "My Plan"},
        shipped["adoption"] | {"scenario": "my-plan", "value": 0.7},
        {"scenario": "my_plan", "name": "fee_per_discharge", "value": 10, "high": 12},
        {"scenario": "base", "name": "discount_rate", "is_deleted": True},
    ]
    warehouse.load("roi_assumptions", rows).build("stg_roi_assumptions")
    in_force = warehouse.rows("select * from stg_roi_assumptions where scenario = 'my_plan'")
    by_name = {row["name"]: row for row in in_force}
    assert by_name["ramp_months"]["is_default"]
    assert (by_name["adoption"]["is_default"], by_name["adoption"]["source"]) == (False, None)
    fee = by_name["fee_per_discharge"]
    assert (fee["is_default"], fee["low"], fee["high"]) == (False, 10, 12)
    assert (by_name["discount_rate"]["value"], by_name["discount_rate"]["set_in"]) == (0.08, "base")
