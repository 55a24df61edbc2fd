"""Takes one load's records, has them checked, and inserts them batch by batch."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TYPE_CHECKING, Any

import pyarrow as pa
from duckdb import DuckDBPyConnection as Connection

from ingest import limits
from ingest.checks.spans import stamps_of
from ingest.columns import PATIENT_COLUMNS, columns_of
from ingest.containers.table import NumberedRecord, text_frame
from ingest.kinds import TRACES, Kind, kinds, raw_tables
from ingest.records import Note, Record, Reject, Row, Rows, Span, Spans, to_json
from ingest.source import Source
from ingest.store import raw
from ingest.store.changes import settle_repeated_spans
from ingest.store.settings import share_time_zone
from ingest.store.span_batches import SpanBatches
from ingest.wording import counted

if TYPE_CHECKING:
    import polars as pl

    from ingest.checks.conventions import Conventions

_CAUSES_SHOWN = 5


class Landing:
    """Counts what it has seen. The caller holds the transaction and judges the result."""

    def __init__(self, connection: Connection, load_id: int, on_batch: Callable[[], None]) -> None:
        self.connection, self.load_id, self._on_batch = connection, load_id, on_batch
        self.accepted: Counter[str] = Counter()
        self.carried: set[str] = set()
        self.rejected = 0
        self.causes: list[str] = []
        self.notes: dict[str, None] = {}
        self.has_bad_setting = False
        self.has_keyless_reject = False
        self.sign_of_cut: str | None = None
        self.lacked: dict[str, set[str]] = defaultdict(set)
        self.time_zone = share_time_zone(connection)
        self._writer = ThreadPoolExecutor(max_workers=1)
        self._writing: Future[None] | None = None

    def take(self, source: Source, records: Iterable[Record]) -> None:
        """Land all that a reader yields for one file or sheet."""
        try:
            _Part(self, source).take(records)
            self.wait()
        finally:
            # Even after Ctrl-C, or a batch could land once the caller has undone the load.
            self.wait()
        self.notes |= source.remarks.notes
        self.sign_of_cut = self.sign_of_cut or source.remarks.sign_of_cut

    def insert(self, table: str, batch: Any) -> None:
        """DuckDB writes the batch on another core while the reader goes on to the next."""
        self.wait()
        self._writing = self._writer.submit(self._write, table, batch)
        self._on_batch()

    def wait(self) -> None:
        """Call before any other use of the connection."""
        if self._writing:
            self._writing.result()

    def _write(self, table: str, batch: Any) -> None:
        batch = batch.combine_chunks()
        names = ", ".join(f'"{c}"' for c in batch.column_names if c in raw_tables()[table])
        # DuckDB finds `batch` by its name. A registered one would stay in memory until the commit.
        self.connection.execute(
            f"insert into raw.{table} (load_id, {names}) select {self.load_id}, {names} from batch"
        )
        self._free_memory()

    def _free_memory(self) -> None:
        """DuckDB keeps what it has written in memory until its limit presses it to let go."""
        connection, limit = self.connection, limits.WRITER_BYTES
        # Pressing takes time even when there is nothing to free, as after most small files.
        if raw.value(connection, "select sum(memory_usage_bytes) from duckdb_memory()") > limit:
            connection.execute(f"set memory_limit = '{limit}B'; reset memory_limit")

    def reject(self, source: Source, rejects: list[Reject]) -> None:
        if not rejects:
            return
        self.rejected += len(rejects)
        for reject in rejects[: _CAUSES_SHOWN - len(self.causes)]:
            self.causes.append(f"{source.name}, line {reject.line}: {reject.reason}")
        batch = {
            "line": [reject.line for reject in rejects],
            "file": [source.name] * len(rejects),
            "reason": [reject.reason for reject in rejects],
            "record": pa.array([reject.record for reject in rejects], pa.string()),
        }
        self.insert("rejects", pa.table(batch))

    def spare_none(self) -> None:
        """Forget what was spared in an earlier file."""
        for kind in kinds().values():
            if not kind.is_setting:
                self.connection.execute(f"drop table if exists temp.spared_{kind.name}")

    def spare(self, kind: Kind, bad: Any) -> None:
        """A row that could not be read is not a row that went missing."""
        self.wait()
        self.connection.register("batch", bad)
        names = ", ".join(f'"{c}"' for c in bad.column_names if c in raw_tables()[kind.table])
        self.connection.execute(
            f"create temp table if not exists spared_{kind.name} as from raw.{kind.table} limit 0; "
            f"insert into spared_{kind.name} ({names}) select {names} from batch"
        )
        self.connection.unregister("batch")


class _Part:
    def __init__(self, landing: Landing, source: Source) -> None:
        self._landing, self._source = landing, source
        self._accepted_spans, self._has_split_line = 0, False
        self._rows: dict[str, list[NumberedRecord]] = defaultdict(list)
        self._rejects: list[Reject] = []
        self._waiting: list[tuple[Kind, pl.DataFrame]] = []
        self._doubtful_lines: list[int] = []
        self._conventions: Conventions | None = None

    def take(self, records: Iterable[Record]) -> None:
        # As an attribute it would close a cycle, and keep each file's memory long after its load.
        spans = SpanBatches(stamps_of(self._source.options.set), self._land_spans, self._add_reject)
        for record in records:
            if type(record) is Span:
                spans.add(record)
            elif isinstance(record, Spans):
                spans.add_packed(record)
            elif isinstance(record, Row):
                self._rows[record.kind].append((record.line, record.cells))
                if len(self._rows[record.kind]) >= limits.BATCH_ROWS:
                    self._add_rows(record.kind, self._rows.pop(record.kind))
            elif isinstance(record, Rows):
                self._add_frame(record.kind, record.frame)
            elif isinstance(record, Reject):
                self._add_reject(record)
            elif isinstance(record, Note):
                self._landing.notes[record.text] = None
        spans.finish()
        self._finish()

    def _finish(self) -> None:
        if self._accepted_spans:
            self._landing.accepted[TRACES] += self._accepted_spans
        if self._has_split_line:
            self._landing.wait()
            settle_repeated_spans(self._landing.connection, self._landing.load_id)
        for name, rows in self._rows.items():
            self._add_rows(name, rows)
        if self._conventions:
            self._conventions.settle()
            for kind, frame in self._waiting:
                self._land(kind, frame, self._conventions)
        self._note_doubtful_lengths()
        for reject in self._source.remarks.rejects.values():
            self._add_reject(reject)
        self._landing.reject(self._source, self._rejects)

    def _land_spans(self, spans: Spans) -> None:
        self._accepted_spans += spans.accepted
        self._has_split_line |= spans.has_split_line
        self._landing.insert("spans", spans.table)

    def _add_reject(self, reject: Reject) -> None:
        self._landing.has_keyless_reject = True
        self._rejects.append(reject)
        if len(self._rejects) >= limits.BATCH_ROWS:
            self._landing.reject(self._source, self._rejects)
            self._rejects = []

    def _add_rows(self, name: str, rows: list[NumberedRecord]) -> None:
        if name == "patients":
            # Several feeds describe one patient, and each leaves out what it does not know.
            rows = [
                (line, {c: v for c, v in cells.items() if v is not None}) for line, cells in rows
            ]
            for columns in dict.fromkeys(tuple(cells) for _, cells in rows):
                alike = [row for row in rows if tuple(row[1]) == columns]
                self._add_frame(name, text_frame(alike))
        else:
            frame = text_frame(rows)
            unsaid = [c for c in PATIENT_COLUMNS if c in frame and frame[c].is_null().all()]
            self._add_frame(name, frame.drop(unsaid))

    def _add_frame(self, name: str, frame: "pl.DataFrame") -> None:
        # Traces alone need no polars, which is slow to import.
        import polars as pl

        from ingest.checks.conventions import Conventions
        from ingest.checks.rows import tidy

        kind, source = kinds()[name], self._source
        given = {c: pl.lit(cell) for c, cell in source.options.set.items() if c in columns_of(kind)}
        frame = tidy(kind, frame.with_columns(**given))
        self._conventions = self._conventions or Conventions(
            source.options, self._landing.time_zone
        )
        self._conventions.observe(kind, frame, source.table.separator if source.table else None)
        # Rows wait while a later one may yet say how their dates or numbers are meant.
        self._waiting.append((kind, frame))
        while self._waiting and not self._conventions.are_in_doubt:
            self._land(*self._waiting.pop(0), self._conventions)

    def _land(self, kind: Kind, frame: "pl.DataFrame", conventions: "Conventions") -> None:
        from ingest.checks.clock_change import doubtful_lines
        from ingest.checks.rows import check_rows, patients_in
        from ingest.checks.settings import check_setting

        landing = self._landing
        checked = (check_setting if kind.is_setting else check_rows)(kind, frame, conventions)
        landing.accepted[kind.name] += checked.good.height
        self._insert(kind, checked.good, frame.columns)
        landing.reject(self._source, checked.rejects)
        landing.has_bad_setting |= kind.is_setting and bool(checked.rejects)
        if self._source.options.replace and checked.bad.height:
            landing.spare(kind, checked.bad.to_arrow())
        if kind.name == "work":
            clocked = checked.good.filter(checked.good["minutes"].is_null())
            self._doubtful_lines += doubtful_lines(kind, clocked, landing.time_zone).to_list()
        if kind.name == "encounters" and any(c in frame for c in PATIENT_COLUMNS):
            landing.carried.add("patients")
            given = [c for c in frame.columns if c in ("patient_id", *PATIENT_COLUMNS)]
            self._insert(kinds()["patients"], patients_in(checked.good), given)

    def _insert(self, kind: Kind, rows: "pl.DataFrame", given: list[str]) -> None:
        import polars as pl

        if kind.may_lack:
            lacks = [column for column in kind.columns if column not in given]
            if kind.read_in_extra and set(kind.read_in_extra).isdisjoint(given):
                lacks.append("extra")
            self._landing.lacked[kind.name].update(lacks)
            rows = rows.with_columns(lacks=pl.lit(to_json(lacks)))
        self._landing.insert(kind.table, rows.to_arrow())

    def _note_doubtful_lengths(self) -> None:
        if lines := self._doubtful_lines:
            cure = (
                "The shortest length counts. Give the minutes, or times with their UTC offsets."
                if self._landing.time_zone
                else "They have no length until you load the setting time_zone."
            )
            note = (
                f"Warning: the length is ambiguous in {counted(len(lines), 'row')} of work in the "
                f"hour that comes twice when the clocks go back, first on line {lines[0]}. {cure}"
            )
            self._landing.notes[note] = None
