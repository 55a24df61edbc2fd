import sys
from difflib import get_close_matches

import click

from baton.cli.console import published_marts, tell_if_synthetic
from baton.cli.options import format_option, home_option
from baton.errors import InputError
from baton.warehouse.home import Home

_HEADLINE_ROWS = """
    select overview.release, overview.arm, overview.setting, overview.light,
        loss.baton_loss_rate, loss.ci_low as baton_loss_low, loss.ci_high as baton_loss_high,
        loss.reason as baton_loss_reason,
        minutes.minutes_saved_per_discharge, minutes.ci_low as minutes_low,
        minutes.ci_high as minutes_high, minutes.reason as minutes_reason,
        returns.avoided_per_1000, returns.ci_low as avoided_low, returns.ci_high as avoided_high,
        returns.reason as avoided_reason,
        roi.npv, roi.npv_p10, roi.npv_p90, roi.npv_without_unproven, roi.reason as npv_reason,
        roi.evidence, roi.warnings, (select is_synthetic from kpi_build) as is_synthetic,
        overview.broken_routes, loss.in_doubt, loss.leads_with_range, loss.facts_per_handoff,
        loss.corrected_rate, loss.corrected_rate_low, loss.corrected_rate_high,
        loss.warning as baton_loss_warning
    from kpi_overview as overview
    left join kpi_baton_loss as loss using (release, setting)
    left join kpi_minutes_saved as minutes on overview.arm = minutes.arm
    left join kpi_readmissions as returns on overview.arm = returns.arm
    left join roi_summary as roi on roi.arm in (overview.arm, 'planned') and roi.scenario = 'base'
    order by overview.position
"""

_MART_LIST = """
    select table_name as mart, comment as description from duckdb_tables()
    where schema_name = 'marts' order by mart
"""


@click.command()
@click.argument("mart", required=False)
@click.option("--list", "list_only", is_flag=True, help="Name the marts.")
@format_option
@home_option
def show(mart: str | None, list_only: bool, output_format: str, home: Home) -> None:
    """Show the headline figures, or one mart.

    \b
    baton show
    baton show --list
    baton show kpi_baton_loss --format csv
    """
    from baton.outputs.alerts import alert_lines
    from baton.outputs.rows import write_rows
    from baton.outputs.screen import headline_screen
    from baton.warehouse.quoting import identifier

    with published_marts(home) as marts:
        if list_only:
            sql = _MART_LIST
        elif mart:
            names = [name for name, _ in marts.execute(_MART_LIST).fetchall()]
            sql = f"select * from marts.{identifier(_find(mart, names))} order by all"
        elif output_format == "table":
            click.echo(headline_screen(marts))
            click.echo("\n".join(["", *alert_lines(marts)]))
            return
        else:
            sql = _HEADLINE_ROWS
        tell_if_synthetic(marts)
        write_rows(marts.execute(sql), output_format, sys.stdout)


def _find(given: str, names: list[str]) -> str:
    name = given.lower().removeprefix("marts.")
    if name in names:
        return name
    close = [n for n in names if n.partition("_")[2] == name] or get_close_matches(name, names, 1)
    hint = f"Did you mean {close[0]}? " if close else ""
    raise InputError(f'There is no mart "{given}". {hint}`baton show --list` names them all.')
