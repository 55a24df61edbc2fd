"""The sheets that take thousands of forecasts to fill, and so cannot be live."""

from baton.outputs.roi.case import Case
from baton.outputs.roi.workbook.forecast import LINES
from baton.outputs.roi.workbook.sheet import HEADER_ROW, Formula, Sheet

_NOT_LIVE = "Not live: these figures do not follow changes in this file."
_AMOUNT = (14, "ruled whole")

# Columns of Sensitivity, for the summary's chart.
LABEL_COLUMN, CHANGE_AT_LOW_COLUMN, CHANGE_AT_HIGH_COLUMN = 0, 5, 6


def ranges(sheet: Sheet, case: Case) -> None:
    columns = {
        f"{line}_p{p}": f"{label} P{p}" for line, label in LINES.items() for p in (10, 50, 90)
    }
    sheet.table(
        "Monte Carlo ranges by quarter",
        f"{_NOT_LIVE} One draw in ten falls below P10, and one above P90. "
        "Percentiles do not add up.",
        {"Quarter": (12, "ruled indent"), **dict.fromkeys(columns.values(), (12.5, "ruled whole"))},
    )
    _warn_if_edited(sheet)
    for place, row in enumerate(case.quarters):
        quarter = f"FY{row['fiscal_year']} Q{row['fiscal_quarter']}"
        sheet.add_row(place, [quarter, *(row[name] for name in columns)])


def sensitivity(sheet: Sheet, case: Case) -> None:
    sheet.table(
        "What the NPV hangs on",
        f"{_NOT_LIVE} Each input moves alone to its low and its high.",
        {
            "Input": (52, "ruled indent"),
            **dict.fromkeys(["Low", "High"], (14, "ruled right")),
            **dict.fromkeys(["NPV at low", "NPV at high", "Change at low"], _AMOUNT),
            **dict.fromkeys(["Change at high", "Swing"], _AMOUNT),
        },
    )
    _warn_if_edited(sheet)
    for place, row in enumerate(case.sensitivity):
        at = HEADER_ROW + 2 + place
        label = row["title"] + (" (default)" if row["is_default"] else "")
        changes = [
            Formula(f"{column}{at}-npv_as_built", row[end] - row["npv"]) if case.is_priced else None
            for column, end in (("D", "npv_at_low"), ("E", "npv_at_high"))
        ]
        figures = [row[name] for name in ("low", "high", "npv_at_low", "npv_at_high")]
        sheet.add_row(place, [label, *figures, *changes, row["swing"]], row["unit"])


def scenarios(sheet: Sheet, case: Case) -> None:
    text = (20, "ruled wrap indent")
    columns = {
        "scenario": ("Assumption set", text),
        "arm": ("Arm", text),
        "npv": ("NPV", _AMOUNT),
        "npv_without_unproven": ("NPV without unproven effects", (16, "ruled whole")),
        "npv_as_measured": ("NPV as measured", _AMOUNT),
        "npv_p10": ("P10", _AMOUNT),
        "npv_p90": ("P90", _AMOUNT),
        "probability_positive": ("Draws that pay", (10, "ruled share")),
        "horizon_months": ("Months", (9, "ruled switch")),
        "evidence": ("Evidence", (15, "ruled indent")),
    }
    headings = dict(columns.values()) | {
        "Rests on defaults": (11, "ruled indent"),
        "Warnings": (56, "ruled wrap indent"),
    }
    sheet.table("Every assumption set and arm", _NOT_LIVE, headings)
    for place, row in enumerate(case.every_summary):
        caveats = ["yes" if row["default_assumptions"] else "no", row["reason"] or row["warnings"]]
        sheet.add_row(place, [*(row[name] for name in columns), *caveats])


def _warn_if_edited(sheet: Sheet) -> None:
    sheet.paragraph(HEADER_ROW - 1, Formula("edit_warning", ""), "alert")
