"""docs/roi.md says what the marts do."""

import re

from tests.support import ROOT

PAGE = (ROOT / "docs" / "roi.md").read_text(encoding="utf-8")


def table(first_heading):
    """The rows of every table with this first heading, each a dict by heading in snake_case."""
    for found in re.finditer(rf"^\| {first_heading} \|.*?(?=\n\n)", PAGE, re.MULTILINE | re.DOTALL):
        lines = [
            [cell.strip(" `") for cell in line.split("|")[1:-1]] for line in found[0].split("\n")
        ]
        headings = [heading.lower().replace(" ", "_") for heading in lines[0]]
        yield from (dict(zip(headings, cells, strict=True)) for cells in lines[2:])


def as_printed(value, like):
    return f"{value:,.{len(like.partition('.')[2])}f}"


def test_the_worked_example_is_what_the_marts_give(warehouse):
    example = re.search(r"```csv\n(.*?)```", PAGE, re.DOTALL)[1]
    warehouse.load("roi_assumptions", example).build("roi_summary")
    months = warehouse.rows("select * from roi_forecast where scenario = 'example' order by month")
    for printed, month in zip(table("Month"), months, strict=True):
        assert printed == {name: as_printed(month[name], text) for name, text in printed.items()}
    summary = warehouse.row("select * from roi_summary where scenario = 'example'")
    results = {
        row["column_of_`roi_summary"]: row["value"] for row in table("Column of `roi_summary`")
    }
    assert "npv" in results
    assert "no input has a low and a high" in summary["warnings"]
    assert results == {name: as_printed(summary[name], text) for name, text in results.items()}
