"""Finance's workbook.

Its formulas restate macros/roi/ for a spreadsheet. The value cached with each one comes from the
marts, so a test that recalculates the workbook proves that the two agree.
"""

import io

import xlsxwriter

from baton.outputs.roi.case import Case
from baton.outputs.roi.workbook import as_built, effects, forecast, inputs, summary
from baton.outputs.roi.workbook.sheet import Sheet

_SHEETS = {
    "Summary": summary.summary,
    "Assumptions": inputs.assumptions,
    "Effects": effects.effects,
    "Monthly": forecast.monthly,
    "Quarterly": forecast.quarterly,
    "Yearly": forecast.yearly,
    "Ranges": as_built.ranges,
    "Levers": forecast.levers,
    "Sensitivity": as_built.sensitivity,
    "Assumption sets": as_built.scenarios,
}


def workbook(case: Case) -> bytes:
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        book.set_properties({"title": "Business case", "created": case.build["built_at"]})
        for title, fill in _SHEETS.items():
            fill(Sheet(book, title, case), case)
    return file.getvalue()
