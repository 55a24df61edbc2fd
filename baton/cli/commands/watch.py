import time
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

import click

from baton.cli.commands.ingest import print_outcome
from baton.cli.console import tell
from baton.cli.options import home_option, schema_option
from baton.errors import InputError
from baton.warehouse.home import Home


@click.command()
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--once", is_flag=True, help="Do one round and exit, as for cron.")
@click.option(
    "--every",
    metavar="SECONDS",
    type=click.FloatRange(1, 86400),
    default=10,
    show_default=True,
    help="The pause between rounds.",
)
@click.option(
    "--publish",
    "address",
    metavar="TARGET",
    help="Keep a folder of Parquet files or PostgreSQL up to date, as `baton publish` does.",
)
@schema_option
@click.option(
    "--webhook",
    metavar="URL",
    envvar="BATON_WEBHOOK",
    help="Post each new alert to Slack, Teams or another receiver. Set $BATON_WEBHOOK instead, "
    "to keep the address out of the list of processes.",
)
@home_option
def watch(
    folder: Path,
    once: bool,
    every: float,
    address: str | None,
    schema: str,
    webhook: str | None,
    home: Home,
) -> None:
    """Load what arrives in a folder, build, publish, and tell people of new alerts.

    It runs until it is stopped. It monitors a workflow, and is no clinical alarm. With --once,
    the status is 1 if a step failed, and else 2 if a new file was refused.

    \b
    baton watch exports/ --once --publish marts/
    """
    from baton.outputs.publishing import Target
    from baton.watch.memory import only_watch
    from baton.watch.rounds import Watch
    from baton.watch.webhook import Webhook

    folder = folder.resolve()
    target = Target(address, schema) if address else None
    receiver = Webhook(webhook) if webhook else None
    if folder == home.path.resolve() or (address and folder == Path(address).resolve()):
        raise InputError(f"Baton would load its own files from {folder}. Watch another folder.")
    home.create()
    with only_watch(home):
        watcher = Watch(home, folder, target, receiver, _say, print_outcome)
        if once:
            click.get_current_context().exit(watcher.round())
        _say(f"Watching {folder}." + ("" if receiver else " No webhook is named, so none is told."))
        with suppress(KeyboardInterrupt):
            while True:
                watcher.round()
                time.sleep(every)


def _say(message: str) -> None:
    tell(f"{datetime.now(UTC):%Y-%m-%d %H:%M:%S} {message}")
