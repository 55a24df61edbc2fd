from pathlib import Path

import click

from baton.cli.console import asking_for_a_build, tell
from baton.cli.options import home_option
from baton.warehouse.home import Home


@click.command()
@click.option(
    "--release",
    metavar="NAME",
    help="The release to report on. Default: the newest that has discharges.",
)
@click.option("--evidence", is_flag=True, help="Write the evidence pack instead.")
@click.option(
    "--out",
    type=click.Path(dir_okay=False, path_type=Path),
    help="The file to write. Default: report.html or evidence.html in the home.",
)
@home_option
def report(release: str | None, evidence: bool, out: Path | None, home: Home) -> None:
    """Write one HTML file that works offline.

    \b
    baton report --release v2 --out v2.html
    baton report --release v2 --evidence
    """
    from baton.outputs.report.page import render
    from baton.warehouse.snapshot import open_snapshot

    snapshot = open_snapshot(home)
    with snapshot.connection as marts, asking_for_a_build(marts):
        if snapshot.warning:
            tell(snapshot.warning)
        page = render(marts, release, as_evidence=evidence, lag=snapshot.warning)
    path = out or (home.evidence_pack if evidence else home.report)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(page, encoding="utf-8")
    click.echo(f"Open {path} in a browser.")
