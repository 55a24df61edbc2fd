"""From raw to a fresh snapshot."""

from collections.abc import Sequence
from dataclasses import replace

from baton.errors import BuildFailed
from baton.warehouse import own_kpis, spark_folder
from baton.warehouse.cluster import chosen_cluster
from baton.warehouse.dbt import BUILD, Progress, run_dbt
from baton.warehouse.forget import clear_remains
from baton.warehouse.home import Home
from baton.warehouse.quality import judge_inputs
from baton.warehouse.snapshot import refresh_snapshot
from baton.warehouse.spark import build_on_spark
from ingest.database import connect
from ingest.store import raw


def build(
    home: Home, dbt_arguments: Sequence[str] = (), progress: Progress | None = None
) -> str | None:
    """Build the marts and publish them. Returns why they were not published, if so."""
    cluster = chosen_cluster()
    home.create()
    # Also meets a lock here, where the message can name its holder.
    clear_remains(home)
    with connect(home.database) as connection, raw.transaction(connection):
        raw.prepare(connection)
        kpis = own_kpis.read(home, connection)
        judge_inputs(connection)
    if cluster:
        cluster = replace(cluster, environment=cluster.environment | own_kpis.for_dbt(kpis))
        build_on_spark(home, cluster, dbt_arguments, progress)
    else:
        _build_on_duckdb(home, kpis, dbt_arguments, progress)
    return refresh_snapshot(home)


def _build_on_duckdb(
    home: Home, kpis: list[own_kpis.OwnKpi], dbt_arguments: Sequence[str], progress: Progress | None
) -> None:
    try:
        run_dbt(home, [*BUILD, *dbt_arguments], progress, own_kpis.for_dbt(kpis))
    except BuildFailed as failure:
        if "int_kpis_own" in str(failure):
            with connect(home.database, read_only=True) as connection:
                own_kpis.name_the_fault(connection, kpis)
        raise
    if not dbt_arguments:
        # No table of an earlier build on Spark is read any more.
        spark_folder.discard(home)
