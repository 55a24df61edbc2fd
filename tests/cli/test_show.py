import csv
import io
import json

import pytest

from ingest.database import connect
from tests.support import spans

ENCOUNTERS = """
    encounter_id,patient_id,admitted_at,discharged_at
    e1,p1,2026-01-01,2026-01-02
    e2,p1,2026-01-10,2026-01-12
    e3,p2,2026-06-01,2026-06-02
"""


def line_with(text, label):
    return next(line for line in text.splitlines() if label in line)


@pytest.fixture(scope="module")
def nothing(new_warehouse):
    return new_warehouse().build()


def test_the_headline_gives_each_kpi_with_its_interval_and_evidence(pilot):
    shown = pilot.run("show").stdout
    assert shown.startswith("v2 against usual care, 874 discharges (observational)")
    assert "19.1%  (15.3% to 23.7%)  149 random labels" in line_with(shown, "lost context")
    assert "corrected it from 15.5%, 97% assessed, 4.9 facts each" in " ".join(shown.split())
    assert "21.5  (20.2 to 22.8)" in line_with(shown, "Minutes saved")
    assert "63.7  (31.2 to 96.2)" in line_with(shown, "Readmissions avoided")
    assert "$12,701,127" in line_with(shown, "Forecast")
    assert "27.6  (-6.3 to 61.6)  could be no effect" in shown
    assert "SYNTHETIC" not in shown


def test_with_nothing_loaded_each_gap_names_its_input(nothing):
    shown = nothing.run("show").stdout
    assert "unknown  needs traces" in line_with(shown, "lost context")
    assert "unknown  needs encounters and work" in line_with(shown, "Minutes saved")
    assert "unknown  needs encounters" in line_with(shown, "Readmissions avoided")
    assert "unknown  needs" in line_with(shown, "Forecast")


def test_traces_alone_give_nulls_and_reasons(warehouse):
    handoff = spans.handoff("nurse", "BP 180/110", kind="human")
    spans.load(warehouse, spans.trace("ep", spans.agent("intake", handoff), release="v1"))
    shown = warehouse.build().run("show").stdout
    assert shown.startswith("v1\n")
    assert "facts" in line_with(shown, "lost context")
    assert "needs encounters" in line_with(shown, "Readmissions avoided")
    for mart, column in [
        ("kpi_baton_loss", "baton_loss_rate"),
        ("kpi_minutes_saved", "minutes_saved_per_discharge"),
        ("kpi_readmissions", "readmissions_per_1000"),
        ("kpi_comparisons", "difference"),
        ("kpi_noise", "difference"),
        ("kpi_reliability", "pass_k"),
        ("roi_summary", "npv"),
    ]:
        rows = warehouse.rows(f"select distinct {column}, reason like 'needs%' as why from {mart}")
        assert rows == [{column: None, "why": True}], mart
    assert warehouse.run("report").exit_code == 0


def test_encounters_alone_give_the_rate_and_no_effect(warehouse):
    shown = warehouse.load("encounters", ENCOUNTERS).build().run("show").stdout
    assert "Usual care: 500 readmissions per 1,000" in shown
    assert "needs traces" in line_with(shown, "lost context")
    assert "needs work" in line_with(shown, "Minutes saved")
    assert "unknown  needs" in line_with(shown, "Readmissions avoided")
    assert warehouse.run("report").exit_code == 0


def test_everything_that_the_demo_shows_is_marked_synthetic(demo):
    assert demo.run("show").stdout.startswith("SYNTHETIC")
    for command in (
        ["show", "roi_summary"],
        ["query", "select 1"],
        ["query", "--live", "select 1"],
    ):
        assert "SYNTHETIC" in demo.run(*command).stderr
    assert {
        row["is_synthetic"] for row in json.loads(demo.run("show", "--format", "json").stdout)
    } == {True}


def test_a_mart_prints_alike_as_csv_and_json(demo):
    as_csv = list(
        csv.DictReader(io.StringIO(demo.run("show", "kpi_baton_loss", "--format", "csv").stdout))
    )
    as_json = json.loads(demo.run("show", "marts.KPI_baton_loss", "--format", "json").stdout)
    rates = demo.rows("select baton_loss_rate from kpi_baton_loss order by release, setting")
    assert [float(row["baton_loss_rate"]) for row in as_csv] == [
        r["baton_loss_rate"] for r in rates
    ]
    assert [row["baton_loss_rate"] for row in as_json] == [r["baton_loss_rate"] for r in rates]


@pytest.mark.parametrize("command", ["show", "report", "check --release v1"])
def test_marts_of_an_earlier_version_ask_for_a_build(nothing, tmp_path, command):
    old = nothing.copy(tmp_path)
    old.home.snapshot.unlink(missing_ok=True)
    with connect(old.home.database) as connection:
        connection.execute("drop table marts.kpi_headline; drop table marts.kpi_scorecard")
    result = old.run(*command.split())
    assert (result.exit_code, "earlier version. Run `baton build`" in result.stderr) == (2, True)


def test_a_misspelt_mart_gets_a_suggestion(nothing):
    result = nothing.run("show", "baton_loss")
    assert (result.exit_code, "Did you mean kpi_baton_loss?" in result.stderr) == (2, True)
    assert "kpi_baton_loss" in nothing.run("show", "--list").stdout


@pytest.mark.parametrize(
    ("sql", "message"),
    [
        ("drop table kpi_build", "runs one SELECT"),
        ("copy kpi_build to 'out.csv'", "runs one SELECT"),
        ("select 1; select 2", "runs one SELECT"),
        ("selct 1", "syntax error"),
        ("select * from raw.spans", "--live"),
        ("select nope from kpi_build", "nope"),
    ],
)
def test_query_refuses_clearly(nothing, sql, message):
    result = nothing.run("query", sql)
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr


def test_live_reads_every_schema(nothing):
    result = nothing.run(
        "query", "--live", "select count(*) as n from raw.spans", "--format", "csv"
    )
    assert result.stdout == "n\n0\n"


def test_text_stays_text_in_a_csv_and_on_a_terminal(nothing):
    sql = "select '=1+1' as a, '-5' as b, -5 as c, true as d, null as e, chr(27) || '[2J' as f"
    assert (
        nothing.run("query", sql, "--format", "csv")
        .stdout.splitlines()[1]
        .startswith("'=1+1,-5,-5,true,,")
    )
    assert "\x1b" not in nothing.run("query", sql).stdout


def test_a_long_table_says_that_it_is_cut(nothing):
    assert "first 200 rows" in nothing.run("query", "from range(201)").stdout
    assert "first 200 rows" not in nothing.run("query", "from range(200)").stdout


def test_a_long_cell_is_cut_only_among_many_columns(nothing):
    reason = "why " * 30 + "end"
    assert reason in nothing.run("query", f"select 1, '{reason}'").stdout
    assert "why…" in nothing.run("query", f"select 1, 2, 3, 4, 5, '{reason}'").stdout


def test_traces_with_no_release_are_not_headed_unknown(warehouse):
    spans.load(warehouse, spans.trace("ep", spans.agent("intake"), release="unknown"))
    assert warehouse.build().run("show").stdout.startswith("Traces that name no release\n")
