"""What a bare `baton show` prints."""

import duckdb

from baton.outputs.formats import SYNTHETIC, interval, number, printable, wrapped
from baton.outputs.headline import Headline, findings, read_headline, subjects
from baton.outputs.rows import fetch

_MOST_RELEASES = 3


def headline_screen(marts: duckdb.DuckDBPyConnection) -> str:
    every = subjects(marts)
    headlines = [read_headline(marts, subject) for subject in every[:_MOST_RELEASES]]
    # A warning that holds for every release is said once, at the end.
    common = [w for w in headlines[0].warnings if all(w in h.warnings for h in headlines)]
    alike = [m for m in headlines[0].methods if all(m in h.methods for h in headlines)]

    lines = [SYNTHETIC, ""] if fetch(marts, "select 1 from kpi_build where is_synthetic") else []
    for headline in headlines:
        lines += [printable(headline.title), *_figures(headline)]
        lines += [wrapped(f"Above target: {route}.", "  ") for route in headline.broken_routes]
        lines += [wrapped(method, "  ", 0) for method in headline.methods if method not in alike]
        lines += [wrapped(said, "  ") for said in (*headline.caveats, headline.label_gain) if said]
        lines += [wrapped(f"Warning: {w}.", "  ") for w in headline.warnings if w not in common]
        lines.append("")
    if len(every) > _MOST_RELEASES:
        lines.append(f"{len(every) - _MOST_RELEASES} more are in `baton show kpi_overview`.")
    lines += _usual_care(marts)
    lines += [wrapped(method, hang=0) for method in alike]
    lines += [wrapped(f"Warning: {warning}.") for warning in common]
    lines += [wrapped(f"Warning: {finding}") for finding in findings(marts)]
    if any(headline.forecast.is_known for headline in headlines):
        lines.append("Intervals are 95%; the forecast's is P10 to P90. `baton roi` has the case.")
        if any(headline.summary.get("default_assumptions") for headline in headlines):
            lines.append("It still rests on some of our default assumptions, which that lists.")
    else:
        lines.append("`baton template KIND` writes a file to fill in for any input or setting.")
    return "\n".join(lines)


def _figures(headline: Headline) -> list[str]:
    width = max(len(figure.value) for figure in headline.figures)
    lines = []
    for figure in headline.figures:
        start = f"  {figure.label:<31} {figure.value:>{width}}  "
        lines.append(wrapped("  ".join(filter(None, (figure.interval, figure.note))), start, 0))
        if figure is headline.forecast and figure.basis:
            lines.append(wrapped(figure.basis, " " * len(start), 0))
    return lines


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
