"""Runs the models' compiled SQL, but no SELECT twice on the same rows.

On a few rows, planning is nearly all that a model costs, and a test changes the inputs of few
models. So a table is kept under a digest of its SQL and of its inputs' rows, in their order.
"""

import hashlib
import os
import pickle

LEDGER = "source.baton.raw.loads"


class Tables:
    def __init__(self, connection, compiled):
        self._connection, self._compiled = connection, compiled
        self._digests = {}
        connection.execute("set arrow_lossless_conversion = true")

    def build(self, node):
        """Its parents must have been built."""
        id, name, sql = node["unique_id"], node["relation_name"], node["compiled_code"]
        # Only stg_loads reads more of the ledger than the order, which is in each input's digest.
        parents = [p for p in node["depends_on"]["nodes"] if p != LEDGER or "stg_loads" in id]
        clock = os.urandom(8) if "reads_clock" in node["tags"] else None
        key = _digest(repr([sql, clock, *map(self._digest_of, parents)]).encode())
        if node["config"]["materialized"] == "view":
            self._connection.execute(f"create or replace view {name} as {sql}")
            self._digests[id] = key
        else:
            self._digests[id] = _digest(self._table(name, sql, self._compiled.kept_tables / key))

    def _table(self, name, sql, kept):
        """Returns its rows as bytes."""
        if kept.exists():
            content = kept.read_bytes()
            # DuckDB finds it by its name.
            kept_rows = pickle.loads(content)  # noqa: F841
            self._connection.execute(f"create or replace table {name} as from kept_rows")
        else:
            self._connection.execute(f"create or replace table {name} as {sql}")
            content = pickle.dumps(self._connection.table(name).to_arrow_table())
            # Another worker must not find it half written.
            unfinished = kept.with_suffix(f".{os.getpid()}")
            unfinished.write_bytes(content)
            unfinished.replace(kept)
        return content

    def _digest_of(self, id):
        if id not in self._digests:
            seed = self._compiled.nodes.get(id)
            name = seed["relation_name"] if seed else id.removeprefix("source.baton.")
            order = "(select load_order from raw.loads where loads.load_id = stored.load_id)"
            is_loaded = "load_id" in self._connection.table(name).columns
            self._digests[id] = self._connection.execute(
                f"select sum(hash(stored.rowid, stored, {order if is_loaded else 0})) "
                f"from {name} as stored"
            ).fetchall()
        return self._digests[id]


def _digest(content):
    return hashlib.sha256(content).hexdigest()
