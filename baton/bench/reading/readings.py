"""What one model has read: in the warehouse, or still on its way there."""

from collections import Counter

from duckdb import DuckDBPyConnection as Connection

from baton.bench.attempts import folder_name
from baton.bench.journal import Journal
from baton.bench.judgements import land
from baton.bench.reading.doubts import Doubt, Reading, read_doubts
from baton.bench.spans import Json
from baton.warehouse.home import Home


class Readings:
    def __init__(self, home: Home, model: str) -> None:
        self._home, self._model = home, model
        path = home.path / "bench" / ".judging" / f"{folder_name(model)}-facts.jsonl"
        self._journal = Journal(path, Json)

    def waiting(self, connection: Connection, release: str | None) -> list[Doubt]:
        return read_doubts(connection, self._model, release, frozenset(self._journal.results))

    def keep(self, doubt: Doubt, reading: Reading) -> None:
        row = {"reader_kind": "model", "reader": self._model, "fate": reading.fate}
        self._journal.add(doubt.reading_key, {**doubt.keys, **row, "quote": reading.quote})

    def land(self) -> Counter[str]:
        """Loads the new readings, and counts their fates."""
        land(self._home, self._journal, "fact_readings")
        return Counter(row["fate"] for row in self._journal.results.values())
