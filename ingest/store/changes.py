"""Compares a load's rows with each other and with the rows that stood before it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from duckdb import DuckDBPyConnection as Connection

from ingest import limits
from ingest.kinds import TRACES, Kind, raw_tables
from ingest.records import to_json
from ingest.store import raw, shared_ids
from ingest.store.versions import (
    BOOKKEEPING,
    is_of,
    is_whole,
    key_of,
    matched,
    quoted,
    standing,
    stored,
    versions,
)

_LAST = 2**62


@dataclass(frozen=True)
class Changes:
    """`counts` are of keys. `overruled` counts, by load, the rows that this one changed."""

    counts: Counter[str]
    overruled: Counter[int]
    idle_retractions: Sequence[int]


def count_rows(connection: Connection, kind: Kind, load_id: int) -> int:
    return int(raw.value(connection, f"select count(*) from {_rows(kind, load_id)}"))


def settle_repeats(connection: Connection, kind: Kind, load_id: int) -> int:
    """Count the rows whose key comes again. Where line numbers cannot rank them, keep the last."""
    owned = (*kind.key, "patient_id") if kind.name == "encounters" else ()
    rows, key = _rows(kind, load_id), key_of(kind, owned)
    repeats = count_rows(connection, kind, load_id) - _count_keys(connection, kind, rows, key)
    if repeats:
        connection.execute(
            f"delete from {rows} and rowid not in "
            f"(select max(rowid) from {rows} group by {key}, line{', lacks' * kind.may_lack})"
        )
    return int(repeats)


def settle_repeated_spans(connection: Connection, load_id: int) -> None:
    """Of the copies of a span on one line, keep the last, as a single batch does for itself."""
    rows = f"raw.spans where load_id = {load_id}"
    connection.execute(
        f"delete from {rows} and rowid not in "
        f"(select max(rowid) from {rows} group by trace_id, span_id, line)"
    )


def settle_carried(connection: Connection, kind: Kind, load_id: int) -> None:
    """A patient's cell may be filled on one visit alone, so the blanks beside it clear nothing."""
    for column in (c for c in kind.columns if c not in kind.key):
        connection.execute(
            f"""
            update raw.{kind.table}
            set lacks = to_json(list_append(from_json(coalesce(lacks, '[]'), '["string"]'), ?))
            where load_id = {load_id} and "{column}" is null and {key_of(kind)} in (
                select {key_of(kind)} from {_rows(kind, load_id)} and "{column}" is not null
            )
            """,
            [column],
        )


def first_incomplete(connection: Connection, kind: Kind, load_id: int) -> int | None:
    """The line of a row that lacks a required column, and has no earlier row to take it from."""
    suspects = f"{_rows(kind, load_id)} and is_deleted is not true and not {is_whole(kind)}"
    if not raw.value(connection, f"select count(*) from {suspects}"):
        return None
    rows = stored(kind, f"{key_of(kind)} in (select {key_of(kind)} from {suspects})")
    line: int | None = raw.value(
        connection,
        f"select min(line) from ({versions(kind, rows)}) "
        f"where load_id = {load_id} and is_deleted is not true and not {is_whole(kind)}",
    )
    return line


def retract_missing(connection: Connection, kind: Kind, load_id: int) -> tuple[int, int]:
    """Retract the keys that the load lacks. Returns how many, and how many more it could not.

    The temporary table `spared_<kind>` has the rows of the file that could not be read. A cell
    that is empty there may have held anything.
    """
    is_absent = f"{key_of(kind)} not in (select {key_of(kind)} from {_rows(kind, load_id)})"
    connection.execute(
        f"""
        create or replace temp table missing as
        select * from ({versions(kind, stored(kind, is_absent))})
        where recency = 1 and line is not null
            -- A user's own retraction of a default is an override too, and ends like any other.
            and (is_deleted is not true or {kind.is_setting})
            and ({kind.outlives_replace}) is not true
        """
    )
    in_doubt = _spare(connection, kind)
    if kind.name == "encounters":
        shared_ids.retract_other_patients(connection, load_id)
    kept = ["setting", "cells"] if kind.is_setting else list(kind.key)
    kept += ["annotator_kind"] if "annotator" in kind.key else []
    retracted = raw.value(
        connection,
        f"insert into raw.{kind.table} (load_id, is_deleted, {quoted(kept)}) "
        f"select {load_id}, true, {quoted(kept)} from missing",
    )
    return int(retracted), in_doubt


def compare(connection: Connection, kind: Kind, load_id: int, last: Sequence[int] = ()) -> Changes:
    """What a new load changes. For one that comes again, `last` is the order that is wanted."""
    _fill_compared(connection, kind, load_id, last)
    if kind.retracts_by:
        _meet_more_widely(connection, kind, load_id)
    if kind.is_setting:
        _meet_defaults(connection, kind)
    counts, overruled = Counter[str](), Counter[int]()
    for status, earlier, count in connection.execute(
        "select status, earlier_load, count(*) from compared group by all"
    ).fetchall():
        counts["unchanged" if status == "idle" else status] += count
        if earlier and status not in ("unchanged", "idle"):
            overruled[earlier] += count
    others = f"{key_of(kind)} not in (select row_key from compared)" if counts else "true"
    rows = f"{_rows(kind, load_id)} and {others}"
    if kind.name == TRACES:
        # Spans are too many to group here.
        counts["new"] += raw.value(connection, f"select count(*) from {rows}")
    else:
        counts["new"] += _count_keys(connection, kind, rows, key_of(kind))
    idle = connection.execute("select line from compared where status = 'idle' order by line")
    return Changes(counts, overruled, [line for (line,) in idle.fetchall()])


def drop_unchanged(connection: Connection, kind: Kind, load_id: int) -> None:
    """After `compare`, delete the load's rows that stood already, to the letter."""
    connection.execute(
        f"delete from {_rows(kind, load_id)} "
        f"and {key_of(kind)} in (select row_key from compared where is_copy)"
        + (f" and encounter_id not in ({shared_ids.SHARED})" if kind.name == "encounters" else "")
    )


def have_same_rows(connection: Connection, kind: Kind, one: int, other: int) -> bool:
    ours = ("load_id", "work_key", "lacks")
    content = quoted(c for c in raw_tables()[kind.table] if c not in ours)
    digests = [
        raw.value(
            connection, f"select sum(hash(to_json(row({content})))) from {_rows(kind, load_id)}"
        )
        for load_id in (one, other)
    ]
    return bool(digests[0] == digests[1])


def _fill_compared(connection: Connection, kind: Kind, load_id: int, last: Sequence[int]) -> None:
    """One row for each key of the load that raw held before, or that the load retracts."""
    columns, key, own = raw_tables()[kind.table], key_of(kind), _rows(kind, load_id)
    stood = "true" if last else f"load_id != {load_id}"
    # Only a cheap test may run on every stored span.
    lead = matched(kind, kind.key[0])
    near = f"{lead} in (select {lead} from {own})" if kind.name == TRACES else "true"
    earlier = f"raw.{kind.table} where {is_of(kind)} and {stood}"
    has_earlier = raw.value(connection, f"select count(*) from {earlier}")
    shared = f"{near} and {key} in (select {key} from {own})" if has_earlier else "false"
    connection.execute(
        f"""
        create or replace temp table met as
        select {key} as row_key from {earlier} and {shared}
        union select {key} from {own} and is_deleted
        """
    )
    if not raw.value(connection, "select count(*) from met"):
        # For a small file, planning the comparison takes a fifth of the load.
        connection.execute(
            "create or replace temp table compared as select row_key, "
            "0 as line, 0 as earlier_load, '' as status, false as is_copy from met"
        )
        return
    where = f"{near} and {key} in (from met)"
    before = list(last[:-1])
    rows = f"""
        with history as ({stored(kind, where)})
        select * replace (
            coalesce({_LAST // 2} + list_position({before}::bigint[], load_id), load_order)
                as load_order
        ), false as is_arriving
        from history where {stood}
        union all
        select * replace ({_LAST} as load_order), true from history where load_id = {load_id}"""
    letters = quoted(c for c in columns if c not in BOOKKEEPING)
    meaning = ["cells"] if kind.is_setting else [matched(kind, c) for c in kind.columns]
    meaning += [f"(extra ->> '{name}')" for name in kind.read_in_extra]
    connection.execute(
        f"""
        create or replace temp table compared as
        with sides as (
            select row_key, is_arriving, load_id, line, coalesce(is_deleted, false) as is_deleted,
                md5(to_json(row({", ".join(meaning)}))) as meaning,
                md5(to_json(row({letters}))) as letter,
                ({kind.outlives_replace}) is true as outlives
            from ({versions(kind, rows)})
            qualify recency = min(recency) over (partition by row_key, is_arriving)
        )
        select row_key, later.line, earlier.load_id as earlier_load,
            case
                when later.is_deleted and (not earlier.is_deleted or later.line is null)
                    then 'retracted'
                when later.is_deleted then 'idle'
                when earlier.is_deleted is not false then 'new'
                when later.meaning = earlier.meaning then 'unchanged'
                else 'changed'
            end as status,
            later.letter = earlier.letter and later.is_deleted = earlier.is_deleted
                and later.line is not null and earlier.line is not null
                and not earlier.outlives as is_copy
        from (from sides where is_arriving) as later
        left join (from sides where not is_arriving) as earlier using (row_key)
        """
    )


def _meet_more_widely(connection: Connection, kind: Kind, load_id: int) -> None:
    """A retracted label takes that annotator's earlier labels with it, whatever their time."""
    if not raw.value(connection, "select count(*) from compared where status = 'idle'"):
        return
    short = key_of(kind, kind.retracts_by)
    connection.execute(
        f"""
        update compared set status = 'retracted'
        where status = 'idle' and earlier_load is null and row_key in (
            select {key_of(kind)} from {_rows(kind, load_id)}
                and {short} in (select {short} from ({standing(kind)}))
        )
        """
    )


def _meet_defaults(connection: Connection, kind: Kind) -> None:
    defaults = [to_json({c: row[c] or None for c in kind.key}) for row in kind.defaults()]
    connection.execute(
        f"""
        update compared set status = 'retracted'
        where status = 'idle' and row_key in (
            select {key_of(kind)} from unnest(?::string[]) as defaults (cells)
        ) and is_copy is not true
        """,
        [defaults],
    )


def _spare(connection: Connection, kind: Kind) -> int:
    """Returns how many rows stay that the file may or may not have held."""
    spared = f"spared_{kind.name}"
    if not raw.value(
        connection, "select count(*) from duckdb_tables() where table_name = ?", spared
    ):
        return 0
    connection.execute(
        f"delete from missing where row_key in (select {key_of(kind)} from {spared})"
    )
    # Ingest makes the key of work from its cells, which a bad row has only in part.
    names = ["work_id", *kind.one_of, *kind.period[:1]] if kind.name == "work" else kind.key
    parts = [matched(kind, name) for name in names if not name.endswith("_offset")]
    listed = ", ".join(f"{part} as part_{n}" for n, part in enumerate(parts))
    fits = " and ".join(
        f"(bad.part_{n} is null or bad.part_{n} = old.part_{n})" for n in range(len(parts))
    )
    in_doubt = raw.value(
        connection,
        f"""
        delete from missing where row_key in (
            select row_key from (select row_key, {listed} from missing) as old
            inner join (select distinct {listed} from {spared}) as bad on {fits}
        )
        """,
    )
    return int(in_doubt)


def _count_keys(connection: Connection, kind: Kind, rows: str, key: str) -> int:
    """In parts, since the keys of a large audit log exceed the memory that a load may take."""
    parts = 1 + raw.value(connection, f"select count(*) from {rows}") // limits.KEYS_AT_ONCE
    part = f"hash({matched(kind, kind.key[0])}) % {parts}"
    sql = f"select count(distinct {key}) from {rows} and {part} = ?"
    return sum(int(raw.value(connection, sql, number)) for number in range(parts))


def _rows(kind: Kind, load_id: int) -> str:
    return f"raw.{kind.table} where {is_of(kind)} and load_id = {load_id}"
