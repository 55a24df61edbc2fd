"""The case on one screen."""

from collections.abc import Iterator, Mapping

from baton.outputs.formats import (
    UNKNOWN,
    chance,
    interval,
    number,
    percent,
    printable,
    tenths,
    wrapped,
)
from baton.outputs.roi.case import Case
from baton.outputs.rows import Row

_MOST_DRIVERS = 4
_MOST_OTHERS = 5

_HOW_TO_PLAN = """
To plan before a pilot, put the effect that you expect in a file such as plan.csv:

  scenario,name,value,low,high,source
  base,assumed_minutes_saved,10,0,20,Our estimate
  base,assumed_readmissions_avoided_per_1000,0,-20,20,Our estimate

Then run `baton ingest plan.csv` and `baton build`. Or try figures in `baton roi --xlsx FILE`."""


def screen(case: Case) -> str:
    summary = case.summary
    title = printable(f"{summary['arm']}, assumption set {summary['scenario']}")
    if not case.is_priced:
        return "\n".join([wrapped(f"{title}: no forecast. It {summary['reason']}."), _HOW_TO_PLAN])
    sections = {
        "What it is worth": _worth(case),
        "What the NPV is made of": _parts(case),
        "How sure we are": _certainty(case),
        "What it hangs on: each input's range, and the NPV at its ends": _drivers(case),
        "Other arms and assumption sets: NPV, and NPV without unproven effects": _others(case),
    }
    lines = [f"{title}, over {summary['horizon_months']} months. {case.verdict}"]
    for heading, rows in sections.items():
        if body := [f"  {printable(a):<43}{b:>13}  {c}".rstrip() for a, b, c in rows]:
            lines += ["", heading, *body]
        if heading == "How sure we are":
            lines += [wrapped(sentence, "  ", 0) for sentence in _proofs(case)]
    lines += ["", *(wrapped(f"Warning: {warning}.") for warning in case.warnings)]
    if case.defaults:
        names = ", ".join(row["name"] for row in case.defaults)
        lines.append(wrapped(f"Still our defaults, not your figures: {names}."))
        lines.append("To replace them, fill in `baton template roi_assumptions` and ingest it.")
    return "\n".join(lines).rstrip()


def what_if_heading(values: Mapping[str, str], as_built: Case, case: Case) -> str:
    changes = " and ".join(f"{name} is {value}" for name, value in values.items())
    text = f"What if {changes}? That is taken as certain, for every arm, and is not saved."
    if as_built.is_priced and case.is_priced and as_built.summary["arm"] == case.summary["arm"]:
        before, after = (case.cash(each.summary["npv"]) for each in (as_built, case))
        text += f" The NPV goes from {before} to {after}."
    return wrapped(printable(text)) + "\n"


def _worth(case: Case) -> Iterator[tuple[str, str, str]]:
    summary, cash = case.summary, case.cash
    month = summary["payback_month"]
    payback = "no payback" if month is None else f"payback in month {month}"
    roi = "" if summary["roi"] is None else f"ROI {percent(summary['roi'], 0)}, "
    yield "Net present value (NPV)", cash(summary["npv"]), roi + payback
    yield (
        "NPV without unproven effects",
        cash(summary["npv_without_unproven"]),
        "the evidence alone",
    )
    if summary["trust"] is not None:
        avoided = tenths(summary["avoided_per_1000_as_measured"])
        yield "NPV as measured", cash(summary["npv_as_measured"]), f"at {avoided} avoided per 1,000"


def _parts(case: Case) -> Iterator[tuple[str, str, str]]:
    summary, cash = case.summary, case.cash
    yield "Clinician time", cash(summary["labour_value_pv"]), _effect(case, "minutes_saved")
    if summary["hours_freed_per_year"] is not None:
        counted = percent(case.assumed("time_realisation"), 0)
        posts = f"{tenths(summary['fte_freed'])} FTE; {counted} is counted as cash above"
        yield "  hours freed a year", number(summary["hours_freed_per_year"]), posts
    yield "Readmissions", cash(summary["readmission_value_pv"]), _effect(case, "avoided_per_1000")
    if summary["trust"] is not None:
        yield (
            "  trust in the pilot's figure",
            percent(summary["trust"], 0),
            "the rest is earlier trials",
        )
    yield "Costs", cash(-summary["cost_pv"]), ""
    levers = case.levers
    if levers["is_clear"]:
        yield (
            f"A year of a {100 * levers['possible_dip']:.3g}-point dip in baton loss",
            cash(levers["possible_value"]),
            interval(levers["possible_value_low"], levers["possible_value_high"], cash)
            + ", association",
        )
    elif levers["annual_value"] is not None:
        yield "Losing fewer hand-offs", "unclear", "no link to value shows in these data"


def _effect(case: Case, name: str) -> str:
    value = case.summary[name]
    if value is None:
        return "not measured"
    measured = case.effect(f"measured_{name}")
    if value < 0:
        unit = "more minutes a discharge" if name == "minutes_saved" else "more per 1,000"
        return f"a harm: {tenths(-value)} {unit}" + " (assumed)" * (not measured["is_used"])
    unit = "minutes a discharge" if name == "minutes_saved" else "avoided per 1,000"
    basis = interval(measured["believed_low"], measured["believed_high"], tenths)
    return f"{tenths(value)} {unit} {basis if measured['is_used'] else '(assumed)'}"


def _proofs(case: Case) -> Iterator[str]:
    labour = case.effect("measured_labour_cost_saved")
    for label, row in (
        ("time", labour if labour["is_used"] else case.effect("measured_minutes_saved")),
        ("readmissions", case.effect("measured_avoided_per_1000")),
    ):
        if row["is_used"]:
            counts = row["counts_without_unproven"] and not row["is_proven"]
            costs = " It counts all the same, as it clearly costs money." * counts
            yield f"The effect on {label} is {row['proof']}.{costs}"
    if case.summary["method"]:
        yield case.summary["method"]


def _certainty(case: Case) -> Iterator[tuple[str, str, str]]:
    summary, cash = case.summary, case.cash
    yield "Evidence", summary["evidence"], ""
    yield (
        "Chance that it pays",
        chance(summary["probability_positive"]),
        f"P10 {cash(summary['npv_p10'])}, P90 {cash(summary['npv_p90'])}",
    )


def _drivers(case: Case) -> Iterator[tuple[str, str, str]]:
    summary, cash = case.summary, case.cash
    for row in case.sensitivity[:_MOST_DRIVERS]:
        if row["swing"]:
            ends = f"{cash(row['npv_at_low'])} to {cash(row['npv_at_high'])}"
            yield row["title"], _range(row), ends + (" (default)" if row["is_default"] else "")
    if (fee := summary["break_even_fee"]) is not None:
        shown = ("none", "it would not pay even with no fee")
        yield "Break-even fee per discharge", *(shown if fee < 0 else (cash(fee, 2), "or less"))
    if (minutes := summary["break_even_minutes_saved"]) is not None:
        shown = ("none", "it pays with no time saved")
        yield "Break-even minutes saved", *(shown if minutes < 0 else (tenths(minutes), "or more"))
    if (avoided := summary["break_even_avoided_per_1000"]) is not None:
        each = summary["value_per_readmission"]
        note = (
            f"or more, at {cash(each)} each" if each > 0 else f"or fewer: each loses {cash(-each)}"
        )
        shown = (tenths(avoided), note)
        if avoided < 0:
            shown = (
                "none",
                "it pays with none avoided" if each > 0 else f"each loses {cash(-each)}",
            )
        yield "Break-even readmissions avoided per 1,000", *shown


def _range(row: Row) -> str:
    if row["unit"] == "share":
        return f"{100 * row['low']:.3g} to {100 * row['high']:.3g}%"
    return " to ".join(
        f"{number(end / 1000)}k"
        if abs(end) >= 10_000
        else number(end, int(abs(end) < 100 and end % 1 != 0))
        for end in (row["low"], row["high"])
    )


def _others(case: Case) -> Iterator[tuple[str, str, str]]:
    cash = case.cash
    for same, other in (("scenario", "arm"), ("arm", "scenario")):
        rows = [row for row in case.summaries(same) if row is not case.summary]
        for row in rows[:_MOST_OTHERS]:
            if row["npv"] is None:
                yield f"--{other} {row[other]}", UNKNOWN, ""
            else:
                note = row["evidence"] + ("; warnings" if row["warnings"] else "")
                if (row["avoided_per_1000"] or 0) < 0:
                    note = f"a harm of {tenths(-row['avoided_per_1000'])} per 1,000"
                marked = f"{cash(row['npv_without_unproven'])}; {note}"
                yield f"--{other} {row[other]}", cash(row["npv"]), marked
        if len(rows) > _MOST_OTHERS:
            yield f"{len(rows) - _MOST_OTHERS} more in `baton show roi_summary`", "", ""
