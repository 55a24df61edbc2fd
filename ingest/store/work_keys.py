"""Decides which rows of work, across loads, are one piece of work, and so share a `work_key`."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import pyarrow as pa
from duckdb import DuckDBPyConnection as Connection

from ingest.kinds import kinds
from ingest.store.versions import gives, key_of, matched
from ingest.wording import counted

_DOUBTS = {
    "moved": "with the work_id of work on another stay, and no time to tell them apart, counted as "
    "corrections. If they are separate work, unload this file and give them new ids.",
    "shared": "with a work_id that several pieces of work have went to the latest of them. "
    "To reach another, unload this file and give the stay or the time too.",
}


class _Row(NamedTuple):
    work_id: str
    # The encounter, episode and patient, of which the first that two rows both have decides.
    stay: list[str | None]
    time: object
    lacks_stay: bool
    lacks_time: bool
    work_key: str
    is_new: bool
    line: int
    places: list[int]

    def marks(self) -> Iterator[tuple[object, ...]]:
        for place, value in enumerate([*self.stay, self.time]):
            if value is not None or place == len(self.stay):
                yield self.work_id, place, value

    def shares_stay(self, other: "_Row") -> bool:
        both = ((a, b) for a, b in zip(self.stay, other.stay, strict=True) if a and b)
        return next((a == b for a, b in both), False)


def assign_keys(connection: Connection, load_id: int) -> list[str]:
    """Match a load's rows with those of the loads before it. Returns what was in doubt."""
    earlier = f"""load_id in (
        select load_id from raw.loads
        where load_order < (select load_order from raw.loads where load_id = {load_id})
    )"""
    _match_by_content(connection, load_id, earlier)
    doubts = _match_by_id(connection, load_id, earlier)
    return [f"{counted(count, 'row')} {_DOUBTS[doubt]}" for doubt, count in doubts.items()]


def _match_by_content(connection: Connection, load_id: int, earlier: str) -> None:
    """Of the rows that are alike in our columns, a file's nth is every other file's nth."""
    work = kinds()["work"]
    content = f"md5({key_of(work, work.columns)})"
    connection.execute(
        f"""
        create or replace temp table pieces as
        with unnumbered as (
            select load_id, line, extra, is_deleted, work_key, rowid as place, {content} as content
            from raw.work where work_id is null and line is not null
        ),
        known as (
            select content, work_key,
                row_number() over (partition by content order by min((load_id, line))) as nth
            from unnumbered where {earlier} group by content, work_key
        ),
        arriving as (
            select content, list(place) as places, min(work_key) as own_key,
                row_number() over (
                    partition by content
                    order by bool_or(work_key in (select work_key from known)) is true desc,
                        bool_or(is_deleted) is true, min(line)
                ) as nth
            from unnumbered where load_id = {load_id} group by content, extra
        )
        select unnest(places) as place,
            coalesce(known.work_key, own_key, md5(concat_ws('|', content, {load_id}, nth))) as key
        from arriving left join known using (content, nth);

        update raw.work set work_key = key from pieces where work.rowid = place;
        update raw.work set work_key = work_id where load_id = {load_id} and work_key is null
        """
    )


def _match_by_id(connection: Connection, load_id: int, earlier: str) -> Counter[str]:
    """Some logs number their rows from 1 each month, so the stay or the time must agree too."""
    by_id: dict[str, dict[str, _Row]] = defaultdict(dict)
    by_mark: dict[tuple[object, ...], list[_Row]] = defaultdict(list)
    places, keys, doubts = [], [], Counter[str]()
    for row in _rows_that_share_an_id(connection, load_id, earlier):
        if row.is_new:
            near = [other for mark in row.marks() for other in reversed(by_mark[mark])]
            same, doubt = _same_work(row, near, by_id[row.work_id])
            fresh = f"{row.work_id}@{load_id}.{row.line}" if by_id[row.work_id] else row.work_id
            row = row._replace(work_key=same.work_key if same else fresh)
            places += row.places
            keys += [row.work_key] * len(row.places)
            doubts.update([doubt] if doubt else [])
        by_id[row.work_id].pop(row.work_key, None)
        by_id[row.work_id][row.work_key] = row
        for mark in row.marks() if not row.lacks_time else list(row.marks())[:-1]:
            by_mark[mark].append(row)
    if places:
        connection.register("keys", pa.table({"place": places, "key": keys}))
        connection.execute("update raw.work set work_key = key from keys where work.rowid = place")
        connection.unregister("keys")
    return doubts


def _same_work(row: _Row, near: list[_Row], pieces: dict[str, _Row]) -> tuple[_Row | None, str]:
    on_stay = [other for other in near if row.shares_stay(other)]
    on_time = [other for other in near if other.time == row.time]
    if found := [other for other in on_stay if other.time == row.time] or on_stay:
        return found[0], ""
    if on_time and row.time:
        return on_time[0], ""
    if pieces and (on_time or row.lacks_time or row.lacks_stay):
        latest = on_time[0] if on_time and not row.lacks_stay else next(reversed(pieces.values()))
        if not row.lacks_stay:
            return latest, "moved"
        return latest, "shared" if len(pieces) > 1 else ""
    return None, ""


def _rows_that_share_an_id(connection: Connection, load_id: int, earlier: str) -> Iterator[_Row]:
    """Oldest first. An id whose rows all agree needs no second look."""
    work = kinds()["work"]
    found = connection.execute(
        f"""
        with numbered as (
            select work_id, [{", ".join(work.one_of)}] as stay,
                {matched(work, "started_at")} as time,
                coalesce({", ".join(work.one_of)}) is null as lacks_stay,
                not {gives("started_at")} or (is_deleted is true and started_at is null)
                    as lacks_time,
                work_key, load_id = {load_id} as is_new, load_order, line, work.rowid as place
            from raw.work inner join raw.loads using (load_id)
            where ({earlier} or load_id = {load_id})
                and work_id in (select work_id from raw.work where load_id = {load_id})
        )
        select work_id, stay, time, lacks_stay, lacks_time, work_key, is_new, min(line), list(place)
        from numbered where work_id in (
            select work_id from numbered
            group by work_id having count(distinct (stay, time, work_key)) > 1
        )
        group by all order by max(load_order), min(line)
        """
    )
    return map(_Row._make, found.fetchall())
