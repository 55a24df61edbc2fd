"""Whether the inputs can be believed."""

from baton.outputs.findings import amount, finding, weakened
from baton.outputs.report.blocks import Section, Table, badge, words
from baton.outputs.report.view import View, count
from baton.outputs.rows import Row


def section(view: View) -> Section:
    checks = view.rows(
        "select * from kpi_data_quality where status != 'no_data' order by input, check_name"
    )
    found = [check for check in checks if check["status"] == "finding"]
    is_unjudged = any(check["status"] == "unjudged" for check in checks)
    reach = [
        f"{kind} through {day}"
        for kind in ("traces", "encounters", "work", "annotations")
        if (day := view.build[f"{kind}_through"])
    ]
    return Section(
        "quality",
        "Data quality",
        "Each input is checked for what would make a figure unbelievable."
        + (" No check found anything." if checks and not found and not is_unjudged else "")
        + (f" Loaded: {', '.join(reach)}." if reach else ""),
        needs="Load any input with `baton ingest`.",
        warnings=["Some expectations are due. Run `baton build`."] if is_unjudged else [],
        tables=[
            Table(
                "Findings",
                ["Finding", "Weakens", "Cure"],
                [[finding(check), words(weakened(check)), check["cure"]] for check in found],
            ),
            Table(
                "Every check",
                ["Check", "Input", "Seen", "Limit", "Result"],
                [
                    [
                        words(check["check_name"]),
                        check["input"],
                        _amount(check, "observed"),
                        _amount(check, "at_most"),
                        badge(check["status"]),
                    ]
                    for check in checks
                ],
                is_folded=True,
            ),
        ],
    )


def _amount(check: Row, column: str) -> str:
    if check[column] is None or check["unit"] is None:
        return count(None)
    return amount(check[column], check["unit"])
