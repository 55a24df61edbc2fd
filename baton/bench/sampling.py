"""Chooses the cases that clinicians review."""

from random import Random

from duckdb import DuckDBPyConnection as Connection

from baton.bench.cases import Case, candidates, read_cases
from baton.bench.reading.doubts import QUESTION, read_doubts
from baton.bench.rubric import Rubric

# A case, and whether it was chosen at `random` or `targeted`.
Sample = list[tuple[Case, str]]


def draw_sample(
    connection: Connection,
    rubric: Rubric,
    release: str | None,
    reviewer: str,
    at_random: int,
    targeted: int,
    seed: str,
) -> Sample:
    """Shuffled, so that a case's place does not say why it was chosen."""
    if rubric == QUESTION:
        # A note's facts stay together, so that it is read once.
        doubts = read_doubts(connection, reviewer, release)
        return [(doubt.case, "targeted") for doubt in doubts[: at_random + targeted]]
    found = candidates(connection, rubric, release, seed)
    # The random draw comes first and looks at no verdict, or it could not correct a judge's rate.
    chosen = {c.target_id: "random" for c in [c for c in found if not c.is_sampled][:at_random]}
    notable = [
        candidate
        for candidate in found
        if (candidate.is_disputed or candidate.stakes)
        and candidate.target_id not in chosen
        and reviewer.lower() not in candidate.reviewers
    ]
    notable.sort(key=lambda c: (not c.is_disputed, len(c.reviewers), -c.stakes))
    chosen |= {candidate.target_id: "targeted" for candidate in notable[:targeted]}
    order = Random(seed).sample(list(chosen), len(chosen))
    return [(case, chosen[case.target_id]) for case in read_cases(connection, rubric.target, order)]
