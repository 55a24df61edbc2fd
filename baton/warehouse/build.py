"""From raw to a fresh snapshot."""

from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import replace
from functools import partial

from baton.errors import BuildFailed
from baton.warehouse import own_kpis, selection, spark_folder
from baton.warehouse.cluster import chosen_cluster
from baton.warehouse.dbt import BUILD, Progress, run_dbt
from baton.warehouse.forget import clear_remains
from baton.warehouse.home import Home
from baton.warehouse.quality import judge_inputs
from baton.warehouse.snapshot import clear_unfinished, refresh_snapshot
from baton.warehouse.spark import build_on_spark
from baton.warehouse.stoppages import recording_failure
from ingest import open_names
from ingest.database import connect
from ingest.store import raw


def build(
    home: Home, dbt_arguments: Sequence[str] = (), progress: Progress | None = None
) -> str | None:
    """Bring the marts up to date and publish them. Returns why they were not published, if so."""
    # A mistake in someone's own arguments for dbt is no cause for an alert.
    with nullcontext() if dbt_arguments else recording_failure(home):
        return _build(home, dbt_arguments, progress)


def _build(home: Home, dbt_arguments: Sequence[str], progress: Progress | None) -> str | None:
    cluster = chosen_cluster()
    home.create()
    kpis = own_kpis.read(home)
    # Also meets a lock here, where the message can name its holder.
    clear_remains(home)
    with connect(home.database) as connection, raw.transaction(connection):
        clear_unfinished(home)
        raw.prepare(connection)
        open_names.refresh(connection)
        plan = selection.plan(connection, kpis)
    judge = partial(_judge, home)
    try:
        if cluster:
            judge()
            cluster = replace(cluster, environment=cluster.environment | own_kpis.for_spark(kpis))
            build_on_spark(home, cluster, dbt_arguments, progress)
        elif set(dbt_arguments) - {"--full-refresh"}:
            run_dbt(home, [*BUILD, *dbt_arguments], progress, None, judge)
        elif dbt_arguments or plan.selectors != []:
            # dbt's JSON files take seconds to write, and nothing here reads them.
            environment = plan.environment | {"DBT_WRITE_JSON": "false"}
            command = [*BUILD, *(dbt_arguments or plan.arguments)]
            run_dbt(home, command, progress, environment, judge)
            with connect(home.database) as connection:
                selection.note(connection, plan)
            # No table of an earlier build on Spark is read any more.
            spark_folder.discard(home)
    except BuildFailed as failure:
        own_kpis.repeat_refusals(kpis, str(failure))
        if "int_kpis_own" in str(failure) and not cluster:
            with connect(home.database, read_only=True) as connection:
                own_kpis.name_the_fault(connection, kpis)
        raise
    return refresh_snapshot(home)


def _judge(home: Home) -> None:
    with connect(home.database) as connection, raw.transaction(connection):
        judge_inputs(connection)
