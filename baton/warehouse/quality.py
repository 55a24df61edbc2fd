"""Measures the checks that name an expectation, before dbt holds each figure to its limit."""

from collections.abc import Mapping
from dataclasses import asdict

from duckdb import DuckDBPyConnection as Connection

from baton.errors import InputError
from ingest.kinds import Kind, kind_named
from ingest.store import ledger
from ingest.store.settings import present_rows
from ingest.store.versions import standing
from ingest.wording import did_you_mean

# kpi_data_quality joins these in the same way, to tell whether a figure still stands.
_RULE = ("input", "column_name", "expectation", "arguments")


def judge_inputs(connection: Connection) -> None:
    """Run each expectation whose rule, or whose input's loads, changed since it last ran."""
    loads = ledger.loads(connection)
    judged = connection.sql("select check_name, rule, load_orders from raw.quality_verdicts")
    done = set(judged.fetchall())
    for check in present_rows(connection, kind_named("quality_checks")):
        if not check.get("expectation"):
            continue
        try:
            kind = _input_of(check)
            key = {
                "check_name": check["check_name"],
                "rule": "|".join(filter(None, map(check.get, _RULE))),
                "load_orders": sum(load.load_order for load in loads if kind.name in load.counts),
            }
            if key["load_orders"] and tuple(key.values()) not in done:
                _store(connection, key | _measure(connection, kind, check))
        except InputError as error:
            raise InputError(
                f"In quality_checks, {check['check_name']}: {error} Ingest the row again, "
                "mended or with is_deleted true."
            ) from None


def _input_of(check: Mapping[str, str]) -> Kind:
    if not (check.get("input") and check.get("column_name")):
        raise InputError("an expectation needs an input and a column_name.")
    kind, column = kind_named(check["input"]), check["column_name"]
    if kind.is_setting:
        raise InputError(f"{kind.name} is a setting, and only inputs are checked.")
    if column not in kind.columns:
        raise InputError(f"{kind.name} has no column {column}.{did_you_mean(column, kind.columns)}")
    if kind.columns[column].type.startswith("map"):
        raise InputError(f"{column} holds many values a row, and an expectation reads one.")
    return kind


def _measure(connection: Connection, kind: Kind, check: Mapping[str, str]) -> dict[str, object]:
    # It takes seconds to import, and most builds need none of it.
    from baton.warehouse.expectations import measure

    rows = connection.sql(
        f"""
        select "{check["column_name"]}" as cell, load_order = max(load_order) over () as is_new
        from ({standing(kind)})
        """
    ).df()
    return asdict(measure(check, rows)) if len(rows) else {}


def _store(connection: Connection, row: Mapping[str, object]) -> None:
    connection.execute("delete from raw.quality_verdicts where check_name = ?", [row["check_name"]])
    connection.execute(
        f"insert into raw.quality_verdicts ({', '.join(row)}) values ({', '.join('?' * len(row))})",
        list(row.values()),
    )
