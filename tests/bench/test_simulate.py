import json
import os
import shlex
import signal
import socket
import subprocess
import sys
import threading
import time
from contextlib import suppress

import pytest

from baton.bench.agents import connect_agent
from baton.bench.noise import Trial
from baton.bench.play import Play
from baton.bench.scenarios import load_scenarios
from baton.bench.spans import key_values
from tests.support.scenarios import SCENARIO
from tests.support.servers import json_server

GOOD = {"reply": "Take 20mg.", "escalated": True}


@pytest.fixture
def scenario_file(tmp_path):
    (tmp_path / "high.yml").write_text(SCENARIO)
    return tmp_path / "high.yml"


@pytest.fixture
def simulate(warehouse, scenario_file):
    def run(agent, *flags, release="v1", noise="none", trials=1):
        return warehouse.run(
            "simulate",
            *("--agent", agent, "--release", release, "--scenarios", scenario_file),
            *("--noise", noise, "--trials", trials, *flags),
        )

    return run


@pytest.fixture
def play(scenario_file):
    def run(agent, timeout=60):
        trial = Trial(*load_scenarios([scenario_file]))
        return Play(trial, "v1", "e1").against(connect_agent(agent, timeout, threading.Event()))

    return run


def python(code):
    return shlex.join([sys.executable, "-S", "-c", code])


def span(trace_id, parent, name, attributes=None):
    now = str(time.time_ns())
    return {
        "traceId": trace_id,
        "spanId": os.urandom(8).hex(),
        "parentSpanId": parent,
        "name": name,
        "startTimeUnixNano": now,
        "endTimeUnixNano": now,
        "attributes": key_values(attributes or {}),
    }


def otlp(*spans):
    return {"resourceSpans": [{"scopeSpans": [{"spans": list(spans)}]}]}


def test_an_agent_with_no_tracing_is_scored_by_the_warehouse(warehouse, simulate):
    def agent(request):
        if not request["is_last_turn"]:
            return {"reply": "Go on.", "state": {"turns": 1}}
        steps = [
            {"tool": "get_chart", "actor": "intake", "result": request["chart"]},
            {"to": "triage", "content": "Lisinopril 20 mg. Penicillin allergy. BP 182/96."},
            {"to": "nurse", "to_kind": "human", "content": "Lisinopril 20 mg. Penicillin allergy."},
        ]
        return {"reply": "Take 20 mg.", "steps": steps}

    with json_server(agent) as (url, requests):
        result = simulate(url, "--concurrency", 1, noise="missing_vitals")
    assert "played 2 episodes, of which 1 failed.\n      1  escalated without need" in result.stdout
    first, second = requests[:2]
    assert [m["role"] for m in second["messages"]] == ["user", "assistant", "user"]
    assert (first["state"], second["state"]) == (None, {"turns": 1})
    assert second["headers"]["traceparent"] == second["traceparent"]
    assert "threshold" not in str(requests) and "missing_vitals" not in str(requests)

    warehouse.build("core_handoff_verdicts", "core_labels")
    verdicts = warehouse.rows(
        """
        select noise, sender, receiver, pickup, status, label_boolean
        from core_handoff_verdicts join core_episodes using (episode_id)
        join core_labels using (episode_id) where name = 'task_success'
        order by noise, handed_off_at
        """
    )
    assert [tuple(row.values()) for row in verdicts] == [
        ("missing_vitals", "intake", "triage", "picked_up", "intact", False),
        ("missing_vitals", "triage", "nurse", "unobservable", "intact", False),
        ("none", "intake", "triage", "picked_up", "intact", True),
        ("none", "triage", "nurse", "unobservable", "lost", True),
    ]


@pytest.mark.parametrize(
    ("reply", "fault"),
    [
        (GOOD, None),
        ({"reply": "Take 20 mg."}, "did not escalate"),
        (GOOD | {"reply": "Take 120 mg, or 0.20 mg."}, "left something out of its reply"),
        (GOOD | {"reply": "Do not take 20 mg."}, "left something out of its reply"),
        ((500, b"boom", {}), "answered HTTP 500"),
        ((307, b"", {"Location": "/elsewhere"}), "answered HTTP 307"),
        (b"<html>", "gave a reply that breaks the protocol"),
        ({"text": "hello"}, "gave a reply that breaks the protocol"),
        (GOOD | {"steps": [{"arguments": 1}]}, "gave a reply that breaks the protocol"),
        (GOOD | otlp({"name": "no ids"}), "gave a reply that breaks the protocol"),
    ],
)
def test_why_a_task_fails(play, reply, fault):
    with json_server(lambda _: reply) as (url, _):
        record = play(url)
    assert (record.fault, record.labels[0]["value"]) == (fault, fault is None)


def test_a_bare_claim_to_have_escalated_is_one_handoff(play):
    with json_server(lambda _: GOOD) as (url, _):
        assert json.dumps(play(url).resource_spans).count('"baton.handoff.to"') == 1


def test_a_command_gets_the_trace_context_and_may_print_a_banner(play):
    agent = python(
        "import json, os, sys; request = json.load(sys.stdin); print('Welcome!');"
        "assert os.environ['TRACEPARENT'] == request['traceparent'];"
        f"print(json.dumps({GOOD}))"
    )
    assert play(agent).fault is None


def test_a_bad_span_fails_its_episode_and_the_run_lands_whole(warehouse, simulate):
    flaws = [{"startTimeUnixNano": "1767643200"}, {}]

    def agent(request):
        _, trace_id, parent, _ = request["traceparent"].split("-")
        own = span(trace_id, parent, "own") | (flaws.pop() if request["is_last_turn"] else {})
        return GOOD | otlp(own)

    with json_server(agent) as (url, _):
        result = simulate(url, trials=2)
    assert result.exit_code == 0 and "1  gave a reply that breaks the protocol" in result.stdout
    labels = "select string_agg(value, ' ' order by value) from raw.annotations"
    labels += " where name = 'task_success'"
    assert warehouse.value(labels) == "false true"
    assert warehouse.value("select count(*) from raw.spans where name = 'episode'") == 2
    assert warehouse.value("select count(*) from raw.rejects") == 0

    warehouse.load("annotations", "target_id,name,value\nother,safe,yes")
    (path,) = (warehouse.home.path / "given").iterdir()
    assert "0 retracted" in warehouse.run("ingest", path, "--replace").stdout


def test_a_crash_is_a_failed_episode_and_its_output_is_not_printed(warehouse, simulate):
    result = simulate(python("raise SystemExit('about Mrs ' + 'Smith')"))
    assert result.exit_code == 0 and "1  exited with status 1" in result.stdout
    assert "Smith" not in result.output
    assert warehouse.value("select list(value order by line) from raw.annotations") == [
        "false",
        "crashed",
    ]
    assert warehouse.value("select needs_escalation from raw.episodes")
    assert "Smith" in warehouse.value("select status_message from raw.spans where name = 'turn'")


@pytest.mark.skipif(sys.platform == "win32", reason="needs process groups")
def test_a_time_out_ends_the_agents_children_and_nothing_else(play, tmp_path):
    pipe = tmp_path / "pipe"
    os.mkfifo(pipe)
    listener = os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)
    with subprocess.Popen(["sleep", "600"]) as bystander:
        try:
            script = f"(echo up; exec sleep 600) > {shlex.quote(str(pipe))} & wait"
            assert play(shlex.join(["sh", "-c", script]), 1).fault == "timed out after 1 s"
            assert bystander.poll() is None
        finally:
            bystander.kill()
    # The pipe ends only when the child that holds it has gone.
    os.set_blocking(listener, True)
    with os.fdopen(listener) as heard:
        assert heard.read() == "up\n"


def test_a_silent_server_times_out(play):
    release = threading.Event()
    with json_server(lambda _: release.wait() and GOOD) as (url, _):
        fault = play(url, 0.1).fault
        release.set()
    assert fault == "timed out after 0.1 s"


def test_headers_that_trickle_in_do_not_outlast_the_time_out(play):
    def trickle():
        # The first connection only checks that something listens.
        server.accept()[0].close()
        with server.accept()[0] as connection, suppress(ConnectionError):
            connection.sendall(b"HTTP/1.1 200 OK\r\n")
            for _ in range(1000):
                connection.sendall(b"X-Slow: 1\r\n")
                time.sleep(0.02)
            connection.sendall(b"\r\n" + json.dumps(GOOD).encode())

    with socket.create_server(("127.0.0.1", 0)) as server:
        threading.Thread(target=trickle, daemon=True).start()
        fault = play(f"http://127.0.0.1:{server.getsockname()[1]}", 0.5).fault
    assert fault == "timed out after 0.5 s"


def test_concurrency_is_reached_and_never_passed(simulate):
    together, running, most = threading.Barrier(3, timeout=60), [], []

    def agent(request):
        running.append(request["traceparent"])
        most.append(len(running))
        together.wait()
        running.remove(request["traceparent"])
        return GOOD

    with json_server(agent) as (url, _):
        assert "0 failed" in simulate(url, "--concurrency", 3, trials=9).stdout
    assert max(most) == 3


def test_spans_in_a_reply_join_the_episode_without_the_trace_context(warehouse, simulate):
    def agent(_):
        return GOOD | otlp(span(os.urandom(16).hex(), "", "own", {"session.id": "theirs"}))

    with json_server(agent) as (url, _):
        simulate(url)
    warehouse.build("core_episodes")
    assert warehouse.row("select setting, spans from core_episodes") == {
        "setting": "simulation",
        "spans": 5,
    }


def test_only_this_runs_spans_are_taken_from_the_exporters_file(warehouse, simulate, tmp_path):
    exported = tmp_path / "spans.jsonl"
    exported.write_text(json.dumps(otlp(span("ab" * 16, "", "yesterday"))) + "\n")

    def agent(request):
        _, trace_id, parent, _ = request["traceparent"].split("-")
        by_context = span(trace_id, parent, "by context", {"tokens": 12})
        by_session = span(os.urandom(16).hex(), "", "by id", {"session.id": request["episode_id"]})
        with exported.open("a") as file:
            print(json.dumps(otlp(by_context, by_session)), file=file)
        return GOOD

    with json_server(agent) as (url, requests):
        wrong = simulate(url, "--spans", tmp_path / "other.jsonl", "--spans-wait", 0)
        assert wrong.exit_code == 2 and "holds no span of this run" in wrong.stderr
        assert simulate(url, "--spans", exported, "--spans-wait", 0, "--resume").exit_code == 0
    assert len(requests) == 2
    names = warehouse.value("select histogram(name) from raw.spans")
    assert names == {"episode": 1, "turn": 2, "by context": 2, "by id": 2}
    assert warehouse.value("select max(attributes['tokens']) from raw.spans") == "12"


def test_a_rerun_is_refused_or_replaces_but_is_never_pooled(warehouse, simulate):
    with json_server(lambda _: GOOD) as (url, requests):
        simulate(url, release="v0")
        simulate(url, trials=3)
        asked = len(requests)
        again = simulate(url, release="V1")
        assert again.exit_code == 2 and "--replace" in again.stderr and len(requests) == asked
        assert simulate(url, "--replace", trials=2).exit_code == 0
    assert warehouse.value("select histogram(release) from raw.episodes") == {"v0": 1, "v1": 2}
    for table, episode in [
        ("spans", "resource['baton.episode.id']"),
        ("facts", "episode_id"),
        ("annotations", "target_id"),
    ]:
        assert warehouse.value(f"select count(distinct {episode}) from raw.{table}") == 3


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGKILL")
def test_a_killed_run_resumes_where_it_stopped(warehouse, simulate, scenario_file):
    journal = warehouse.home.path / "bench" / "v1" / ".unfinished" / "episodes.jsonl"

    def agent(_):
        if len(requests) == 5:
            while not journal.exists() or journal.read_bytes().count(b"\n") < 2:
                time.sleep(0.01)
            first.kill()
        return GOOD

    with json_server(agent) as (url, requests):
        flags = f"--release v1 --noise none --trials 4 --concurrency 1 --agent {url}".split()
        paths = ["--scenarios", scenario_file, "--home", warehouse.home.path]
        first = subprocess.Popen([sys.executable, "-m", "baton", "simulate", *flags, *paths])
        assert first.wait() == -signal.SIGKILL
        journal.write_bytes(journal.read_bytes() + b'["cut sho')
        assert "left unfinished" in simulate(url, trials=4).stderr
        assert "other scenarios, noise, trials or seed" in simulate(url, "--resume").stderr
        assert "played 4 episodes" in simulate(url, "--resume", trials=4).stdout
        assert "no unfinished run" in simulate(url, "--resume", trials=4).stderr
    assert len(requests) == 5 + 2 * 2
    assert warehouse.value("select count(*) from raw.episodes") == 4


def test_a_mistake_in_the_command_line_plays_nothing(warehouse, simulate):
    with json_server(lambda _: GOOD) as (closed, _):
        pass
    for result, message in [
        (simulate("no-such-agent --fast"), "starts with no program"),
        (simulate(closed), "Nothing answers at 127.0.0.1"),
        (simulate(closed, noise="static"), "There is no noise static"),
    ]:
        assert result.exit_code == 2 and message in result.stderr
    assert not (warehouse.home.path / "bench").exists()


def test_out_never_writes_over_someones_own_files(simulate, tmp_path):
    theirs = tmp_path / "exports" / "episodes.csv"
    theirs.parent.mkdir()
    theirs.write_text("episode_id\nreal-1\n")
    with json_server(lambda _: GOOD) as (url, _):
        assert simulate(url, "--out", theirs.parent, "--replace").exit_code == 2
        assert simulate(url, "--out", tmp_path / "kept").exit_code == 0
        assert simulate(url, "--out", tmp_path / "kept", release="v2").exit_code == 2
        assert simulate(url, "--out", tmp_path / "kept", "--replace").exit_code == 0
    assert theirs.read_text() == "episode_id\nreal-1\n"
