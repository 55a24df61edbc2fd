"""The live sheets: months, quarters and levers. Rows past the horizon are there, and blank."""

from collections.abc import Mapping

from baton.outputs.roi.case import Case
from baton.outputs.roi.workbook.sheet import HEADER_ROW, Formula, Sheet
from baton.outputs.rows import Row
from ingest.kinds import kinds

_MOST_MONTHS = int(kinds()["roi_assumptions"].names["horizon_months"].max or 0)
_MONTHS_ON_A_PAGE = 48
_FIRST = HEADER_ROW + 2
# A forecast that starts inside a quarter touches one more.
_MOST_QUARTERS = _MOST_MONTHS // 3 + 1
_AMOUNT = (14, "whole")
LINES = {
    "labour_value": "Labour value",
    "readmission_value": "Readmission value",
    "cost": "Cost",
    "net": "Net",
    "cumulative_net": "Cumulative net",
}

# By column of roi_forecast, from B. `#` is the row.
_MONTHLY = {
    "month_start": "EDATE(forecast_start,MAX(A#-1,0))",
    "served": "discharges_per_year/12*adoption*IF(A#=0,0,IF(A#>=ramp_months,1,A#/ramp_months))",
    "labour_value": "C#*N(labour_cost_saved)*time_realisation",
    "readmission_value": "N(avoided_per_1000)/1000*(C#*(value_per_readmission"
    "-penalty_per_readmission)+penalty_per_readmission"
    "*IF(A#>penalty_lag_months,INDEX(monthly_served,A#-penalty_lag_months+1),0))",
    "cost": "IF(A#=0,one_time_cost,"
    "C#*(fee_per_discharge+N(model_cost_per_discharge))+fixed_cost_per_month)",
    "net": "D#+E#-F#",
    "cumulative_net": f"SUM(G${_FIRST}:G#)",
    "discount_factor": "(1+discount_rate)^(-A#/12)",
    "discounted_net": "G#*I#",
    "hours_freed": 'IF(ISNUMBER(minutes_saved),C#*minutes_saved/60,"")',
}


def monthly(sheet: Sheet, case: Case) -> None:
    printed = max(case.summary["horizon_months"], _MONTHS_ON_A_PAGE)
    sheet.table(
        "Monthly forecast",
        "Live. Month 0 holds the one-time cost. Hours are time, not cash. "
        f"The print area ends at month {printed}.",
        {
            "Month": (8, "switch"),
            "Starts": (11, "date"),
            "Discharges served": _AMOUNT,
            **dict.fromkeys(LINES.values(), _AMOUNT),
            "Discount factor": (11, "factor"),
            "Discounted net": _AMOUNT,
            "Hours freed": _AMOUNT,
        },
    )
    for month in range(_MOST_MONTHS + 1):
        known = _row_at(case, case.months, month)
        shown = f'IF(AND(has_effect="yes",{month}<=horizon_months),{month},"")'
        cells = _cells(_MONTHLY, known, _FIRST + month)
        sheet.add_row(month, [Formula(shown, known.get("month")), *cells])
    for column, name in enumerate(["month", *_MONTHLY]):
        sheet.name(f"monthly_{name}", HEADER_ROW + 1, column, _MOST_MONTHS + 1)
    sheet.page.set_portrait()
    sheet.page.print_area(0, 0, HEADER_ROW + 1 + printed, len(_MONTHLY))


def quarterly(sheet: Sheet, case: Case) -> None:
    sheet.table(
        "Budget by fiscal quarter",
        "Live. A fiscal year is named for the year in which it ends. Hours and FTE are time, "
        "not cash. The sheet Ranges has each line's P10, P50 and P90.",
        {
            "Starts": (11, "date"),
            "Fiscal year": (8, "switch"),
            "Quarter": (9, "switch"),
            "Months": (9, "switch"),
            "Discharges served": _AMOUNT,
            **dict.fromkeys(LINES.values(), _AMOUNT),
            "Hours freed": _AMOUNT,
            "FTE freed": (9, "count"),
        },
    )
    first = case.quarters[0]
    start = first["quarter_start"]
    inside = 'monthly_month_start,">="&A#,monthly_month_start,"<"&EDATE(A#,3)'
    sums = {
        line: f"SUMIFS(monthly_{line},{inside})"
        for line in ("served", "labour_value", "readmission_value", "cost", "net")
    }
    for place in range(_MOST_QUARTERS):
        known = _row_at(case, case.quarters, place)
        begins = f"EDATE(DATE({start.year},{start.month},1),{3 * place})"
        shown = f'IF(AND(has_effect="yes",{begins}<=MAX(monthly_month_start)),{begins},"")'
        passed = f"{first['fiscal_quarter'] - 1}+{place}"
        formulas = {
            "fiscal_year": f"{first['fiscal_year']}+INT(({passed})/4)",
            "fiscal_quarter": f"MOD({passed},4)+1",
            "months": f'COUNTIFS(monthly_month,">0",{inside})',
            **sums,
            "cumulative_net": f"SUM(I${_FIRST}:I#)",
            "hours_freed": f'IF(ISNUMBER(minutes_saved),SUMIFS(monthly_hours_freed,{inside}),"")',
            "fte_freed": 'IF(ISNUMBER(K#),K#*12/D#/fte_hours_per_year,"")',
        }
        cells = _cells(formulas, known, _FIRST + place)
        sheet.add_row(place, [Formula(shown, known.get("quarter_start")), *cells])
    for column, name in enumerate(formulas, 1):
        sheet.name(f"quarterly_{name}", HEADER_ROW + 1, column, _MOST_QUARTERS)


def yearly(sheet: Sheet, case: Case) -> None:
    percentiles = {f"net_p{p}": f"Net P{p} (not live)" for p in (10, 50, 90)}
    sheet.table(
        "Budget by fiscal year",
        "Live, but for the percentiles. Each year's range is its own, not a sum of its quarters'.",
        {
            "Fiscal year": (8, "switch"),
            "Months": (9, "switch"),
            "Discharges served": _AMOUNT,
            **dict.fromkeys([*LINES.values(), *percentiles.values()], _AMOUNT),
        },
    )
    sheet.paragraph(HEADER_ROW - 1, Formula("edit_warning", ""), "alert")
    formulas = {
        line: f"SUMIFS(quarterly_{line},quarterly_fiscal_year,A#)"
        for line in ("months", "served", "labour_value", "readmission_value", "cost", "net")
    } | {"cumulative_net": f"SUM(G${_FIRST}:G#)"}
    for place in range(_MOST_MONTHS // 12 + 1):
        known, year = _row_at(case, case.years, place), case.years[0]["fiscal_year"] + place
        shown = Formula(
            f'IF({year}<=MAX(quarterly_fiscal_year),{year},"")', known.get("fiscal_year")
        )
        cells = _cells(formulas, known, _FIRST + place)
        sheet.add_row(place, [shown, *cells, *(known.get(name) for name in percentiles)])


def levers(sheet: Sheet, case: Case) -> None:
    figure = (16, "ruled right")
    sheet.table(
        "What is a 10-point dip in baton loss worth?",
        "Live. An association, not an experiment. It explains part of the arm's effect and is "
        "never added to it. The value is a year at full adoption, undiscounted and before costs.",
        {"Figure": (48, "ruled indent"), "Estimate": figure, "Low": figure, "High": figure},
    )
    effects = [row for row in case.effects if row["name"].startswith("lever_")]
    for place, row in enumerate(effects):
        estimate = "not measured" if row["estimate"] is None else row["estimate"]
        sheet.add_row(place, [row["title"], estimate, row["low"], row["high"]], row["unit"])
    minutes, labour, avoided, value = range(_FIRST, _FIRST + 4)
    year = "discharges_per_year*adoption"
    prices = {avoided: "value_per_readmission/1000"}
    if effects[1]["estimate"] is None:
        prices[minutes] = "labour_cost_per_hour/60*time_realisation"
    else:
        prices[labour] = "time_realisation"
    total = "+".join(f"N(B{at})*{price}" for at, price in prices.items())
    margins = ",".join(f"(N(D{at})-N(C{at}))/2*{price}" for at, price in prices.items())
    formulas = {
        "annual_value": f"{year}*({total})",
        "annual_value_low": f"B{value}-{year}*SQRT(SUMSQ({margins}))",
        "annual_value_high": f"B{value}+{year}*SQRT(SUMSQ({margins}))",
    }
    cells = [
        Formula(f'IF(COUNT(B{minutes}:B{avoided})=0,"",{formula})', case.levers[name])
        for name, formula in formulas.items()
    ]
    here = sheet.add_row(len(effects), ["Value a year", *cells], "whole bold")
    if case.lever_caveat:
        sheet.paragraph(here + 1, case.lever_caveat, "alert")
    if caveat := case.levers["reason"] or case.levers["warnings"]:
        sheet.paragraph(here + 2, f"Warning: {caveat}.", "alert")


def _row_at(case: Case, rows: list[Row], place: int) -> Row:
    return rows[place] if case.is_priced and place < len(rows) else {}


def _cells(formulas: Mapping[str, str], known: Row, row: int) -> list[Formula]:
    return [
        Formula(f'IF(A#="","",{formula})'.replace("#", str(row)), known.get(name))
        for name, formula in formulas.items()
    ]
