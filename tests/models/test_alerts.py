import shlex
from datetime import UTC, date, datetime, timedelta

import pytest

from baton.bench.demo.pilot import DRIFT_WEEK
from baton.warehouse import stoppages
from ingest.database import connect
from tests.support.planted import Planted

TODAY = datetime.now(UTC).date()


def test_the_demos_incident_is_one_alert_that_ends_when_it_is_over(demo):
    alert = demo.row(
        "from kpi_alerts where kind = 'kpi_limit' and kpi = 'baton_loss_rate' and release = 'v2'"
    )
    assert (alert["began_at"], alert["is_open"]) == (DRIFT_WEEK.replace(tzinfo=None), False)
    # Ten were lost that week, which is a small count.
    assert "%" not in alert["summary"]
    assert demo.value("select count(*) from kpi_alerts where kind like '%limit'") <= 4


def test_targets_and_pickups_agree_with_the_other_marts(demo):
    counts = {
        # People's labels clear v2 of a judge's false alarms, so its first screen is not red.
        "kpi_target": "kpi_scorecard where status = 'red' "
        "and (release, kpi) != ('v2', 'safety_rate')",
        "route_target": "kpi_handoff_edges where misses_target",
        "missed_pickup": "fct_handoffs where pickup = 'missed' and receiver_kind = 'human'",
    }
    for kind, rows in counts.items():
        expected = demo.value(f"select count(*) from {rows} and setting = 'production'")
        assert demo.value("select count(*) from kpi_alerts where kind = ?", kind) == expected > 0
    safety = "select list(release) from {} and kpi = 'safety_rate'"
    assert demo.value(safety.format("kpi_alerts where kind = 'kpi_target'")) == ["v1"]
    assert demo.value(safety.format("kpi_headline where status = 'red'")) == ["v1"]


def test_each_command_lists_the_rows_of_its_alert(demo):
    for alert in demo.rows("from kpi_alerts"):
        program, command, sql = shlex.split(alert["command"])
        rows = demo.rows(sql)
        assert (program, command, len(rows) > 0) == ("baton", "query", True)
        for name in ("release", "sender", "receiver") if alert["sender"] else ("release", "kpi"):
            assert {row[name] for row in rows} == {alert[name]}


def test_show_lists_the_open_alerts_and_the_age_of_the_data(demo):
    shown = " ".join(demo.run("show").stdout.split())
    last = demo.value("select traces_through from kpi_build")
    assert f"traces {last} ({(TODAY - last).days:,} days old)" in shown
    alerts = demo.rows("select summary, bool_or(is_open) as is_open from kpi_alerts group by all")
    listed = [alert["is_open"] for alert in alerts if alert["summary"] in shown]
    assert listed == [True] * 8
    assert f"{sum(alert['is_open'] for alert in alerts) - 8} more are open" in shown


def days(first, last, step=1):
    return [TODAY - timedelta(ago) for ago in range(first, last - 1, -step)]


@pytest.mark.parametrize(
    ("feeds", "silent"),
    [
        (
            # All stop together, and a stray row lies in the future.
            {
                "traces": [*days(40, 15), date(2099, 1, 1)],
                "encounters": days(40, 15),
                "work": days(40, 15),
            },
            ["encounters", "traces", "work"],
        ),
        # Daily traces may miss two days, an extract 14, and a one-off is no feed.
        ({"traces": days(30, 3), "encounters": days(40, 14), "work": days(40, 40)}, ["traces"]),
        # Traces that come every third day may miss six.
        ({"traces": days(30, 6, step=3)}, []),
    ],
)
def test_a_feed_is_silent_by_the_clock(warehouse, feeds, silent):
    planted = Planted()
    for feed, dates in feeds.items():
        for day in dates:
            planted.add("int_feed_days", input=feed, dated_on=day, records=5)
    planted.build(warehouse.load("settings", "name,value\ncurrency,EUR"), "core_feeds")
    with connect(warehouse.home.database) as connection:
        assert [key.split("-")[1] for key, *_ in stoppages.current(connection)] == silent


def test_failures_in_a_row_are_one_alert_until_a_build_is_good(warehouse):
    statuses = ["good", "failed", "running", "failed", "partial", "good", "good", "failed"]
    with connect(warehouse.home.database) as connection:
        connection.execute("delete from raw.builds")
        for day, status in enumerate(statuses, start=1):
            connection.execute(
                "insert into raw.builds (build_id, started_at, status) values (?, ?, ?)",
                [f"b{day}", datetime(2026, 1, day), status],
            )
        alerts = [(row[0], *row[3:5]) for row in stoppages.current(connection)]
    assert alerts == [
        ("failed_build-b2", datetime(2026, 1, 2), datetime(2026, 1, 6)),
        ("failed_build-b8", datetime(2026, 1, 8), None),
    ]
