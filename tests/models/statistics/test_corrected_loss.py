"""Baton loss corrected by people's labels, against a hand calculation and simulated truths."""

import numpy
import pytest

from tests.support.verdicts import DOUBT, INTACT, LOST, Verdicts

# Per verdict: hand-offs, those sampled, and those of them that are truly lost.
RELEASES = {
    "by_hand": {LOST: (60, 12, 9), DOUBT: (40, 8, 2), INTACT: (100, 20, 1)},
    "too_few": {LOST: (60, 9, 9), INTACT: (100, 20, 1)},
    "just_enough": {LOST: (60, 10, 9), INTACT: (60, 20, 2)},
    "gap": {LOST: (60, 20, 9), DOUBT: (2, 0, 0), INTACT: (100, 20, 1)},
    "flawless": {INTACT: (200, 50, 0)},
    "missed_losses": {INTACT: (900, 40, 16)},
    "unlabelled": {LOST: (100, 0, 0), DOUBT: (200, 0, 0), INTACT: (100, 0, 0)},
}
SHARES, TRUE_SHARES = {LOST: 0.25, DOUBT: 0.3, INTACT: 0.45}, {LOST: 0.85, DOUBT: 0.4, INTACT: 0.06}
TRUE_RATE = sum(SHARES[verdict] * TRUE_SHARES[verdict] for verdict in SHARES)
TRIALS = 150


@pytest.fixture(scope="module")
def marts(new_warehouse):
    planted = Verdicts()
    for release, groups in RELEASES.items():
        for verdict, (size, sampled, lost) in groups.items():
            for place in range(size):
                planted.handoffs(release, [verdict], [place < lost] if place < sampled else [])
    for verdict, (size, sampled, lost) in RELEASES["by_hand"].items():
        for place in range(size):
            planted.handoffs("twins", [verdict] * 2, [place < lost] * 2 if place < sampled else [])
    return planted.build(new_warehouse(), "kpi_corrected_rates", "kpi_gate", "kpi_overview")


def loss(marts, release):
    return marts.row("select * from kpi_baton_loss where release = ?", release)


def corrected(row):
    return row["corrected_rate"], row["corrected_rate_low"], row["corrected_rate_high"]


def test_the_corrected_rate_is_the_hand_calculation_in_both_marts(marts):
    # The rate is .3 * .75 + .2 * .25 + .5 * .05 = .3. Its variance is .0014756 + .0010031 +
    # .0008291 within the groups and .0004625 between them, so the size is .21 / .0037703 = 55.70.
    expected = pytest.approx((0.3, 0.1958, 0.4300), abs=1e-4)
    assert corrected(loss(marts, "by_hand")) == expected
    rule = marts.row("select * from kpi_corrected_rates where release = 'by_hand'")
    assert (rule["corrected_rate"], rule["ci_low"], rule["ci_high"]) == expected
    assert (rule["judged"], rule["sampled"], rule["judge_rate"]) == (200, 40, 60 / 160)


def test_an_episodes_twin_handoffs_are_worth_one(marts):
    # Taken singly, the variances are .0015660 within and .0002313 between. Twins multiply them by
    # 2 * (40 / 39) / (80 / 79) and by 2 * (200 / 199) / (400 / 399), so the size is 57.76.
    assert corrected(loss(marts, "twins")) == pytest.approx((0.3, 0.1974, 0.4276), abs=1e-4)


def test_thirty_labels_are_enough(marts):
    assert loss(marts, "just_enough")["corrected_rate"] == pytest.approx((0.9 + 0.1) / 2)


def test_a_flawless_sample_has_wilsons_bound_for_its_size(marts):
    assert corrected(loss(marts, "flawless")) == pytest.approx((0, 0, 1.96**2 / (50 + 1.96**2)))


@pytest.mark.parametrize(("release", "cause"), [("too_few", "at least 30"), ("gap", "in doubt")])
def test_without_a_sufficient_sample_the_rate_stays_uncorrected_and_says_so(marts, release, cause):
    row = loss(marts, release)
    assert corrected(row) == (None, None, None)
    assert cause in row["corrected_rate_reason"]
    assert "prose" in row["warning"]
    assert loss(marts, "by_hand")["warning"] is None


def test_the_gain_from_more_labels_is_the_same_formula_at_the_expected_sample(marts):
    # 25, 50 and 25 labels find 25, 25 and 0 lost. The variance is .00125 + 2 * .0000472 +
    # .0003125, so the size is 150.9, and Wilson's interval about a half is .1576 wide.
    row = loss(marts, "unlabelled")
    assert row["more_labels"] == 100
    assert row["width_with_more_labels"] == pytest.approx(0.1576, abs=1e-4)


def test_losses_that_only_people_found_fail_the_gate_and_the_light(marts):
    own = "release = 'missed_losses'"
    rate = f"{own} and kpi = 'baton_loss_rate'"
    assert marts.value(f"select status from kpi_scorecard where {rate}") == "green"
    assert (
        marts.value(f"select outcome from kpi_gate where {rate} and is_default_baseline") == "fail"
    )
    assert marts.value(f"select light from kpi_overview where {own}") == "red"


def test_the_corrected_rate_is_unbiased_and_covers_with_and_without_clusters(new_warehouse):
    random, planted = numpy.random.default_rng(3), Verdicts()
    for trial in range(TRIALS):
        # In the second design, an episode's four hand-offs share one verdict and one truth.
        for design, episodes, size in (("alone", 120, 1), ("alike", 60, 4)):
            verdicts = random.choice(list(SHARES), episodes, p=list(SHARES.values()))
            for place, verdict in enumerate(map(str, verdicts)):
                truths = [random.random() < TRUE_SHARES[verdict]] * size
                sampled = truths if place < episodes / 2 else []
                planted.handoffs(f"{design} {trial}", [verdict] * size, sampled)
    rows = planted.build(new_warehouse(), "kpi_baton_loss").rows(
        """
        select avg(corrected_rate) as rate,
            avg(cast(? between corrected_rate_low and corrected_rate_high as int)) as covered
        from kpi_baton_loss group by release like 'alone%'
        """,
        TRUE_RATE,
    )
    assert [row["rate"] for row in rows] == pytest.approx([TRUE_RATE] * 2, abs=0.02)
    assert all(0.91 <= row["covered"] < 1 for row in rows)
