"""The runs of `baton judge`: what is left to do, the progress, and what came of it."""

import threading
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from importlib.util import find_spec
from pathlib import Path

import click

from baton.bench.cases import Case, read_cases
from baton.bench.endpoint import CAPPED, Chat
from baton.bench.journal import side_by_side
from baton.bench.judge import Verdict, judge, prompt
from baton.bench.judgements import Judgements
from baton.bench.reading.doubts import QUESTION
from baton.bench.reading.local import LocalReader
from baton.bench.reading.readings import Readings
from baton.bench.reading.remote import RUBRIC, checked
from baton.bench.rubric import Rubric, load_rubric
from baton.cli.console import live_warehouse, progress_bar, tell
from baton.errors import InputError, missing_extra
from baton.outputs.formats import printable
from baton.warehouse.home import Home
from ingest.wording import counted

# So many failures before the first answer mean that the endpoint or the model is not up to it.
_GIVE_UP_AFTER = 20
_AT_ONCE = 24


@dataclass(frozen=True)
class Remote:
    chat: Chat
    max_calls: int
    concurrency: int


@dataclass
class _Outcome:
    calls: int = 0
    answers: int = 0
    problems: Counter[str] = field(default_factory=Counter)


def label(remote: Remote, rubric_name: str, home: Home, release: str | None, dry_run: bool) -> None:
    rubric = load_rubric(rubric_name)
    judgements = Judgements(home, rubric, remote.chat.model)
    with live_warehouse(home) as connection:
        waiting = judgements.waiting(connection, release)
        cases = read_cases(connection, rubric.target, waiting[: remote.max_calls])
    to_do = f"{counted(len(waiting), rubric.noun)} to judge"
    if dry_run:
        _show_request(rubric, cases, to_do)
        return
    try:
        outcome = _ask(remote, rubric, cases, to_do, judgements.keep)
    finally:
        # Labels that were paid for land however the run ends.
        landed = judgements.land()
    click.echo(
        f"Labelled {counted(outcome.answers, rubric.noun)} in {counted(outcome.calls, 'call')}; "
        f"{len(waiting) - outcome.answers:,} left."
    )
    _tell_problems(outcome, len(waiting))
    if landed:
        tell("Next: `baton build`, then `baton show kpi_agreement`.")


def read_facts_at(remote: Remote, home: Home, release: str | None, dry_run: bool) -> None:
    readings = Readings(home, remote.chat.model)
    with live_warehouse(home) as connection:
        doubts = {doubt.reading_key: doubt for doubt in readings.waiting(connection, release)}
    cases = [doubt.case for doubt in list(doubts.values())[: remote.max_calls]]
    to_do = f"{counted(len(doubts), 'fact')} in doubt to read"
    if dry_run:
        _show_request(RUBRIC, cases, to_do)
        return

    def keep(case: Case, verdict: Verdict) -> None:
        doubt = doubts[case.target_id]
        readings.keep(doubt, checked(doubt, verdict))

    try:
        outcome = _ask(remote, RUBRIC, cases, to_do, keep)
    finally:
        fates = readings.land()
    _tell_fates(fates)
    _tell_problems(outcome, len(doubts))


def read_facts_here(
    home: Home, release: str | None, model: str, finder: str, dry_run: bool
) -> None:
    readings = Readings(home, Path(model).resolve().name if Path(model).is_dir() else model)
    with live_warehouse(home) as connection:
        doubts = readings.waiting(connection, release)
    to_do = f"{counted(len(doubts), 'fact')} in doubt to read"
    if dry_run:
        tell(f"{to_do}. This was a dry run: nothing was read.")
        return
    if not all(map(find_spec, ("torch", "transformers"))):
        raise missing_extra("Reading facts with no --url", "reader")
    try:
        if doubts:
            tell(f"{to_do}, on this machine. A model that is not here yet is downloaded once.")
            from baton.bench.reading.models import Checker, Finder

            reader = LocalReader(Finder(finder), Checker(model))
            batches = [doubts[at : at + _AT_ONCE] for at in range(0, len(doubts), _AT_ONCE)]
            with (
                progress_bar("Reading") as progress,
                side_by_side(reader.read, batches, 1, threading.Event()) as results,
            ):
                for done, (batch, read) in enumerate(results, start=1):
                    for doubt, reading in zip(batch, read, strict=True):
                        readings.keep(doubt, reading)
                    progress(done, len(batches))
    finally:
        fates = readings.land()
    _tell_fates(fates)


def _ask(
    remote: Remote,
    rubric: Rubric,
    cases: Sequence[Case],
    to_do: str,
    keep: Callable[[Case, Verdict], None],
) -> _Outcome:
    chat, outcome = remote.chat, _Outcome()
    if cases:
        chat.require_listening()
        cap = remote.max_calls
        tell(f"{to_do}. Sending patient text to {chat.host}, in at most {cap:,} calls.")
    with (
        progress_bar("Judging") as progress,
        side_by_side(
            partial(judge, chat, rubric), cases, remote.concurrency, chat.stop
        ) as verdicts,
    ):
        for case, verdict in verdicts:
            if verdict.answer is not None:
                keep(case, verdict)
                outcome.answers += 1
            elif verdict.reason != CAPPED:
                outcome.problems[verdict.reason] += 1
            progress(outcome.answers + outcome.problems.total(), len(cases))
            if not outcome.answers and outcome.problems.total() >= _GIVE_UP_AFTER:
                break
    outcome.calls = chat.calls
    return outcome


def _show_request(rubric: Rubric, cases: Sequence[Case], to_do: str) -> None:
    for message in prompt(rubric, cases[0]) if cases else ():
        click.echo("\n".join(map(printable, message["content"].split("\n"))) + "\n")
    tell(f"{to_do}. This was a dry run: nothing was sent.")


def _tell_problems(outcome: _Outcome, waiting: int) -> None:
    for problem, count in outcome.problems.most_common():
        click.echo(f"{count:>7,}  no label: {problem}")
    if waiting and not outcome.answers:
        problem = max(outcome.problems, key=outcome.problems.__getitem__, default=CAPPED)
        raise InputError(f"No label came back: {problem}.")
    if outcome.answers < waiting:
        tell("Run it again to go on.")


def _tell_fates(fates: Counter[str]) -> None:
    if not fates:
        click.echo("Read 0 facts.")
        return
    shares = ", ".join(f"{fates[fate]:,} {fate}" for fate in QUESTION.answers)
    click.echo(f"Read {counted(fates.total(), 'fact')}: {shares}.")
    rest = " `baton review facts` then asks people about the rest." if fates["unsure"] else ""
    tell(f"Next: `baton build`.{rest}")
