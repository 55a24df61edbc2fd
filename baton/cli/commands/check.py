from pathlib import Path

import click

from baton.cli.console import asking_for_a_build, tell, tell_if_synthetic
from baton.cli.options import home_option
from baton.errors import ExitStatus
from baton.warehouse.home import Home

_FILE = click.Path(dir_okay=False, path_type=Path)
_STATUS = {"pass": ExitStatus.GOOD, "fail": ExitStatus.FAILED}


@click.command()
@click.option("--release", required=True, metavar="NAME", help="The release to judge.")
@click.option(
    "--baseline",
    metavar="NAME",
    help="The release to hold it against. Default: the setting baseline_release, else the first.",
)
@click.option(
    "--setting",
    type=click.Choice(["simulation", "production"]),
    help="Whose episodes count. Default: simulation, if there are any.",
)
@click.option("--markdown", type=_FILE, help="Also write the result here, for a pull request.")
@click.option("--junit", type=_FILE, help="Also write the result here, as JUnit XML.")
@home_option
@click.pass_context
def check(
    context: click.Context,
    release: str,
    baseline: str | None,
    setting: str | None,
    markdown: Path | None,
    junit: Path | None,
    home: Home,
) -> None:
    """Pass or fail a release, for CI.

    Exits 0 if it passes, 1 if it fails and 3 if the data cannot tell. The setting release_gate
    names the KPIs and their margins.

    \b
    baton check --release v2
    baton check --release v2 --baseline v1 --markdown gate.md --junit gate.xml
    """
    from baton.outputs.gate import Gate, read_gate
    from baton.outputs.gate_text import as_junit, as_markdown, as_text
    from baton.warehouse.snapshot import open_snapshot

    files = [(path, write) for path, write in ((markdown, as_markdown), (junit, as_junit)) if path]
    # An earlier run's pass must not outlive an error in this one.
    for path, _ in files:
        if path.is_file():
            path.write_text("")

    snapshot = open_snapshot(home)
    with snapshot.connection as marts, asking_for_a_build(marts):
        tell_if_synthetic(marts)
        if snapshot.warning or not home.database.exists():
            lag = snapshot.warning or "There is no warehouse to show that the snapshot is current."
            gate = Gate(release, baseline, setting, obstacle=lag)
        else:
            gate = read_gate(marts, release, baseline, setting)

    click.echo(as_text(gate), nl=False)
    for path, write in files:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(write(gate), encoding="utf-8")
        tell(f"Wrote {path}.")
    context.exit(_STATUS.get(gate.outcome, ExitStatus.CANNOT_TELL))
