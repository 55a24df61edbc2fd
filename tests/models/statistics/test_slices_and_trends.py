import numpy
import pytest

from tests.support.planted import Planted

RATE = "baton_loss_rate"
# Patients, and how many of their hand-offs were lost.
LANGUAGES = {"english": (400, 40), "spanish": (100, 40), "polish": (110, 11), "somali": (4, 0)}


@pytest.fixture(scope="module")
def marts(new_warehouse):
    planted = Planted()
    for language, (patients, lost) in LANGUAGES.items():
        for place in range(patients):
            episode = planted.episode("sliced", {RATE: (place < lost, 1)}, persona=language)
            planted.add(
                "int_episode_patients", episode_id=episode, patient_id=episode, language=language
            )
    for place in range(412):
        pattern = "chat" if place < 400 else "voice"
        planted.episode("lucky", {RATE: (place < 60, 1)}, ux_pattern=pattern)
    for week, (episodes, lost) in enumerate([*[(100, 10)] * 4, (100, 20), (100, 21), (5, 5)]):
        for place in range(episodes):
            planted.episode("drifting", {RATE: (place < lost, 1)}, week=week)
            planted.episode("flawless", {RATE: (week == 4 and place < 9, 1)}, week=week)
    random = numpy.random.default_rng(3)
    for release in range(10):
        for week in range(34):
            for risk in random.beta(0.5, 1.5, 30):
                planted.episode(
                    f"steady{release}", {RATE: (random.binomial(4, risk), 4)}, week=week
                )
    return planted.build(new_warehouse(), "kpi_slices", "kpi_trends", "kpi_monthly")


def slices(marts, dimension):
    rows = marts.rows("select * from kpi_slices where dimension = ?", dimension)
    return {row["slice"]: row for row in rows}


def test_a_gap_is_taken_from_the_largest_group(marts):
    rows = slices(marts, "language")
    assert {row["reference_slice"] for row in rows.values()} == {"english"}
    assert rows["english"]["gap"] is None
    assert rows["spanish"]["gap"] == pytest.approx(0.3)
    # 0.4 * 0.6 / 99 + 0.1 * 0.9 / 399 is the variance, and t at 99 degrees is 1.9842.
    assert rows["spanish"]["gap_low"] == pytest.approx(0.3 - 1.9842 * 0.051476, abs=1e-4)
    assert [rows[name]["verdict"] for name in ("spanish", "polish")] == ["worse", "unclear"]


def test_a_small_slice_with_no_loss_is_not_called_better(marts):
    # At the reference's 15%, twelve hand-offs in a row are intact one time in seven.
    voice = slices(marts, "ux_pattern")["voice"]
    assert (voice["gap"], voice["verdict"]) == (pytest.approx(-0.15), "unclear")


def test_a_small_patient_group_is_hidden_with_the_one_that_would_reveal_it(marts):
    hidden = {name for name, row in slices(marts, "language").items() if row["is_suppressed"]}
    assert hidden == {"somali", "spanish"}
    assert not any(row["is_suppressed"] for row in slices(marts, "persona").values())


def test_weeks_are_held_to_all_the_weeks_before_them(marts):
    weeks = marts.rows("select * from kpi_trends where release = 'drifting' order by week_start")
    assert [week["centre"] for week in weeks[4:6]] == pytest.approx([40 / 400, 60 / 500])
    assert weeks[3]["upper_limit"] is None
    # Twelve charts make z = sqrt(2 ln 120) = 3.09. The angle is asin(sqrt(40.375 / 400.75)) =
    # 0.3230, its error 0.0558, and (100.75 sin(0.3230 + 3.09 * 0.0558)^2 - 0.375) / 100 = 0.224.
    assert weeks[4]["upper_limit"] == pytest.approx(0.224, abs=1e-3)
    assert "needs more episodes" in weeks[6]["reason"]


def test_two_weeks_that_are_each_within_their_limits_alert_together(marts):
    weeks = marts.rows("select * from kpi_trends where release = 'drifting' order by week_start")
    assert [week["alert"] for week in weeks[:6]] == [None] * 5 + ["worse"]
    assert weeks[5]["value"] < weeks[5]["upper_limit"]
    assert weeks[5]["alert_since"] == weeks[4]["week_start"]


def test_a_fault_that_never_occurred_before_can_alert(marts):
    alerts = marts.rows(
        "select alert from kpi_trends where release = 'flawless' order by week_start"
    )
    assert [row["alert"] for row in alerts] == [None] * 4 + ["worse", None, None]


def test_steady_clustered_weeks_seldom_alert(marts):
    row = marts.row(
        "select count(upper_limit) as weeks, count(alert) as alerts from kpi_trends "
        "where release like 'steady%'"
    )
    assert row["weeks"] == 300
    # One a month over ten releases, even if each week were an alert of its own.
    assert row["alerts"] <= 6


def test_months_add_up(marts):
    months = marts.rows(
        "select numerator, denominator from kpi_monthly "
        "where release = 'drifting' order by month_start"
    )
    assert [tuple(month.values()) for month in months] == [(40, 400), (46, 205)]
