"""How often the control charts cry wolf, and how often they catch a doubling of baton loss.

    baton demo && python -m benchmarks.alerts [--years 100] [--home warehouse]

A year with nothing wrong draws each week's episodes at random from the demo's own, less its
incident, so it has the demo's KPIs, routes, volume, clusters and long tails. Each year is a
`setting` of its own, so that one run of the project's SQL judges them all.
"""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import date, timedelta
from pathlib import Path

import click
import duckdb
import numpy as np
import polars as pl
from numpy.typing import NDArray

from baton.bench.demo.pilot import DRIFT_WEEK
from baton.warehouse.home import Home
from baton.warehouse.quoting import literal

MODELS = ("int_chart_runs", "int_run_limits", "int_control_charts", "int_drifts")
MONDAY = date(2030, 1, 7)
LOSS = "baton_loss_rate"

_READINGS = f"""
    with kpis as (
        from demo.marts.fct_episode_kpis inner join demo.marts.kpi_catalog using (kpi)
        where setting = 'production' and denominator > 0
            and date_trunc('week', started_on) != '{DRIFT_WEEK.date()}'
    )
    select release, episode_id, kpi as chart, kpi, false as is_route, statistic, good_direction,
        numerator as y, denominator as n
    from kpis
    union all
    select release, episode_id, concat_ws(' ', sender, receiver, handoff_type), '{LOSS}', true,
        'rate', 'down', count_if(status = 'lost')::double, count(*)
    from demo.marts.fct_handoffs semi join kpis using (episode_id)
    where status != 'unassessed' group by all
    order by all
"""


@dataclass(frozen=True)
class Pool:
    """A release's episodes. `y` and `n` have a row for each, and a column for each chart."""

    charts: pl.DataFrame
    y: NDArray[np.float64]
    n: NDArray[np.float64]
    weeks: float

    @classmethod
    def of(cls, readings: pl.DataFrame, weeks: float) -> "Pool":
        charts = readings.drop("episode_id", "y", "n").unique().sort("chart")
        y, n = (
            readings.pivot("chart", index="episode_id", values=name)
            .select(charts["chart"].to_list())
            .fill_null(0)
            .to_numpy()
            for name in ("y", "n")
        )
        return cls(charts, y, n, weeks)

    def chances(self, loss_times: float) -> NDArray[np.float64]:
        """Each episode's mean count a week. Those with a loss come more often, to multiply it."""
        place = self.charts["chart"].to_list().index(LOSS)
        y, n = self.y[:, place], self.n[:, place]
        rate = loss_times * y.sum() / n.sum()
        weights = np.where(y > 0, rate * n[y == 0].sum() / (y - rate * n)[y > 0].sum(), 1)
        return np.asarray(weights * len(y) / weights.sum() / self.weeks)

    def draw(self, dice: np.random.Generator, years: int, loss_times: list[int]) -> pl.DataFrame:
        """Rows of int_chart_weeks, for a week with each of `loss_times` in each year."""
        means = np.array([self.chances(times) for times in loss_times])
        counts = dice.poisson(means, (years, *means.shape)).astype(float)
        return self.summed(counts)

    def summed(self, counts: NDArray[np.float64]) -> pl.DataFrame:
        y, n = self.y, self.n
        year, week, chart = np.indices((*counts.shape[:2], len(self.charts))).reshape(3, -1)
        parts = {"y": y, "n": n, "yy": y * y, "yn": y * n, "nn": n * n, "clusters": np.sign(n)}
        sums = pl.DataFrame({name: (counts @ part).ravel() for name, part in parts.items()})
        return self.charts[chart].hstack(sums).with_columns(year=year, week=week)


class Simulation:
    """Draws years from a built demo, and judges them with `sql`, which has each of MODELS."""

    def __init__(self, connection: duckdb.DuckDBPyConnection, sql: Mapping[str, str]) -> None:
        self._connection, self._sql = connection, sql
        self._dice = np.random.default_rng(1)
        readings = connection.sql(_READINGS).pl()
        ((weeks,),) = connection.sql(
            "select (max(started_on) - min(started_on) + 1) / 7 - 1 "
            "from demo.marts.fct_episode_kpis where setting = 'production'"
        ).fetchall()
        self.pools = [Pool.of(rows, weeks) for rows in readings.partition_by("release")]

    def false_alerts_a_year(self, years: int) -> float:
        self.judge(pl.concat(pool.draw(self._dice, years, [1] * 52) for pool in self.pools))
        ((alerts,),) = self._connection.sql("select count(*) from int_drifts").fetchall()
        return float(alerts / years)

    def power(self, years: int, quiet_weeks: int) -> dict[str, float]:
        """By release, how often a new alert of its loss comes within four weeks of a doubling.

        A year in which a false one was already open does not count either way.
        """
        weeks = [1] * quiet_weeks + [2] * 4
        drawn = (pool.draw(self._dice, years, weeks) for pool in self.pools)
        self.judge(pl.concat(rows.filter(chart=LOSS) for rows in drawn))
        found = self._connection.execute(
            """
            select release, avg(is_caught::int) from (
                select release, coalesce(bool_or(raised_in >= $doubled), false) as is_caught
                from (select distinct release, chart_id from int_chart_weeks)
                left join int_drifts using (chart_id)
                group by release, chart_id
                having bool_or(raised_in < $doubled and (recovered_in < $doubled) is not true)
                    is not true
            ) group by release order by release
            """,
            {"doubled": MONDAY + timedelta(weeks=quiet_weeks)},
        )
        return dict(found.fetchall())

    def judge(self, drawn: pl.DataFrame) -> None:
        self._connection.register("drawn", drawn)
        self._connection.execute(
            f"""
            create or replace table int_chart_weeks as
            select hash(year, release, chart) as chart_id, release, kpi, is_route, statistic,
                good_direction, year as setting, date '{MONDAY}' + 7 * week::int as week_start,
                y as numerator, n as denominator, y / n as value, 0e0 as in_doubt, clusters,
                null::double as ci_low, null::double as ci_high, false as leads_with_range,
                greatest(0, yy - 2 * y / n * yn + pow(y / n, 2) * nn) / (n * n)
                    * clusters / nullif(clusters - 1, 0) as variance
            from drawn where n > 0
            """
        )
        for model in MODELS:
            kind = "table" if model in MODELS[2:] else "view"
            self._connection.execute(f"create or replace {kind} {model} as {self._sql[model]}")


@contextmanager
def simulation(home: Home, sql: Mapping[str, str]) -> Iterator[Simulation]:
    """In memory, under the name that the compiled SQL gives its database."""
    with duckdb.connect() as connection:
        connection.execute(
            f"""
            attach {literal(str(home.database))} as demo (read_only);
            attach ':memory:' as baton;
            create schema baton.staging;
            create table baton.staging.stg_settings as from demo.staging.stg_settings;
            create schema baton.intermediate;
            use baton.intermediate
            """
        )
        yield Simulation(connection, sql)


@click.command()
@click.option("--years", type=click.IntRange(min=1), default=100, show_default=True)
@click.option("--home", "path", type=click.Path(exists=True, path_type=Path), default="warehouse")
def main(years: int, path: Path) -> None:
    """Print the false alerts a year, and the power over twenty times as many years."""
    home = Home(path)
    compiled = home.dbt_scratch / "target" / "compiled"
    sql = {model: next(compiled.rglob(f"{model}.sql")).read_text("utf-8") for model in MODELS}
    with simulation(home, sql) as simulated:
        click.echo(f"False alerts a year: {simulated.false_alerts_a_year(years):.1f}")
        for quiet_weeks in (4, 8, 12, 26):
            power = simulated.power(20 * years, quiet_weeks)
            caught = ", ".join(f"{share:.0%} in {release}" for release, share in power.items())
            click.echo(f"A doubling after {quiet_weeks} weeks is caught within four: {caught}")


if __name__ == "__main__":
    main()
