"""Erases a patient from every file of a home.

Each step can be done again, and raw says when one is still due, so a kill loses nothing: the next
`forget` or `build` finishes the work.
"""

import re
import shutil
import tempfile
from collections.abc import Collection
from pathlib import Path

import duckdb

from baton.errors import InputError
from baton.warehouse import spark_folder
from baton.warehouse.home import BUILT_SCHEMAS, Home
from baton.warehouse.quoting import literal
from ingest.database import connect
from ingest.erasure.forgotten import Erasure, erase_patient, has_remains
from ingest.erasure.sightings import DISTINCTIVE_LENGTH
from ingest.source import UNPACKED_PREFIX
from ingest.store import raw

_FRESH_PREFIX = ".fresh-"


def forget(home: Home, patient_id: str, *, dry_run: bool = False) -> Erasure:
    with connect(home.require_database()) as connection, raw.transaction(connection):
        raw.prepare(connection)
        erasure = erase_patient(connection, patient_id)
        if not (erasure.rows or erasure.was_forgotten):
            raise InputError(
                "No row names this patient, so nothing was erased. Give the id exactly as your "
                "files write it. If traces hold it in a place of their own, load `id_sources`."
            )
        if dry_run:
            raise raw.Undo
        # Files go before the commit, while a second try could still find the ids.
        _clear_journals(home, erasure.ids)
        _delete(home.snapshot, *home.snapshot.parent.glob(".*"), home.report, home.evidence_pack)
        _drop_built(connection)
        # A refused file's name or cause may name the patient. The next watch tries it again.
        connection.execute("delete from raw.incidents")
    clear_remains(home)
    return erasure


def clear_remains(home: Home) -> None:
    """If rows were erased, drop all that was built from them and move into a fresh file.

    A deleted value stays in a DuckDB file's free blocks, however often it is checkpointed.
    """
    with connect(home.database) as connection:
        if not has_remains(connection):
            return
        with raw.transaction(connection):
            _drop_built(connection)
        spark_folder.discard(home)
        leftovers = [home.path.glob(f"{prefix}*") for prefix in (_FRESH_PREFIX, UNPACKED_PREFIX)]
        _delete(home.dbt_scratch, *(path for paths in leftovers for path in paths))
    _move_to_fresh_file(home)


def foreign_schemas(home: Home) -> list[str]:
    """The schemas in which someone else keeps tables."""
    with connect(home.database, read_only=True) as connection:
        schemas = connection.execute("select distinct schema_name from duckdb_tables()").fetchall()
    return sorted({name for (name,) in schemas} - {"raw", *BUILT_SCHEMAS})


def _drop_built(connection: duckdb.DuckDBPyConnection) -> None:
    for schema in BUILT_SCHEMAS:
        connection.execute(f"drop schema if exists {schema} cascade")
    connection.execute("delete from raw.builds")
    connection.execute("delete from raw.quality_verdicts")


def _move_to_fresh_file(home: Home) -> None:
    database = home.database.resolve()
    with (
        # This read lock keeps a writer out until the fresh file is in place.
        connect(database, read_only=True),
        tempfile.TemporaryDirectory(dir=database.parent, prefix=_FRESH_PREFIX) as scratch,
    ):
        if Path(f"{database}.wal").exists():
            # It would be replayed into the fresh file.
            raise InputError(f"Another program wrote to {database} just now. Run this again.")
        _delete(Path(f"{database}.tmp"))
        fresh = Path(scratch) / database.name
        with duckdb.connect(config={"temp_directory": scratch}) as copier:
            copier.execute(f"attach {literal(str(database))} as old (read_only)")
            copier.execute(f"attach {literal(str(fresh))} as fresh")
            copier.execute("copy from database old to fresh")
            copier.execute("update fresh.raw.warehouse set has_remains = false")
            copier.execute("checkpoint fresh")
            shutil.copymode(database, fresh)
            fresh.replace(database)


def _clear_journals(home: Home, ids: Collection[str]) -> None:
    """Drop the lines of unfinished runs that name an id. A short one must be a JSON id."""
    patterns = [
        rf"(?<![\w-]){re.escape(id)}(?![\w-])"
        if len(id) >= DISTINCTIVE_LENGTH
        else rf'(?:^\[|_id": ?)"{re.escape(id)}"'
        for id in ids
    ]
    names_them = re.compile("|".join(patterns).encode())
    bench = home.path / "bench"
    # A judge's CSV is a copy of its journal, and outlives only a kill.
    _delete(*bench.glob(".judging/*.csv"))
    for journal in [*bench.glob(".judging/*.jsonl"), *bench.glob("*/.unfinished/*.jsonl")]:
        lines = journal.read_bytes().splitlines(keepends=True)
        kept = [line for line in lines if not names_them.search(line)]
        if kept != lines:
            fresh = journal.with_suffix(".fresh")
            fresh.write_bytes(b"".join(kept))
            fresh.replace(journal)


def _delete(*paths: Path) -> None:
    for path in paths:
        if path.is_dir():
            shutil.rmtree(path.resolve())
        else:
            path.unlink(missing_ok=True)
