"""Opens the homes that released versions left behind."""

import lzma
import shutil

import duckdb

from ingest.kinds import kinds, raw_tables
from tests.support.warehouse import Warehouse


def unpack(stored, folder):
    shutil.copytree(stored / "home", folder, dirs_exist_ok=True)
    warehouse = Warehouse(folder, None)
    warehouse.home.database.write_bytes(lzma.decompress((folder / "baton.duckdb.xz").read_bytes()))
    return warehouse


def built(stored, folder):
    warehouse = unpack(stored, folder)
    result = warehouse.run("build")
    assert result.exit_code == 0, result.output
    return warehouse


def published(warehouse, sql):
    with duckdb.connect(warehouse.home.snapshot, read_only=True) as snapshot:
        return sorted(snapshot.execute(f"use marts; {sql}").fetchall())


def check_all_is_read(warehouse, settings):
    """Each stored column is still declared with its type, and each cell of a setting is known."""
    stored = "select * from duckdb_columns() where schema_name = 'raw'"
    for column in warehouse.rows(stored):
        declared = raw_tables()[column["table_name"]][column["column_name"]]
        assert duckdb.sqltype(declared) == duckdb.sqltype(column["data_type"])
    rows = warehouse.rows("select setting, json_keys(cells) as columns from overrides")
    assert len(rows) == settings
    assert all(set(row["columns"]) <= set(kinds()[row["setting"]].columns) for row in rows)
