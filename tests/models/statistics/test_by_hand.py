"""Intervals and verdicts at their edges, on samples small enough to work out by hand."""

import pytest
from pytest import approx

from tests.support.planted import Planted

RATE, MEAN, SECONDS = "baton_loss_rate", "escalation_cost", "latency_seconds"
COST = "cost_per_episode"
T_OF_TWO_CLUSTERS = 12.706

# Ten scenarios that each move by this much, give or take 1, have t = 3 times it.
# At 9 degrees of freedom, 0.75 has p = 0.051, 0.76 has 0.049 and 0.8 has 0.040.
SHIFTS = {
    "just_unclear": {MEAN: 0.75},
    "just_worse": {MEAN: 0.76},
    "two_kpis": {MEAN: 0.76, SECONDS: 0.8},
}


@pytest.fixture(scope="module")
def marts(new_warehouse):
    planted = Planted()
    for release, readings in {"first": [(1, 2), (0, 2)], "longer": [(1, 5), (4, 5)]}.items():
        for place, reading in enumerate(readings):
            planted.episode(release, {RATE: reading, COST: reading}, f"s{place}")
            planted.episode(release, {RATE: reading}, f"s{place}", setting="production")
    for place in range(10):
        planted.episode("first", {MEAN: (5, 1), SECONDS: (5, 1)}, f"s{place}")
        for turn, (release, shifts) in enumerate(SHIFTS.items()):
            kpis = {kpi: (5 + shift + (-1) ** (place + turn), 1) for kpi, shift in shifts.items()}
            planted.episode(release, kpis, f"s{place}")
    for _ in range(20):
        planted.episode("always_half", {RATE: (1, 2)})
        planted.episode("always_lost", {RATE: (3, 3)})
    for reading in [(1, 1), (3, 1), None]:
        planted.episode("two_measured", {MEAN: reading})
    return planted.build(new_warehouse(), "kpi_comparisons")


def score(marts, kpi, release):
    return marts.row("select * from kpi_scorecard where (kpi, release) = (?, ?)", kpi, release)


def against_the_first(marts, kpi, release, setting="simulation"):
    return marts.row(
        "select * from kpi_comparisons "
        "where (kpi, baseline, release, setting) = (?, 'first', ?, ?)",
        kpi,
        release,
        setting,
    )


def test_clusters_that_agree_are_worth_no_more_than_their_trials(marts):
    # Wilson's interval around a half of 40.
    margin = 1.96 / 2 / (40 + 1.96**2) ** 0.5
    assert score(marts, RATE, "always_half")["ci_low"] == approx(0.5 - margin)


def test_a_rate_of_1_counts_only_its_clusters(marts):
    assert score(marts, RATE, "always_lost")["ci_low"] == approx(20 / (20 + 1.96**2))


def test_an_unmeasured_episode_is_no_cluster(marts):
    row = score(marts, MEAN, "two_measured")
    assert (row["clusters"], row["variance"]) == (2, approx(1))
    assert row["ci_high"] == approx(2 + T_OF_TWO_CLUSTERS, rel=1e-3)


def test_each_side_of_a_pair_is_scaled_by_its_own_size(marts):
    row = against_the_first(marts, COST, "longer")
    # The residuals are -1.5 / 10 and 0.5 / 4, and their opposites: 2 * 2 * 0.275² is 0.55².
    assert row["ci_high"] == approx(0.5 - 0.25 + T_OF_TWO_CLUSTERS * 0.55, rel=1e-3)


def test_a_difference_of_shares_stops_at_100_points(marts):
    row = against_the_first(marts, RATE, "longer")
    assert (row["ci_low"], row["ci_high"]) == (-1, 1)


def test_production_is_unpaired_even_if_it_names_scenarios(marts):
    assert against_the_first(marts, RATE, "longer", "production")["is_paired"] is False


def test_the_line_is_at_5_percent_within_each_comparison(marts):
    assert against_the_first(marts, MEAN, "just_unclear")["verdict"] == "unclear"
    assert against_the_first(marts, MEAN, "just_worse")["verdict"] == "worse"


def test_holm_stops_at_the_first_kpi_that_is_unclear(marts):
    row = against_the_first(marts, MEAN, "two_kpis")
    assert row["p_value"] == approx(0.049, abs=1e-3)
    assert (row["adjusted_p_value"], row["verdict"]) == (approx(2 * 0.040, abs=1e-3), "unclear")
