"""A real watch, in a process of its own, with real builds."""

import subprocess
import sys
import time
from datetime import UTC, datetime

import duckdb
import pytest

from tests.support.spans import START, agent, handoff, tool, trace, write
from tests.support.warehouse import run_baton

DAY = 86400


def wait_for(condition, watch):
    deadline = time.monotonic() + 900
    while not condition():
        assert watch.poll() is None and time.monotonic() < deadline
        time.sleep(0.2)


def calls():
    """Three a day for six weeks. In the last week the notes leave out the blood pressure."""
    now = (datetime.now(UTC) - START).total_seconds()
    for number in range(126):
        at = now - (42 - number / 3) * DAY
        note = "BP 182/96." if number < 105 else "Please call."
        read = tool("chart", result="BP 182/96", at=at + 1)
        work = agent("triage", read, handoff("nurse", note, kind="human", at=at + 5), at=at)
        yield trace(f"call-{number}", work, release="v1")


@pytest.mark.slow
def test_a_dropped_file_reaches_the_published_marts_and_its_fault_a_webhook(
    drop, webhook, tmp_path
):
    home, marts = tmp_path / "home", tmp_path / "marts"
    command = ["watch", drop, "--home", home, "--publish", marts]
    program = [sys.executable, "-m", "baton", *command, "--every", "1"]

    with subprocess.Popen(program) as killed:
        try:
            wait_for((home / "watch.json").exists, killed)
            write(drop / "spans.jsonl", *calls())
            wait_for((home / "dbt" / "logs" / "dbt.log").exists, killed)
        finally:
            killed.kill()
    with subprocess.Popen(program) as watch:
        try:
            wait_for(lambda: webhook.texts, watch)
            sql = "select count(*) from raw.spans"
            counted = run_baton("query", "--home", home, "--live", sql, "--format", "csv")
            assert counted.stdout.split()[1] == str(3 * 126)
            wait_for(lambda: b'"summary"' not in (home / "watch.json").read_bytes(), watch)
        finally:
            watch.kill()

    loss = duckdb.sql(f"select lost, assessed from '{marts / 'kpi_baton_loss.parquet'}'")
    assert loss.fetchall() == [(21, 126)]
    again = run_baton(*command, "--once")
    assert (again.exit_code, again.output) == (0, "")
    (text,) = webhook.texts
    assert '"Hand-offs that lost context" rose above its control limit' in text
    assert "from triage to nurse" in text
    assert "182/96" not in text and "call-" not in text
