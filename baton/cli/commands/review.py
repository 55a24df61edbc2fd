import os
from pathlib import Path

import click

from baton.cli.console import live_warehouse, tell
from baton.cli.options import home_option
from baton.errors import InputError
from baton.warehouse.home import Home
from ingest.wording import counted


@click.command()
@click.argument("rubric_names", metavar="[RUBRIC]...", nargs=-1)
@click.option(
    "--out",
    type=click.Path(dir_okay=False, path_type=Path),
    help="The file to write. Default: review.xlsx, or scenario.yml with --draft.",
)
@click.option(
    "--random",
    "at_random",
    type=click.IntRange(0, 10_000),
    default=40,
    show_default=True,
    help="Cases drawn at random, for each rubric.",
)
@click.option(
    "--targeted",
    type=click.IntRange(0, 10_000),
    default=20,
    show_default=True,
    help="Further cases, where verdicts disagree or the stakes are highest.",
)
@click.option("--release", metavar="NAME", help="Take cases from this release only.")
@click.option("--reviewer", metavar="NAME", default="", help="Who will fill it in.")
@click.option("--seed", type=int, help="For another draw. Default: a new one after each load.")
@click.option(
    "--draft", metavar="EPISODE", help="Instead, draft this episode into a scenario to replay."
)
@home_option
def review(
    rubric_names: tuple[str, ...],
    out: Path | None,
    at_random: int,
    targeted: int,
    release: str | None,
    reviewer: str,
    seed: int | None,
    draft: str | None,
    home: Home,
) -> None:
    """Write a workbook of cases for clinicians to label. It holds patient text.

    RUBRIC is baton_loss (the default), faithfulness, safety, task_success or a file of your own.
    `facts` asks about the facts in doubt, as many as --random and --targeted together.
    The filled workbook goes back in with `baton ingest`.

    \b
    baton review
    baton review baton_loss safety --release v2 --random 100 --out march.xlsx
    baton review --draft ep-00042 --out scenarios/missed-chest-pain.yml
    """
    from baton.bench.draft import draft_scenario
    from baton.bench.reading.doubts import FACTS, QUESTION
    from baton.bench.rubric import load_rubric
    from baton.bench.sampling import draw_sample
    from baton.bench.workbook import review_workbook
    from ingest.store import ledger, raw

    out = out or Path("scenario.yml" if draft else "review.xlsx")
    if out.exists():
        raise InputError(f"{out} exists, and may hold someone's work. Name another with --out.")
    if draft:
        with live_warehouse(home) as connection:
            _write_private(out, draft_scenario(connection, draft).encode())
        click.echo(f"{out}: a draft scenario.")
        tell("It holds patient text. Remove what identifies anyone, and settle each TODO.")
        return

    asked = [QUESTION if name == FACTS else load_rubric(name) for name in rubric_names]
    rubrics = {rubric.name: rubric for rubric in asked or [load_rubric("baton_loss")]}
    with live_warehouse(home) as connection:
        draw = f"review {raw.revision(connection) if seed is None else seed}"
        samples = {
            rubric: sample
            for rubric in rubrics.values()
            if (
                sample := draw_sample(
                    connection, rubric, release, reviewer, at_random, targeted, draw
                )
            )
        }
        is_synthetic = ledger.is_synthetic(connection)
    if not samples and asked == [QUESTION]:
        raise InputError("No fact is in doubt that this reviewer has not read.")
    if not samples:
        raise InputError("No case is left to review. Raise --random or --targeted, or load more.")
    _write_private(out, review_workbook(samples, reviewer, is_synthetic))
    for rubric, sample in samples.items():
        if rubric == QUESTION:
            click.echo(f"{out}: {counted(len(sample), 'fact')} in doubt.")
            continue
        drawn = sum(sampling == "random" for _, sampling in sample)
        click.echo(
            f"{out}: {counted(len(sample), rubric.noun)} for {rubric.name} "
            f"({drawn:,} random, {len(sample) - drawn:,} targeted)."
        )
    tell(f"It holds patient text. When it is filled in: `baton ingest {out}`.")


def _write_private(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with open(path, "xb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
        file.write(content)
