"""The rows of kpi_data_quality, in plain words."""

import duckdb

from baton.outputs.formats import number, percent
from baton.outputs.rows import Row, fetch
from ingest.wording import listed


def findings(marts: duckdb.DuckDBPyConnection) -> list[str]:
    """What the data-quality checks found, each with what it weakens and its cure."""
    checks = fetch(marts, "select * from kpi_data_quality order by input, check_name")
    found = [
        " ".join(filter(None, (finding(check), _weakening(check), check["cure"])))
        for check in checks
        if check["status"] == "finding"
    ]
    if waiting := [check["check_name"] for check in checks if check["status"] == "unjudged"]:
        found.append(f"Only `baton build` runs expectations, and these are due: {listed(waiting)}.")
    return found


def finding(check: Row) -> str:
    if check["observed"] is None or check["unit"] == "failures":
        return str(check["finding"])
    if check["unit"] == "share":
        extent = f"{number(check['odd_rows'])} of {number(check['checked_rows'])}"
    else:
        extent = amount(check["observed"], check["unit"])
    return f"{check['finding'].rstrip('.')} ({extent})."


def amount(value: float, unit: str) -> str:
    """A data-quality check's figure or limit."""
    if unit == "divergence":
        return f"divergence {number(value, 2)}"
    return percent(value) if unit == "share" else f"{number(value)} {unit}"


def weakened(check: Row) -> str:
    return str(check["weakens"]).replace("pyjama_time", "after_hours_minutes").replace("|", ", ")


def _weakening(check: Row) -> str:
    return f"This weakens {weakened(check)}." if check["weakens"] else ""
