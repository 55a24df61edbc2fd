"""A chart of dashboard.yml as Superset's settings, and as the query that those settings send."""

import json
from typing import Any

Json = dict[str, Any]

DATE = "period_start"


def chart_config(chart: Json, has_dates: bool) -> Json:
    params, query = _lines(chart) if "lines" in chart else _table(chart)
    params |= {"adhoc_filters": [], "row_limit": 10_000}
    query |= {"filters": [], "row_limit": params["row_limit"]}
    if has_dates:
        # The Dates filter can only narrow a range that the chart already has.
        dates = {"subject": DATE, "operator": "TEMPORAL_RANGE", "comparator": "No filter"}
        params["adhoc_filters"].append({"clause": "WHERE", "expressionType": "SIMPLE", **dates})
        query["filters"].append({"col": DATE, "op": "TEMPORAL_RANGE", "val": "No filter"})
    if where := chart.get("where"):
        params["adhoc_filters"].append(
            {"clause": "WHERE", "expressionType": "SQL", "sqlExpression": where}
        )
        query["extras"] = {"where": where}
    return {
        "slice_name": chart["title"],
        "viz_type": params["viz_type"],
        "params": params,
        # Browsers work this out from `params`. Superset's API and its scheduled reports cannot.
        "query_context": json.dumps({"queries": [query], "form_data": params}),
    }


def _table(chart: Json) -> tuple[Json, Json]:
    params: Json = {
        "viz_type": "table",
        # Only a card's query escapes users' text.
        "allow_render_html": "card" in chart,
        "show_cell_bars": False,
        "color_pn": False,
        "page_length": 0,
    }
    if "card" in chart:
        return params | {"query_mode": "raw", "all_columns": ["card"]}, {"columns": ["card"]}

    columns = list(chart["table"])
    headings = {name: {"customColumnName": title} for name, title in chart["table"].items()}
    if "sums" not in chart:
        order = ["position", True]
        params |= {"query_mode": "raw", "all_columns": columns, "column_config": headings}
        params["order_by_cols"] = [json.dumps(order)]
        return params, {"columns": columns, "orderby": [order]}

    metrics = [_metric(label, sql) for label, (_, sql) in chart["sums"].items()]
    formats = {label: {"d3NumberFormat": shape} for label, (shape, _) in chart["sums"].items()}
    first = _metric("position", "min(position)")
    params |= {
        "query_mode": "aggregate",
        "groupby": columns,
        "metrics": metrics,
        "timeseries_limit_metric": first,
        "order_desc": False,
        "column_config": headings | formats,
    }
    return params, {"columns": columns, "metrics": metrics, "orderby": [[first, True]]}


def _lines(chart: Json) -> tuple[Json, Json]:
    metrics = [_metric(label, sql) for label, sql in chart["lines"].items()]
    split = [chart["split"]] if "split" in chart else []
    params = {
        "viz_type": "echarts_timeseries_line",
        "x_axis": chart["x"],
        "metrics": metrics,
        "groupby": split,
        "truncate_metric": True,
        "show_empty_columns": True,
        "y_axis_format": chart["format"],
        "x_axis_time_format": "%d %b %Y",
        "tooltipTimeFormat": "%d %b %Y",
        "show_legend": True,
        # By name, the rate is drawn last and so lies on top.
        "sort_series_type": "name",
        "sort_series_ascending": True,
        "rich_tooltip": True,
        "showTooltipTotal": False,
        # A lone week has no line.
        "markerEnabled": chart["x"] == DATE,
        "markerSize": 4,
    }
    return params, {"columns": [chart["x"], *split], "metrics": metrics}


def _metric(label: str, sql: str) -> Json:
    return {"expressionType": "SQL", "sqlExpression": sql, "label": label, "hasCustomLabel": True}
