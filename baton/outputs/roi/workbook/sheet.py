"""Writes cells in the workbook's one style. Only a `Formula` ever becomes a formula."""

import datetime
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from xlsxwriter.utility import xl_range_abs

from baton.outputs.formats import SYNTHETIC
from baton.outputs.roi.case import Case

NAVY, TEAL, RED, GREY = "#1F3A5F", "#2A7F8E", "#B3402F", "#5F6B76"

# Rows count from 0. Every sheet but the summary has its column headings here.
HEADER_ROW = 4

_EXCEL_EPOCH = datetime.date(1899, 12, 30)
_LINE_HEIGHT = 13.5
_STYLES: dict[str, dict[str, object]] = {
    "title": {"bold": True, "font_size": 16, "font_color": NAVY},
    "verdict": {"bold": True, "font_size": 12},
    "note": {"font_color": GREY},
    "alert": {"bold": True, "font_color": RED},
    "header": {"bold": True, "font_color": "white", "bg_color": NAVY, "text_wrap": True},
    "input": {"font_color": "#0000FF", "bg_color": "#FFF9E5"},
    "ruled": {"bottom": 1, "bottom_color": "#D9DEE3"},
    "bold": {"bold": True},
    "wrap": {"text_wrap": True},
    "right": {"align": "right"},
    "indent": {"indent": 1},
}
_STYLES |= {
    unit: {"num_format": pattern, "align": "right"}
    for unit, pattern in {
        "whole": "#,##0_);(#,##0)",
        "currency": "#,##0.00_);(#,##0.00)",
        "count": "#,##0.0_);-#,##0.0_)",
        "minutes": "#,##0.0_);-#,##0.0_)",
        "months": "General_)",
        "switch": "0_)",
        "share": "0.0%_)",
        "factor": "0.0000_)",
        "date": "mmm yyyy",
        # Below zero, nothing that the programme could charge or save would tip the case.
        "break_even": '#,##0.0#_);"none"_)',
    }.items()
}


@dataclass(frozen=True)
class Formula:
    """`cached` is what a viewer shows that does not recalculate; `otherwise` stands in for None."""

    text: str
    cached: object
    otherwise: str = ""


class Sheet:
    def __init__(self, book: Any, title: str, case: Case) -> None:
        self.book, self.page, self._case = book, book.add_worksheet(title), case
        self._widths: Sequence[float] = ()
        self._styles: Sequence[str] = ()
        self._formats: dict[str, Any] = {}
        self.page.hide_gridlines(2)
        self.page.set_landscape()
        self.page.fit_to_pages(1, 0)
        self.page.set_margins(0.5, 0.5, 0.5, 0.7)
        self.page.set_footer("&L&8&F, &A&R&8Page &P of &N")

    def begin(self, title: str, note: str, widths: Sequence[float]) -> None:
        summary, build = self._case.summary, self._case.build
        self._widths = widths
        for column, width in enumerate(widths):
            self.page.set_column(column, column, width)
        self.page.set_row(0, 26)
        self.put(0, 0, title, "title")
        self.paragraph(
            1,
            f"Arm {summary['arm']}, assumption set {summary['scenario']}. Amounts in "
            f"{summary['currency']}. Built {build['built_at']:%d %B %Y}. {note}",
            "note",
        )
        if build["is_synthetic"]:
            self.paragraph(2, SYNTHETIC, "alert")

    def table(self, title: str, note: str, columns: Mapping[str, tuple[float, str]]) -> None:
        """Begin a sheet that is one table. Each heading comes with its width and style."""
        self.begin(title, note, [width for width, _ in columns.values()])
        self._styles = [style for _, style in columns.values()]
        for column, heading in enumerate(columns):
            is_number = any("align" in _STYLES[name] for name in self._styles[column].split())
            self.put(HEADER_ROW, column, heading, "header right" if is_number else "header indent")
        self.page.set_row(HEADER_ROW, 30)
        self.page.freeze_panes(HEADER_ROW + 1, 0)
        self.page.repeat_rows(HEADER_ROW)

    def add_row(self, place: int, values: Sequence[object], unit: str = "") -> int:
        """Write the table's row at this place, from 0, and return its row on the sheet."""
        row = HEADER_ROW + 1 + place
        lines = 1
        for column, (value, style) in enumerate(zip(values, self._styles, strict=True)):
            # A column that only says `right` holds figures in the row's own unit.
            self.put(row, column, value, f"{style} {unit if 'right' in style else ''}")
            if "wrap" in style:
                lines = max(lines, _lines(value, self._widths[column]))
        self.page.set_row(row, lines * _LINE_HEIGHT + 3)
        return row

    def put(self, row: int, column: int, value: object, style: str = "", name: str = "") -> None:
        look = self.format(style)
        if isinstance(value, Formula):
            cached = value.otherwise if value.cached is None else _plain(value.cached)
            self.page.write_formula(row, column, f"={value.text}", look, cached)
        elif value is None:
            self.page.write_blank(row, column, None, look)
        elif isinstance(value, str):
            # XlsxWriter would take text of this shape for its own markup.
            is_markup = value.startswith("<r>") and value.endswith("</r>")
            self.page.write_string(row, column, value + " " * is_markup, look)
        else:
            self.page.write_number(row, column, _plain(value), look)
        if name:
            self.name(name, row, column)

    def paragraph(self, row: int, text: object, style: str = "", name: str = "") -> None:
        """Text across the sheet's whole width."""
        self.page.merge_range(row, 0, row, len(self._widths) - 1, "", self.format(style))
        self.put(row, 0, text, f"{style} wrap", name)
        self.page.set_row(row, _lines(text, sum(self._widths)) * _LINE_HEIGHT + 4)

    def name(self, name: str, row: int, column: int, rows: int = 1) -> None:
        cells = xl_range_abs(row, column, row + rows - 1, column)
        self.book.define_name(name, f"={self.page.name}!{cells}")

    def format(self, style: str) -> Any:
        if style not in self._formats:
            properties: dict[str, object] = {"font_size": 10, "valign": "vcenter"}
            for name in style.split():
                properties |= _STYLES[name]
            self._formats[style] = self.book.add_format(properties)
        return self._formats[style]


def _plain(value: object) -> object:
    return (value - _EXCEL_EPOCH).days if isinstance(value, datetime.date) else value


def _lines(text: object, width: float) -> int:
    """Spreadsheets do not grow a merged or hand-sized row to fit its text."""
    return math.ceil(len(text) / (1.1 * width)) if isinstance(text, str) and text else 1
