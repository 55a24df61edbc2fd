"""What a bare `baton show` prints."""

from collections import Counter

import duckdb

from baton.outputs.findings import findings
from baton.outputs.formats import SYNTHETIC, interval, number, printable, wrapped
from baton.outputs.headline import (
    Headline,
    Line,
    read_headline,
    second_looks,
    simulated,
    subjects,
    warnings,
)
from baton.outputs.rows import Row, fetch

_MOST_RELEASES = 3
_LABEL_WIDTH = 31
# The report has room for the rest, which a terminal shows only when it is red.
_IN_PRODUCTION = (
    "baton_loss_rate",
    "minutes_saved",
    "readmissions_avoided",
    "forecast",
    "forecast_without_unproven",
)


def headline_screen(marts: duckdb.DuckDBPyConnection) -> str:
    every = subjects(marts)
    headlines = [read_headline(marts, subject) for subject in _chosen(marts, every)]
    warned = [warnings(_shown(headline)) for headline in headlines]
    methods = [_methods(marts, headline.subject["arm"]) for headline in headlines]
    # What holds for every release is said once, at the end.
    common, alike = _shared(warned), _shared(methods)

    lines = [SYNTHETIC, ""] if fetch(marts, "select 1 from kpi_build where is_synthetic") else []
    for headline, own_warnings, own_methods in zip(headlines, warned, methods, strict=True):
        lines += [printable(headline.title), *_table(_shown(headline))]
        lines += [wrapped(f"Above target: {route}.", "  ") for route in headline.broken_routes]
        lines += [wrapped(method, "  ", 0) for method in own_methods if method not in alike]
        lines += [wrapped(said, "  ") for said in (*headline.caveats, headline.label_gain) if said]
        lines += [wrapped(f"Warning: {w}.", "  ") for w in own_warnings if w not in common]
        lines.append("")
        if runs := headline.section("baseline"):
            lines += [printable(simulated(headline.subject["release"], True)), *_table(runs)]
            lines += [*(wrapped(f"Warning: {w}.", "  ") for w in warnings(runs)), ""]
    if left_out := len(every) - len(headlines):
        lines.append(f"{left_out} more, of which none is red: `baton show kpi_headline`.")
    lines += _usual_care(marts)
    lines += [wrapped(method, hang=0) for method in alike]
    lines += [wrapped(f"Warning: {warning}.") for warning in common]
    lines += [wrapped(f"Warning: {finding}") for finding in findings(marts)]
    if any(headline.forecast.is_known for headline in headlines):
        lines.append("Intervals are 95%; the forecast's is P10 to P90. `baton roi` has the case.")
    else:
        lines.append("`baton template KIND` writes a file to fill in for any input or setting.")
    return "\n".join(lines)


def _chosen(marts: duckdb.DuckDBPyConnection, every: list[Row]) -> list[Row]:
    """The first few in production and in simulation, the baseline, and all that are red."""
    sql = "select distinct release, arm from kpi_headline where is_baseline or status = 'red'"
    needed = marts.execute(sql).fetchall()
    seen: Counter[bool] = Counter()
    chosen = []
    for subject in every:
        is_simulated = subject["setting"] == "simulation"
        seen[is_simulated] += 1
        if seen[is_simulated] <= _MOST_RELEASES or (subject["release"], subject["arm"]) in needed:
            chosen.append(subject)
    return chosen


def _shown(headline: Headline) -> list[Line]:
    def is_shown(line: Line) -> bool:
        if line.row["section"] == "baseline":
            return False
        if line.is_red:
            return True
        if headline.subject["setting"] != "simulation":
            return line.key in _IN_PRODUCTION
        if line.row["section"] == "worth":
            return line.key in _IN_PRODUCTION and line.figure.is_known
        return bool(line.row["section"] != "noise")

    return [line for line in headline.lines if is_shown(line)]


def _table(lines: list[Line]) -> list[str]:
    labels = max(_LABEL_WIDTH, *(len(line.figure.label) for line in lines))
    values = max(len(line.figure.value) for line in lines)
    written = []
    for line in lines:
        figure = line.figure
        start = f"  {printable(figure.label):<{labels}} {figure.value:>{values}}  "
        missed = line.target if line.is_red else ""
        notes = "; ".join(filter(None, (figure.note, missed)))
        written.append(wrapped("  ".join(filter(None, (figure.interval, notes))), start, 0))
        if line.key == "forecast" and figure.basis:
            written.append(wrapped(figure.basis, " " * len(start), 0))
    return written


def _methods(marts: duckdb.DuckDBPyConnection, arm: str | None) -> list[str]:
    """How the arm's effects were measured, and how they move when measured otherwise."""
    effects = [
        row
        for mart in (("kpi_readmissions", "kpi_minutes_saved") if arm else ())
        for row in fetch(marts, f"select * from {mart} where arm = ?", arm)
    ]
    method = [row["method"] for row in effects if row["method"]][:1]
    return method + [look for row in effects for look in second_looks(row)]


def _shared(lists: list[list[str]]) -> list[str]:
    return [text for text in lists[0] if all(text in other for other in lists)]


def _usual_care(marts: duckdb.DuckDBPyConnection) -> list[str]:
    return [
        f"Usual care: {number(row['readmissions_per_1000'])} readmissions per 1,000 "
        f"{interval(row['readmissions_per_1000_low'], row['readmissions_per_1000_high'], number)}, "
        f"over {number(row['index_discharges'])} discharges."
        for row in fetch(
            marts,
            "select * from kpi_readmissions where arm = 'usual_care' and index_discharges > 0",
        )
    ]
