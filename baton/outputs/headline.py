"""The rows of kpi_headline, which lead both the terminal and the report, in plain words."""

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
    points,
    signed,
    tenths,
)
from baton.outputs.rows import Row, fetch

_MOST_ROUTES = 3
# These are said beside the forecast, not as figures of their own.
_ASIDES = ("chance_to_pay", "forecast_as_measured")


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
class Line:
    """A row of kpi_headline, and how it is written."""

    row: Row
    figure: Figure

    @property
    def key(self) -> str:
        return str(self.row["figure"])

    @property
    def is_red(self) -> bool:
        return bool(self.row["status"] == "red")

    @property
    def target(self) -> str:
        row = self.row
        if row["status"] is None or row["target"] is None:
            return ""
        side = "at least" if row["good_direction"] == "up" else "at most"
        target = f"{side} {percent(row['target']).replace('.0%', '%')}"
        if not self.is_red:
            return f"target {target}"
        is_open = (
            row["evidence"] == "corrected" and row["ci_low"] <= row["target"] <= row["ci_high"]
        )
        return f"{'uncorrected, it ' * is_open}misses its target of {target}"


@dataclass(frozen=True)
class Headline:
    subject: Row
    title: str
    lines: list[Line]
    # A sentence for each route that clearly misses the target.
    broken_routes: list[str]
    # What limits the baton-loss rate, and what would narrow it.
    caveats: list[str]
    label_gain: str

    def section(self, name: str) -> list[Line]:
        return [line for line in self.lines if line.row["section"] == name]

    @property
    def forecast(self) -> Figure:
        return next(line.figure for line in self.lines if line.key == "forecast")


def warnings(lines: list[Line]) -> list[str]:
    every = (part for line in lines for part in (line.row["warning"] or "").split("; "))
    return list(dict.fromkeys(filter(None, every)))


def subjects(marts: duckdb.DuckDBPyConnection) -> list[Row]:
    """The rows of kpi_overview in reading order, or one blank row if it has none."""
    blank = dict.fromkeys(("release", "arm", "setting", "light", "light_reason"))
    return fetch(marts, "select * from kpi_overview order by position") or [blank]


def read_headline(marts: duckdb.DuckDBPyConnection, subject: Row) -> Headline:
    rows = {
        row["figure"]: row
        for row in fetch(
            marts,
            "select kpi_headline.*, currency from kpi_headline, kpi_build "
            "where release is not distinct from ? and arm is not distinct from ? order by position",
            subject["release"],
            subject["arm"],
        )
    }
    loss = next(iter(own_rows(marts, "kpi_baton_loss", subject)), {})
    routes = own_rows(
        marts,
        "(from kpi_handoff_edges where misses_target or may_miss_target)",
        subject,
        "ci_low desc, sender, receiver, handoff_type",
    )
    figures = {key: _written(row) for key, row in rows.items() if key not in _ASIDES}
    if figures["baton_loss_rate"].is_known:
        figures["baton_loss_rate"] = _with_small_print(figures["baton_loss_rate"], loss)
    if figures["forecast"].is_known:
        figures |= _forecasts(figures, rows)
    return Headline(
        subject=subject,
        title=_title(subject, rows["readmissions_avoided"], rows["minutes_saved"]),
        lines=[Line(rows[key], shown) for key, shown in figures.items()],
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


def _title(subject: Row, readmissions: Row, minutes: Row) -> str:
    name = subject["release"] or subject["arm"] or "No release yet"
    if subject["arm"] and subject["arm"] != name:
        name += f" (arm {subject['arm']})"
    elif name == "unknown":
        name = "Traces that name no release"
    evidence = readmissions["evidence"] or minutes["evidence"]
    if not evidence:
        is_simulated = subject["setting"] == "simulation"
        return simulated(name, readmissions["is_baseline"]) if is_simulated else str(name)
    count = readmissions["cases"]
    discharges = "" if count is None else f", {number(count)} discharges"
    return f"{name} against usual care{discharges} ({evidence.replace('_', ' and ')})"


def simulated(release: str, is_baseline: bool) -> str:
    return f"{release}, in simulation" + (" (the baseline)" if is_baseline else "")


def _written(row: Row) -> Figure:
    writers: dict[str, Formatter] = {
        "share": percent,
        "change_in_share": signed(points),
        "currency": partial(money, currency=row["currency"]),
    }
    shown = figure(row["title"], row, "value", writers.get(row["unit"], tenths))
    if not shown.is_known or row["cases"] is None:
        return shown
    cases = number(row["cases"])
    if row["section"] == "noise":
        return replace(shown, note=row["status_reason"] or "", basis=f"{cases} simulated scenarios")
    if row["section"] == "worth":
        note = row["reason"] if row["ci_low"] is None else row["status_reason"]
        return replace(shown, note=note or "", basis=f"{cases} discharges, {row['evidence']}")
    doubts = f", and {number(row['in_doubt'])} more in doubt" if row["in_doubt"] else ""
    noun = " hand-offs" if row["kpi"] == "baton_loss_rate" else ""
    basis = f"{number(row['events'] or 0)} of {cases}{noun}{doubts}"
    if row["evidence"] == "corrected":
        return replace(shown, note="random labels corrected it", basis=f"uncorrected, {basis}")
    return replace(shown, basis=basis)


def _with_small_print(shown: Figure, loss: Row) -> Figure:
    """How much of what a rate of baton loss was read, and by whom."""
    notes = [f"{percent(loss['coverage'], 0)} assessed"]
    if loss["facts_per_handoff"]:
        notes.append(f"{tenths(loss['facts_per_handoff'])} facts each")
    if loss["transcript_share"]:
        notes.append(f"{percent(loss['transcript_share'], 0)} passed the whole transcript")
    if loss["corrected_rate"] is not None:
        has_rate = loss["baton_loss_rate"] is not None and not loss["leads_with_range"]
        before = f" from {percent(loss['baton_loss_rate'])}" if has_rate else ""
        notes.insert(0, f"{number(loss['sampled'])} random labels corrected it{before}")
    return replace(shown, note=", ".join(notes))


def _forecasts(figures: dict[str, Figure], rows: dict[str, Row]) -> dict[str, Figure]:
    assumed = ", on assumed effects" if rows["forecast"]["evidence"] == "assumed" else ""
    measured = rows.get("forecast_as_measured")
    return {
        "forecast": replace(
            figures["forecast"],
            note=f"{chance(rows['chance_to_pay']['value'])} likely to pay{assumed}",
            basis=f"{_written(measured).value} with readmissions as measured" if measured else "",
        ),
        "forecast_without_unproven": replace(
            figures["forecast_without_unproven"], note="what the evidence alone supports"
        ),
    }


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
