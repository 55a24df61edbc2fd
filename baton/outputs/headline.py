"""The few figures that lead both the terminal and the report, in plain words."""

from dataclasses import dataclass, replace
from functools import partial

import duckdb

from baton.outputs.doubt import headline_caveats, label_gain
from baton.outputs.formats import (
    HIDDEN,
    UNKNOWN,
    Formatter,
    chance,
    interval,
    money,
    number,
    percent,
    tenths,
)
from baton.outputs.rows import Row, fetch
from ingest.wording import listed

_NO_ARM = "needs discharges in its arm: enrollments, or episodes linked to encounters"
_VERDICTS = {"worse": "worse than usual care", "unclear": "could be no effect"}
_MOST_ROUTES = 3


@dataclass(frozen=True)
class Figure:
    """One number with its interval, or the reason that there is none."""

    label: str
    value: str
    interval: str = ""
    note: str = ""
    # What it was counted over.
    basis: str = ""

    @property
    def is_known(self) -> bool:
        return self.value not in (UNKNOWN, HIDDEN)


@dataclass(frozen=True)
class Headline:
    title: str
    baton_loss: Figure
    minutes: Figure
    readmissions: Figure
    forecast: Figure
    # The forecast without unproven effects, if there is a forecast.
    proven: list[Figure]
    # How the effects were measured, and how they move when measured otherwise.
    methods: list[str]
    summary: Row
    warnings: list[str]
    # A sentence for each route that clearly misses the target.
    broken_routes: list[str]
    # What limits the baton-loss rate, and what would narrow it.
    caveats: list[str]
    label_gain: str

    @property
    def figures(self) -> list[Figure]:
        return [self.baton_loss, self.minutes, self.readmissions, self.forecast, *self.proven]


def subjects(marts: duckdb.DuckDBPyConnection) -> list[Row]:
    """The rows of kpi_overview in reading order, or one blank row if it has none."""
    blank = dict.fromkeys(("release", "arm", "setting", "light", "light_reason"))
    return fetch(marts, "select * from kpi_overview order by position") or [blank]


def read_headline(marts: duckdb.DuckDBPyConnection, subject: Row) -> Headline:
    minutes = _arm_row(marts, "kpi_minutes_saved", subject["arm"])
    readmissions = _arm_row(marts, "kpi_readmissions", subject["arm"])
    summaries = fetch(marts, "select * from roi_summary where scenario = 'base'")
    summary = next(
        (row for row in summaries if row["arm"] in (subject["arm"], "planned")),
        {"reason": _NO_ARM},
    )
    warnings = (row.get("warnings") or "" for row in (minutes, readmissions, summary))
    loss = next(iter(own_rows(marts, "kpi_baton_loss", subject)), {"reason": "needs traces"})
    routes = own_rows(
        marts, "kpi_handoff_edges", subject, "ci_low desc, sender, receiver, handoff_type"
    )
    return Headline(
        title=_title(subject, readmissions, minutes),
        baton_loss=_baton_loss(loss),
        minutes=effect("Minutes saved per discharge", minutes, "minutes_saved_per_discharge"),
        readmissions=effect("Readmissions avoided per 1,000", readmissions, "avoided_per_1000"),
        forecast=_forecast(summary),
        proven=[] if summary.get("npv") is None else [_proven(summary)],
        methods=[
            *filter(None, [readmissions.get("method") or minutes.get("method")]),
            *second_looks(readmissions),
            *second_looks(minutes),
        ],
        summary=summary,
        warnings=list(dict.fromkeys(w for text in warnings for w in text.split("; ") if w)),
        broken_routes=_broken_routes([route for route in routes if route["misses_target"]]),
        caveats=headline_caveats(loss, routes),
        label_gain=label_gain(loss),
    )


def own_rows(
    marts: duckdb.DuckDBPyConnection, mart: str, subject: Row, order: str = "all"
) -> list[Row]:
    """A mart's rows for the subject's release and setting."""
    sql = f"select * from {mart} where release = ? and setting = ? order by {order}"
    return fetch(marts, sql, subject["release"], subject["setting"])


def figure(
    label: str,
    row: Row,
    column: str,
    write: Formatter,
    ends: tuple[str, str] = ("ci_low", "ci_high"),
    reason: str = "reason",
) -> Figure:
    if row.get("leads_with_range") and row[ends[0]] is not None:
        return Figure(label, f"{write(row[ends[0]])} to {write(row[ends[1]])}", "(in doubt)")
    if row.get(column) is not None:
        return Figure(label, write(row[column]), interval(row[ends[0]], row[ends[1]], write))
    if row.get("is_suppressed") and not row.get(reason):
        return Figure(label, HIDDEN, note="it would reveal a small count of patients")
    return Figure(label, UNKNOWN, note=row.get(reason) or row.get("reason") or "")


def effect(label: str, row: Row, column: str, prefix: str = "") -> Figure:
    """An arm's saving against usual care. A mart's lesser effects `prefix` their reason."""
    low, high = (f"{column}_low", f"{column}_high") if prefix else ("ci_low", "ci_high")
    shown = figure(label, row, column, tenths, (low, high), f"{prefix}reason")
    if not shown.is_known:
        return shown
    note = _VERDICTS.get(row[f"{prefix}verdict"], "")
    discharges = row["measured_discharges" if "measured_discharges" in row else "index_discharges"]
    if row[low] is None:
        note = row[f"{prefix}reason"]
    elif not (note or prefix):
        note = "proven" if row["is_proven"] else "not proven"
    return replace(shown, note=note, basis=f"{number(discharges)} discharges, {row['evidence']}")


def second_looks(row: Row) -> list[str]:
    """A row's effect with observation stays counted, or with other gaps in the audit log."""
    looks = []
    if row.get(name := "avoided_with_observation_per_1000") is not None:
        ends = interval(row[f"{name}_low"], row[f"{name}_high"], tenths)
        looks.append(
            f"Counting observation stays, {tenths(row[name])} {ends} are avoided per 1,000."
        )
    if row.get("minutes_saved_at_short_gap") is not None:
        short, long = (tenths(row[f"minutes_saved_at_{gap}_gap"]) for gap in ("short", "long"))
        looks.append(
            f"With gaps in the audit log cut at 1.5 or 10 minutes, {short} or {long} are saved."
        )
    return looks


def findings(marts: duckdb.DuckDBPyConnection) -> list[str]:
    """What the data-quality checks found, each with what it weakens and its cure."""
    checks = fetch(marts, "select * from kpi_data_quality order by input, check_name")
    found = [
        " ".join(filter(None, (finding(check), _weakened(check), check["cure"])))
        for check in checks
        if check["status"] == "finding"
    ]
    if waiting := [check["check_name"] for check in checks if check["status"] == "unjudged"]:
        found.append(f"Only `baton build` runs expectations, and these are due: {listed(waiting)}.")
    return found


def finding(check: Row) -> str:
    if check["observed"] is None or check["unit"] == "failures":
        return str(check["finding"])
    if check["unit"] == "share":
        extent = f"{number(check['odd_rows'])} of {number(check['checked_rows'])}"
    else:
        extent = amount(check["observed"], check["unit"])
    return f"{check['finding'].rstrip('.')} ({extent})."


def amount(value: float, unit: str) -> str:
    """A data-quality check's figure or limit."""
    if unit == "divergence":
        return f"divergence {number(value, 2)}"
    return percent(value) if unit == "share" else f"{number(value)} {unit}"


def _weakened(check: Row) -> str:
    return f"This weakens {check['weakens'].replace('|', ', ')}." if check["weakens"] else ""


def _arm_row(marts: duckdb.DuckDBPyConnection, mart: str, arm: str | None) -> Row:
    rows = fetch(marts, f"select * from {mart} order by arm")
    if own := [row for row in rows if arm and row["arm"] == arm]:
        return own[0]
    # An input that even usual care lacks is the first thing to load.
    lacking = [row["reason"] for row in rows if (row["reason"] or "").startswith("needs")]
    return {"reason": lacking[0] if len(lacking) == len(rows) else _NO_ARM}


def _title(subject: Row, readmissions: Row, minutes: Row) -> str:
    name = subject["release"] or subject["arm"] or "No release yet"
    if subject["arm"] and subject["arm"] != name:
        name += f" (arm {subject['arm']})"
    evidence = readmissions.get("evidence") or minutes.get("evidence")
    if not evidence:
        return name + (", in simulation" if subject["setting"] == "simulation" else "")
    count = readmissions["index_discharges"]
    discharges = "" if count is None else f", {number(count)} discharges"
    return f"{name} against usual care{discharges} ({evidence.replace('_', ' and ')})"


def _baton_loss(row: Row) -> Figure:
    shown = figure("Hand-offs that lost context", row, "baton_loss_rate", percent)
    if not shown.is_known:
        return shown
    notes = [f"{percent(row['coverage'], 0)} assessed"]
    if row["facts_per_handoff"]:
        notes.append(f"{tenths(row['facts_per_handoff'])} facts each")
    if row["transcript_share"]:
        notes.append(f"{percent(row['transcript_share'], 0)} passed the whole transcript")
    if row["setting"] == "simulation":
        notes.append("simulated")
    basis = f"{number(row['lost'])} of {number(row['assessed'])} hand-offs"
    if row["in_doubt"]:
        basis += f", and {number(row['in_doubt'])} more in doubt"
    if row["corrected_rate"] is not None:
        corrected = f"{number(row['sampled'])} random labels corrected it"
        notes.insert(0, corrected if row["leads_with_range"] else f"{corrected} from {shown.value}")
        basis = f"uncorrected, {basis}"
        ends = interval(row["corrected_rate_low"], row["corrected_rate_high"], percent)
        shown = Figure(shown.label, percent(row["corrected_rate"]), ends)
    return replace(shown, note=", ".join(notes), basis=basis)


def _broken_routes(routes: list[Row]) -> list[str]:
    named = []
    for row in routes[:_MOST_ROUTES]:
        lost = figure("", row, "baton_loss_rate", partial(percent, decimals=0))
        named.append(
            f"{row['handoff_type'].capitalize()}s from {row['sender'] or 'unknown'} to "
            f"{row['receiver'] or 'unknown'} lose {lost.value} {lost.interval}"
        )
    if others := routes[_MOST_ROUTES:]:
        named.append(f"Other routes that miss the target: {len(others)}, in kpi_handoff_edges")
    return named


def _forecast(summary: Row) -> Figure:
    if summary.get("npv") is None:
        return Figure("Forecast net value", UNKNOWN, note=summary["reason"])
    cash = partial(money, currency=summary["currency"])
    assumed = ", on assumed effects" if summary["evidence"] == "assumed" else ""
    return Figure(
        f"Forecast net value, {summary['horizon_months']} months",
        cash(summary["npv"]),
        interval(summary["npv_p10"], summary["npv_p90"], cash),
        f"{chance(summary['probability_positive'])} likely to pay{assumed}",
        ""
        if summary["trust"] is None
        else f"{cash(summary['npv_as_measured'])} with readmissions as measured",
    )


def _proven(summary: Row) -> Figure:
    value = money(summary["npv_without_unproven"], summary["currency"])
    return Figure("Without unproven effects", value, note="what the evidence alone supports")
