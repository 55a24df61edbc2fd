"""Loads files into a warehouse, each in a transaction of its own."""

import os
import shutil
import tempfile
import zipfile
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, closing
from dataclasses import replace
from pathlib import Path

import duckdb

from ingest import limits
from ingest.database import connect
from ingest.erasure.forgotten import keep_out
from ingest.errors import InputError, Unrecognised, WriteFailed
from ingest.files import File, find_files, members
from ingest.kept_maps import keep_map, with_kept_map
from ingest.options import Options
from ingest.outcome import Outcome
from ingest.readers import Reader, reader_for, table
from ingest.source import UNPACKED_PREFIX, WRONG_SHAPE, Source, wrong_shape
from ingest.store import ledger, raw
from ingest.store.one_load import land, ledger_entry
from ingest.wording import counted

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
    files = find_files(paths, database.parent)
    with ExitStack() as stack:
        if options.dry_run and not database.exists():
            database = Path(stack.enter_context(tempfile.TemporaryDirectory())) / database.name
        connection = stack.enter_context(connect(database))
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

    def run(self, files: list[File]) -> Iterator[Outcome]:
        sources = [(file.source(self._options, self._home), file.was_named) for file in files]
        self._total = sum(source.size for source, _ in sources)
        while sources:
            source, was_named = sources.pop(0)
            yield from self._outcomes(source, source, was_named, depth=0)
            self._done += source.size
            self._progress(self._done, self._total)
        with raw.transaction(self._connection):
            if not self._options.dry_run and ledger.make_latest(self._connection, self._again):
                raw.raise_revision(self._connection)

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
        connection = self._connection
        options = with_kept_map(self._home, source)
        notes = ["Read with the mapping that was kept."] if options != source.options else []
        source.reconsider(options)
        sha256 = source.sha256()
        known = ledger.find(connection, sha256, options.identity())
        if known and not (options.replace or options.keep_map or options.dry_run):
            self._again.append(known)
            return Outcome.known(source.name, known.load_id, known.path, known.format)
        parts, skipped = _parts(source)

        def on_batch() -> None:
            self._progress(self._done + file.position, self._total)

        with raw.transaction(connection):
            ledger.make_latest(connection, self._again)
            outcome = land(connection, source, parts, on_batch)
            outcome = replace(outcome, notes=[*notes, *outcome.notes, *skipped])
            if outcome.status == "refused" or options.dry_run:
                raise raw.Undo
            if options.keep_map:
                for part, _ in parts:
                    keep_map(self._home, part)
            if known and not (options.replace and any(outcome.stored.values())):
                self._again += [] if options.replace else [known]
                outcome = Outcome.known(source.name, known.load_id, known.path, known.format)
                raise raw.Undo
            entry = ledger_entry(connection, outcome, sha256, options)
            ledger.record(connection, entry)
            outcome = _without(outcome, keep_out(connection, entry))
            raw.raise_revision(connection)
            self._again = []
        return outcome


def _without(outcome: Outcome, forgotten: Counter[str]) -> Outcome:
    if not forgotten:
        return outcome
    note = f"Left out {counted(forgotten.total(), 'row')} of patients who were forgotten."
    return replace(
        outcome,
        stored={kind: count - forgotten[kind] for kind, count in outcome.stored.items()},
        rejected=outcome.rejected - forgotten["rejects"],
        causes=[] if forgotten["rejects"] else outcome.causes,
        notes=[*outcome.notes, note],
    )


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
