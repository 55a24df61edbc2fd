"""The marts as one release's report sees them, with small counts already hidden."""

from functools import partial

import duckdb

from baton.errors import InputError
from baton.outputs.doubt import caveats
from baton.outputs.findings import finding
from baton.outputs.formats import (
    HIDDEN,
    Formatter,
    money,
    number,
    percent,
    points,
    printable,
    signed,
)
from baton.outputs.headline import Figure, figure, own_rows, read_headline, subjects
from baton.outputs.report.blocks import Term
from baton.outputs.rows import Row, fetch
from baton.warehouse.marts import list_marts
from baton.warehouse.quoting import identifier


class View:
    def __init__(self, marts: duckdb.DuckDBPyConnection, release: str | None) -> None:
        # Temporary views shadow the marts, so no section can reach a hidden number.
        for mart in list_marts(marts):
            marts.execute(f"create temp view {identifier(mart.name)} as {mart.shareable_query()}")
        self.marts = marts
        self.subject = _choose(subjects(marts), release)
        self.headline = read_headline(marts, self.subject)
        (self.build,) = self.rows("select * from kpi_build")
        self.catalog = {row["kpi"]: row for row in self.rows("select * from kpi_catalog")}
        self.scores = {row["kpi"]: row for row in self.own("kpi_scorecard", "kpi")}
        self.cash: Formatter = partial(money, currency=self.build["currency"])

    def rows(self, sql: str, *parameters: object) -> list[Row]:
        return fetch(self.marts, sql, *parameters)

    def own(self, mart: str, order: str, where: str = "true") -> list[Row]:
        """A mart's rows for this release, in the setting that speaks for it."""
        return self.rows(
            f"select * from {mart} where release = ? and setting = ? and {where} order by {order}",
            self.subject["release"],
            self.subject["setting"],
        )

    def term(self, kpi: str) -> Term:
        return Term(self.catalog[kpi]["title"] or kpi, kpi)

    def writer(self, unit: str) -> Formatter:
        """How a KPI's value is written."""
        if unit == "share":
            return percent
        if unit == "currency":
            return partial(money, currency=self.build["currency"], decimals=3)
        decimals = 0 if unit == "tokens" else 2
        suffix = {"minutes": " min", "seconds": " s"}.get(unit, "")
        return lambda value: number(value, decimals) + suffix

    def change_writer(self, unit: str) -> Formatter:
        return signed(points if unit == "share" else self.writer(unit))

    def score(self, row: Row, column: str = "value") -> Figure:
        return figure(row["title"], row, column, self.writer(row["unit"]))

    def target(self, row: Row) -> str:
        return self.writer(row["unit"])(row["target"]).replace(".0%", "%")

    def change(self, row: Row) -> Figure:
        return figure(row["title"], row, "difference", self.change_writer(row["unit"]))

    def findings(self, *weakened: str) -> list[str]:
        """The data-quality findings that weaken any of these figures."""
        return [
            f"{finding(check)} {check['cure']}"
            for check in self.rows("select * from kpi_data_quality where status = 'finding'")
            if {"all", *weakened} & set(check["weakens"].split("|"))
        ]

    def caveats(self, setting: str | None = None) -> list[str]:
        """For a section that shows baton loss, in this setting or the one that speaks for it."""
        subject = {**self.subject, "setting": setting or self.subject["setting"]}
        losses = own_rows(self.marts, "kpi_baton_loss", subject)
        return [caveat for loss in losses for caveat in caveats(loss)]


def count(value: float | None) -> str:
    return HIDDEN if value is None else number(value)


def basis(row: Row) -> str:
    """What a KPI's row was worked out from."""
    doubts = f"{number(row['in_doubt'])} in doubt" if row.get("in_doubt") else ""
    if not row["denominator"]:
        return doubts
    if row["unit"] == "share":
        counts = f"{number(row['numerator'])} of {number(row['denominator'])}"
        return f"{counts}, and {doubts}" if doubts else counts
    return f"over {number(row['denominator'])}"


def _choose(every: list[Row], release: str | None) -> Row:
    if release is None:
        return every[0]
    for column in ("release", "arm"):
        if named := [row for row in every if row[column] == release]:
            return named[0]
    known = ", ".join(row["release"] or row["arm"] or "none yet" for row in every)
    raise InputError(printable(f'There is no release "{release}". Choose from: {known}.'))
