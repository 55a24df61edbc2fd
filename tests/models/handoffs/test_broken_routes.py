"""An average must not hide a broken route, and chance must not name one."""

import pytest
from scipy.stats import binom

from tests.support.spans import agent, handoff, load, trace

# Per release and receiver: hand-offs lost, and made. The target is 10%.
ROUTES = {
    "hidden": {"nurse": (5, 12), "clerk": (0, 150)},
    "crowded": {"nurse": (5, 12), **{f"clerk{number}": (0, 1) for number in range(11)}},
    "unlucky": {"nurse": (1, 1), "doctor": (2, 5), "clerk": (0, 3)},
}


@pytest.fixture(scope="module")
def built(new_warehouse):
    traces = []
    for release, routes in ROUTES.items():
        for receiver, (lost, made) in routes.items():
            for place in range(made):
                note = "Please call her." if place < lost else "Takes lisinopril 20 mg."
                page = agent("triage", handoff(receiver, note, kind="human"), at=len(traces))
                traces.append(trace(f"e{len(traces)}", page, release=release))
    fact = {"item": "medication", "name": "lisinopril", "value": "20 mg"}
    facts = [{"episode_id": f"e{place}", **fact} for place in range(len(traces))]
    return load(new_warehouse(), *traces).load("facts", facts).build()


def test_a_route_is_broken_as_the_exact_binomial_test_says(built):
    exact = {
        (release, receiver): binom.sf(lost - 1, made, 0.1) < 0.025 / len(routes)
        for release, routes in ROUTES.items()
        for receiver, (lost, made) in routes.items()
    }
    rows = built.rows("select * from kpi_handoff_edges")
    assert {(row["release"], row["receiver"]): row["misses_target"] for row in rows} == exact
    assert [route for route, is_broken in exact.items() if is_broken] == [("hidden", "nurse")]


def test_a_green_average_with_a_broken_route_is_no_yes(built, tmp_path):
    status = "select status from kpi_scorecard where release = 'hidden' and kpi = 'baton_loss_rate'"
    assert built.value(status) == "green"
    built.run("report", "--release", "hidden", "--out", tmp_path / "page.html")
    first_screen = (tmp_path / "page.html").read_text().split("<nav")[0]
    # Wilson's interval for 5 of 12, at the effective size of 11.
    named = "Escalations from triage to nurse lose 42% (19% to 69%)"
    assert "Not on every route" in first_screen
    assert named in first_screen
    assert built.run("show").stdout.count(named) == 1
