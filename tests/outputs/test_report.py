import hashlib
import html
import json
import re
import shutil

import pytest

from baton.bench.tutorial import write_tutorial
from baton.outputs.formats import percent
from tests.support import require, spans

SECTIONS = [
    "handoffs",
    "noise",
    "escalation",
    "safety",
    "releases",
    "trends",
    "outcomes",
    "value",
    "judges",
    "quality",
]
HOSTILE = '<img src=x onerror="alert(1)">`</script><script>alert(2)</script>`'


def report(warehouse, tmp_path, *options):
    path = tmp_path / "page.html"
    result = warehouse.run("report", "--out", path, *options)
    assert result.exit_code == 0, result.output
    return path


def text_of(page):
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", page.split("</style>")[-1])).split())


def section(page, key):
    return page.split(f'<section id="{key}">')[1].split("</section>")[0]


def manifest_of(page):
    return json.loads(page.split('id="manifest">')[1].split("</script>")[0])


@pytest.fixture(scope="module")
def demo_report(demo, tmp_path_factory):
    return report(demo, tmp_path_factory.mktemp("report"))


@pytest.fixture(scope="module")
def demo_evidence(demo, tmp_path_factory):
    return report(demo, tmp_path_factory.mktemp("evidence"), "--evidence", "--release", "v1")


@pytest.fixture(scope="module")
def hostile_report(new_warehouse, tmp_path_factory):
    warehouse = new_warehouse()
    handoff = spans.handoff(HOSTILE, "nothing", kind="human")
    spans.load(warehouse, spans.trace("ep", spans.agent(HOSTILE, handoff), release=HOSTILE))
    warehouse.load("facts", "episode_id,item,name\nep,allergy,latex")
    warehouse.load("kpi_catalog", [{"kpi": "baton_loss_rate", "title": HOSTILE}])
    return report(warehouse.build(), tmp_path_factory.mktemp("hostile"), "--evidence")


def test_the_first_screen_shows_the_marts_own_figures(demo, demo_report):
    first = text_of(demo_report.read_text().split("<nav")[0])
    loss = demo.row("select * from kpi_baton_loss where release = 'v2' and setting = 'production'")
    low, rate, high = (percent(loss[f"corrected_rate{end}"]) for end in ("_low", "", "_high"))
    counts = f"uncorrected, {loss['lost']} of {loss['assessed']:,} hand-offs"
    assert f"{rate} ({low} to {high}) {counts}" in first
    assert f"Overall: {demo.value('select light from kpi_overview where position = 1')}" in first
    assert first.startswith("SYNTHETIC DATA")


def test_the_demo_fills_every_section_and_every_link_leads_somewhere(demo_report, demo_evidence):
    page = demo_report.read_text()
    assert re.findall(r'<section id="(\w+)"', page) == [*SECTIONS, "definitions"]
    assert page.count("<svg") >= 9
    for content in (page, demo_evidence.read_text()):
        assert "Nothing to show yet" not in content
        assert not re.search("`|&lt;code", content)
        assert set(re.findall(r'href="#([^"]+)"', content)) <= set(
            re.findall(r'id="([^"]+)"', content)
        )
        assert not re.search(r"\b(None(?! is assumed)|nan|NaN|undefined)\b", text_of(content))


def test_with_nothing_loaded_each_section_says_what_to_load(warehouse, tmp_path):
    page = report(warehouse.build(), tmp_path).read_text()
    for key in SECTIONS:
        assert re.search("Nothing to show yet.*(Load|Run|needs)", text_of(section(page, key))), key
    assert manifest_of(report(warehouse, tmp_path, "--evidence").read_text())["loads"] == []


def test_a_roll_out_with_no_traces_leads_with_its_effects(warehouse, tmp_path):
    (files := tmp_path / "files").mkdir()
    write_tutorial(files)
    for kind in ("encounters", "rollouts", "work"):
        warehouse.ingest(files / f"{kind}.csv")
    first = text_of(report(warehouse.build(), tmp_path).read_text().split("<nav")[0])
    assert first.count("Minutes saved per discharge") == 1
    assert first.index("Did it work") < first.index("Staggered means") < first.index("the baton")


def test_a_light_that_is_not_green_says_why(demo, demo_evidence):
    overview = demo.row("select * from kpi_overview where release = 'v1'")
    assert overview["light"] != "green"
    assert overview["light_reason"][1:] in text_of(demo_evidence.read_text())


def test_an_unknown_release_lists_the_known_ones(demo):
    result = demo.run("report", "--release", "v9")
    assert (result.exit_code, "v2, v1" in result.stderr) == (2, True)


def test_users_text_stays_text(hostile_report):
    page = hostile_report.read_text()
    assert "<svg" in page
    assert "<img" not in page
    assert page.count("<script") == 1
    assert manifest_of(page)["release"] == HOSTILE


@pytest.mark.slow
def test_the_manifest_rebuilds_the_same_figures(demo, demo_evidence, warehouse):
    files = (demo.home.path / "demo").iterdir()
    by_hash = {hashlib.sha256(file.read_bytes()).hexdigest(): file for file in files}
    manifest = manifest_of(demo_evidence.read_text())
    for load in manifest["loads"]:
        warehouse.ingest(by_hash[load["sha256"]])
    warehouse.build("kpi_scorecard", "roi_summary")

    for query in (
        "select value from kpi_scorecard where denominator > 0 order by kpi, release, setting",
        "select npv_p10 as value from roi_summary order by scenario, arm",
    ):
        rebuilt, first = ([row["value"] for row in w.rows(query)] for w in (warehouse, demo))
        assert rebuilt == pytest.approx(first, rel=1e-9)
    assert "model_prices" in {change["setting_name"] for change in manifest["setting_changes"]}
    assert "claims no compliance" in demo_evidence.read_text()


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    chromium = require(shutil.which("chromium"), "Chromium")
    quiet = ["--disable-gpu", "--disable-background-networking", "--disable-component-update"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=quiet)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["demo_report", "demo_evidence", "hostile_report"])
@pytest.mark.parametrize("width", [360, 1280])
def test_in_chromium_it_asks_for_nothing_and_fits(browser, request, name, width):
    address = request.getfixturevalue(name).as_uri()
    page = browser.new_page(viewport={"width": width, "height": 800}, offline=True)
    requests, complaints = [], []
    page.on("request", lambda sent: requests.append(sent.url))
    for event in ("console", "pageerror", "dialog"):
        page.on(event, lambda complaint: complaints.append(complaint))

    page.goto(address)
    page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")

    assert (requests, complaints) == ([address], [])
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    if (name, width) == ("demo_report", 1280):
        worth = page.locator(".worth").bounding_box()
        assert worth["y"] + worth["height"] <= 800


@pytest.mark.slow
def test_in_print_the_folded_tables_are_open(browser, demo_report):
    page = browser.new_page()
    page.goto(demo_report.as_uri())
    is_shown = "document.querySelector('details table').checkVisibility()"
    assert not page.evaluate(is_shown)
    page.emulate_media(media="print")
    assert page.evaluate(is_shown)
