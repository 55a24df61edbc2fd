"""One assumption set and arm of the ROI marts."""

from dataclasses import dataclass

import duckdb

from baton.errors import InputError
from baton.outputs.formats import money, percent, printable
from baton.outputs.rows import Row, fetch
from ingest.columns import category

PAYS = "It pays, even without unproven effects."
PAYS_IF = "It pays only if unproven effects are real."
LOSES = "It does not pay."


@dataclass(frozen=True)
class Case:
    build: Row
    summary: Row
    levers: Row
    assumptions: list[Row]
    effects: list[Row]
    months: list[Row]
    quarters: list[Row]
    years: list[Row]
    sensitivity: list[Row]
    every_summary: list[Row]
    # Usual care's row of kpi_readmissions.
    usual_care: Row

    @property
    def is_priced(self) -> bool:
        return self.summary["npv"] is not None

    @property
    def verdict(self) -> str:
        if self.summary["npv"] <= 0:
            return LOSES
        return PAYS if self.summary["npv_without_unproven"] > 0 else PAYS_IF

    @property
    def warnings(self) -> list[str]:
        return [text for text in (self.summary["warnings"] or "").split("; ") if text]

    @property
    def defaults(self) -> list[Row]:
        """The assumptions behind the figures that are still ours."""
        names = (self.summary["default_assumptions"] or "").split(", ")
        return [row for row in self.assumptions if row["name"] in names]

    @property
    def lever_caveat(self) -> str:
        """What to know before reading the value of a 10-point dip."""
        if self.levers["annual_value"] is None:
            return ""
        noise = "" if self.levers["is_clear"] else "No clear link: even the sign may be noise. "
        dip: float = self.levers["possible_dip"]
        limit = f"Only {percent(dip)} of hand-offs are lost, so it cannot dip 10 points."
        return (noise + limit * (dip < 0.1)).strip()

    def assumed(self, name: str) -> float:
        return float(next(row["value"] for row in self.assumptions if row["name"] == name))

    def effect(self, name: str) -> Row:
        return next(row for row in self.effects if row["name"] == name)

    def cash(self, amount: float, decimals: int = 0) -> str:
        return money(amount, self.summary["currency"], decimals)

    def summaries(self, same: str) -> list[Row]:
        """The summaries with the same `arm`, or the same `scenario`, as this one."""
        return [row for row in self.every_summary if row[same] == self.summary[same]]


def read_case(marts: duckdb.DuckDBPyConnection, scenario: str, arm: str | None = None) -> Case:
    """With no arm named, the one with the strongest evidence."""
    every = fetch(
        marts, "select * from roi_summary order by scenario != 'base', scenario, arm_rank"
    )
    arms = _named(every, "scenario", scenario)
    summary = _named(arms, "arm", arm)[0] if arm else arms[0]

    def rows(mart: str, order: str) -> list[Row]:
        query = f"select * from {mart} where scenario = ? and arm = ? order by {order}"
        return fetch(marts, query, summary["scenario"], summary["arm"])

    return Case(
        build=fetch(marts, "select * from kpi_build")[0],
        summary=summary,
        levers=rows("roi_levers", "arm")[0],
        assumptions=_assumptions(marts, summary["scenario"], summary["arm"]),
        effects=rows("roi_effects", "position"),
        months=rows("roi_forecast", "month"),
        quarters=rows("roi_budget", "quarter_start"),
        years=rows("roi_annual_budget", "fiscal_year"),
        sensitivity=rows("roi_sensitivity", "swing_rank"),
        every_summary=every,
        usual_care=fetch(marts, "select * from kpi_readmissions where arm = 'usual_care'")[0],
    )


def _assumptions(marts: duckdb.DuckDBPyConnection, scenario: str, arm: str) -> list[Row]:
    """Those in force for the arm. Where arms differ, the row names it, and so loads back for it."""
    rows = fetch(
        marts,
        "select * from roi_assumptions where scenario = ? order by position, arm nulls first",
        scenario,
    )
    differing = {row["name"] for row in rows if row["arm"]}
    in_force = {row["name"]: row for row in rows if row["arm"] in (None, arm)}
    return [row | {"arm": arm if name in differing else None} for name, row in in_force.items()]


def _named(rows: list[Row], column: str, name: str) -> list[Row]:
    for wanted in (name, category(name)):
        if found := [row for row in rows if row[column] == wanted]:
            return found
    known = ", ".join(dict.fromkeys(row[column] for row in rows))
    noun = "assumption set" if column == "scenario" else column
    raise InputError(
        printable(f'The forecast has no {noun} "{name}". Choose from: {known}. ')
        + "One that you have just loaded appears after `baton build`."
    )
