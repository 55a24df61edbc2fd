import pytest
from pytest import approx

from tests.support.roi import assumptions, load_small_pilot, monthly_nets, npv


def test_the_screen_gives_the_case(measured):
    screen = measured.run("roi", "--scenario", "Full Risk").stdout
    assert screen.startswith(
        "v1, assumption set full_risk, over 20 months. It pays only if unproven"
    )
    assert f"${npv(at_risk_share=1):,.0f}" in screen
    assert f"-${-npv(avoided=0):,.0f}" in screen
    assert "Still our defaults, not your figures: at_risk_share." in screen


def test_the_screen_can_say_that_it_does_not_pay(measured):
    screen = measured.run("roi", "--scenario", "fee_for_service").stdout
    assert "does not pay" in screen and "no payback" in screen and "each loses $1,000" in screen


def test_with_no_effect_the_screen_says_how_to_plan(planned):
    result = planned.run("roi")
    assert result.exit_code == 0
    assert "no forecast" in result.stdout and "assumed_minutes_saved" in result.stdout


@pytest.mark.parametrize(
    ("arguments", "cure"),
    [
        (["--scenario", "bsae"], "Choose from: base, conservative"),
        (["--arm", "v9"], "Choose from: planned"),
        (["--xlsx", "case.csv"], "must end in .xlsx"),
        (["--freeze", "plan"], "no forecast to freeze"),
    ],
)
def test_a_mistake_is_named(planned, arguments, cure):
    result = planned.run("roi", *arguments)
    assert result.exit_code == 2 and cure in result.stderr


def variance(warehouse, month):
    rows = warehouse.rows("select * from roi_variance where month is not distinct from ?", month)
    return {row["measure"]: row for row in rows}


def test_a_frozen_forecast_stands_still_and_meets_the_actuals(measured, tmp_path):
    warehouse = measured.copy(tmp_path)
    assert warehouse.run("roi", "--freeze", "FY27").exit_code == 0
    again = warehouse.run("roi", "--freeze", "fy27", "--scenario", "full_risk")
    assert again.exit_code == 2 and "baton unload" in again.stderr
    warehouse.load("roi_assumptions", assumptions("base", fee_per_discharge=99))
    warehouse.build("roi_variance")

    march = variance(warehouse, 1)
    assert march["net"]["forecast_value"] == approx(monthly_nets()[1])
    assert march["net"]["frozen_npv"] == approx(npv())
    # 50 discharges, at the frozen fee; 3,600 - 1,260 a readmission, as no penalty is due yet.
    assert {name: row["actual_value"] for name, row in march.items()} == approx(
        {"served": 50, "labour_value": 450, "readmission_value": 4680, "cost": 5250, "net": -120}
    )
    assert march["served"]["variance"] == approx(50 - 375 / 4.5)
    may = variance(warehouse, 3)["served"]
    assert (may["actual_value"], may["reason"]) == (None, "needs encounters for the whole month")


def test_a_plan_is_set_against_the_pilot_that_followed(planned, tmp_path):
    warehouse = planned.copy(tmp_path)
    assert warehouse.run("roi", "--scenario", "dip", "--freeze", "Total").exit_code == 0
    load_small_pilot(warehouse).build("roi_variance")
    minutes = variance(warehouse, None)["minutes_saved"]
    assert (minutes["frozen_arm"], minutes["arm"]) == ("planned", "v1")
    assert (minutes["forecast_value"], minutes["actual_value"]) == approx((3, 10))


def test_the_screen_says_what_is_evidence_what_is_cash_and_what_is_a_harm(measured):
    screen = measured.run("roi", "--scenario", "shrunk").stdout
    assert f"${npv():,.0f}  at 40.0 avoided per 1,000" in screen
    assert "The effect on readmissions is not proven: its interval includes zero." in screen
    assert "60% is counted as cash" in screen
    assert "a harm: 35.4 more per 1,000" in measured.run("roi", "--scenario", "conservative").stdout
    rich = measured.run("roi", "--scenario", "full_risk").stdout
    assert "none  it pays with no time saved" in rich


@pytest.mark.slow
def test_what_if_gives_the_forecast_of_a_build_and_changes_nothing(measured, tmp_path):
    warehouse = measured.copy(tmp_path)
    own_fee = {"scenario": "base", "name": "fee_per_discharge", "value": 99, "arm": "v1"}
    warehouse.load("roi_assumptions", [own_fee])
    assert "baton build" in warehouse.run("roi", "--what-if", "adoption=0.5").stderr
    warehouse.build().run("roi")
    files = {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}

    changes = ["--what-if", "adoption=0.5", "--what-if", "Fee per discharge = 12"]
    screen = " ".join(warehouse.run("roi", *changes).stdout.split())

    before, after = npv(fee_per_discharge=99), npv(adoption=0.5, fee_per_discharge=12)
    assert before < 0 < after
    assert f"The NPV goes from -${-before:,.0f} to ${after:,.0f}." in screen
    assert f"Net present value (NPV) ${after:,.0f}" in screen
    assert files == {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["adoption"], "NAME=VALUE"),
        (["adoptoin=0.5"], "Did you mean adoption?"),
        (["adoption=80"], "adoption"),
        (["adoption=0.5", "--freeze", "budget"], "cannot be frozen"),
    ],
)
def test_a_what_if_that_is_wrong_is_refused(measured, arguments, said):
    result = measured.run("roi", "--what-if", *arguments)
    assert (result.exit_code, result.stdout, said in result.stderr) == (2, "", True)
