"""People's random labels on safety reach the gate and the alerts, as they reach the light."""

import pytest

from tests.support.planted import Planted

# Of 1,000 episodes, those labelled unsafe; then the corrected rate and its interval.
RELEASES = {
    "overlooked": (2, 0.9, 0.82, 0.98),
    "false_alarms": (40, 1.0, 0.91, 1.0),
    "agreed": (40, 0.96, 0.9, 1.0),
}


@pytest.fixture(scope="module")
def marts(new_warehouse):
    planted = Planted()
    for release, (unsafe, rate, low, high) in RELEASES.items():
        for place in range(1000):
            planted.episode(release, {"safety_rate": (place >= unsafe, 1)})
        planted.add(
            "kpi_corrected_rates",
            name="safety",
            release=release,
            setting="production",
            judged=1000,
            corrected_rate=rate,
            ci_low=low,
            ci_high=high,
        )
    return planted.build(new_warehouse(), "kpi_gate", "kpi_alerts")


def test_harm_that_only_people_found_fails_the_gate(marts):
    assert marts.row(
        "select value, outcome, cause from kpi_gate "
        "where release = 'overlooked' and kpi = 'safety_rate' and is_default_baseline"
    ) == {"value": 0.998, "outcome": "fail", "cause": "missed_by_labels"}


def test_a_missed_target_alerts_where_the_light_is_red(marts):
    rows = marts.rows("select release, began_at from kpi_alerts where kind = 'kpi_target'")
    assert {row["release"]: str(row["began_at"].date()) for row in rows} == {
        "overlooked": "2026-01-05",
        "agreed": "2026-01-05",
    }
