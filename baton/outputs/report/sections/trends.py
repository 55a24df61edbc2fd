"""The control charts and their alerts."""

from baton.outputs.report import charts
from baton.outputs.report.blocks import Section, Table, badge
from baton.outputs.report.view import View, basis
from baton.outputs.rows import Row

_MOST_TRENDS = 4


def section(view: View) -> Section:
    weeks = view.own("kpi_trends", "week_start, kpi")
    alerts = [row for row in weeks if row["alert"]]
    kpis = ["baton_loss_rate", "missed_escalation_rate", *(row["kpi"] for row in alerts)]
    drawn = [kpi for kpi in dict.fromkeys(kpis) if sum(row["kpi"] == kpi for row in weeks) > 1]
    limited = {row["kpi"] for row in weeks if row["upper_limit"] is not None}
    return Section(
        "trends",
        "Week by week",
        "The shaded band is what a stable release would stay within, judged by its earlier "
        "weeks. A triangle marks an alert, which a few weeks in a row can also raise together.",
        needs="Load at least two weeks of traces.",
        warnings=view.caveats() if "baton_loss_rate" in drawn else [],
        charts=[
            charts.band(
                view.term(kpi).text,
                [_point(row) for row in weeks if row["kpi"] == kpi],
                ".0%" if view.catalog[kpi]["unit"] == "share" else "~r",
                "" if kpi in limited else "Too few cases a week, or too few weeks, for limits.",
            )
            for kpi in drawn[:_MOST_TRENDS]
        ],
        tables=[
            Table(
                "Alerts",
                ["Week of", "Measure", "That week", "Count", "Usually", "Drift", "Since"],
                [
                    [
                        f"{row['week_start']:%Y-%m-%d}",
                        view.term(row["kpi"]),
                        view.score(row),
                        basis(row),
                        view.writer(row["unit"])(row["centre"]),
                        badge(row["alert"]),
                        f"{row['alert_since']:%Y-%m-%d}",
                    ]
                    for row in reversed(alerts)
                ],
                is_folded=len(alerts) > 6,
            )
        ],
    )


def _point(week: Row) -> Row:
    is_range = week["leads_with_range"]
    return {
        "date": week["week_start"],
        "value": None if is_range else week["value"],
        "least": week["ci_low"] if is_range else None,
        "most": week["ci_high"] if is_range else None,
        "low": week["lower_limit"],
        "high": week["upper_limit"],
        "alert": bool(week["alert"]),
    }
