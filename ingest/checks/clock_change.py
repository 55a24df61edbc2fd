"""The hour that comes twice, on the night that the clocks go back."""

from datetime import date, datetime, time, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

import polars as pl

from ingest.kinds import Kind


def crosses_it(kind: Kind, zone: str | None) -> pl.Expr:
    """Whether a period that ends before it begins lies in that hour. With no zone, any will do."""

    def holds(period: dict[str, datetime]) -> bool:
        zones = [ZoneInfo(zone)] if zone else _zones_that_change(period[start].date())
        return any(all(_comes_twice(t, each) for t in period.values()) for each in zones)

    start, end = kind.period
    is_near = (pl.col(start) - pl.col(end)).is_between(timedelta(0), timedelta(hours=2), "right")
    suspects = pl.when(is_near & _has_no_offsets(kind)).then(pl.struct(start, end))
    return suspects.map_elements(holds, pl.Boolean).fill_null(False)


def doubtful_lines(kind: Kind, rows: pl.DataFrame, zone: str | None) -> pl.Series:
    """The rows whose length the clock alone cannot give."""
    start, end = map(pl.col, kind.period)
    is_doubtful = end < start
    if zone:
        twice = [
            each.dt.replace_time_zone(zone, ambiguous="earliest", non_existent="null")
            != each.dt.replace_time_zone(zone, ambiguous="latest", non_existent="null")
            for each in (start, end)
        ]
        is_doubtful = (end >= start) & pl.any_horizontal(twice)
    return rows.filter(is_doubtful & _has_no_offsets(kind))["line"]


def _has_no_offsets(kind: Kind) -> pl.Expr:
    return pl.all_horizontal(pl.col(f"{name}_offset").is_null() for name in kind.period)


def _comes_twice(clock: datetime, zone: ZoneInfo) -> bool:
    first, second = (clock.replace(tzinfo=zone, fold=fold).timestamp() for fold in (0, 1))
    return first < second


@cache
def _zones_that_change(day: date) -> list[ZoneInfo]:
    noon, one = datetime.combine(day, time(12)), timedelta(days=1)
    return [zone for zone in _zones() if zone.utcoffset(noon - one) != zone.utcoffset(noon + one)]


@cache
def _zones() -> list[ZoneInfo]:
    return [ZoneInfo(name) for name in available_timezones()]
