"""Doubt widens every interval, and becomes no verdict, alert, pass or green light."""

import numpy
import pytest
from scipy import stats
from statsmodels.stats.proportion import proportion_confint

from baton.outputs.gate import read_gate
from baton.outputs.gate_text import as_text
from baton.outputs.report.page import render
from baton.outputs.screen import headline_screen
from ingest.database import connect
from tests.support.verdicts import DOUBT, INTACT, LOST, Verdicts

ALPHA = 2 * stats.norm.sf(1.96)
RATE = "kpi = 'baton_loss_rate'"

# Lost, in doubt and intact. The target is 10%, the margin 5 points, and the first is the baseline.
RELEASES = {
    "sure": (20, 0, 380),
    "seems_better": (0, 60, 340),
    "seems_worse": (20, 360, 20),
    "surely_worse": (120, 100, 180),
    "little_doubt": (8, 4, 388),
    "on_a_tenth": (0, 4, 36),
    "over_a_tenth": (0, 4, 35),
    "hopeful": (0, 32, 368),
    "unread": (0, 20, 0),
}
WEEKS = [(10, 0, 90)] * 4 + [(10, 80, 10), (50, 30, 20)]

random = numpy.random.default_rng(7)
CLUSTERS = [
    list(random.choice([LOST, DOUBT, INTACT], 6, p=random.dirichlet([1, 1, 2]))) for _ in range(40)
]
NOISY = [[LOST, LOST, DOUBT, *cluster[3:]] for cluster in CLUSTERS]


@pytest.fixture(scope="module")
def marts(new_warehouse):
    planted = Verdicts()
    for release, counts in RELEASES.items():
        planted.release(release, *counts, task_template="paging")
    planted.release("reads_less", 20, 0, 380, facts=2)
    planted.release("vague_route", 0, 0, 400)
    planted.release("vague_route", 2, 12, 0, receiver="doctor", task_template="paging")
    for week, counts in enumerate(WEEKS):
        planted.release("weekly", *counts, week=week)
    for place, cluster in enumerate(CLUSTERS):
        for release, reading in (("open", DOUBT), ("none_lost", INTACT), ("all_lost", LOST)):
            settled = [reading if verdict == DOUBT else verdict for verdict in cluster]
            planted.handoffs(release, settled, scenario=f"s{place}")
        planted.handoffs("noisy", cluster, scenario=f"s{place}")
        planted.handoffs("noisy", NOISY[place], scenario=f"s{place}", noise="typo")
    return planted.build(new_warehouse())


@pytest.fixture
def connection(marts):
    with connect(marts.home.database, read_only=True) as connection:
        connection.execute("set search_path = 'marts'")
        yield connection


def row(marts, mart, release, where=RATE):
    return marts.row(f"select * from {mart} where release = ? and {where}", release)


def ends(row):
    return row["ci_low"], row["ci_high"]


def wilson(lost, trials):
    """Episodes are clusters of one, which costs one trial."""
    return proportion_confint(lost / trials * (trials - 1), trials - 1, ALPHA, "wilson")


@pytest.mark.parametrize(
    ("mart", "where"),
    [
        ("kpi_baton_loss", "true"),
        ("kpi_handoff_edges", "true"),
        ("kpi_scorecard", RATE),
        ("kpi_trends", RATE),
        ("kpi_slices", f"{RATE} and dimension = 'task_template'"),
        ("kpi_gate", f"{RATE} and is_default_baseline"),
    ],
)
def test_the_interval_runs_from_none_of_the_doubt_lost_to_all_of_it(marts, mart, where):
    found = row(marts, mart, "surely_worse", where)
    assert found.get("value", found.get("baton_loss_rate")) == 120 / 300
    assert ends(found) == pytest.approx((wilson(120, 400)[0], wilson(220, 400)[1]))
    assert found["leads_with_range"]


def test_each_end_allows_for_clusters_as_if_the_doubt_were_settled_that_way(marts):
    found, low, high = (row(marts, "kpi_scorecard", r) for r in ("open", "none_lost", "all_lost"))
    assert ends(found) == pytest.approx((low["ci_low"], high["ci_high"]))
    assert found["variance"] == pytest.approx(max(low["variance"], high["variance"]))


def test_the_range_leads_only_above_a_tenth(marts):
    assert not row(marts, "kpi_baton_loss", "on_a_tenth", "true")["leads_with_range"]
    assert row(marts, "kpi_baton_loss", "over_a_tenth", "true")["leads_with_range"]


def test_with_everything_in_doubt_there_is_no_rate_and_the_cure_is_named(marts):
    for found in row(marts, "kpi_scorecard", "unread"), row(marts, "kpi_baton_loss", "unread", "1"):
        assert found.get("value", found.get("baton_loss_rate")) is None
        assert ends(found) == (0, 1)
        assert "baton judge facts" in found["reason"]


@pytest.mark.parametrize(
    ("release", "status", "verdict", "cause", "answer"),
    [
        ("seems_better", "amber", "unclear", "in_doubt", "too_soon_to_say"),
        ("seems_worse", "amber", "unclear", "in_doubt", "too_soon_to_say"),
        ("surely_worse", "red", "worse", "missed_target", "not_often_enough"),
        ("little_doubt", "green", "unclear", "within_margin", "yes"),
        ("hopeful", "amber", "unclear", "too_few", "too_soon_to_say"),
        ("unread", None, "unclear", "not_measured", "too_soon_to_say"),
        ("vague_route", "green", "unclear", "within_margin", "too_soon_to_say"),
    ],
)
def test_a_verdict_holds_however_the_doubt_is_settled(
    marts, release, status, verdict, cause, answer
):
    against = f"{RATE} and baseline = 'sure'"
    assert row(marts, "kpi_scorecard", release)["status"] == status
    assert row(marts, "kpi_comparisons", release, against)["verdict"] == verdict
    assert row(marts, "kpi_gate", release, against)["cause"] == cause
    assert row(marts, "kpi_overview", release, "true")["baton_answer"] == answer


def test_doubt_neither_breaks_a_route_nor_opens_a_gap(marts):
    route = row(marts, "kpi_handoff_edges", "vague_route", "receiver = 'doctor'")
    assert route["baton_loss_rate"] == 1
    assert (route["misses_target"], route["may_miss_target"]) == (False, True)
    gap = row(marts, "kpi_slices", "vague_route", f"{RATE} and slice = 'unknown' and gap != 0")
    assert (gap["gap"], gap["verdict"]) == (-1, "unclear")


def test_only_a_week_that_is_surely_outside_its_limits_alerts(marts):
    *_, vague, bad = marts.rows(
        f"select * from kpi_trends where release = 'weekly' and {RATE} order by week_start"
    )
    assert vague["value"] > vague["upper_limit"]
    assert (vague["alert"], bad["alert"]) == (None, "worse")
    assert "in doubt" in vague["reason"]


def test_a_paired_difference_reaches_out_from_both_extreme_readings(marts):
    def shares(clusters, *lost):
        return [numpy.isin(cluster, lost).mean() for cluster in clusters]

    least = numpy.subtract(shares(NOISY, LOST), shares(CLUSTERS, LOST, DOUBT))
    most = numpy.subtract(shares(NOISY, LOST, DOUBT), shares(CLUSTERS, LOST))
    margin = stats.t.ppf(0.975, 39) * max(stats.sem(least), stats.sem(most))
    found = row(marts, "kpi_noise", "noisy")
    assert ends(found) == pytest.approx((least.mean() - margin, most.mean() + margin), abs=1e-4)
    assert found["difference"] > margin
    assert (found["verdict"], found["harm"]) == ("unclear", "not_shown")


def test_comparisons_warn_when_a_release_had_less_to_lose(marts, connection):
    warned = marts.rows(
        "select release from kpi_comparisons where baseline = 'sure' and warning is not null"
    )
    assert warned == [{"release": "reads_less"}]
    assert "carry 2.0 facts, against 4.0" in as_text(
        read_gate(connection, "reads_less", None, None)
    )


def test_the_screens_lead_with_the_range_and_say_what_would_narrow_it(connection):
    low, high = wilson(120, 400)[0], wilson(220, 400)[1]
    shown = f"{low:.1%} to {high:.1%}"
    first_screen = render(connection, "surely_worse", as_evidence=True, lag=None).split("<nav")[0]
    assert f"<strong>{shown}</strong>" in first_screen
    assert "baton judge facts" in first_screen
    checked = as_text(read_gate(connection, "surely_worse", None, None))
    assert f"{shown} (in doubt)" in checked
    terminal = " ".join(headline_screen(connection).split())
    assert "(in doubt)" in terminal
    assert "4.0 facts each" in terminal
    assert "100 random labels (`baton review`) would narrow the range" in terminal
    assert all("machine reading of prose" in text for text in (first_screen, checked, terminal))
