import shlex
from pathlib import Path

import click

from baton.cli.console import tell
from baton.cli.options import schema_option


@click.command()
@click.argument("url")
@schema_option
@click.option(
    "--out",
    type=click.Path(dir_okay=False, path_type=Path),
    default="baton-dashboard.zip",
    show_default=True,
    help="The file to write.",
)
def dashboard(url: str, schema: str, out: Path) -> None:
    """Write a dashboard for Apache Superset to import.

    URL is how Superset reaches the marts that `baton publish` put in PostgreSQL, with a login in
    the finance role. The file holds that URL and no data. Superset logs in as it imports, so
    put the password in the URL, or in Superset's own PGPASSWORD or ~/.pgpass.

    \b
    baton dashboard postgresql://dashboards@localhost/analytics
    """
    from baton.outputs.superset.bundle import bundle

    content = bundle(url, schema)
    # The URL may hold a password.
    out.touch(0o600)
    out.chmod(0o600)
    out.write_bytes(content)
    click.echo(f"Wrote {out}. Where Superset is installed, run:")
    click.echo(f"  superset import-dashboards --path {shlex.quote(str(out))} --username admin")
    tell("Superset logs in as it imports, with a password from the URL, PGPASSWORD or ~/.pgpass.")
