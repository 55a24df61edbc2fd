"""The workbook in which clinicians label cases."""

import io
import math
from collections.abc import Mapping
from typing import Any

import xlsxwriter
from xlsxwriter.utility import xl_range_abs

from baton.bench.rubric import Rubric
from baton.bench.sampling import Sample
from baton.outputs.formats import SYNTHETIC
from ingest.readers.workbooks.review import ABOUT, ANSWER, COMMENT, KEYS, REVIEWER

PRIVACY = "This workbook holds patient text. Store and send it as you would a medical record."

_LISTS = "Answer lists"
_CELL_CHARACTERS = 32_000
_CUT = "\n[The rest does not fit in a cell. Leave the answer empty if it matters.]"
_WIDE, _NARROW = 60, 22
_LINE_POINTS, _MOST_POINTS = 15, 409


def review_workbook(samples: Mapping[Rubric, Sample], reviewer: str, is_synthetic: bool) -> bytes:
    file = io.BytesIO()
    # In memory, so that no patient text passes through the shared temporary folder.
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        text = {"text_wrap": True, "valign": "top", "align": "left"}
        styles = {
            "text": book.add_format(text | {"bottom": 4}),
            "plain": book.add_format(text),
            "bold": book.add_format(text | {"bold": True}),
            "head": book.add_format(text | {"bold": True, "bg_color": "#DDE6F0"}),
            # As text, or Excel would turn the answer "1-2" into a date.
            "entry": book.add_format(
                text | {"bg_color": "#FFF8DC", "border": 1, "num_format": "@"}
            ),
        }
        _about(book.add_worksheet(ABOUT), styles, list(samples), reviewer, is_synthetic)
        sheets = [book.add_worksheet(rubric.name) for rubric in samples]
        lists = book.add_worksheet(_LISTS)
        lists.hide()
        for column, (rubric, sample) in enumerate(samples.items()):
            _cases(sheets[column], styles, rubric, sample, _listed(lists, column, rubric))
    return file.getvalue()


def _listed(sheet: Any, column: int, rubric: Rubric) -> str:
    """The answers' cells. A drop-down's own list ends at 255 characters, and splits at commas."""
    for row, answer in enumerate(rubric.answers):
        sheet.write_string(row, column, answer)
    return f"='{_LISTS}'!{xl_range_abs(0, column, len(rubric.answers) - 1, column)}"


def _about(
    sheet: Any, styles: dict[str, Any], rubrics: list[Rubric], reviewer: str, is_synthetic: bool
) -> None:
    rows = [
        (REVIEWER, reviewer),
        ("Confidential", f"{PRIVACY} {SYNTHETIC}" if is_synthetic else PRIVACY),
        (
            "What to do",
            "Write your name above. On each of the other sheets, read a case and choose an answer "
            "from the list. Go in order, and leave an answer empty only if you cannot tell. "
            "No verdict of a machine or a colleague is shown, so that yours is independent.",
        ),
        ("Afterwards", "Save it and send it back. It is loaded with `baton ingest`."),
        *((r.name, f"{r.question}\n{r.guidance}".strip()) for r in rubrics),
    ]
    sheet.hide_gridlines(2)
    sheet.set_column(0, 0, _NARROW)
    sheet.set_column(1, 1, 100)
    for row, (heading, words) in enumerate(rows):
        sheet.set_row(row, _height([(words, 100)]))
        sheet.write_string(row, 0, heading, styles["bold"])
        sheet.write_string(row, 1, words, styles["entry" if heading == REVIEWER else "plain"])


def _cases(
    sheet: Any, styles: dict[str, Any], rubric: Rubric, sample: Sample, choices: str
) -> None:
    parts = list(dict.fromkeys(part for case, _ in sample for part in case.evidence))
    longest = [max(len(case.evidence.get(part, "")) for case, _ in sample) for part in parts]
    widths = [_NARROW if size < 80 else _WIDE if size < 1000 else 2 * _WIDE for size in longest]
    headers = ["Case", *parts, f"{ANSWER}: {rubric.question}", COMMENT, *KEYS, *sample[0][0].keys]
    answer = 1 + len(parts)
    for column, width in enumerate([6, *widths, 30, 30]):
        sheet.set_column(column, column, width)
    # Seeing that a case was targeted would hint at the machine's verdict.
    sheet.set_column(answer + 2, len(headers) - 1, None, None, {"hidden": True})
    sheet.set_row(0, _height([(headers[answer], 26)]))
    for column, header in enumerate(headers):
        sheet.write_string(0, column, header, styles["head"])
    for row, (case, sampling) in enumerate(sample, start=1):
        texts = [_fitted(case.evidence.get(part, "")) for part in parts]
        sheet.set_row(row, _height(list(zip(texts, widths, strict=True))))
        sheet.write_number(row, 0, row, styles["text"])
        cells = [*texts, "", "", case.target_id, rubric.name, sampling, *case.keys.values()]
        for column, cell in enumerate(cells, start=1):
            style = styles["entry" if column in (answer, answer + 1) else "text"]
            if cell:
                sheet.write_string(row, column, cell, style)
            else:
                sheet.write_blank(row, column, None, style)
    sheet.data_validation(1, answer, len(sample), answer, {"validate": "list", "source": choices})
    sheet.freeze_panes(1, 1)
    sheet.set_landscape()
    sheet.fit_to_pages(1, 0)
    sheet.repeat_rows(0)
    sheet.set_header("&CConfidential: holds patient text")


def _fitted(text: str) -> str:
    return text if len(text) <= _CELL_CHARACTERS else text[:_CELL_CHARACTERS] + _CUT


def _height(cells: list[tuple[str, int]]) -> float:
    lines = max(
        sum(math.ceil((len(line) + 1) / width) for line in text.split("\n"))
        for text, width in cells
    )
    return min(_LINE_POINTS * lines + 6, _MOST_POINTS)
