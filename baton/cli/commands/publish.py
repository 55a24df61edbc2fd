import click

from baton.cli.console import published_marts, tell, tell_if_synthetic
from baton.cli.options import home_option, schema_option
from baton.outputs import publishing
from baton.warehouse.home import Home


@click.command()
@click.argument("address", metavar="TARGET")
@schema_option
@click.option(
    "--roles",
    metavar="NAME",
    help="Let NAME_viewer, NAME_finance and NAME_analyst read the schema, in place of its present "
    "roles. The schema remembers this. Default: baton.",
)
@home_option
def publish(address: str, schema: str, roles: str | None, home: Home) -> None:
    """Copy the marts to a folder of Parquet files or to PostgreSQL.

    Small counts of patients are hidden in the aggregates. Keep a password out of your shell's
    history with PGPASSWORD or ~/.pgpass.

    \b
    baton publish marts/
    baton publish postgresql://baton@localhost/analytics --roles north
    """
    from baton.warehouse.marts import list_marts

    target = publishing.Target(address, schema, roles)
    with published_marts(home) as connection:
        tell_if_synthetic(connection)
        for warning in publishing.publish(connection, target):
            tell(f"Warning: {warning}")
        click.echo(f"Published {len(list_marts(connection))} marts to {target}.")
