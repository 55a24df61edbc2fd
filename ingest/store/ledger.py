"""The list of loads: which there are, in what order they count, and taking one back."""

import json
from collections.abc import Collection, Sequence
from dataclasses import astuple, dataclass, fields
from datetime import datetime

from duckdb import DuckDBPyConnection as Connection

from ingest.errors import InputError
from ingest.kinds import kinds, raw_tables
from ingest.store import raw
from ingest.store.versions import is_of
from ingest.wording import listed

# People try these on the demo, and they hold no patient's record.
_WELCOME_IN_A_DEMO = ("annotations", "frozen_forecasts")


@dataclass(frozen=True)
class Load:
    """A row of raw.loads."""

    load_id: int
    load_order: int
    path: str
    sha256: str
    options: str
    format: str
    kinds: str
    rows_loaded: int
    rows_rejected: int
    loaded_at: datetime
    is_synthetic: bool

    @property
    def counts(self) -> dict[str, int]:
        return dict(json.loads(self.kinds))

    @property
    def replaces(self) -> bool:
        return bool(json.loads(self.options).get("replace"))


_COLUMNS = ", ".join(field.name for field in fields(Load))


def loads(connection: Connection, where: str = "true", *parameters: object) -> list[Load]:
    """In the order in which they count: the last wins."""
    sql = f"select {_COLUMNS} from raw.loads where {where} order by load_order"
    return [Load(*row) for row in connection.execute(sql, parameters).fetchall()]


def load_numbered(connection: Connection, load_id: int) -> Load:
    found = loads(connection, "load_id = ?", load_id) if raw.has_table(connection, "loads") else []
    if not found:
        raise InputError(f"There is no load {load_id}. `baton loads` lists them.")
    return found[0]


def find(connection: Connection, sha256: str, options: str) -> Load | None:
    found = loads(connection, "sha256 = ? and options = ?", sha256, options)
    return found[-1] if found else None


def next_id(connection: Connection) -> int:
    """The revision only rises, so the id of a load that was taken back is never used again."""
    return raw.revision(connection) + 1


def next_order(connection: Connection) -> int:
    return int(raw.value(connection, "select coalesce(max(load_order), 0) + 1 from raw.loads"))


def record(connection: Connection, load: Load) -> None:
    places = ", ".join("?" * len(fields(Load)))
    connection.execute(f"insert into raw.loads ({_COLUMNS}) values ({places})", astuple(load))


def amend(connection: Connection, load: Load) -> None:
    connection.execute("delete from raw.loads where load_id = ?", [load.load_id])
    record(connection, load)


def make_latest(connection: Connection, again: Sequence[Load]) -> bool:
    """Put these loads last, in this order. False if, kind by kind, they already were."""
    if not again:
        return False
    wanted = list(reversed({load.load_id: load for load in reversed(again)}.values()))
    present = loads(connection)

    def is_last(kind: str) -> bool:
        ids = [load.load_id for load in wanted if kind in load.counts]
        return ids == [load.load_id for load in present if kind in load.counts][-len(ids) :]

    if all(map(is_last, {kind for load in wanted for kind in load.counts})):
        return False
    connection.executemany(
        "update raw.loads set load_order = ? where load_id = ?",
        [(order, load.load_id) for order, load in enumerate(wanted, next_order(connection))],
    )
    return True


def is_synthetic(connection: Connection) -> bool:
    sql = "select coalesce(bool_or(is_synthetic), false) from raw.loads"
    return raw.has_table(connection, "loads") and bool(raw.value(connection, sql))


def refuse_mixing(connection: Connection, synthetic: bool, names: Collection[str]) -> None:
    """Demo data and real data never share a home."""

    def is_data(names: Collection[str]) -> bool:
        known = [kinds()[name] for name in names if name in kinds()]
        return any(not kind.is_setting and kind.name not in _WELCOME_IN_A_DEMO for kind in known)

    if synthetic and not is_synthetic(connection):
        if any(is_data(load.counts) for load in loads(connection)):
            raise InputError(
                "this home holds real data, which synthetic data may not join. "
                "Give the demo a folder of its own with --home."
            )
    elif not synthetic and is_data(names) and is_synthetic(connection):
        raise InputError(
            "this home holds the synthetic demo, which real data may not join. "
            "Name a new folder with --home or BATON_HOME."
        )


def unload(connection: Connection, load_ids: Collection[int]) -> list[Load]:
    """Delete these loads and their rows, so that the rows which they had replaced count again."""
    with raw.transaction(connection):
        raw.prepare(connection)
        gone = [load_numbered(connection, load_id) for load_id in sorted(set(load_ids))]
        for load in gone:
            _refuse_if_built_upon(connection, load, load_ids)
        discard(connection, load_ids)
        raw.raise_revision(connection)
    return gone


def discard(connection: Connection, load_ids: Collection[int]) -> None:
    for table, columns in raw_tables().items():
        if "load_id" in columns:
            sql = f"delete from raw.{table} where load_id in (select unnest(?))"
            connection.execute(sql, [list(load_ids)])


def _refuse_if_built_upon(connection: Connection, load: Load, also_gone: Collection[int]) -> None:
    # Nothing rests on the rows that `--replace` leaves alone.
    foundations = {
        kind.name
        for kind in kinds().values()
        if kind.name in load.counts
        and not raw.value(
            connection,
            f"select bool_and(({kind.outlives_replace}) is true) from raw.{kind.table} "
            f"where {is_of(kind)} and load_id = {load.load_id}",
        )
    }
    later = [
        other.load_id
        for other in loads(connection, "load_id > ?", load.load_id)
        if other.replaces and other.load_id not in also_gone and other.counts.keys() & foundations
    ]
    if later:
        raise InputError(
            f"Load {listed(later)} came with --replace and stored only what differed from load "
            f"{load.load_id}, so rows of theirs would be lost too. Take them back together with "
            f"`baton unload {' '.join(map(str, [load.load_id, *later]))}`, then ingest the latest "
            "extract again."
        )
