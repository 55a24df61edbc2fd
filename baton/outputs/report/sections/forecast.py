"""What the effects are worth."""

import textwrap

from baton.outputs.formats import chance, percent, tenths
from baton.outputs.headline import figure
from baton.outputs.report import charts
from baton.outputs.report.blocks import Section, Table, sentence, words
from baton.outputs.report.view import View
from baton.outputs.roi.case import Case, read_case
from baton.outputs.rows import Row

_MOST_DRIVERS = 6


def section(view: View) -> Section:
    intro = (
        "The forecast prices the measured effects with finance's base set of assumptions. Time "
        "that is freed counts only as far as it becomes cash. Net present value is gains less "
        "costs, in today's money."
    )
    if not view.headline.forecast.is_known:
        needs = sentence(f"the forecast {view.headline.forecast.note}")
        return Section("value", "What it is worth", intro, needs=needs)
    is_priced = view.rows("select 1 from roi_summary where arm = ?", view.subject["arm"])
    case = read_case(view.marts, "base", view.subject["arm"] if is_priced else "planned")
    summary = case.summary
    defaults = [row["title"].lower() for row in case.defaults]
    return Section(
        "value",
        "What it is worth",
        intro,
        warnings=view.findings("forecast")
        + (
            [f"Still Baton's defaults, not your figures: {'; '.join(defaults)}."]
            if defaults
            else []
        ),
        charts=[
            charts.band(
                f"Cumulative cash, {summary['currency']}",
                [
                    {
                        "date": row["quarter_start"],
                        "value": row["cumulative_net"],
                        "low": row["cumulative_net_p10"],
                        "high": row["cumulative_net_p90"],
                    }
                    for row in case.quarters
                ],
                "~s",
                "By quarter. Eight forecasts in ten fall within the band.",
            ),
            charts.tornado(
                "What the value hangs on",
                [
                    {
                        "label": textwrap.fill(row["title"], 26),
                        "low": row["npv_at_low"],
                        "high": row["npv_at_high"],
                    }
                    for row in case.sensitivity[:_MOST_DRIVERS]
                ],
                summary["npv"],
                f"Net present value, {summary['currency']}",
                "One input at a time moves across its range. The dashed line is the forecast.",
            ),
        ],
        tables=[_scenarios(view, case), _years(view, case), _lever(view, case), _assumptions(case)],
    )


def _scenarios(view: View, case: Case) -> Table:
    return Table(
        "Under each set of assumptions",
        [
            "Assumptions",
            "Net present value",
            "Without unproven effects",
            "As measured",
            "Avoided per 1,000",
            "Likely to pay",
            "Payback",
        ],
        [
            [
                words(row["scenario"]),
                figure("", row, "npv", view.cash, ("npv_p10", "npv_p90")),
                view.cash(row["npv_without_unproven"]),
                view.cash(row["npv_as_measured"]),
                _avoided(row["avoided_per_1000"]),
                chance(row["probability_positive"]),
                "not in the horizon"
                if row["payback_month"] is None
                else f"month {row['payback_month']}",
            ]
            for row in case.summaries("arm")
            if row["npv"] is not None
        ],
        note="Ranges here run from the 10th to the 90th percentile. As measured takes the effect "
        "on readmissions at face value, without weighing it against earlier trials.",
    )


def _avoided(avoided: float | None) -> str | None:
    if avoided is None:
        return None
    return tenths(avoided) if avoided >= 0 else f"a harm: {tenths(-avoided)} more"


def _years(view: View, case: Case) -> Table:
    return Table(
        "By fiscal year",
        ["Year", "Months", "Costs", "Net"],
        [
            [
                str(row["fiscal_year"]),
                str(row["months"]),
                view.cash(row["cost"]),
                figure("", row, "net", view.cash, ("net_p10", "net_p90")),
            ]
            for row in case.years
        ],
        note="Not discounted. Each range runs from that year's 10th to its 90th percentile.",
    )


def _lever(view: View, case: Case) -> Table:
    columns = {
        "minutes_per_discharge": tenths,
        "readmissions_per_1000": tenths,
        "annual_value": view.cash,
    }
    if case.levers["is_clear"] is False:
        del columns["annual_value"]
    return Table(
        "What goes with 10 points less baton loss",
        ["Minutes saved per discharge", "Readmissions avoided per 1,000", "Value a year"][
            : len(columns)
        ],
        [
            [
                figure("", case.levers, name, write, (f"{name}_low", f"{name}_high"))
                for name, write in columns.items()
            ]
        ],
        note="An association, not a proven cause. It is part of the effect above, not extra. "
        + case.lever_caveat,
    )


def _assumptions(case: Case) -> Table:
    def write(row: Row, column: str) -> str:
        value = row[column]
        return percent(value, 0) if row["unit"] == "share" else f"{value:,.10g}"

    return Table(
        "The assumptions",
        ["Assumption", "Value", "Range", "Source"],
        [
            [
                row["title"],
                write(row, "value"),
                ""
                if None in (row["low"], row["high"])
                else f"{write(row, 'low')} to {write(row, 'high')}",
                row["source"],
            ]
            for row in case.assumptions
            if row["is_used"] and row["value"] is not None
        ],
        is_folded=True,
    )
