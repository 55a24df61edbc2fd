"""Builds the statistics marts over rows that a test plants, with no traces beneath them."""

import datetime
from collections import defaultdict

import pyarrow

from ingest.database import connect

MONDAY = datetime.datetime(2026, 1, 5)


class Planted:
    """Episodes and their KPI rows. Releases are first seen in the order in which they are added."""

    def __init__(self):
        self.tables = defaultdict(list)

    def episode(self, release, kpis, scenario=None, noise="none", week=0, setting=None, **columns):
        """`kpis` maps a KPI to (numerator, denominator), or to None if it is unmeasured."""
        place = len(self.tables["core_episodes"])
        episode_id = f"e{place}"
        started_at = MONDAY + datetime.timedelta(weeks=week, seconds=place)
        setting = setting or ("simulation" if scenario else "production")
        shared = {
            "episode_id": episode_id,
            "release": release,
            "setting": setting,
            "cluster_id": scenario if setting == "simulation" else episode_id,
            "scenario_id": scenario,
            "noise": noise,
        }
        self.add(
            "core_episodes",
            **shared,
            **columns,
            public_episode_id=episode_id,
            started_at=started_at,
        )
        for kpi, reading in kpis.items():
            numerator, denominator = map(float, reading) if reading else (None, 0.0)
            self.add(
                "int_kpi_readings",
                episode_id=episode_id,
                kpi=kpi,
                is_measured=reading is not None,
                numerator=numerator,
                denominator=denominator,
            )
        return episode_id

    def add(self, model, **row):
        self.tables[model].append(row)

    def build(self, warehouse, *marts):
        """Build the marts and their parents, putting the planted rows in place of a model's own."""
        with connect(warehouse.home.database) as connection:
            for node in warehouse.compiled.models(marts):
                rows = self.tables.get(node["name"])
                relation = node["relation_name"]
                connection.execute(f"create schema if not exists {node['schema']}")
                connection.execute(
                    f"create or replace table {relation} as "
                    f"from ({node['compiled_code']}\n) {'limit 0' if rows else ''}"
                )
                if rows:
                    names = {name for row in rows for name in row}
                    columns = {name: [row.get(name) for row in rows] for name in names}
                    connection.register("planted", pyarrow.table(columns))
                    connection.execute(f"insert into {relation} by name from planted")
        return warehouse
