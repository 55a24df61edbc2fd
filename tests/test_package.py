"""Baton as a package in a hospital's own dbt project, by the steps in docs/bi.md."""

import os
import re
import shutil
import subprocess
import sys
import textwrap

import pytest
import yaml

from tests.support import ROOT
from tests.support.spans import agent, llm, load, trace
from tests.support.warehouse import Warehouse

HOST = {
    "dbt_project.yml": """
        name: hospital
        profile: hospital
        flags: {send_anonymous_usage_stats: false}
        vars: {baton_kpi_models: [calls_per_episode]}
    """,
    "packages.yml": "packages: [{local: ../baton}]",
    "profiles.yml": """
        hospital:
          target: prod
          outputs:
            prod:
              type: duckdb
              path: ../home/baton.duckdb
              schema: hospital
              threads: 2
              settings: {TimeZone: UTC}
    """,
    "models/calls_per_episode.sql": """
        select episode_id, 'calls_per_episode' as kpi, llm_calls as numerator, 1 as denominator
        from {{ ref('baton', 'int_episodes') }}
    """,
    # These bear names that Baton uses too.
    "models/stg_encounters.sql": "{{ config(schema='ehr') }} select {{ divide(1, 2) }} as own",
    "macros/own.sql": """
        {% macro divide(top, bottom) %} 'theirs' {% endmacro %}
        {% macro generate_schema_name(custom, node) %}own_{{ custom or 'models' }}{% endmacro %}
    """,
}


def dbt(host, *arguments):
    environment = {name: v for name, v in os.environ.items() if not name.startswith("DBT_")}
    command = [sys.executable, "-W", "ignore", "-m", "dbt.cli.main", *arguments]
    done = subprocess.run(command, cwd=host, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout[-4000:] + done.stderr


def release(folder):
    """Put a fresh copy of the dbt project there, as an upgrade does."""
    shutil.rmtree(folder, ignore_errors=True)
    for part in ("models", "macros", "seeds", "analyses", "tests/sql", "docs/site"):
        shutil.copytree(ROOT / part, folder / part)
    shutil.copy(ROOT / "dbt_project.yml", folder)


@pytest.mark.slow
def test_a_hosts_own_kpi_joins_the_scorecard_and_survives_an_upgrade(tmp_path):
    host, warehouse = tmp_path / "hospital", Warehouse(tmp_path / "home", None)
    for name, text in HOST.items():
        (host / name).parent.mkdir(parents=True, exist_ok=True)
        (host / name).write_text(textwrap.dedent(text))
    warehouse.home.create()
    load(warehouse, trace("a", agent("intake", llm(1, 1)), release="v1"))
    load(warehouse, trace("b", agent("intake", llm(1, 1), llm(1, 1)), release="v1"))
    warehouse.load(
        "kpi_catalog", "kpi,title,unit,good_direction\ncalls_per_episode,Calls,calls,down"
    )
    score = "select value from kpi_scorecard where kpi = 'calls_per_episode'"

    release(tmp_path / "baton")
    dbt(host, "deps")
    dbt(host, "build", "--exclude-resource-type", "unit_test")

    assert warehouse.value(score) == 1.5
    assert warehouse.value("select own from own_ehr.stg_encounters") == "theirs"
    assert "doc.baton.__overview__" not in (host / "target" / "manifest.json").read_text()
    assert "calls_per_episode" in warehouse.run("show", "kpi_scorecard", "--format", "csv").stdout
    for command in (["report"], ["publish", tmp_path / "marts"]):
        assert warehouse.run(*command).exit_code == 0

    release(tmp_path / "baton")
    version = tmp_path / "baton" / "macros" / "warehouse" / "version.sql"
    version.write_text(re.sub(r"\d+\.\d+\.\d+", "99.0.0", version.read_text()))
    dbt(host, "deps")
    dbt(host, "run", "--select", "calls_per_episode+", "kpi_build")

    assert warehouse.value("select baton_version from kpi_build") == "99.0.0"
    assert warehouse.value(score) == 1.5


@pytest.mark.parametrize(
    ("exposure", "sources"),
    [
        ("baton_report", ["report/**/*.py", "headline.py", "roi/case.py"]),
        ("baton_dashboard", ["superset/**/*.sql"]),
        ("baton_workbook", ["roi/workbook/*.py", "roi/case.py"]),
    ],
)
def test_an_exposure_lists_the_marts_that_its_code_reads(exposure, sources):
    files = [file for source in sources for file in (ROOT / "baton" / "outputs").glob(source)]
    words = set(re.findall(r"\w+", " ".join(file.read_text() for file in files)))
    marts = {path.stem for path in (ROOT / "models" / "marts").rglob("*.sql")}
    declared = yaml.safe_load((ROOT / "models" / "exposures.yml").read_text())["exposures"]
    (listed,) = [entry["depends_on"] for entry in declared if entry["name"] == exposure]
    assert set(listed) == {f"ref('{mart}')" for mart in marts & words}
