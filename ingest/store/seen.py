"""Which bytes each path has held, so that a folder can be loaded again and again."""

from duckdb import DuckDBPyConnection as Connection

from ingest.source import Source
from ingest.store import raw


def has_changed_back(connection: Connection, source: Source) -> bool:
    """Whether this path held these bytes once, and others since."""
    held = _held(connection, source)
    return source.sha256() in held and held[-1] != source.sha256()


def remember(connection: Connection, source: Source, load_id: int) -> None:
    if _held(connection, source)[-1:] != [source.sha256()]:
        connection.execute(
            f"""
            insert into raw.paths (load_id, path_hash, sha256, seen_order)
            select ?, {raw.pseudonym("?")}, ?, coalesce(max(seen_order), 0) + 1 from raw.paths
            """,
            [load_id, source.address, source.sha256()],
        )


def _held(connection: Connection, source: Source) -> list[str]:
    # A home of format 1 knew a path only as it was named.
    hashed = raw.pseudonym("?")
    rows = connection.execute(
        f"select sha256 from raw.paths where path_hash in ({hashed}, {hashed}) order by seen_order",
        [source.address, source.name],
    )
    return [sha256 for (sha256,) in rows.fetchall()]
