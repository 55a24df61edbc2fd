import os
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING

import click

from baton.cli.bench_options import concurrency_option, timeout_option
from baton.cli.console import progress_bar, tell
from baton.cli.options import home_option
from baton.errors import InputError
from baton.outputs.formats import printable
from baton.warehouse.home import Home
from ingest.wording import counted, listed

if TYPE_CHECKING:
    from threading import Event

    from baton.bench.endpoint import Chat
    from baton.bench.files import Record
    from baton.bench.noise import Trial


@click.command()
@click.option("--agent", metavar="COMMAND|URL", required=True, help="The agent under test.")
@click.option("--release", metavar="NAME", required=True, help="What to call it in the marts.")
@click.option(
    "--trials",
    type=click.IntRange(1, 1000),
    default=3,
    show_default=True,
    help="Runs of each scenario under each kind of noise.",
)
@click.option(
    "--scenarios",
    "paths",
    type=click.Path(exists=True, path_type=Path),
    multiple=True,
    help="A scenario file, or a folder of them. Default: the shipped pack.",
)
@click.option(
    "--noise",
    "noises",
    metavar="KIND",
    multiple=True,
    help="Besides the clean runs: typo, missing_vitals, conflicting_meds, interruption, "
    "tool_fault, or none. Default: all five.",
)
@click.option("--seed", default=0, show_default=True, help="Keep it the same between releases.")
@click.option(
    "--patient-url",
    metavar="URL",
    help="An OpenAI-compatible endpoint whose model plays the patient. It is sent the scenarios "
    "and the agent's replies. Default: the patient is played by rule.",
)
@click.option("--patient-model", metavar="NAME", help="The model at --patient-url.")
@concurrency_option
@timeout_option
@click.option(
    "--spans",
    type=click.Path(dir_okay=False, path_type=Path),
    help="The file that the agent's exporter writes, in any trace format.",
)
@click.option(
    "--spans-wait",
    type=click.FloatRange(0, 3600),
    metavar="SECONDS",
    default=6,
    show_default=True,
    help="Time for the exporter to write its last batch.",
)
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    help="Where to write the input files. Default: bench/RELEASE in the home.",
)
@click.option("--resume", is_flag=True, help="Go on with a run that was cut off.")
@click.option("--replace", is_flag=True, help="Drop any earlier attempt of this release.")
@home_option
def simulate(
    agent: str,
    release: str,
    trials: int,
    paths: tuple[Path, ...],
    noises: tuple[str, ...],
    seed: int,
    patient_url: str | None,
    patient_model: str | None,
    concurrency: int,
    timeout: float,
    spans: Path | None,
    spans_wait: float,
    out: Path | None,
    resume: bool,
    replace: bool,
    home: Home,
) -> None:
    """Play scenarios against an agent, clean and under noise.

    \b
    baton simulate --agent "python agent.py" --release v1
    baton simulate --agent http://localhost:8000/turn --release v2 --trials 5
    baton simulate --agent "python agent.py" --release v3 --scenarios ours/ --noise typo
    """
    import threading
    import time

    from baton.bench.agents import connect_agent
    from baton.bench.attempts import Attempt, require_free
    from baton.bench.exporter import add_exported_spans
    from baton.bench.files import write_records
    from baton.bench.journal import side_by_side
    from baton.bench.model_patient import ModelPatient
    from baton.bench.play import Play
    from baton.cli.commands.ingest import ingest_with_progress
    from ingest.options import Options

    if not (release := release.strip()):
        raise InputError("--release needs a name, such as v2.")
    if out:
        require_free(out, may_overwrite=resume or replace)
    planned = _plan(paths, noises, trials, seed)
    stop = threading.Event()
    player = connect_agent(agent, timeout, stop)
    chat = _patients_model(patient_url, patient_model, timeout, stop)
    attempt = Attempt(home, release, planned, resume=resume, replace=replace)
    done = attempt.journal.results

    def play(trial: "Trial") -> dict[str, "Record"]:
        def against(patient: ModelPatient | None) -> "Record":
            episode = Play(trial, release, attempt.new_episode_id(), is_traced=bool(spans))
            return episode.against(player, patient)

        first = against(ModelPatient(trial, chat) if chat else None)
        # A run that is set aside must not leave the release short of one.
        if first.strayed:
            return {f"{trial.key}/strayed": first, trial.key: against(None)}
        return {trial.key: first}

    waiting = [trial for trial in planned if trial.key not in done]
    finished = len(planned) - len(waiting)
    try:
        with (
            progress_bar("Simulating") as progress,
            side_by_side(play, waiting, concurrency, stop) as results,
        ):
            for _, played in results:
                for key, record in played.items():
                    attempt.journal.add(key, record)
                finished += 1
                progress(finished, len(planned))
    except KeyboardInterrupt:
        tell(f"Stopped after {finished:,} of {len(planned):,} episodes. Add --resume to go on.")
        raise

    records = [done[trial.key] for trial in planned]
    if spans:
        time.sleep(spans_wait)
        traced = add_exported_spans(records, spans, home.path)
        if not traced:
            raise InputError(
                f"{spans} holds no span of this run, so nothing was loaded. The agent must "
                "continue the request's traceparent. If its exporter was only slow, or the file is "
                "another, run this again with --resume; no episode is played twice."
            )
        if traced < len(records):
            tell(f"Warning: {spans} has spans for only {traced:,} of {len(records):,} episodes.")
    strayed = [record for record in done.values() if record.strayed]
    traces, *tables = write_records(out or attempt.folder, [*records, *strayed])
    if unloaded := attempt.unload_earlier():
        tell(f"Took back the earlier attempt, load {listed(unloaded)}.")
    # The traces go first, so that no label lands without them.
    for files in ([traces], tables):
        ingest_with_progress(home, files, Options())
    attempt.finish()
    _summarise(release, records, strayed)


def _patients_model(
    url: str | None, model: str | None, timeout: float, stop: "Event"
) -> "Chat | None":
    from baton.bench.endpoint import Chat
    from baton.bench.model_patient import KEY_VARIABLE

    if not (url or model):
        return None
    if not (url and model):
        raise InputError("--patient-url and --patient-model go together. Give both, or neither.")
    chat = Chat(url, model, timeout, os.environ.get(KEY_VARIABLE, "").strip(), stop=stop)
    chat.require_listening()
    return chat


def _plan(
    paths: tuple[Path, ...], noises: tuple[str, ...], trials: int, seed: int
) -> list["Trial"]:
    from baton.bench.noise import CLEAN, NOISES, plan
    from baton.bench.scenarios import PACK, load_scenarios

    named = {name.strip() for given in noises for name in given.split(",")} or set(NOISES)
    if unknown := sorted(named - set(NOISES)):
        raise InputError(f"There is no noise {listed(unknown)}. Choose from {', '.join(NOISES)}.")
    if not paths:
        tell(
            "The shipped scenarios are synthetic and model-written. Have a clinical lead review "
            f"them before you rely on the result: {PACK}"
        )
    scenarios = load_scenarios(paths or [PACK])
    kinds = [noise for noise in NOISES if noise == CLEAN or noise in named]
    planned = plan(scenarios, kinds, trials, seed)
    if skipped := len(scenarios) * len(kinds) * trials - len(planned):
        tell(f"Leaving out {counted(skipped, 'noisy run')} in which there is nothing to change.")
    return planned


def _summarise(release: str, records: list["Record"], strayed: list["Record"]) -> None:
    faults = Counter(record.fault for record in records if record.fault)
    played = counted(len(records), "episode")
    click.echo(f"{printable(release)}: played {played}, of which {faults.total():,} failed.")
    for fault, count in faults.most_common():
        click.echo(f"{count:>7,}  {fault}")
    if strayed:
        click.echo(
            f"The patient's model strayed in {counted(len(strayed), 'other run')}, which no KPI "
            "counts. Each was played again by rule."
        )
        for how, count in Counter(record.strayed for record in strayed).most_common():
            click.echo(f"{count:>7,}  {how}")
    if any(record.has_crashed for record in records):
        tell(
            "For the agent's own errors: baton query --live "
            "\"select status_message from raw.spans where name = 'episode' and status = 'error'\""
        )
    tell("Next: `baton build`, then `baton show` or `baton check`.")
