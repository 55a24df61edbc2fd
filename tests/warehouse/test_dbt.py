"""The tests that run dbt itself."""

import json
import os
import re
import shutil
import subprocess
import sys
from itertools import pairwise

import pytest

from ingest.database import connect
from tests.support import ROOT
from tests.support.warehouse import Warehouse

OVERVIEW = (ROOT / "docs" / "site" / "overview.md").read_text("utf-8")


def bare_dbt(home, *arguments):
    environment = os.environ | {
        "BATON_HOME": str(home),
        "DBT_TARGET_PATH": str(home / "target"),
        "DBT_LOG_PATH": str(home / "logs"),
        "DBT_LOG_LEVEL_FILE": "none",
    }
    command = [sys.executable, "-W", "ignore", "-m", "dbt.cli.main", *arguments]
    done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout[-6000:] + done.stderr
    return done.stdout


@pytest.fixture
def home(tmp_path_factory):
    """An empty home at one path for every test, as dbt then need not parse the project again."""
    folder = tmp_path_factory.getbasetemp() / "bare_dbt"
    parsed = folder / "target" / "partial_parse.msgpack"
    kept = parsed.read_bytes() if parsed.exists() else None
    shutil.rmtree(folder, ignore_errors=True)
    parsed.parent.mkdir(parents=True)
    if kept:
        parsed.write_bytes(kept)
    return folder


def figures(warehouse):
    """What `baton show` prints above the time of the build and the alerts."""
    return warehouse.run("show").stdout.partition("\nBuilt ")[0]


def last_status(warehouse):
    return warehouse.value("select arg_max(status, started_at) from raw.builds")


def test_a_bare_dbt_build_passes_every_unit_test_on_an_empty_home(home):
    output = bare_dbt(home, "build")

    results = json.loads((home / "target" / "run_results.json").read_text())["results"]
    assert sum(result["unique_id"].startswith("unit_test.") for result in results) > 50
    # An exposure has nothing to run.
    ran = [result for result in results if not result["unique_id"].startswith("exposure.")]
    assert {result["status"] for result in ran} == {"success", "pass"}
    assert "deprecat" not in output.lower()
    shown = Warehouse(home, None).run("show")
    assert (shown.exit_code, shown.stderr, "needs traces" in shown.stdout) == (0, "", True)


@pytest.mark.slow
def test_a_failed_build_says_why_and_leaves_the_snapshot(demo, tmp_path):
    warehouse = demo.copy(tmp_path)
    before = figures(warehouse)
    with connect(warehouse.home.database) as connection:
        connection.execute("update raw.overrides set cells = ?", ['{"hourly_cost": "damaged"}'])

    failed = warehouse.run("build", "--", "--select", "stg_role_rates")

    assert (failed.exit_code, failed.stdout) == (1, "")
    assert "stg_role_rates" in failed.stderr
    assert "Traceback" not in failed.stderr
    assert last_status(warehouse) == "failed"
    assert figures(warehouse) == before
    assert "The build failed" in warehouse.run("show").stdout


@pytest.mark.slow
def test_after_the_demo_dbt_works_bare_and_in_part(demo, home):
    warehouse = demo.copy(home)
    headline = figures(warehouse)
    assert "Forecast net value" in headline

    # As the docs site's overview tells it.
    query, entry = re.findall(r"(?:^    .*\n)+", OVERVIEW, re.MULTILINE)
    warehouse.home.own_kpis.mkdir()
    (warehouse.home.own_kpis / "tool_calls.sql").write_text(query)
    warehouse.load("kpi_catalog", entry)
    # The empty home runs the unit tests.
    bare_dbt(home, "build", "--exclude-resource-type", "unit_test")
    assert figures(warehouse) == headline
    statuses = warehouse.rows("select distinct status from kpi_data_quality order by status")
    assert statuses == [{"status": "no_data"}, {"status": "ok"}]
    scored = warehouse.value("select sum(numerator) from kpi_scorecard where kpi = 'tool_calls'")
    assert scored == warehouse.value("select count(*) from core_tool_calls") > 0
    bare_dbt(home, "docs", "generate", "--no-compile")
    assert last_status(warehouse) == "good"

    # Part of a build is as good as the whole only while the data is the same.
    assert warehouse.run("build", "--", "--select", "kpi_build").exit_code == 0
    assert last_status(warehouse) == "good"
    warehouse.load("settings", "name,value\ncurrency,EUR")
    assert "did not finish" in warehouse.run("build", "--", "--select", "+kpi_build").stderr
    assert figures(warehouse) == headline

    refused = warehouse.run("build", "--", "--no-such-flag")
    assert (refused.exit_code, "--no-such-flag" in refused.stderr) == (2, True)


@pytest.mark.slow
def test_the_docs_site_opens_on_the_overview_even_in_an_empty_home(home):
    bare_dbt(home, "docs", "generate")
    assert (home / "target" / "index.html").exists()
    manifest = json.loads((home / "target" / "manifest.json").read_text())
    assert "Baton loss, from raw" in manifest["docs"]["doc.baton.__overview__"]["block_contents"]


def test_the_overview_links_to_real_models_and_its_steps_follow_the_graph(compiled):
    link = r"\(#!/(?:model|seed)/(.*?)\)"
    assert set(re.findall(link, OVERVIEW)) - set(compiled.nodes) == set()
    steps = re.findall(r"^\d\. \[(\w+)\]", OVERVIEW, re.MULTILINE)
    assert len(steps) > 3
    for earlier, later in pairwise(steps):
        assert earlier in [node["name"] for node in compiled.models([later])]


@pytest.mark.slow
def test_source_freshness_tells_each_feed_by_its_own_last_load(home, compiled):
    warehouse = Warehouse.empty(home, compiled)
    warehouse.load("patients", "patient_id\na").load("enrollments", "encounter_id,arm\na,v1")
    with connect(warehouse.home.database) as connection:
        connection.execute(
            "update raw.loads set loaded_at = loaded_at - interval 8 day where load_id = 1"
        )
    bare_dbt(home, "source", "freshness")
    results = json.loads((home / "target" / "sources.json").read_text())["results"]
    statuses = {result["unique_id"].split(".")[-1]: result["status"] for result in results}
    assert (statuses["patients"], statuses["enrollments"], statuses["spans"]) == (
        "warn",
        "pass",
        "warn",
    )


def test_a_newer_format_is_refused(warehouse):
    warehouse.load("settings", "name,value\ncurrency,EUR")
    with connect(warehouse.home.database) as connection:
        connection.execute("update raw.warehouse set format_version = 99")
    result = warehouse.run("build")
    assert (result.exit_code, "newer Baton (format 99" in result.stderr) == (2, True)
