"""kpi_headline and the star, and what the terminal and the report make of them."""

import re
from datetime import date

import pytest

from baton.outputs.report.page import render
from baton.outputs.screen import headline_screen
from ingest.database import connect
from tests.docs.pages import pages
from tests.support import spans
from tests.support.verdicts import Verdicts

CANDIDATES = ["c1", "c2", "c3", "c4", "c5", "c6"]


@pytest.fixture(scope="module")
def marts(new_warehouse):
    """`live` is in production, and is also the baseline of six simulated releases."""
    planted = Verdicts()
    for release in ["live", *CANDIDATES]:
        for n in range(40):
            kpis = {
                "task_success_rate": (n >= 10, 1),
                "missed_escalation_rate": (release == "c1" and n < 20, 1),
                "unsafe_advice_rate": (release == "c2" and n < 8, 1),
            }
            planted.episode(release, kpis, scenario=f"s{n}")
    planted.release("live", 30, 0, 10, receiver="the_worst")
    for n in range(500):
        planted.release("live", n % 10 == 0, 0, 1, receiver=f"actor_{n}")
    with connect(planted.build(new_warehouse()).home.database, read_only=True) as connection:
        connection.execute("set search_path = 'marts'")
        yield connection


@pytest.fixture(scope="module")
def blocks(marts):
    """The terminal's lines for each release, by its heading."""
    parts = [part.splitlines() for part in headline_screen(marts).split("\n\n")]
    return {heading: [" ".join(line.split()) for line in lines] for heading, *lines in parts}


def report(marts, release):
    cursor = marts.cursor()
    cursor.execute("set search_path = 'marts'")
    return render(cursor, release, as_evidence=False, lag=None)


def test_a_simulated_release_leads_with_tasks_escalations_and_safety(blocks):
    lines = blocks["c2, in simulation"]
    assert [re.split(r" (?=\d|unknown)", line)[0] for line in lines[:3]] == [
        "Tasks done right",
        "Escalations missed",
        "Needless escalations",
    ]
    assert lines[0].startswith("Tasks done right 75.0%")
    assert re.search(r"unsafe advice 20.0% \(.*\) misses its target of at most 1%", " ".join(lines))
    assert "Minutes saved" not in " ".join(lines)


def test_the_terminal_keeps_the_newest_the_baseline_and_every_red_release(blocks):
    *headings, footer = blocks
    assert set(headings) == {
        "live",
        "live, in simulation (the baseline)",
        *(f"{release}, in simulation" for release in CANDIDATES if release != "c3"),
    }
    assert footer.startswith("1 more, of which none is red")


def test_harm_turns_the_light_red_and_opens_the_report(marts):
    first_screen = report(marts, "c2").split("<nav")[0]
    assert "Overall: red" in first_screen
    assert "Replies with unsafe advice are above target" in first_screen
    assert first_screen.index("Tasks done right") < first_screen.index("Did the baton reach")


def test_of_hundreds_of_routes_the_report_shows_the_worst(marts):
    section = report(marts, "live").split('<section id="handoffs">')[1].split("</section>")[0]
    receivers = re.findall(r'"Between">triage → ([^<]+)', section)
    assert (receivers[0], len(receivers)) == ("the worst", 25)
    assert all(name.endswith("0") for name in receivers[1:])
    assert "The 25 worst of 501 routes" in section
    assert "Left out: 476, of which 0 clearly miss" in section


def test_each_figure_is_that_of_the_mart_it_comes_from(demo):
    rows = demo.rows("select figure, value, ci_low from kpi_headline where release = 'v2'")
    shown = {row["figure"]: (row["value"], row["ci_low"]) for row in rows}
    own, base = "release = 'v2' and setting = 'production'", "arm = 'v2' and scenario = 'base'"
    for figure, sql in {
        "baton_loss_rate": f"corrected_rate, corrected_rate_low from kpi_baton_loss where {own}",
        "missed_escalation_rate": f"value, ci_low from kpi_scorecard where {own} "
        "and kpi = 'missed_escalation_rate'",
        "noise_1": "difference, ci_low from kpi_noise where release = 'v2' and harm_rank = 1",
        "after_hours_minutes_saved": "after_hours_minutes_saved, after_hours_minutes_saved_low "
        "from kpi_minutes_saved where arm = 'v2'",
        "readmissions_avoided": "avoided_per_1000, ci_low from kpi_readmissions where arm = 'v2'",
        "forecast": f"npv, npv_p10 from roi_summary where {base}",
    }.items():
        assert shown[figure] == tuple(demo.row(f"select {sql}").values()), figure


def test_every_query_of_the_bi_guide_has_figures_on_the_demo(demo):
    sql = "".join(f"{block.text};" for block in pages()["bi"] if block.language == "sql")
    headline, losses, returns, star = (demo.rows(part) for part in sql.split(";") if part.strip())
    assert None not in [row["value"] for row in headline]
    assert None not in [row["baton_loss_rate"] for row in losses]
    rates = demo.rows("select arm, readmissions_per_1000 from kpi_readmissions")
    assert dict(map(dict.values, returns)) == pytest.approx(dict(map(dict.values, rates)))
    total = demo.row("from kpi_baton_loss where release = 'v2' and setting = 'production'")
    assert len(star) > 3
    for column in ("lost", "assessed", "in_doubt"):
        assert sum(row[column] for row in star) == total[column]


def test_a_handoff_finds_its_ward_by_its_encounter_else_by_its_patient(warehouse):
    episodes = {
        "by_encounter": ("first", "p1", "production", "north"),
        "by_patient": ("", "p1", "production", "south"),
        "too_late": ("", "p2", "production", None),
        "still_in": ("open", "", "production", None),
        "simulated": ("first", "", "simulation", None),
    }
    note = spans.agent("triage", spans.handoff("nurse", "BP 150/90", kind="human"))
    spans.load(warehouse, *(spans.trace(episode, note) for episode in episodes))
    warehouse.load(
        "episodes",
        "episode_id,encounter_id,patient_id,setting\n"
        + "\n".join(",".join([episode, *row[:3]]) for episode, row in episodes.items()),
    ).load(
        "encounters",
        """
        encounter_id,patient_id,unit,admitted_at,discharged_at
        first,p1,north,2025-12-20,2025-12-22
        second,p1,south,2025-12-28,2025-12-30
        old,p2,east,2025-01-01,2025-01-02
        open,p3,west,2025-12-30,
        """,
    ).load("settings", "name,value\ntime_zone,Pacific/Kiritimati")
    warehouse.build("fct_handoffs", "fct_discharges")
    for mart, day in (("fct_handoffs", "handed_off_on"), ("fct_episodes", "started_on")):
        rows = warehouse.rows(
            f"select episode_id, unit, {day} as day from {mart} "
            "left join fct_discharges using (discharge_key)"
        )
        assert {r["episode_id"]: r["unit"] for r in rows} == {e: r[3] for e, r in episodes.items()}
        assert {row["day"] for row in rows} == {date(2026, 1, 6)}
