import codecs
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from baton.cli.console import progress_bar, tell
from baton.cli.options import home_option
from baton.errors import InputError
from baton.outputs.formats import printable
from baton.warehouse.home import Home
from ingest.outcome import Outcome
from ingest.wording import counted, listed

if TYPE_CHECKING:
    from ingest.options import Options


def _pairs(_: click.Context, option: click.Parameter, given: tuple[str, ...]) -> dict[str, str]:
    # A value may hold an equals sign, and so may their column's name, but ours never does.
    pairs = [
        pair.partition("=") if option.name == "set" else pair.rpartition("=") for pair in given
    ]
    if not all(left.strip() and right.strip() for left, _, right in pairs):
        raise click.BadParameter(f"write it as {option.metavar}.")
    return {left.strip(): right.strip() for left, _, right in pairs}


def _share(_: click.Context, __: click.Parameter, given: str) -> float:
    try:
        share = float(given[:-1]) / 100 if given.endswith("%") else float(given)
    except ValueError:
        share = -1
    if not 0 <= share <= 1:
        raise click.BadParameter("write a share such as 0.2, or a percentage such as 20%.")
    return share


def _encoding(_: click.Context, __: click.Parameter, given: str | None) -> str | None:
    try:
        "".encode(given or "utf-8")
    except LookupError:
        raise click.BadParameter("name an encoding such as cp1250 or shift_jis.") from None
    return codecs.lookup(given).name if given else None


@click.command()
@click.argument("paths", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option(
    "--kind", metavar="KIND", help="What the files hold. `baton template` lists the kinds."
)
@click.option(
    "--set",
    metavar="COLUMN=VALUE",
    multiple=True,
    callback=_pairs,
    help="Give a column one value for the whole load.",
)
@click.option(
    "--map",
    metavar="THEIRS=OURS",
    multiple=True,
    callback=_pairs,
    help="Read a column of the file as one of Baton's.",
)
@click.option(
    "--keep-map",
    is_flag=True,
    help="Use --map, --kind, --date-order and --decimal again for files with these columns.",
)
@click.option(
    "--replace",
    is_flag=True,
    help="The file is the whole of its kind: store what changed, and retract what it lacks.",
)
@click.option(
    "--force", is_flag=True, help="With --replace, retract even if the file looks cut short."
)
@click.option("--dry-run", is_flag=True, help="Say what each file would change, and load nothing.")
@click.option(
    "--date-order",
    type=click.Choice(["dmy", "mdy"]),
    help="Whether 03/04/2026 has the day or the month first.",
)
@click.option(
    "--decimal",
    type=click.Choice(["point", "comma"]),
    help="Whether 1.234 or 1,234 is a little over one.",
)
@click.option(
    "--encoding",
    metavar="NAME",
    callback=_encoding,
    help="For text that is not Unicode or Windows-1252.",
)
@click.option(
    "--max-rejects",
    metavar="SHARE",
    default="5%",
    show_default=True,
    callback=_share,
    help="Refuse a file in which more rows than this are bad.",
)
@home_option
def ingest(paths: tuple[Path, ...], home: Home, **flags: Any) -> None:
    """Load traces, tables and settings from files, folders and zips.

    \b
    baton ingest exports/
    baton ingest traces.jsonl.gz --set release=v2
    baton ingest visits.xlsx --map "Left On=discharged_at" --keep-map
    baton ingest nightly/encounters.csv --replace
    """
    from ingest import open_names
    from ingest.database import connect
    from ingest.kinds import TRACES
    from ingest.options import Options
    from ingest.store import raw
    from ingest.store.lost_zeros import lost_zeros

    options = Options(**flags)
    outcomes = ingest_with_progress(home, paths, options)
    if options.dry_run:
        tell("This was a dry run: nothing was loaded.")
    elif any(outcome.status == "loaded" or _has_changes(outcome) for outcome in outcomes):
        stored = {kind for each in outcomes for kind in each.stored}
        with connect(home.database) as connection, raw.transaction(connection):
            if TRACES in stored:
                # Here too, since a bare `dbt build` cannot read a Python package.
                open_names.refresh(connection)
            for warning in lost_zeros(connection, stored):
                tell(f"Warning: {printable(warning)}")
        tell("Next: `baton build`.")


def ingest_with_progress(home: Home, paths: Sequence[Path], options: "Options") -> list[Outcome]:
    """Print each file's outcome. Raises InputError at the end if any was refused."""
    from ingest.loader import load_each

    if not options.dry_run:
        home.create()
    outcomes: list[Outcome] = []
    try:
        with progress_bar("Loading") as progress:
            outcomes.extend(load_each(home.database, paths, options, progress))
    finally:
        # The bar takes over both streams, so the lines wait for it. They show after an error too.
        for outcome in outcomes:
            print_outcome(outcome, options.dry_run)
        if len(read := [each for each in outcomes if each.status in ("loaded", "known")]) > 1:
            click.echo(f"In all: {_changes(*read)}.")
    refused = sum(outcome.status == "refused" for outcome in outcomes)
    if refused and len(outcomes) == 1:
        raise InputError("Nothing was loaded.")
    if refused:
        raise InputError(f"Refused {refused} of {len(outcomes)} files, and kept nothing of those.")
    if all(outcome.status == "skipped" for outcome in outcomes):
        raise InputError(f"There is no file that Baton can read in {listed(paths)}.")
    return outcomes


def print_outcome(outcome: Outcome, dry_run: bool = False) -> None:
    name = printable(outcome.name)
    if outcome.status in ("refused", "skipped"):
        prefix = "Skipped " if outcome.status == "skipped" else ""
        tell("\n".join(map(printable, (prefix + outcome.problem).split("\n"))))
    elif outcome.status == "known":
        click.echo(f"{name}: already stored as load {outcome.load_id}: {_changes(outcome)}.")
        for note in outcome.notes:
            tell(f"  {printable(note)}")
    else:
        where = outcome.format if dry_run else f"{outcome.format}, load {outcome.load_id}"
        click.echo(f"{name}: {_counts(outcome)} ({where}): {_changes(outcome)}.")
        for line in (*outcome.notes, *outcome.causes):
            tell(f"  {printable(line)}")
        if outcome.rejected and not dry_run:
            tell(f"  The rejected rows are in raw.rejects: `baton loads {outcome.load_id}`.")


def _counts(outcome: Outcome) -> str:
    stored = [
        counted(count, "span") if kind == "traces" else f"{counted(count, 'row')} of {kind}"
        for kind, count in outcome.stored.items()
    ]
    text = listed(stored or ["no rows"])
    if outcome.replaced:
        text += " stored"
    return f"{text}; {outcome.rejected:,} rejected" if outcome.rejected else text


def _changes(*outcomes: Outcome) -> str:
    names = ("new", "changed", "unchanged", "retracted")
    return ", ".join(f"{sum(getattr(each, name) for each in outcomes):,} {name}" for name in names)


def _has_changes(outcome: Outcome) -> bool:
    return bool(outcome.new or outcome.changed or outcome.retracted)
