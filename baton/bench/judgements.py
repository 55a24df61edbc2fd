"""What one model has labelled by one rubric: in the warehouse, or still on its way there."""

import time

from duckdb import DuckDBPyConnection as Connection

from baton.bench.attempts import folder_name
from baton.bench.cases import Case, candidates
from baton.bench.files import timestamp, write_table
from baton.bench.journal import Journal
from baton.bench.judge import Verdict
from baton.bench.rubric import Rubric
from baton.bench.spans import Json
from baton.warehouse.home import Home
from ingest.loader import load
from ingest.options import Options


class Judgements:
    def __init__(self, home: Home, rubric: Rubric, model: str) -> None:
        self._home, self._rubric, self._model = home, rubric, model
        # Labels by an earlier wording of the rubric lack this mark, and so are asked for again.
        self._mark = f"[rubric {rubric.version}]"
        name = f"{folder_name(model)}-{rubric.name}-{rubric.version}.jsonl"
        self._journal = Journal(home.path / "bench" / ".judging" / name, Json)

    def waiting(self, connection: Connection, release: str | None) -> list[str]:
        """In random order, so that a run which the cap cuts short is still a fair sample."""
        landed = connection.execute(
            """
            select target_id from raw.annotations inner join raw.loads using (load_id)
            where annotator = ? and name = ? group by target_id
            -- A retraction has no comment, so a label that was retracted is asked for again.
            having starts_with(arg_max(coalesce(comment, ''), (annotated_at, load_order)), ?)
            """,
            [self._model, self._rubric.name, self._mark],
        ).fetchall()
        done = {target_id for (target_id,) in landed} | set(self._journal.results)
        found = candidates(connection, self._rubric, release, seed="judge")
        return [candidate.target_id for candidate in found if candidate.target_id not in done]

    def keep(self, case: Case, verdict: Verdict) -> None:
        row = {
            "target_id": case.target_id,
            "name": self._rubric.name,
            "value": verdict.answer,
            "annotator": self._model,
            "annotator_kind": "llm",
            "annotated_at": timestamp(time.time_ns()),
            "sampling": "random",
            "comment": f"{self._mark} {verdict.reason}".strip(),
        }
        self._journal.add(case.target_id, row)

    def land(self) -> int:
        return land(self._home, self._journal, "annotations")


def land(home: Home, journal: Journal[Json], kind: str) -> int:
    """Loads a journal's rows. They quote patients, so no copy stays outside raw."""
    rows = list(journal.results.values())
    if rows:
        file = write_table(journal.path.with_suffix(".csv"), rows)
        try:
            load(home.database, [file], Options(kind=kind))
        finally:
            file.unlink()
        journal.path.unlink()
    return len(rows)
