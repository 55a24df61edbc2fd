import json
import time

import pytest

from baton.watch import folder, loading
from baton.watch.memory import only_watch
from tests.support.spans import agent, trace

pytestmark = pytest.mark.usefixtures("unbuilt")

LINES = [json.dumps(trace(f"e{number}", agent("a"))) + "\n" for number in range(8)]


def append(path, *texts):
    with path.open("a") as file:
        file.writelines(texts)


def stored(warehouse, drop, status=0):
    """After a round: the spans in raw, with every copy counted."""
    result = warehouse.run("watch", drop, "--once")
    assert result.exit_code == status, result.output
    return warehouse.value("select count(*) from raw.spans")


def test_a_collectors_file_is_followed_through_a_torn_line_and_a_rotation(warehouse, drop):
    active = drop / "spans.jsonl"
    append(active, *LINES[:2])
    assert stored(warehouse, drop) == 2
    append(active, '{"resourceMetrics": []}\n')
    assert stored(warehouse, drop) == 2
    append(active, LINES[2], LINES[3][:50])
    assert stored(warehouse, drop) == 3
    append(active, LINES[3][50:], LINES[4])
    active.rename(drop / "spans-2026-01-05T10-00-00.000.jsonl")
    append(active, LINES[5])
    assert stored(warehouse, drop) == 6
    # A Collector that restarts empties its file.
    active.write_text(LINES[6] + LINES[7].strip())
    assert stored(warehouse, drop) == 8
    assert warehouse.value("select count(distinct trace_id) from raw.spans") == 8
    assert warehouse.rows("from raw.incidents") == warehouse.rows("from raw.rejects") == []


def test_a_line_that_stays_torn_is_reported(warehouse, drop, monkeypatch):
    append(drop / "spans.jsonl", LINES[0], LINES[1][:50])
    assert stored(warehouse, drop) == 1
    monkeypatch.setattr(loading, "TORN_LINE_SECONDS", 0)
    assert stored(warehouse, drop, status=2) == 1
    assert warehouse.value("select kind from raw.incidents") == "refused_file"


def test_once_waits_for_a_file_that_is_still_being_written(warehouse, drop, monkeypatch):
    path = drop / "patients.csv"
    append(path, "patient_id,sex\np0,f")
    rest = ["emale\n", "p1,male\n"]
    # The writer goes on whenever the watch sleeps.
    monkeypatch.setattr(time, "sleep", lambda _: rest and append(path, rest.pop(0)))
    stored(warehouse, drop)
    assert warehouse.value("select list(sex order by line) from raw.patients") == ["female", "male"]


def test_of_files_that_never_settle_only_whole_requests_are_loaded(warehouse, drop, monkeypatch):
    def write_on(_=None):
        append(drop / "spans.jsonl", next(lines))
        append(drop / "patients.csv", "patient_id\n")

    lines = iter(LINES)
    write_on()
    monkeypatch.setattr(folder, "LONGEST_WAIT_SECONDS", 0)
    monkeypatch.setattr(time, "sleep", write_on)
    assert stored(warehouse, drop) == 2
    assert warehouse.value("select count(*) from raw.loads") == 1


def test_a_kill_before_the_watch_remembers_brings_no_old_file_back(warehouse, drop):
    append(drop / "b.csv", "patient_id,sex\np0,male\n")
    stored(warehouse, drop)
    append(drop / "a.csv", "patient_id,sex\np0,female\n")
    stored(warehouse, drop)
    loads = warehouse.rows("from raw.loads")
    (warehouse.home.path / "watch.json").unlink()
    stored(warehouse, drop)
    assert warehouse.rows("from raw.loads") == loads


def test_a_refused_file_is_posted_once_without_its_name_and_stops_no_other(
    warehouse, drop, webhook
):
    append(drop / "Quillfeather.csv", "who,what\np0,female\n")
    append(drop / "good.jsonl", LINES[0])
    append(drop / "copying.jsonl.part", LINES[1])
    assert stored(warehouse, drop, status=2) == 1
    assert stored(warehouse, drop) == 1
    (text,) = webhook.texts
    assert "was refused" in text
    assert "Quillfeather" not in text + (warehouse.home.path / "watch.json").read_text()

    warehouse.ingest(drop / "Quillfeather.csv", "--kind", "patients", "--map", "who=patient_id")
    stored(warehouse, drop)
    assert warehouse.value("select ended_at from raw.incidents") is not None


def test_only_one_watch_works_on_a_home(warehouse, drop):
    with only_watch(warehouse.home):
        result = warehouse.run("watch", drop, "--once")
    assert (result.exit_code, "Another `baton watch`" in result.stderr) == (2, True)
