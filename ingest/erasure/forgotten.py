"""The list of forgotten ids, kept as keyed hashes. The caller holds the transaction."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from duckdb import DuckDBPyConnection as Connection

from ingest.erasure import sightings
from ingest.erasure.others import drop_contradictions
from ingest.erasure.people import add_merged_ids
from ingest.erasure.rows import ID_COLUMNS, delete_rows, follow_links
from ingest.kinds import raw_tables
from ingest.store import ledger, raw
from ingest.store.raw import pseudonym
from ingest.wording import counted

# DuckDB writes a table's new rows to the file before the commit once they fill a row group.
_ROWS_HELD_IN_MEMORY = 100_000


@dataclass(frozen=True)
class Erasure:
    """`mentions` counts the spans that stay, and have the patient's id somewhere in their text."""

    rows: Counter[str]
    ids: set[str]
    shared_episodes: int
    mentions: int
    patient_key: str
    was_forgotten: bool


@dataclass(frozen=True)
class LeftOut:
    """A load's rows of forgotten patients, and how many older rows it tied to them."""

    rows: Counter[str] = field(default_factory=Counter)
    contradictions: int = 0
    older: int = 0

    def notes(self) -> Iterator[str]:
        if self.rows:
            yield f"Left out {counted(self.rows.total(), 'row')} of patients who were forgotten."
        if self.contradictions:
            yield (
                f"Of those, {self.contradictions:,} also named what is stored under another "
                "patient, and that stays as it was. Check the file for a mistyped id."
            )
        if self.older:
            yield f"Erased {counted(self.older, 'older row')} that this file ties to them."


def erase_patient(connection: Connection, patient_id: str) -> Erasure:
    raw.raise_revision(connection)
    connection.execute(
        "create or replace temp table theirs as select 'patient_id' as kind, ? as id", [patient_id]
    )
    connection.execute("create or replace temp table others as from theirs limit 0")
    key = raw.value(connection, f"select {pseudonym('id')} from theirs")
    listed = "select count(*) from raw.forgotten where kind = 'patient_id' and id_hash = ?"
    was_forgotten = bool(raw.value(connection, listed, key))
    shared = follow_links(connection)
    rows = sum(delete_rows(connection).values(), Counter[str]())
    _remember(connection)
    _mark_remains(connection)
    ids = connection.execute(
        f"select id from theirs union select {pseudonym('id')} from theirs"
    ).fetchall()
    mentions = _mentions(connection, patient_id)
    return Erasure(rows, {id for (id,) in ids}, shared, mentions, key, was_forgotten)


def keep_out(connection: Connection, load: ledger.Load) -> LeftOut:
    """Erase what this load brought of forgotten patients, and older rows that are nobody else's."""
    if not raw.value(connection, "select count(*) from raw.forgotten"):
        return LeftOut()
    # A setting can reveal an id in the spans of any load.
    rereads = any(name in load.counts for name in sightings.SETTINGS)
    if not _recognise(connection, "true" if rereads else f"load_id = {load.load_id}"):
        return LeftOut()
    add_merged_ids(connection)
    contradictions = drop_contradictions(connection, load.load_id)
    follow_links(connection)
    gone = delete_rows(connection)
    _remember(connection)
    own = gone.pop(load.load_id, Counter()) + contradictions
    if gone:
        # Earlier loads changed, which a build must not take for one more load.
        raw.raise_revision(connection)
    if gone or (own and load.rows_loaded + load.rows_rejected >= _ROWS_HELD_IN_MEMORY):
        _mark_remains(connection)
    return LeftOut(own, contradictions.total(), sum(rows.total() for rows in gone.values()))


def has_remains(connection: Connection) -> bool:
    """Whether erased values may still lie in the file's free space or in built tables."""
    sql = "select count(*) from duckdb_columns() where schema_name = 'raw' and column_name = ?"
    return bool(
        raw.value(connection, sql, "has_remains")
        and raw.value(connection, "select bool_or(has_remains) from raw.warehouse")
    )


def _recognise(connection: Connection, where: str) -> bool:
    """Fill `theirs` with the forgotten ids that these rows name."""
    sightings.read_traces(connection, where)
    sightings.read_rejects(connection, where)
    columns = [
        f"select '{column}', {column} from raw.{table} where {where}"
        for table, present in raw_tables().items()
        for column in ID_COLUMNS
        if column in present
    ]
    connection.execute(
        f"""
        create or replace temp table theirs as
        with targets as (select distinct target_id as id from raw.annotations where {where}),
        named as (
            select kind, id from rejected_ids
            union select 'patient_id', unnest(patient_ids) from traces
            union select 'patient_id', merged_into from raw.patients where {where}
            union select 'trace_id', regexp_extract(lower(id), '(?:^tr-|/)([0-9a-f]+)$', 1)
            from targets
            union select 'encounter_id', unnest(encounter_ids) from traces
            union select 'episode_id', episode_id from traces
            union select 'trace_id', unnest([trace_id, continues]) from traces
            union select unnest(['episode_id', 'trace_id']), id from targets
            union select unnest(['trace_id', 'span_id']), lower(id) from targets
            union {" union ".join(columns)}
        )
        select kind, id from (select *, {pseudonym("id")} as id_hash from named)
        inner join raw.forgotten using (kind, id_hash)
        union all
        select 'public_episode_id', id from targets
        where id in (select id_hash from raw.forgotten where kind = 'episode_id')
        """
    )
    return bool(raw.value(connection, "select count(*) from theirs"))


def _remember(connection: Connection) -> None:
    """Also as `text`: their record numbers, and the ids of shared episodes that hold an id."""
    connection.execute(
        rf"""
        insert into raw.forgotten (kind, id_hash)
        with personal as (select lower(id) as id from theirs where kind in {ID_COLUMNS[:2]}),
        numbers as (
            select unnest(regexp_extract_all(replace(id, '_', ' '), '\b[a-z]*([0-9]{{6,}})\b', 1))
            from personal
        ),
        ids as (
            select kind, id from theirs where kind != 'public_episode_id'
            union select 'text', * from numbers
            union select 'text', episode_id from shared, personal
            where contains(lower(episode_id), id)
        )
        select kind, {pseudonym("id")} from ids
        except select kind, id_hash from raw.forgotten
        """
    )


def _mark_remains(connection: Connection) -> None:
    connection.execute("update raw.warehouse set has_remains = true")


def _mentions(connection: Connection, patient_id: str) -> int:
    if len(patient_id) < sightings.DISTINCTIVE_LENGTH:
        return 0
    text = "concat_ws(' ', name, status_message, attributes, resource, events)"
    word = r"'(^|[^\pL\pN]|\\[nt])' || regexp_escape(?) || '($|[^\pL\pN])'"
    sql = f"select count(*) from raw.spans where regexp_matches({text}, {word})"
    return int(raw.value(connection, sql, patient_id))
