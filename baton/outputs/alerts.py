"""The open alerts and the age of the data, for `baton show`."""

from datetime import UTC, date, datetime

import duckdb

from baton.outputs.formats import wrapped
from baton.outputs.rows import Row, fetch
from ingest.wording import counted

_MOST_LINES = 8


def alert_lines(marts: duckdb.DuckDBPyConnection) -> list[str]:
    alerts = fetch(
        marts,
        """
        select severity, summary, min(began_at) as began_at, count(*) as alerts
        from marts.kpi_alerts where is_open group by all
        order by bool_and(release is null) desc, severity, max(began_at) desc, summary
        """,
    )
    lines = [wrapped(_age(fetch(marts, "from marts.kpi_build")[0]), hang=0)]
    if not alerts:
        return [*lines, "No alert is open."]
    lines.append("Open alerts, which monitor a workflow and are no clinical alarm:")
    for alert in alerts[:_MOST_LINES]:
        start = f"  {alert['severity']:<6}  since {alert['began_at']:%Y-%m-%d}  "
        again = " More than once." if alert["alerts"] > 1 else ""
        lines.append(wrapped(alert["summary"] + again, start, 0))
    more = f"{len(alerts) - _MOST_LINES:,} more are open. " if len(alerts) > _MOST_LINES else ""
    return [*lines, f"{more}`baton show kpi_alerts --format csv` has the command for each."]


def _age(build: Row) -> str:
    reach = [
        f"{feed} {_ago(through)}"
        for feed in ("traces", "encounters", "work")
        if (through := build[f"{feed}_through"])
    ]
    built = f"Built {build['built_at']:%Y-%m-%d %H:%M} UTC."
    return f"{built} The latest data: {', '.join(reach)}." if reach else built


def _ago(day: date) -> str:
    days = (datetime.now(UTC).date() - day).days
    age = f"{counted(days, 'day')} old" if days > 0 else "in the future" if days else "today"
    return f"{day} ({age})"
