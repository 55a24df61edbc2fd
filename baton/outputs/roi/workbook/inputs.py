"""The sheet of assumptions, which finance edits."""

from baton.outputs.roi.case import Case
from baton.outputs.roi.workbook.sheet import HEADER_ROW, RED, Formula, Sheet
from baton.outputs.rows import Row
from ingest.kinds import kinds


def assumptions(sheet: Sheet, case: Case) -> None:
    """ingest/readers/workbooks/roi.py reads this sheet back, by its headings."""
    figure = (14, "input ruled right")
    sheet.table(
        "Assumptions",
        "Change a shaded value and the forecast follows. To get new ranges, or to keep the "
        "changes, save this file and load it with baton ingest. A row that names an arm "
        "loads for that arm alone.",
        {
            "Assumption": (40, "ruled indent"),
            "Value": (18, "input ruled right"),
            "Low": figure,
            "High": figure,
            "Status": (18, "ruled indent"),
            "Source": (62, "input ruled wrap indent"),
            "Name": (36, "ruled note indent"),
            "Exported value": (0, "note"),
            "Exported source": (0, "note"),
            "Arm": (16, "input ruled indent"),
        },
    )
    sheet.page.set_column("H:I", None, None, {"hidden": True})
    edited = f"{case.summary['scenario']}_edited"
    sheet.add_row(
        0, ["Assumption set to load this as", edited, *[None] * 4, "scenario", *[None] * 3]
    )
    for place, row in enumerate(case.assumptions, 1):
        at, status = HEADER_ROW + 2 + place, _status(row)
        cells = [
            *(row[column] for column in ("title", "value", "low", "high")),
            Formula(f'IF(B{at}&""=H{at}&"","{status}","Edited")', status),
            *(row[column] for column in ("source", "name", "value", "source", "arm")),
        ]
        here = sheet.add_row(place, cells, row["unit"])
        sheet.name(row["name"], here, 1)
        if is_assumed_effect(row):
            sheet.name(f"{row['name']}_low", here, 2)
            sheet.name(f"{row['name']}_high", here, 3)
        sheet.page.data_validation(here, 1, here, 3, _validation(row))
    ours = sheet.book.add_format({"bold": True, "font_color": RED})
    sheet.page.conditional_format(
        HEADER_ROW + 1,
        4,
        HEADER_ROW + 1 + len(case.assumptions),
        4,
        {"type": "cell", "criteria": "==", "value": '"Default"', "format": ours},
    )


def _validation(row: Row) -> dict[str, object]:
    """What ingest would refuse, the sheet refuses as it is typed."""
    rule = kinds()["roi_assumptions"].names[row["name"]]
    is_whole = rule.type == "bigint"
    cure = f"Enter a {'whole ' * is_whole}number from {rule.min:,} to {rule.max:,}."
    return {
        "validate": "integer" if is_whole else "decimal",
        "criteria": "between",
        "minimum": rule.min,
        "maximum": rule.max,
        "error_message": "Enter a share from 0% to 100%." if row["unit"] == "share" else cure,
    }


def _status(row: Row) -> str:
    if row["value"] is None:
        return "Not assumed"
    return ("Default" if row["is_default"] else "Yours") + ("" if row["is_used"] else ", not used")


def is_assumed_effect(row: Row) -> bool:
    return bool(row["name"].startswith("assumed_"))
