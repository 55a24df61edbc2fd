"""How often the 95% interval of an effect covers the planted one, over many synthetic pilots.

    python -m benchmarks.coverage [--pilots 1000]

Each pilot is an arm with a risk band and a stretch of the calendar to itself, so that one run of
the project's own SQL estimates many at once.
"""

import json
import tempfile
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

import click
import duckdb
import numpy as np
import polars as pl

from baton.warehouse.dbt import run_dbt
from baton.warehouse.home import Home
from ingest.database import connect

PLANTED = {"readmissions": 0.02, "minutes": 5.0}
MODELS = (
    "int_arm_bands",
    "int_banded_effects",
    "int_unit_months",
    "int_staggered_effects",
    "int_interrupted_effects",
    "core_arm_effects",
)
_PILOTS_AT_ONCE = 100
_NEVER = 10**6


@dataclass(frozen=True)
class Design:
    evidence: str
    # Each unit's first month under the programme.
    starts: tuple[int, ...]
    months: int = 24
    per_month: int = 10
    # The share of a unit's months that have no discharge.
    empty: float = 0
    # Units that start first also open late, so a trend would bias a plain mean of earlier months.
    opens_late: bool = False
    start_day: int = 0


_WAVES = (6, 6, 6, 12, 12, 12, 18, 18, 18, _NEVER, _NEVER, _NEVER)
DESIGNS = {
    "6 wards assigned whole": Design("randomised", (0, _NEVER) * 3, months=1, per_month=150),
    "12 wards assigned whole": Design("randomised", (0, _NEVER) * 6, months=1, per_month=80),
    "24 wards assigned whole": Design("randomised", (0, _NEVER) * 12, months=1, per_month=40),
    "patients with many stays": Design("patients", (0, _NEVER) * 150, months=1, per_month=3),
    "a roll-out over 12 wards": Design("staggered", _WAVES),
    "the same, with empty months and starts in mid-month": Design(
        "staggered", _WAVES, empty=0.15, opens_late=True, start_day=14
    ),
    "one site, before and after": Design("interrupted", (15,), per_month=100),
}


def coverage(
    connection: duckdb.DuckDBPyConnection, sql: Mapping[str, str], design: Design, pilots: int
) -> Iterator[tuple[str, float, float, float]]:
    """Each outcome, its mean estimate, and the shares of pilots that cover it and look unparallel.

    The connection is to a warehouse that has been built, and `sql` has each of MODELS, compiled.
    """
    random, batches = np.random.default_rng(1), []
    for first in range(0, pilots, _PILOTS_AT_ONCE):
        size = min(_PILOTS_AT_ONCE, pilots - first)
        _put(connection, _discharges(design, size, random), design)
        for model in MODELS:
            connection.execute(f"create or replace table intermediate.{model} as {sql[model]}")
        batches.append(connection.sql("from intermediate.core_arm_effects").pl())
    effects = pl.concat(batches).filter(pl.col("arm") != "usual_care")
    for outcome, truth in PLANTED.items():
        covers = pl.lit(truth).is_between("ci_low", "ci_high").fill_null(False)
        figures = effects.filter(outcome=outcome).select(
            pl.mean("saved"), covers.mean(), pl.mean("is_unparallel")
        )
        yield outcome, *figures.row(0)


def _discharges(design: Design, pilots: int, random: np.random.Generator) -> pl.DataFrame:
    shape = (pilots, len(design.starts), design.months)
    pilot, unit, month = np.indices(shape)
    starts = np.array(design.starts)[unit]
    sizes = random.poisson(design.per_month * random.uniform(0.6, 1.4, (*shape[:2], 1)), shape)
    sizes[random.random(shape) < design.empty] = 0
    if design.opens_late:
        sizes[(month < 3) & (starts == min(design.starts))] = 0

    def level(of_unit: float, of_month: float, trend: float) -> np.ndarray:
        own = random.normal(0, of_unit, (*shape[:2], 1)) + random.normal(0, of_month, shape)
        return np.repeat((own + trend * month / 12).ravel(), sizes.ravel())

    risk, minutes = 0.16 + level(0.02, 0.005, -0.01), 30 + level(3, 1, -2)
    pilot, unit, month, starts = (
        np.repeat(values.ravel(), sizes.ravel()) for values in (pilot, unit, month, starts)
    )
    day = random.integers(0, 28, len(month))
    is_on = (month > starts) | ((month == starts) & (day >= design.start_day))
    return pl.DataFrame(
        {
            "pilot": pilot,
            "unit": unit,
            "month": month + pilot * design.months,
            "day": day,
            "start": starts + pilot * design.months,
            "is_on": is_on,
            "readmissions": 1.0
            * (random.random(len(day)) < risk - is_on * PLANTED["readmissions"]),
            "minutes": (minutes - is_on * PLANTED["minutes"]) * random.gamma(6, 1 / 6, len(day)),
        }
    ).with_row_index("stay_id")


def _put(connection: duckdb.DuckDBPyConnection, discharges: pl.DataFrame, design: Design) -> None:
    connection.register("discharges", discharges)
    is_rollout = design.evidence in ("staggered", "interrupted")
    tables = {
        "core_discharges": f"""
            select stay_id, true as follows_rollout, 'v' || pilot as rollout_arm,
                pilot || '-' || unit as rollout_unit,
                date '2000-01-01' + to_months(month::int) + to_days(day::int) as discharged_on,
                if(start < {_NEVER}, date '2000-01-01' + to_months(start::int)
                    + to_days({design.start_day}), null) as rollout_started_on
            from discharges where {is_rollout}
        """,
        "int_discharge_outcomes": """
            select stay_id, if(is_on, 'v' || pilot, 'usual_care') as arm, pilot as risk_band,
                unit as cluster, outcome, value
            from discharges unpivot (value for outcome in (readmissions, minutes))
        """,
        "int_arm_designs": f"""
            select distinct 'v' || pilot as arm, '{design.evidence}' as evidence,
                {design.evidence == "randomised"} as is_clustered
            from discharges
        """,
    }
    for table, rows in tables.items():
        connection.execute(f"truncate intermediate.{table}")
        connection.execute(f"insert into intermediate.{table} by name {rows}")


@click.command()
@click.option("--pilots", type=click.IntRange(min=1), default=1000, show_default=True)
def main(pilots: int) -> None:
    """Print the coverage of each design's interval."""
    with tempfile.TemporaryDirectory() as scratch:
        home = Home(Path(scratch))
        home.create()
        run_dbt(home, ["seed"])
        run_dbt(home, ["run", "--select", "+core_arm_effects"])
        manifest = json.loads((home.dbt_scratch / "target" / "manifest.json").read_text())
        sql = {
            model: manifest["nodes"][f"model.baton.{model}"]["compiled_code"] for model in MODELS
        }
        with connect(home.database) as connection:
            for name, design in DESIGNS.items():
                for outcome, mean, covered, warned in coverage(connection, sql, design, pilots):
                    click.echo(
                        f"{name}, {outcome}: {covered:.1%} cover {PLANTED[outcome]}; "
                        f"mean {mean:.3f}; {warned:.1%} called not parallel"
                    )


if __name__ == "__main__":
    main()
