import subprocess
import sys

import duckdb
import pytest

from baton.warehouse import build, snapshot
from baton.warehouse.dbt import run_dbt
from ingest.database import connect
from ingest.errors import WarehouseLocked
from tests.support.locks import held_by_another_process
from tests.support.warehouse import run_baton


def currency(warehouse):
    result = warehouse.run("query", "select currency from kpi_build", "--format", "csv")
    return result.stdout.split()[1], result.stderr


def rebuild_in(warehouse, code, status):
    """What a build after a change of currency leaves behind, without the wait."""
    with connect(warehouse.home.database) as connection:
        connection.execute("update marts.kpi_build set currency = ?", [code])
        connection.execute("insert into raw.builds values (uuid(), now(), 0, ?)", [status])


@pytest.fixture(scope="module")
def built(new_warehouse):
    warehouse = new_warehouse().build()
    assert currency(warehouse) == ("USD", "")
    return warehouse


@pytest.fixture
def published(built, tmp_path):
    return built.copy(tmp_path)


def test_a_reader_keeps_its_build_while_a_new_one_is_published(published):
    with held_by_another_process(published.home.snapshot, "read") as (_, ask):
        rebuild_in(published, "EUR", "good")
        assert currency(published) == ("EUR", "")
        assert ask("select currency from marts.kpi_build") == "USD"


@pytest.mark.parametrize("status", ["failed", "partial", "running"])
def test_an_unfinished_build_leaves_the_last_good_one(published, status):
    rebuild_in(published, "EUR", status)
    code, warning = currency(published)
    assert (code, "did not finish" in warning) == ("USD", True)


def test_data_after_the_build_is_warned_of(published):
    published.load("settings", "name,value\ncurrency,EUR")
    for command in (["show"], ["query", "select 1"], ["query", "--live", "select 1"], ["roi"]):
        assert "Data changed after the last build" in published.run(*command).stderr


def test_the_snapshot_is_read_while_the_warehouse_is_locked(published):
    with held_by_another_process(published.home.database, "write") as (process, _):
        code, warning = currency(published)
        assert (code, "in use" in warning) == ("USD", True)
        with pytest.raises(WarehouseLocked, match=rf"locked by .* \(process {process.pid}\)"):
            connect(published.home.database, wait=0.2)


def test_a_lock_that_dbt_meets_is_named_and_is_no_failed_build(published, monkeypatch):
    # dbt ends with the same error as this, but only after trying for a minute.
    opens = [sys.executable, "-c", "import duckdb; duckdb.connect('baton.duckdb')"]
    start = subprocess.Popen

    def run_while_held(home, arguments, *_):
        with held_by_another_process(home.database, "read"), monkeypatch.context() as patch:
            patch.setattr(subprocess, "Popen", lambda _, **options: start(opens, **options))
            run_dbt(home, arguments)

    monkeypatch.setattr(build, "run_dbt", run_while_held)
    result = published.run("build")
    assert (result.exit_code, "is locked by" in result.stderr) == (2, True)
    assert published.rows("from raw.builds where status = 'failed'") == []


def test_the_snapshot_holds_only_marts_in_a_format_that_old_drivers_read(built):
    with duckdb.connect(built.home.snapshot, read_only=True) as copy:
        schemas = copy.execute("select distinct schema_name from duckdb_tables()").fetchall()
        tags = copy.execute("select tags from duckdb_databases() where not internal").fetchone()
    assert sorted(schemas) == [("main",), ("marts",)]
    assert tags[0]["storage_version"].startswith("v1.0.0")


def test_a_damaged_snapshot_is_made_again(published):
    published.home.snapshot.write_bytes(b"not a database")
    assert currency(published) == ("USD", "")


def test_a_full_disk_is_named_and_leaves_the_last_snapshot(published, monkeypatch):
    def fill_the_disk(_):
        raise duckdb.IOException("No space left on device")

    before = published.home.snapshot.read_bytes()
    rebuild_in(published, "EUR", "good")
    monkeypatch.setattr(snapshot, "_copy_marts", fill_the_disk)
    result = published.run("show")
    assert (result.exit_code, "Make room on the disk" in result.stderr) == (2, True)
    assert published.home.snapshot.read_bytes() == before


def test_a_build_clears_the_copy_that_a_killed_command_left(published, monkeypatch):
    folder = published.home.snapshot.parent
    for name in (".unfinished-k3_x9qzt", ".mine"):
        (folder / name).mkdir()
        (folder / name / "baton.duckdb").write_text("rows")
    monkeypatch.setattr(build, "run_dbt", lambda *_: None)
    build.build(published.home)
    assert sorted(path.name for path in folder.iterdir()) == [".mine", "baton.duckdb"]


def test_a_home_with_no_warehouse_or_no_build_says_what_to_run(tmp_path, warehouse):
    missing = run_baton("--home", tmp_path / "nowhere", "show")
    assert (missing.exit_code, "baton ingest" in missing.stderr) == (2, True)
    assert not (tmp_path / "nowhere").exists()
    unbuilt = warehouse.run("show")
    assert (unbuilt.exit_code, "baton build" in unbuilt.stderr) == (2, True)
