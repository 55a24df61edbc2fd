"""What a home of an older format needs, once its missing tables and columns have been added."""

from duckdb import DuckDBPyConnection as Connection

from ingest.kinds import kinds
from ingest.store import ledger, raw
from ingest.store.settings import share_time_zone
from ingest.store.work_keys import assign_keys


def to_format_2(connection: Connection) -> None:
    # In format 1, an empty cell of a patient cleared nothing.
    blanks = ", ".join(f"if({c} is null, '{c}', null)" for c in kinds()["patients"].columns)
    connection.execute(
        f"""
        update raw.patients set lacks = to_json(list_filter([{blanks}], lambda c: c is not null));

        insert into raw.paths (load_id, path_hash, sha256, seen_order)
        select load_id, {raw.pseudonym("path")}, sha256, load_order from raw.loads;

        -- `--replace` did not say which kind of unnamed annotator it retracted, and meant them all.
        insert into raw.annotations by name
        select distinct gone.* replace (given.annotator_kind as annotator_kind)
        from raw.annotations as gone inner join raw.annotations as given using (target_id, name)
        where gone.line is null and gone.annotator is null and given.annotator is null
            and given.annotator_kind != 'human'
        """
    )
    # `--replace` stored only what differed under the old keys, so after it they must stay.
    with_work = [load for load in ledger.loads(connection) if "work" in load.counts]
    if not any(load.replaces for load in with_work):
        share_time_zone(connection)
        for load in with_work:
            assign_keys(connection, load.load_id)
