"""Loads files into a warehouse, each in a transaction of its own."""

import math
import os
import shutil
import tempfile
import zipfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager, nullcontext
from dataclasses import replace
from pathlib import Path

import duckdb

from ingest import limits
from ingest.database import connect
from ingest.errors import InputError, Unrecognised, WriteFailed
from ingest.files import File, find_files, members
from ingest.kept_maps import keep_map, with_kept_map
from ingest.kinds import kinds
from ingest.options import Options
from ingest.outcome import Outcome
from ingest.readers import Reader, reader_for, table
from ingest.source import UNPACKED_PREFIX, WRONG_SHAPE, Source, wrong_shape
from ingest.store import changes, ledger, raw, seen
from ingest.store.one_load import land, with_changes
from ingest.store.settings import share_time_zone
from ingest.workers import Workers

# Bytes done, and bytes in all.
Progress = Callable[[int, int], None]


def load(
    database: Path,
    paths: Iterable[Path],
    options: Options | None = None,
    progress: Progress | None = None,
) -> list[Outcome]:
    """Load files and folders. Raises InputError, once the others have landed, if any is refused."""
    outcomes = list(load_each(database, paths, options or Options(), progress))
    if refused := [outcome.problem for outcome in outcomes if outcome.status == "refused"]:
        raise InputError("\n".join(refused))
    return outcomes


def load_each(
    database: Path, paths: Iterable[Path], options: Options, progress: Progress | None = None
) -> Iterator[Outcome]:
    """Yields each file's outcome as soon as it is settled."""
    options = options.checked()
    yield from load_files(database, find_files(paths, database.parent), options, progress)


def load_files(
    database: Path, files: list[File], options: Options, progress: Progress | None = None
) -> Iterator[Outcome]:
    """The same, for files that are already found and options that are already checked."""
    with ExitStack() as stack:
        if options.dry_run and not database.exists():
            database = Path(stack.enter_context(tempfile.TemporaryDirectory())) / database.name
        connection = stack.enter_context(connect(database))
        # Rows that wait to be written cannot be freed.
        connection.execute("set write_buffer_row_group_count = 1")
        # Each checkpoint writes the latest rows anew, so many small files should share one.
        connection.execute(f"set checkpoint_threshold = '{limits.CHECKPOINT_BYTES}B'")
        with raw.transaction(connection):
            raw.prepare(connection)
        # Holding the lock, we know that these are left from a command that was killed.
        for leftover in database.parent.glob(f"{UNPACKED_PREFIX}*"):
            shutil.rmtree(leftover, ignore_errors=True)
        if options.replace and not options.dry_run:
            _refuse_rival_extracts(connection, database.parent, files, options)
        yield from _Command(connection, database.parent, options, progress).run(files)


def _refuse_rival_extracts(
    connection: duckdb.DuckDBPyConnection, home: Path, files: list[File], options: Options
) -> None:
    """Of two files that both claim to be a whole kind, the second would retract the first."""
    if len(files) == 1 and not zipfile.is_zipfile(files[0].path):
        return
    holders: dict[str, str] = {}
    for outcome in _Command(connection, home, replace(options, dry_run=True), None).run(files):
        for kind in outcome.replaced:
            if holders.setdefault(kind, outcome.name) != outcome.name:
                raise InputError(
                    f"{holders[kind]} and {outcome.name} both hold {kind}, and --replace takes one "
                    "file as the whole of its kind. Name only the latest, or join them into one."
                )


class _Command:
    def __init__(
        self,
        connection: duckdb.DuckDBPyConnection,
        home: Path,
        options: Options,
        progress: Progress | None,
    ) -> None:
        self._connection, self._home, self._options = connection, home, options
        self._progress = progress or (lambda done, total: None)
        self._done = self._total = 0
        # Loads whose files came again. Reordering them waits, as a whole folder may be unchanged.
        self._again: list[ledger.Load] = []
        self._is_named = False
        self._landed: dict[int, str] = {}
        self._workers = Workers()

    def run(self, files: list[File]) -> Iterator[Outcome]:
        sources = [(file.source(self._options, self._home), file.was_named) for file in files]
        self._total = sum(source.size for source, _ in sources)
        if len(sources) > 1:
            sources.sort(key=self._turn)
        # Each file of a dry run must meet the rows of those before it.
        is_dry = self._options.dry_run
        stored = {load.sha256 for load in ledger.loads(self._connection)}
        with closing(self._workers), raw.transaction(self._connection) if is_dry else nullcontext():
            while sources:
                coming = (source for source, _ in sources)
                self._workers.read_ahead(coming, lambda source: source.sha256() not in stored)
                source, was_named = sources.pop(0)
                self._is_named = was_named
                yield from self._outcomes(source, source, was_named, depth=0)
                self._done += source.size
                self._progress(self._done, self._total)
            if is_dry:
                raise raw.Undo
        with raw.transaction(self._connection):
            if not is_dry and ledger.make_latest(self._connection, self._again):
                raw.raise_revision(self._connection)

    def _turn(self, file: tuple[Source, bool]) -> float:
        """Folders come first, then named files that are known, as they stood, then the rest."""
        source, was_named = file
        if not was_named:
            return 0
        try:
            known = ledger.loads(self._connection, "sha256 = ?", source.sha256())
        except OSError:
            known = []
        return known[-1].load_order if known else math.inf

    def _outcomes(
        self, source: Source, file: Source, was_named: bool, depth: int
    ) -> Iterator[Outcome]:
        """One outcome, or one for each member of a zip. Nothing in a file may stop the others."""
        try:
            with closing(source):
                if source.zip_names and not source.sheets and not reader_for(source):
                    if depth >= limits.ZIP_DEPTH:
                        raise InputError(f"zips nest more than {depth} deep here. Unzip it first.")
                    for member in members(source, self._home):
                        yield from self._outcomes(member, file, False, depth + 1)
                else:
                    yield self._load(source, file)
        except WriteFailed:
            raise
        except Unrecognised as error:
            yield Outcome(source.name, "refused" if was_named else "skipped", str(error))
        except Exception as error:
            if isinstance(error.__context__, KeyboardInterrupt):
                # DuckDB turns Ctrl-C into an error of its own.
                raise KeyboardInterrupt from None
            if os.environ.get("BATON_DEBUG"):
                raise
            yield Outcome(source.name, "refused", reason_for(error))

    def _load(self, source: Source, file: Source) -> Outcome:
        options = with_kept_map(self._home, source)
        notes = ["Read with the mapping that was kept."] if options != source.options else []
        source.reconsider(options)
        # Bytes that are stored already count again only if they are asked for.
        is_due = self._is_named or seen.has_changed_back(self._connection, source)
        known = ledger.find(self._connection, source.sha256(), options.identity())
        if not (known or is_due):
            as_whole = replace(options, replace=True).identity()
            known = ledger.find(self._connection, source.sha256(), as_whole)
        if known and not options.keep_map and not (options.replace and is_due):
            return self._known(source, known, is_due)
        outcome, same = self._land(source, file, known, is_due)
        if same:
            again = self._known(source, same, is_due)
            return replace(again, notes=[*outcome.notes, *again.notes])
        return replace(outcome, notes=[*notes, *outcome.notes])

    def _land(
        self, source: Source, file: Source, known: ledger.Load | None, is_due: bool
    ) -> tuple[Outcome, ledger.Load | None]:
        """Also returns an earlier load, if the file proved to be that one and so was not kept."""
        connection, options = self._connection, source.options
        parts, skipped = _parts(source)
        same = None

        def on_batch() -> None:
            self._progress(self._done + file.position, self._total)

        with self._step():
            ledger.make_latest(connection, self._again)
            outcome = land(connection, source, parts, self._workers.records_of, on_batch)
            if not (load_id := outcome.load_id):
                raise raw.Undo
            if options.keep_map and not options.dry_run:
                for part, _ in parts:
                    keep_map(self._home, part)
            if not (options.replace and is_due):
                same = known or (None if is_due or options.replace else self._twin(load_id))
            if same:
                raise raw.Undo
            outcome = with_changes(connection, outcome, self._landed)
            if known and not any(outcome.stored.values()) and self._still_leads(known, load_id):
                outcome = replace(outcome, status="known", load_id=known.load_id)
                raise raw.Undo
            raw.raise_revision(connection)
            seen.remember(connection, source, load_id)
            self._again, self._landed[load_id] = [], source.name
        return replace(outcome, notes=[*outcome.notes, *skipped]), same

    def _known(self, source: Source, load: ledger.Load, is_due: bool) -> Outcome:
        """Bytes that are stored already. If they are due, they become the latest."""
        outcome = Outcome.known(source.name, load.load_id, load.path, load.format)
        with self._step():
            seen.remember(self._connection, source, load.load_id)
            if not is_due:
                return replace(outcome, unchanged=load.rows_loaded)
            self._again = [*(other for other in self._again if other != load), load]
            share_time_zone(self._connection)
            order = [each.load_id for each in self._again]
            return with_changes(self._connection, outcome, self._landed, order)

    def _twin(self, load_id: int) -> ledger.Load | None:
        """A flag that a new file needs must not bring back the old files beside it."""
        load = ledger.load_numbered(self._connection, load_id)
        copies = ledger.loads(self._connection, "sha256 = ? and load_id != ?", load.sha256, load_id)
        for copy in copies:
            if copy.counts == load.counts and all(
                changes.have_same_rows(self._connection, kinds()[name], load_id, copy.load_id)
                for name in load.counts
            ):
                return copy
        return None

    def _still_leads(self, load: ledger.Load, but_for: int) -> bool:
        """Whether no load of its kinds has come since, on whose rows its own would now rest."""
        since = ledger.loads(
            self._connection, "load_order > ? and load_id != ?", load.load_order, but_for
        )
        return not any(other.counts.keys() & load.counts.keys() for other in since)

    @contextmanager
    def _step(self) -> Iterator[None]:
        """A transaction. A dry run is one already, so there a failed step deletes its rows."""
        if not self._options.dry_run:
            with raw.transaction(self._connection):
                yield
            return
        load_id = ledger.next_id(self._connection)
        try:
            yield
        except duckdb.Error:
            self._connection.rollback()
            self._connection.begin()
            self._again, self._landed = [], {}
            raise
        except Exception as error:
            ledger.discard(self._connection, [load_id])
            if not isinstance(error, raw.Undo):
                raise


def _parts(source: Source) -> tuple[list[tuple[Source, Reader]], list[str]]:
    """The file with its reader, or else its sheets with theirs, and notes on the other sheets."""
    if reader := reader_for(source):
        return [(source, reader)], []
    parts, refusals = [], {}
    for title, sheet in source.sheets.items():
        if reader := reader_for(sheet):
            parts.append((sheet, reader))
        elif sheet.table:
            refusals[title] = table.refusal(sheet)
    errors = [error for error in refusals.values() if not isinstance(error, Unrecognised)]
    if errors or not parts:
        raise next(iter(errors or refusals.values()), None) or table.refusal(source)
    return parts, [f"The sheet {title} was skipped: {why}" for title, why in refusals.items()]


def reason_for(error: Exception) -> str:
    if isinstance(error, InputError):
        return str(error)
    if isinstance(error, MemoryError | duckdb.OutOfMemoryException):
        return "there is not enough memory to read it. Export it in parts, or one record a line."
    if isinstance(error, UnicodeDecodeError):
        return (
            f"it begins as {error.encoding} and goes on in another encoding, or is cut short. "
            "Save it as UTF-8, or name its encoding with --encoding."
        )
    if isinstance(error, OSError) and error.strerror:
        return f"{error.strerror}."
    fault = wrong_shape(error) if isinstance(error, WRONG_SHAPE) else f"{type(error).__name__}."
    return f"it is damaged, or not laid out as its format should be: {fault} Export it again."
