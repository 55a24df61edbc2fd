"""The one page that is signed."""

from collections.abc import Sequence
from typing import Any

from baton.outputs.roi.case import LOSES, PAYS, PAYS_IF, Case
from baton.outputs.roi.workbook import as_built
from baton.outputs.roi.workbook.sheet import GREY, HEADER_ROW, NAVY, RED, TEAL, Formula, Sheet

# A label, a value, its style and the cell's name.
_Line = tuple[str, object, str, str]

_LEFT, _RIGHT = 0, 3
_CHART_ROWS = 14
_CHART_SIZE = {"width": 790, "height": 20 * _CHART_ROWS - 16}
_MOST_DRIVERS = 6
_MOST_SCENARIOS = 6
_NONE = "n/a"
_NO_EFFECT = "No effect is measured yet. To plan, enter an assumed one on the sheet Assumptions."
_EDITED = "Assumptions have changed, so the figures marked not live are out of date."


def summary(sheet: Sheet, case: Case) -> None:
    sheet.begin("Business case", "", (37, 16, 3, 37, 16))
    sheet.page.set_portrait()
    sheet.page.fit_to_pages(1, 1)
    sheet.page.center_horizontally()
    verdict = Formula(
        f'IF(has_effect="no","{_NO_EFFECT}",IF(net_present_value<=0,"{LOSES}",'
        f'IF(npv_without_unproven>0,"{PAYS}","{PAYS_IF}")))',
        case.verdict if case.is_priced else _NO_EFFECT,
    )
    sheet.paragraph(3, verdict, "verdict")
    is_same = "ABS(N(net_present_value)-N(npv_as_built))<0.5"
    sheet.paragraph(4, Formula(f'IF({is_same},"","{_EDITED}")', ""), "alert", "edit_warning")
    row = max(
        _block(sheet, 5, _LEFT, "What it is worth", _worth(case)),
        _block(sheet, 5, _RIGHT, "How sure we are (not live)", _certainty(case)),
    )
    row = max(
        _block(sheet, row, _LEFT, "What it relies on", _relied_on(case)),
        _block(sheet, row, _RIGHT, "Where the NPV would be zero", _break_even(case)),
    )
    row = _block(sheet, row, _LEFT, "Time freed", _time(case))
    sheet.page.insert_chart(row, 0, _cash_chart(sheet, case))
    row += _CHART_ROWS
    if case.is_priced and case.sensitivity:
        sheet.page.insert_chart(row, 0, _tornado(sheet, case))
        row += _CHART_ROWS
    scenarios = case.summaries("arm")[:_MOST_SCENARIOS]
    for column, heading, name in (
        (_LEFT, "NPV by assumption set (not live)", "npv"),
        (_RIGHT, "The same without unproven effects", "npv_without_unproven"),
    ):
        lines = [(other["scenario"], _or_none(other[name]), "whole", "") for other in scenarios]
        end = _block(sheet, row, column, heading, lines)
    for row, caveat in enumerate(_caveats(case), end):
        sheet.paragraph(row, caveat)
    sheet.put(row + 2, _LEFT, "Approved by", "note ruled")
    sheet.put(row + 2, _RIGHT, "Date", "note ruled")


def _block(sheet: Sheet, top: int, column: int, heading: str, lines: Sequence[_Line]) -> int:
    """Returns the row at which the next block can start."""
    sheet.put(top, column, heading, "header indent")
    sheet.put(top, column + 1, None, "header")
    for row, (label, value, style, name) in enumerate(lines, top + 1):
        sheet.put(row, column, label, "ruled indent" + " bold" * ("bold" in style))
        sheet.put(row, column + 1, value, f"ruled {style}", name)
    return top + len(lines) + 2


def _live(case: Case, label: str, column: str, formula: str, style: str, name: str = "") -> _Line:
    guarded = f'IF(has_effect="yes",{formula},"{_NONE}")'
    return label, Formula(guarded, case.summary[column], _NONE), style, name or column


def _worth(case: Case) -> list[_Line]:
    paid = 'monthly_month,">0",monthly_cumulative_net,">=0"'
    payback = f'IF(COUNTIFS({paid})=0,"{_NONE}",_xlfn.MINIFS(monthly_month,{paid}))'
    at_once = 'COUNTIFS(monthly_month,"<=1",monthly_cumulative_net,">=0")=2'
    payback = f"IF({at_once},0,{payback})"
    proven = (
        "IF(IF(ISNUMBER(measured_labour_cost_saved_taken),measured_labour_cost_saved_kept,"
        "IF(ISNUMBER(measured_minutes_saved_taken),measured_minutes_saved_kept,"
        'assumed_minutes_saved_kept))="yes",labour_value_pv,0)'
        "+IF(IF(ISNUMBER(measured_avoided_per_1000_taken),measured_avoided_per_1000_kept,"
        'assumed_readmissions_avoided_per_1000_kept)="yes",readmission_value_pv,0)-cost_pv'
    )
    as_measured = (
        f"net_present_value+(N(avoided_per_1000_as_measured)-N(avoided_per_1000))*{_per_avoided()}"
    )
    npv, roi = "SUM(monthly_discounted_net)", _ratio("net_present_value", "cost_pv")
    return [
        *(
            _live(case, label, f"{line}_pv", _present(f"monthly_{line}"), "whole")
            for line, label in (
                ("labour_value", "Clinician time, present value"),
                ("readmission_value", "Readmissions, present value"),
                ("cost", "Less costs, present value"),
            )
        ),
        _live(case, "Net present value (NPV)", "npv", npv, "whole bold", "net_present_value"),
        _live(case, "NPV without unproven effects", "npv_without_unproven", proven, "whole bold"),
        _live(case, "NPV with readmissions as measured", "npv_as_measured", as_measured, "whole"),
        _live(case, "Return on investment", "roi", roi, "share", "return_on_investment"),
        _live(case, "Payback month", "payback_month", payback, "switch"),
    ]


def _certainty(case: Case) -> list[_Line]:
    return [
        (label, _or_none(case.summary[column]), style, "npv_as_built" * (column == "npv"))
        for label, column, style in (
            ("Evidence", "evidence", "right"),
            ("Monte Carlo draws that pay", "probability_positive", "share"),
            ("NPV, one draw in ten is lower (P10)", "npv_p10", "whole"),
            ("NPV, median (P50)", "npv_p50", "whole"),
            ("NPV, one draw in ten is higher (P90)", "npv_p90", "whole"),
            ("NPV when this file was built", "npv", "whole"),
            ("Months forecast", "horizon_months", "switch"),
        )
    ]


def _relied_on(case: Case) -> list[_Line]:
    known = case.summary | {"fee_per_discharge": case.assumed("fee_per_discharge")}
    return [
        (label, Formula(name, known[name], "none"), style, "")
        for label, name, style in (
            ("Fee per discharge", "fee_per_discharge", "currency"),
            ("Minutes saved per discharge", "minutes_saved", "minutes"),
            ("Readmissions avoided per 1,000", "avoided_per_1000", "count"),
            ("Trust in the pilot's readmissions", "trust", "share"),
            ("Value of one avoided readmission", "value_per_readmission", "whole"),
        )
    ]


def _per_avoided() -> str:
    """The NPV of one readmission avoided per 1,000."""
    served_earlier = (
        _present("monthly_served,--(monthly_month<=horizon_months-penalty_lag_months)")
        + "*(1+discount_rate)^(-penalty_lag_months/12)"
    )
    return (
        f"({_present('monthly_served')}*(value_per_readmission-penalty_per_readmission)"
        f"+{served_earlier}*penalty_per_readmission)/1000"
    )


def _break_even(case: Case) -> list[_Line]:
    served = _present("monthly_served")
    cost_per_minute = (
        "IF(N(minutes_saved)*N(labour_cost_saved)>0,"
        "labour_cost_saved/minutes_saved,labour_cost_per_hour/60)"
    )
    slopes = (
        ("Fee per discharge", "fee", "fee_per_discharge", f"-{served}", "currency"),
        (
            "Minutes saved per discharge",
            "minutes_saved",
            "minutes_saved",
            f"{served}*time_realisation*{cost_per_minute}",
            "minutes",
        ),
        (
            "Readmissions avoided per 1,000",
            "avoided_per_1000",
            "avoided_per_1000",
            _per_avoided(),
            "count",
        ),
    )
    return [
        _live(
            case,
            label,
            f"break_even_{name}",
            f'IFERROR(N({now})-net_present_value/({slope}),"{_NONE}")',
            f"{style} break_even",
        )
        for label, name, now, slope, style in slopes
    ]


def _time(case: Case) -> list[_Line]:
    hours = f'IF(ISNUMBER(minutes_saved),discharges_per_year*adoption*minutes_saved/60,"{_NONE}")'
    posts = _ratio("hours_freed_per_year", "fte_hours_per_year")
    return [
        _live(case, "Hours a year at full adoption", "hours_freed_per_year", hours, "whole"),
        _live(case, "Full-time posts (FTE)", "fte_freed", posts, "count"),
        (
            "Share of it counted as cash above",
            Formula("time_realisation", case.assumed("time_realisation")),
            "share",
            "",
        ),
    ]


def _caveats(case: Case) -> list[str]:
    caveats = [f"Warning: {warning}." for warning in case.warnings]
    if not case.is_priced:
        caveats.append(
            f"Warning: this file was built with no forecast. It {case.summary['reason']}. "
            "An effect that you leave empty, and an unknown model cost, count as nothing."
        )
    if case.defaults:
        labels = "; ".join(row["title"].lower() for row in case.defaults)
        caveats.append(f"Still Baton's defaults when this file was built: {labels}.")
    return [
        *caveats,
        "An effect is proven only by a randomised pilot or a staggered roll-out, by a test that "
        "holds however often one looks. The sheet Effects says why each is or is not.",
    ]


def _cash_chart(sheet: Sheet, case: Case) -> Any:
    first, last = HEADER_ROW + 1, HEADER_ROW + len(case.months)
    chart = _chart(sheet, "column", f"Cumulative net cash to month {last - first}, undiscounted")
    chart.add_series(
        {
            "name": "Cumulative net",
            "categories": ["Monthly", first, 0, last, 0],
            "values": ["Monthly", first, 7, last, 7],
            "fill": {"color": TEAL},
            "gap": 40,
        }
    )
    chart.set_legend({"none": True})
    return chart


def _tornado(sheet: Sheet, case: Case) -> Any:
    first, last = HEADER_ROW + 1, HEADER_ROW + min(len(case.sensitivity), _MOST_DRIVERS)
    chart = _chart(sheet, "bar", "What it hangs on: change in NPV (not live)")
    labels = ["Sensitivity", first, as_built.LABEL_COLUMN, last, as_built.LABEL_COLUMN]
    for name, column, colour in (
        ("Input at its low", as_built.CHANGE_AT_LOW_COLUMN, RED),
        ("Input at its high", as_built.CHANGE_AT_HIGH_COLUMN, NAVY),
    ):
        values = ["Sensitivity", first, column, last, column]
        look = {"fill": {"color": colour}, "overlap": 100, "gap": 50}
        chart.add_series({"name": name, "categories": labels, "values": values} | look)
    chart.set_legend({"position": "bottom", "font": {"size": 9}})
    return chart


def _chart(sheet: Sheet, kind: str, title: str) -> Any:
    chart = sheet.book.add_chart({"type": kind})
    font = {"size": 9, "color": GREY}
    categories = {"label_position": "low", "num_font": font, "reverse": kind == "bar"}
    amounts = {
        "num_format": "#,##0;(#,##0)",
        "num_font": font,
        "line": {"none": True},
        "major_gridlines": {"visible": True, "line": {"color": "#E4E8EC"}},
    }
    chart.set_x_axis(amounts if kind == "bar" else categories)
    chart.set_y_axis(categories if kind == "bar" else amounts)
    chart.set_title({"name": title, "name_font": {"size": 11, "color": NAVY}})
    chart.set_chartarea({"border": {"none": True}})
    chart.set_size(_CHART_SIZE)
    return chart


def _present(cells: str) -> str:
    return f"SUMPRODUCT({cells},monthly_discount_factor)"


def _ratio(numerator: str, denominator: str) -> str:
    return f'IFERROR({numerator}/{denominator},"{_NONE}")'


def _or_none(value: object) -> object:
    return _NONE if value is None else value
