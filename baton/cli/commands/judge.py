import os

import click

from baton.cli.bench_options import concurrency_option, timeout_option
from baton.cli.options import home_option
from baton.warehouse.home import Home

# docs/judges.md has the measurements behind this choice.
CHECKER = "cross-encoder/nli-deberta-v3-small"
FINDER = "sentence-transformers/all-MiniLM-L6-v2"


@click.command()
@click.argument("rubric_name", metavar="RUBRIC")
@click.option("--url", metavar="URL", help="An OpenAI-compatible endpoint. Patient text goes here.")
@click.option(
    "--model",
    metavar="NAME",
    help="The model to ask; also the labels' annotator. With no --url, a model for "
    f"natural-language inference, by its name on Hugging Face or its folder. Default: {CHECKER}.",
)
@click.option(
    "--finder",
    metavar="NAME",
    default=FINDER,
    help=f"With no --url, the model that finds sentences for --model to check. Default: {FINDER}.",
)
@click.option("--release", metavar="NAME", help="Judge only this release.")
@click.option(
    "--max-calls",
    type=click.IntRange(1),
    default=200,
    show_default=True,
    help="The most requests to make to --url, retries included.",
)
@concurrency_option
@timeout_option
@click.option(
    "--key-variable",
    metavar="NAME",
    default="BATON_JUDGE_KEY",
    show_default=True,
    help="The environment variable that holds the API key, if one is needed.",
)
@click.option(
    "--key-header",
    metavar="NAME",
    help="The header that holds the key, such as Azure's api-key. Default: a bearer token.",
)
@click.option(
    "--temperature",
    type=click.FloatRange(0, 2),
    metavar="NUMBER",
    help="0 makes the answers steadiest. Default: the server's, as some models take no other.",
)
@click.option("--dry-run", is_flag=True, help="Print the first request, and send nothing.")
@home_option
def judge(
    rubric_name: str,
    url: str | None,
    model: str | None,
    finder: str,
    release: str | None,
    max_calls: int,
    concurrency: int,
    timeout: float,
    key_variable: str,
    key_header: str | None,
    temperature: float | None,
    dry_run: bool,
    home: Home,
) -> None:
    """Have a model read the facts in doubt, or label hand-offs or episodes by a rubric.

    `facts` reads what the rule was not sure of: on this machine, with the extra `reader`, or at
    --url. Any other RUBRIC needs --url and --model, and is baton_loss, faithfulness, safety,
    task_success or a file of your own.

    Patient text is sent to --url. What the model has already read is skipped, so run it again to
    go on.

    \b
    baton judge facts --dry-run
    baton judge baton_loss --url http://localhost:11434/v1 --model llama3.3
    baton judge tone.yml --url http://localhost:11434/v1 --model llama3.3 --release v2 --dry-run
    """
    from baton.bench.endpoint import Chat
    from baton.bench.reading.doubts import FACTS
    from baton.cli import judging

    if rubric_name == FACTS and not url:
        judging.read_facts_here(home, release, model or CHECKER, finder, dry_run)
        return
    if not (url and model):
        raise click.UsageError(f"Missing option '{'--model' if url else '--url'}'.")
    key = os.environ.get(key_variable, "").strip()
    chat = Chat(url, model, timeout, key, temperature, key_header=key_header, max_calls=max_calls)
    remote = judging.Remote(chat, max_calls, concurrency)
    if rubric_name == FACTS:
        judging.read_facts_at(remote, home, release, dry_run)
    else:
        judging.label(remote, rubric_name, home, release, dry_run)
