import json
import re
import time
from datetime import date, datetime, timedelta

import duckdb
import pytest

from baton.errors import BuildFailed
from baton.warehouse import build
from baton.watch.outbox import Alert, Outbox
from baton.watch.rounds import Watch
from baton.watch.webhook import ALERTS_A_MESSAGE, Webhook, message
from ingest.database import connect
from tests.support.locks import held_by_another_process
from tests.support.postgres import new_database, sql, with_login
from tests.support.servers import json_server

DAY = date(2026, 6, 1)


def alert(key, ended_at=None, summary="Something."):
    began = datetime(2026, 5, 1)
    return Alert(key, key.split("-")[0], "high", began, ended_at, summary, "baton loads")


def news(outbox, alerts, days_on=0):
    day = DAY + timedelta(days_on)
    outbox.add(alerts, day, day)
    keys, outbox.waiting = [each.alert_key for each in outbox.waiting], []
    return keys


def test_history_is_skipped_but_not_what_came_and_went_since_the_last_look():
    outbox, old = Outbox(), alert("missed_pickup-a", datetime(2026, 5, 15))
    assert news(outbox, [old, alert("kpi_target-a")]) == ["kpi_target-a"]
    late = [alert("missed_pickup-b", datetime(2026, 5, 16))]
    brief = [alert("missed_pickup-c", datetime(2026, 6, 20))]
    assert news(outbox, [old, alert("kpi_target-a"), *late, *brief], 40) == ["missed_pickup-c"]


def test_an_alert_that_flickers_or_whose_week_moves_is_told_once():
    outbox, first = Outbox(), alert("kpi_limit-a-2026-05-25-up")
    assert news(outbox, [first]) == [first.alert_key]
    assert news(outbox, [], 1) == news(outbox, [first], 2) == []
    moved = alert("kpi_limit-a-2026-05-18-up")
    assert news(outbox, [moved], 3) == []
    assert news(outbox, [moved, alert("kpi_limit-a-2026-07-06-up")], 40) == [
        "kpi_limit-a-2026-07-06-up"
    ]


def test_names_from_traces_stay_plain_text_in_slack_and_in_teams():
    name = "<!channel> @here [x](https://evil.example) *b* `c` {{DATE()}} :fire: &\n\u202ev1.2"
    body = message([alert("a", summary=name)], is_synthetic=False, with_card=True)
    (attachment,) = body["attachments"]
    runs = [run for block in attachment["content"]["body"] for run in block["inlines"]]
    assert (body["type"], body["mrkdwn"]) == ("message", False)
    assert attachment["contentType"] == "application/vnd.microsoft.card.adaptive"
    assert {run["type"] for run in runs} == {"TextRun"}
    for line in (body["text"].split("\n")[0], runs[0]["text"]):
        assert line.endswith("v1.2")
        assert not re.search(r"[<>&@*`\[\]{}/\u202e]|:fire|evil\.example", line)


def test_a_full_message_is_small_enough_for_teams():
    alerts = [alert("a", summary="é" * 9000)] * ALERTS_A_MESSAGE
    assert (
        len(json.dumps(message(alerts, True, with_card=True), ensure_ascii=False).encode()) < 28e3
    )


def test_a_post_that_was_taken_counts_although_the_answer_breaks_off():
    with json_server(lambda _: (200, b"o", {"Content-Length": "2"})) as (url, requests):
        Webhook(url).post([alert("a")], is_synthetic=False)
    assert len(requests) == 1


def test_a_build_that_fails_waits_ever_longer_unless_data_comes(warehouse, drop, monkeypatch):
    def fail(_):
        tried.append(now)
        raise BuildFailed("It broke.")

    tried, said, now = [], [], 0
    monkeypatch.setattr(build, "build", fail)
    monkeypatch.setattr(time, "monotonic", lambda: now)
    warehouse.load("settings", "name,value\ncurrency,EUR")
    watch = Watch(warehouse.home, drop, None, None, said.append, print)
    for now in (0, 59, 60, 179, 180, 181):
        if now == 181:
            warehouse.load("settings", "name,value\ncurrency,GBP")
        watch.round()
    assert (tried, said[0]) == ([0, 60, 180, 181], "It broke.")


@pytest.fixture
def built(demo, tmp_path, quick):
    return demo.copy(tmp_path / "home")


def test_delivery_is_retried_and_never_shows_the_address(built, drop, webhook, monkeypatch):
    webhook.failures += [500, 302]
    results = [built.run("watch", drop, "--once") for _ in range(4)]
    assert [result.exit_code for result in results] == [1, 1, 0, 0]
    assert "s3cret" not in "".join(result.output for result in results)
    assert "s3cret" not in (built.home.path / "watch.json").read_text()
    assert results[3].output == ""
    with monkeypatch.context() as patch:
        patch.delattr(duckdb, "connect")
        assert built.run("watch", drop, "--once").exit_code == 0, "an idle round opens no database"

    posted = "\n".join(webhook.texts)
    for row in built.rows("from kpi_alerts where kind != 'missed_pickup'"):
        assert posted.count(row["alert_key"]) == row["is_open"]
    assert "SYNTHETIC" in posted


def test_a_tool_that_holds_the_snapshot_delays_only_the_alerts_in_it(built, drop, webhook):
    assert built.run("show").exit_code == 0
    (drop / "notes.csv").write_text("who,what\na,b\n")
    with held_by_another_process(built.home.snapshot, "write"):
        result = built.run("watch", drop, "--once")
    assert (result.exit_code, "Connect to it read-only" in result.stderr) == (1, True)
    (text,) = webhook.texts
    assert "was refused" in text and "misses its target" not in text

    assert built.run("watch", drop, "--once").exit_code == 0
    posted = "".join(webhook.texts)
    assert posted.count("was refused") == 1 and "misses its target" in posted


@pytest.mark.slow
def test_postgresql_is_kept_current_and_its_password_is_nowhere(built, drop, webhook):
    url = new_database()
    failed = built.run("watch", drop, "--once", "--publish", with_login(url, "admin:s3cret"))
    assert (failed.exit_code, "could not be published" in "".join(webhook.texts)) == (1, True)
    kept = [*built.rows("from raw.incidents"), (built.home.path / "watch.json").read_text()]
    assert "s3cret" not in str([failed.output, webhook.texts, kept])

    assert built.run("watch", drop, "--once", "--publish", url).exit_code == 0
    handoffs = built.value("select count(*) from fct_handoffs")
    assert sql(url, "select count(*) from baton.fct_handoffs") == [(handoffs,)]
    alerts = "select is_open from baton.kpi_alerts where kind = 'failed_publish'"
    assert sql(url, alerts) == [(False,)]


def test_a_bad_address_is_refused_without_being_repeated(warehouse, drop):
    result = warehouse.run("watch", drop, "--once", "--webhook", "hooks.example/s3cret")
    assert (result.exit_code, "s3cret" in result.output) == (2, False)


@pytest.mark.slow
def test_stoppages_reach_people_and_dashboards_with_no_build(built, drop, webhook, tmp_path):
    def open_kinds():
        path = tmp_path / "marts" / "kpi_alerts.parquet"
        kinds = f"select kind from '{path}' where is_open and release is null order by kind"
        return [kind for (kind,) in duckdb.sql(kinds).fetchall()]

    watch = ["watch", drop, "--once", "--publish", tmp_path / "marts"]
    (tmp_path / "marts").write_text("in the way")
    assert built.run(*watch).exit_code == 1
    assert "could not be published" in "".join(webhook.texts)
    (tmp_path / "marts").unlink()
    assert (built.run(*watch).exit_code, open_kinds()) == (0, [])

    webhook.texts.clear()
    built.home.own_kpis.mkdir()
    (built.home.own_kpis / "broken.sql").write_text("selec")
    built.load("settings", "name,value\ncurrency,EUR")
    with connect(built.home.database) as connection:
        connection.execute(
            "update intermediate.core_feeds set silent_from = now() where input = 'work'"
        )
    assert [built.run(*watch).exit_code for _ in range(2)] == [1, 1]
    assert open_kinds() == ["failed_build", "silent_feed"]
    (text,) = webhook.texts
    for said in (text, built.run("show").stdout):
        assert "The build failed" in said
        assert "The feed of work is silent" in said
