"""The dashboard in a real Superset, which reads a real PostgreSQL as the finance role."""

import html
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import uuid
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

import httpx2 as httpx
import pytest
from playwright.sync_api import expect, sync_playwright

from baton.outputs import formats
from baton.outputs.superset import bundle
from tests.support import require
from tests.support.postgres import new_database, new_login, sql, with_login
from tests.support.warehouse import run_baton

pytestmark = pytest.mark.slow

HERE = Path(__file__).parent
SCHEMA = "North's KPIs"
MARTS = f'"{SCHEMA}"'
ROUTES = "The ten worst routes"
WEEKS = "Hand-offs that lost context, by week"
MONTHS = "Rates over the chosen months, with no interval"
WHOLE = "Outcomes over the whole period"
QUARTERS = "Outcomes by quarter of discharge"
FACILITIES = "The workflow at each facility"


class Superset:
    def __init__(self, process, folder):
        self.process, self.folder = process, folder
        self.url = f"http://127.0.0.1:{int(self._answer())}"
        self.web = httpx.Client(base_url=self.url, timeout=120, trust_env=False)
        login = {"username": "admin", "password": "admin", "provider": "db"}
        token = self.web.post("/api/v1/security/login", json=login).json()["access_token"]
        self.web.headers["Authorization"] = f"Bearer {token}"

    def install(self, url, schema=SCHEMA):
        """Runs the command that `baton dashboard` prints."""
        written = run_baton("dashboard", url, "--schema", schema, "--out", self.folder / "d.zip")
        _, *arguments = shlex.split(written.stdout.splitlines()[-1])
        print(json.dumps(arguments), file=self.process.stdin, flush=True)
        assert self._answer() == "0", self._log()
        (found,) = (one for one in self.get("dashboard/") if schema in one["dashboard_title"])
        self.dashboard = self.get(f"dashboard/{found['id']}")
        listed = self.get(f"dashboard/{self.dashboard['id']}/charts")
        self.charts = {chart["slice_name"]: self.get(f"chart/{chart['id']}") for chart in listed}

    def get(self, path):
        return self.web.get(f"/api/v1/{path}").raise_for_status().json()["result"]

    def rows(self, title, release="v2", facility=None, dates=None):
        """A chart's rows, under those filters that the dashboard lets reach it."""
        chart = self.charts[title]
        request = json.loads(chart["query_context"])
        filters = request["queries"][0]["filters"]
        for name, value in {"release": release, "facility": facility, "dates": dates}.items():
            if value and title in self.reach(name):
                if name == "dates":
                    (in_range,) = (one for one in filters if one["op"] == "TEMPORAL_RANGE")
                    in_range["val"] = value
                else:
                    filters.append({"col": name, "op": "IN", "val": [value]})
        response = self.web.post("/api/v1/chart/data", json=request)
        assert response.is_success, f"{title}: {response.text}"
        (result,) = response.json()["result"]
        assert not result["rejected_filters"], title
        return result["data"]

    def text(self, title, **filters):
        (row,) = self.rows(title, **filters)
        return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", row["card"])).split())

    def reach(self, name):
        settings = json.loads(self.dashboard["json_metadata"])["native_filter_configuration"]
        (scope,) = (one["scope"] for one in settings if one["name"].lower() == name)
        return {title for title, one in self.charts.items() if one["id"] not in scope["excluded"]}

    def _answer(self):
        answer = self.process.stdout.readline().strip()
        assert answer, self._log()
        return answer

    def _log(self):
        return (self.folder / "log").read_text()[-4000:]


@pytest.fixture(scope="module")
def server(demo):
    """The URLs of the database's owner, and of a login in the finance role with no password."""
    url, roles = new_database(), f"site_{uuid.uuid4().hex}"
    assert demo.run("publish", url, "--schema", SCHEMA, "--roles", roles).exit_code == 0
    return url, with_login(url, new_login(url, f"in role {roles}_finance")[0])


@pytest.fixture(scope="module")
def superset(server, tmp_path_factory):
    folder = tmp_path_factory.mktemp("superset")
    python = folder / "venv" / "bin" / "python"
    subprocess.run(["uv", "venv", "-q", "--python", sys.executable, folder / "venv"], check=True)
    install = ["uv", "pip", "install", "-q", "--no-config", "--no-deps", "--python", python]
    subprocess.run([*install, "-r", HERE / "requirements.txt"], check=True)
    own = {"SUPERSET_HOME": str(folder), "SUPERSET_CONFIG_PATH": str(HERE / "superset_config.py")}
    with (
        (folder / "log").open("w") as log,
        subprocess.Popen(
            [python, "-B", HERE / "serve.py"],
            env=os.environ | own | {"PYTHONPATH": "", "PGPASSWORD": "pw"},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=log,
            text=True,
        ) as process,
    ):
        try:
            superset = Superset(process, folder)
            superset.install(server[1])
            yield superset
        finally:
            process.kill()


@pytest.fixture
def change(server):
    """Changes a published mart, for one test."""
    changed = []

    def run(mart, *statements):
        changed.append(mart)
        keep = f"create table public.{mart} as table {MARTS}.{mart}"
        sql(server[0], f"set search_path = {MARTS}", keep, *statements)

    yield run
    for mart in changed:
        restore = f"insert into {MARTS}.{mart} table public.{mart}"
        sql(server[0], f"delete from {MARTS}.{mart}", restore, f"drop table public.{mart}")


def with_interval(row, column, write=formats.percent, ends=("ci_low", "ci_high")):
    return f"{write(row[column])} {formats.interval(row[ends[0]], row[ends[1]], write)}".strip()


def dollars(amount):
    return formats.money(amount, "USD")


def day(milliseconds):
    return datetime.fromtimestamp(milliseconds / 1000, UTC).date()


def production(demo, mart, release, rest=""):
    rows = demo.rows(
        f"select * from {mart} where release = ? and setting = 'production' {rest}", release
    )
    assert rows
    return rows


def test_every_chart_has_rows_and_every_filter_changes_all_that_it_reaches(superset):
    assert len(superset.charts) == 15
    plain = {title: superset.rows(title) for title in superset.charts}
    assert all(plain.values())
    chosen = {"release": "v1", "facility": "Hilltop", "dates": "2026-04-01 : 2026-06-01"}
    for name, value in chosen.items():
        assert superset.reach(name)
        for title in superset.reach(name):
            assert superset.rows(title, **{name: value}) not in ([], plain[title]), (name, title)


def test_the_banner_shows_on_synthetic_data_only(superset, demo, change):
    through = f"traces through {demo.value('select traces_through from kpi_build')}"
    assert formats.SYNTHETIC in superset.text("Data")
    change("kpi_build", "update kpi_build set is_synthetic = false")
    assert ("SYNTHETIC" in superset.text("Data"), through in superset.text("Data")) == (False, True)


@pytest.mark.parametrize("release", ["v1", "v2"])
def test_the_first_screen_is_kpi_headline(superset, demo, release):
    overview = demo.row("select * from kpi_overview where release = ?", release)
    light = f"{release}: {overview['light']} {overview['light_reason']}."
    assert superset.text("Overall", release=release).lower() == light.lower()
    cards = ("The three questions", "What it is worth")
    shown = " ".join(superset.text(title, release=release) for title in cards)
    for answer in ("baton_answer", "noise_answer", "escalation_answer"):
        assert f"? {overview[answer].replace('_', ' ').capitalize()}" in shown
    writers = {
        "share": formats.percent,
        "change_in_share": formats.signed(formats.points),
        "currency": dollars,
    }
    figures = demo.rows("from kpi_headline where release = ? and section != 'baseline'", release)
    assert len(figures) > 10
    for row in figures:
        write = writers.get(row["unit"], formats.tenths)
        write = formats.chance if row["figure"] == "chance_to_pay" else write
        assert f"{row['title']} {with_interval(row, 'value', write)}" in shown
        for words in (row["status_reason"], row["evidence"], row["warning"]):
            assert (words or "").lower() in shown.lower()


def test_doubt_gaps_and_hidden_figures_say_so_and_text_stays_text(superset, change):
    blank = (
        "update kpi_headline set value = null, ci_low = {}, ci_high = {}, {} where figure = '{}'"
    )
    change(
        "kpi_headline",
        blank.format(0.1, 0.4, "leads_with_range = true, in_doubt = 1200", "baton_loss_rate"),
        blank.format("null", "null", "reason = 'needs <b>&lt;</b>'", "minutes_saved"),
        blank.format("null", "null", "is_suppressed = true", "readmissions_avoided"),
    )
    for words in ("lost context 10.0% to 40.0% (in doubt)", "1,200 in doubt"):
        assert words in superset.text("The three questions")
    for words in ("per discharge unknown", "needs <b>&lt;</b>", "per 1,000 hidden"):
        assert words in superset.text("What it is worth")
    change("kpi_trends", "update kpi_trends set leads_with_range = true")
    assert {(row["Rate"], row["Interval, high"] > 0) for row in superset.rows(WEEKS)} == {
        (None, True)
    }


def test_routes_and_facts_are_the_marts_worst(superset, demo):
    worst = "order by ci_low desc, lost desc, sender, receiver, {} limit 10"
    routes = production(demo, "kpi_handoff_edges", "v2", worst.format("handoff_type"))
    assert [(row["route"], row["lost"]) for row in superset.rows(ROUTES)] == [
        (
            f"{row['sender']} → {row['receiver']} ({row['handoff_type']})",
            with_interval(row, "baton_loss_rate"),
        )
        for row in routes
    ]
    facts = production(demo, "kpi_item_loss", "v2", "and lost > 0 " + worst.format("item"))
    assert [row["lost"] for row in superset.rows("The ten worst losses of facts")] == [
        with_interval(row, "loss_rate") for row in facts
    ]


def test_of_two_thousand_routes_only_the_ten_worst_show(superset, change):
    change(
        "kpi_handoff_edges",
        "delete from kpi_handoff_edges",
        """
        insert into kpi_handoff_edges (release, setting, sender, receiver, ci_low, ci_high,
            baton_loss_rate, leads_with_range)
        select 'v2', 'production', 'a' || n % 500, 'b' || n, n / 4000.0, 1, 1 - n / 4000.0, n = 2000
        from generate_series(1, 2000) as n
        """,
    )
    rows = superset.rows(ROUTES)
    assert [row["route"] for row in rows] == [f"a{n % 500} → b{n}" for n in range(2000, 1990, -1)]
    assert (rows[0]["rank"], rows[0]["lost"]) == ("1 of 2,000", "50.0% to 100.0% (in doubt)")


def test_the_open_alerts_are_listed(superset, change):
    title = "The most pressing, up to 20"
    change(
        "kpi_alerts",
        "delete from kpi_alerts",
        """
        insert into kpi_alerts (summary, severity, is_open)
        values ('Lesser', 'medium', true), ('Over', 'high', false), ('Grave', 'high', true)
        """,
    )
    assert [(row["rank"], row["summary"]) for row in superset.rows(title)] == [
        ("1 of 2", "Grave"),
        ("2 of 2", "Lesser"),
    ]


@pytest.mark.parametrize(
    ("title", "kpi"),
    [(WEEKS, "baton_loss_rate"), ("Escalations missed, by week", "missed_escalation_rate")],
)
def test_the_weeks_are_kpi_trends(superset, demo, title, kpi):
    series = ("Rate", "Interval, low", "Interval, high", "Control limit")
    shown = {day(row["period_start"]): [row[s] for s in series] for row in superset.rows(title)}
    columns = ("value", "ci_low", "ci_high", "upper_limit")
    assert shown == {
        row["week_start"]: pytest.approx([row[column] for column in columns])
        for row in production(demo, "kpi_trends", "v2", f"and kpi = '{kpi}'")
    }


def test_a_rate_over_months_divides_sums(superset, demo):
    scores = {row["title"]: row["value"] for row in production(demo, "kpi_scorecard", "v2")}
    rows = superset.rows(MONTHS)
    assert [row["Rate"] for row in rows] == pytest.approx([scores[row["title"]] for row in rows])
    spring = "and kpi = 'baton_loss_rate' and month(started_on) in (4, 5)"
    episodes = production(demo, "fct_episode_kpis", "v2", spring)
    lost, assessed = (sum(row[n] or 0 for row in episodes) for n in ("numerator", "denominator"))
    first = superset.rows(MONTHS, dates="2026-04-01 : 2026-06-01")[0]
    assert (first["Rate"], first["Months"]) == (pytest.approx(lost / assessed), 2)


def test_a_facility_shows_its_own_figures_and_no_hidden_one(superset, demo):
    slices = production(demo, "kpi_slices", "v2", "and slice = 'Hilltop'")
    right = {
        row["title"]: "hidden" if row["is_suppressed"] else with_interval(row, "value")
        for row in slices
        if row["value"] is not None
    }
    rows = superset.rows(FACILITIES, facility="Hilltop")
    assert [row["shown"] for row in rows] == [right[row["title"]] for row in rows]

    columns = {"index_discharges": 0, "readmissions_per_1000": 1, "minutes_per_discharge": 1}
    for title, period in ((WHOLE, "whole"), (QUARTERS, "quarter")):
        totals = demo.rows(
            """
            from kpi_outcomes_totals
            where period = ? and dimension in ('all', 'facility') and arm in ('v2', 'usual_care')
            order by dimension, slice, period_start desc, arm desc
            """,
            period,
        )
        rows = superset.rows(title)
        assert [[row["discharges"], row["readmissions"], row["minutes"]] for row in rows] == [
            [
                "hidden" if row["is_suppressed"] else formats.number(row[name], decimals)
                for name, decimals in columns.items()
            ]
            for row in totals
        ]


def test_the_forecast_is_the_arms_own(superset, demo):
    rows = superset.rows("Net value so far, by month, undiscounted")
    assert {(row["scenario"], row["month"]): row["Net value"] for row in rows} == pytest.approx(
        {
            (row["scenario"], row["month"]): row["cumulative_net"]
            for row in demo.rows("from roi_forecast where arm = 'v2'")
        }
    )
    rows = superset.rows("Net present value under each assumption set")
    ranged = partial(with_interval, column="npv", write=dollars, ends=("npv_p10", "npv_p90"))
    assert {row["scenario"]: (row["npv"], row["proven"]) for row in rows} == {
        row["scenario"]: (ranged(row), dollars(row["npv_without_unproven"]))
        for row in demo.rows("from roi_summary where arm = 'v2'")
    }


def test_a_browser_opens_on_the_newest_release_and_its_filter_works(superset, demo, change):
    change("kpi_handoff_edges", "update kpi_handoff_edges set sender = '<i>' || sender || '</i>'")
    chromium = require(shutil.which("chromium"), "Chromium")
    quiet = ["--disable-gpu", "--disable-background-networking", "--disable-component-update"]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=quiet)
        page = browser.new_page(viewport={"width": 1400, "height": 4400})
        page.set_default_timeout(90_000)
        page.goto(f"{superset.url}/login/?next={superset.dashboard['url']}")
        page.fill("#username", "admin")
        page.fill("#password", "admin")
        page.keyboard.press("Enter")

        def shows(text):
            expect(page.get_by_text(text).first).to_be_visible(timeout=90_000)

        shows(formats.SYNTHETIC)
        shows("v2: " + demo.value("select light from kpi_overview where release = 'v2'"))
        for title, column in ((ROUTES, "route"), (ROUTES, "lost"), (WHOLE, "readmissions")):
            shows(superset.rows(title)[0][column])
        shows(formats.percent(superset.rows(MONTHS)[1]["Rate"]))
        expect(page.locator(".chart-container canvas")).to_have_count(3, timeout=90_000)

        page.locator(".ant-select:has(#NATIVE_FILTER-facility)").click()
        page.get_by_title("Hilltop").last.click()
        riverside = page.locator('td:text-is("Riverside")')
        expect(riverside.first).to_be_visible()
        page.get_by_role("button", name="Apply").click()
        expect(riverside).to_have_count(0, timeout=90_000)
        shows(superset.rows(FACILITIES, facility="Hilltop")[0]["shown"])


def test_importing_again_replaces_a_changed_chart_and_no_other_deployment(
    superset, server, monkeypatch
):
    superset.install(server[1], "south")
    monkeypatch.setattr(bundle, "SYNTHETIC", "Worded anew.")
    superset.install(server[1])
    assert (len(superset.charts), "Worded anew." in superset.text("Data")) == (15, True)
    assert len(superset.get("dashboard/")) == 2


def test_a_new_publication_shows_at_once_and_an_empty_one_says_what_it_needs(
    superset, server, warehouse
):
    """It replaces the demo's figures, so it comes last."""
    assert warehouse.build().run("publish", server[0], "--schema", SCHEMA).exit_code == 0
    shown = {title: superset.rows(title, release="No release yet") for title in superset.charts}
    assert shown[ROUTES] == []
    assert shown["The most pressing, up to 20"][0]["summary"].startswith("No alert was open")
    questions = superset.text("The three questions", release="No release yet")
    assert re.search(r"lost context unknown .*needs traces", questions)
