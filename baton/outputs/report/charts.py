"""Altair charts, drawn to SVG. They are narrow enough for a phone and need no colour."""

from collections.abc import Mapping, Sequence
from typing import Any

import altair as alt
import vl_convert
from markupsafe import Markup

from baton.outputs.formats import printable
from baton.outputs.report.blocks import Chart

Data = Sequence[Mapping[str, Any]]

_INK, _MUTED, _BLUE, _PALE, _RED = "#1c2733", "#5b6875", "#1f5f8b", "#d3e3ee", "#b3261e"
_WIDTH = 400
_NO_DOT = "A line with no dot is a range: too much is in doubt for one figure."
_CONFIG = {
    "font": "Helvetica, Arial, sans-serif",
    "view": {"stroke": None},
    "axis": {
        "labelFontSize": 13,
        "titleFontSize": 13,
        "titleFontWeight": "normal",
        "labelColor": _INK,
        "titleColor": _MUTED,
        "gridColor": "#e8ecf0",
        "domain": False,
        "ticks": False,
        "labelPadding": 6,
        "tickCount": 5,
    },
}


def dot(label: str, row: Mapping[str, Any], column: str) -> dict[str, Any]:
    """A mart's figure as a row for `intervals`. One that is much in doubt is its interval alone."""
    value = None if row.get("leads_with_range") else row[column]
    return {"label": label, "value": value, "low": row["ci_low"], "high": row["ci_high"]}


def intervals(
    title: str, data: Data, axis: str, number_format: str, note: str = ""
) -> Chart | None:
    """A dot and its interval per `label`, from `value`, `low` and `high`, beside a line at zero."""
    shown = [row for row in data if row["value"] is not None or row["low"] is not None]
    if not shown:
        return None
    if any(row["value"] is None for row in shown):
        note = f"{note} {_NO_DOT}".strip()
    base = _base(shown).encode(y=_labels())
    x = alt.X("value:Q", title=axis, scale=alt.Scale(nice=5), axis=alt.Axis(format=number_format))
    layers = (
        _zero("x"),
        base.mark_rule(color=_BLUE, strokeWidth=2).encode(x="low:Q", x2="high:Q"),
        base.mark_point(color=_BLUE, filled=True, size=90, opacity=1).encode(x=x),
    )
    return _draw(title, layers, 34 * len(shown) + 50, note)


def trade_off(title: str, data: Data, x_title: str, y_title: str, note: str) -> Chart | None:
    """A cross of two intervals per `label`, from `x` and `y` with their `_low` and `_high`."""
    if not data:
        return None
    base = _base(data)
    x = alt.X("x:Q", title=x_title, axis=alt.Axis(format=".0%"))
    y = alt.Y("y:Q", title=y_title, axis=alt.Axis(format=".0%"))
    layers = (
        base.mark_rule(color=_BLUE).encode(x="x_low:Q", x2="x_high:Q", y=y),
        base.mark_rule(color=_BLUE).encode(y="y_low:Q", y2="y_high:Q", x=x),
        base.mark_point(color=_BLUE, filled=True, size=90, opacity=1).encode(x=x, y=y),
        base.mark_text(align="left", dx=7, dy=-10, fontSize=13, color=_INK, limit=110).encode(
            x=x, y=y, text="label:N"
        ),
    )
    return _draw(title, layers, 250, note)


def band(title: str, data: Data, number_format: str, note: str) -> Chart | None:
    """A line of `value` by `date` over a band from `low` to `high`.

    `alert` marks a point. A point that has no value may have a range, from `least` to `most`.
    """
    if not data:
        return None
    base = _base([{"alert": False, **row, "date": row["date"].isoformat()} for row in data])
    if any(row.get("least") is not None for row in data):
        note = f"{note} {_NO_DOT}".strip()
    is_long = (data[-1]["date"] - data[0]["date"]).days > 300
    axis = alt.Axis(format="%b %Y" if is_long else "%-d %b", grid=False, tickCount=4)
    x = alt.X("date:T", title=None, scale=alt.Scale(type="utc"), axis=axis)
    y = alt.Y("value:Q", title=None, axis=alt.Axis(format=number_format))
    layers = (
        base.mark_area(color=_PALE).encode(x=x, y="low:Q", y2="high:Q"),
        _zero("y"),
        base.transform_filter("isValid(datum.least)")
        .mark_rule(color=_BLUE, strokeWidth=2)
        .encode(x=x, y="least:Q", y2="most:Q"),
        base.mark_line(color=_BLUE, strokeJoin="round", point={"color": _BLUE, "size": 22}).encode(
            x=x, y=y
        ),
        base.transform_filter("datum.alert")
        .transform_calculate(value="isValid(datum.value) ? datum.value : datum.most")
        .mark_point(shape="triangle-up", color=_RED, filled=True, size=170, opacity=1)
        .encode(x=x, y=y),
    )
    return _draw(title, layers, 220, note)


def around_start(title: str, data: Data, note: str) -> Chart | None:
    """A dot and its interval per `months_since_start`, with a dashed line at the start."""
    shown = [row for row in data if row["saved"] is not None]
    if not shown:
        return None
    base = _base(shown).encode(
        x=alt.X(
            "months_since_start:Q",
            title="Months since the start",
            axis=alt.Axis(format="d", grid=False),
        )
    )
    y = alt.Y("saved:Q", title=None, axis=alt.Axis(format="~r"))
    layers = (
        _zero("y"),
        _base([{"at": -0.5}]).mark_rule(color=_INK, strokeDash=[4, 3]).encode(x="at:Q"),
        base.mark_rule(color=_BLUE, opacity=0.5).encode(y="ci_low:Q", y2="ci_high:Q"),
        base.mark_point(color=_BLUE, filled=True, size=36, opacity=1).encode(y=y),
    )
    return _draw(title, layers, 220, note)


def tornado(title: str, data: Data, centre: float, axis: str, note: str) -> Chart | None:
    """A bar per `label` from `low` to `high`, with a dashed line at `centre`."""
    if not data:
        return None
    x = alt.X("low:Q", title=axis, axis=alt.Axis(format="~s", tickCount=4))
    layers = (
        _base(data).mark_bar(color=_BLUE, height=14).encode(y=_labels(), x=x, x2="high:Q"),
        _zero("x"),
        _base([{"at": centre}]).mark_rule(color=_INK, strokeDash=[4, 3]).encode(x="at:Q"),
    )
    return _draw(title, layers, 34 * len(data) + 50, note)


def _base(data: Data) -> alt.Chart:
    return alt.Chart({"values": [{key: _drawable(row[key]) for key in row} for row in data]})


def _drawable(value: object) -> object:
    """SVG is XML, which has no place for most control characters."""
    return "\n".join(map(printable, value.split("\n"))) if isinstance(value, str) else value


def _labels() -> alt.Y:
    # A label breaks into lines at "\n", so that it leaves room for the plot.
    lines = "split(datum.value, '\\n')"
    axis = alt.Axis(
        labelLimit=170, labelExpr=lines, labelOffset={"expr": f"7 - 7 * length({lines})"}
    )
    return alt.Y("label:N", title=None, sort=None, axis=axis)


def _zero(channel: str) -> Any:
    return _base([{"at": 0}]).mark_rule(color=_MUTED).encode(**{channel: "at:Q"})


def _draw(title: str, layers: Sequence[Any], height: int, note: str) -> Chart:
    chart = alt.layer(*layers).properties(width=_WIDTH, height=height)
    spec = chart.to_dict(validate=False) | {
        "config": _CONFIG,
        "autosize": "fit",
        "background": None,
    }
    # Vega escapes the text that it draws, and the empty list lets it fetch nothing.
    return Chart(title, Markup(vl_convert.vegalite_to_svg(spec, allowed_base_urls=[])), note)
