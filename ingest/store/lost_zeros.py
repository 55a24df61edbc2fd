"""Finds ids that differ only in leading zeros, which Excel drops from what looks like a number."""

from collections.abc import Collection, Iterator

from duckdb import DuckDBPyConnection as Connection

from ingest.kinds import Kind, kinds
from ingest.store import raw
from ingest.store.versions import key_of, standing
from ingest.wording import counted


def lost_zeros(connection: Connection, loaded: Collection[str]) -> Iterator[str]:
    """A warning for each id column of these kinds whose standing rows spell one id in two ways."""
    for column in ("patient_id", "encounter_id"):
        holders = [kind for kind in kinds().values() if column in kind.columns]
        if not any(kind.name in loaded for kind in holders):
            continue
        stored = " union all ".join(f"select {column} as id from raw.{k.table}" for k in holders)
        connection.execute(
            f"""
            create or replace temp table suspects as
            select ltrim(id, '0') as number from ({stored})
            where regexp_full_match(id, '[0-9]+') group by number having min(id) != max(id)
            """
        )
        # Merely planning the next query takes half as long as a small load.
        if not raw.value(connection, "select count(*) from suspects"):
            continue
        suspects = " union all ".join(_standing_suspects(kind, column) for kind in holders)
        for count, short, long in connection.execute(
            f"""
            select count(*), mode(short), mode(long) from (
                select min_by(path, length(id)) as short, max_by(path, length(id)) as long
                from ({suspects}) group by ltrim(id, '0') having min(id) != max(id)
            ) having count(*) > 0
            """
        ).fetchall():
            yield (
                f"{counted(count, column)} in {short} lack{'s' * (count == 1)} the leading zeros "
                f"that {long} has, and will not match. If Excel dropped them, unload that file and "
                "export the column as text."
            )


def _standing_suspects(kind: Kind, column: str) -> str:
    # Ranking every row to find those that stand would take more memory than the whole load.
    key, is_suspect = key_of(kind), f"ltrim({column}, '0') in (select number from suspects)"
    rows = standing(kind, f"{key} in (select {key} from raw.{kind.table} where {is_suspect})")
    return f"""
        select {column} as id, path from ({rows})
        inner join (select load_id, path from raw.loads) using (load_id) where {is_suspect}
    """
