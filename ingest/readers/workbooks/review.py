"""The workbook of `baton review`, filled in, or one of its sheets saved on its own."""

from collections.abc import Iterator
from typing import Any

from ingest.errors import InputError
from ingest.records import LINE, Note, Record, Row
from ingest.source import Source
from ingest.wording import counted

ABOUT, REVIEWER, ANSWER, COMMENT = "Start here", "Your name", "Answer", "Comment"
KEYS = ("target_id", "name", "sampling")


def recognises(source: Source) -> bool:
    # Opening every sheet of every workbook would be slow, so the first sheet's name is the sign.
    sheets = source.sheets.values() if ABOUT in source.sheets else [source]
    return any(map(_answer_column, sheets))


def read(source: Source) -> Iterator[Record]:
    reviewer = source.options.set.get("annotator") or _reviewer(source)
    if not reviewer:
        raise InputError(
            f'it does not say who answered. Fill in "{REVIEWER}" on the sheet "{ABOUT}", '
            "or add --set annotator=NAME."
        )
    answered = unanswered = 0
    for sheet in source.sheets.values() or [source]:
        if not sheet.table or not (answer := _answer_column(sheet)):
            continue
        for frame in sheet.table.frames():
            for row in frame.iter_rows(named=True):
                if row[answer] is None:
                    unanswered += row["target_id"] is not None
                    continue
                answered += 1
                yield _row(row, row[answer], reviewer)
    if not answered:
        raise InputError("no case in it has an answer yet. Fill in the Answer column and save it.")
    if unanswered:
        yield Note(f"Left out {counted(unanswered, 'case')} with no answer.")


def _row(row: dict[str, Any], answer: str, reviewer: str) -> Row:
    """Only the answer comes back. The patient text beside it is already in raw."""
    if "reading_key" in row:
        cells = {column: row.get(column) for column in ("reading_key", "trace_id", "episode_id")}
        cells |= {"fate": answer, "reader": reviewer, "reader_kind": "human"}
        return Row("fact_readings", cells, row[LINE])
    cells = {column: row.get(column) for column in (*KEYS, "comment")}
    cells |= {"value": answer, "annotator": reviewer, "annotator_kind": "human"}
    return Row("annotations", cells, row[LINE])


def _answer_column(sheet: Source) -> str | None:
    if not sheet.table or not sheet.has_columns("case", *KEYS):
        return None
    return next((name for name in sheet.table.columns if name.split("_")[0] == "answer"), None)


def _reviewer(source: Source) -> str | None:
    if ABOUT not in source.sheets:
        return None
    import fastexcel

    book = fastexcel.read_excel(source.path.read_bytes())
    rows = book.load_sheet(ABOUT, header_row=None, dtypes="string").to_polars().iter_rows()
    names = (row[1] for row in rows if row[0] == REVIEWER and len(row) > 1)
    return (next(names, None) or "").strip()
