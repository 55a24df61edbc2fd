import shutil
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from filelock import FileLock

from baton.errors import InputError
from baton.outputs import parquet
from baton.outputs.publishing import Target
from tests.support import ROOT


@pytest.fixture(scope="module")
def folder(demo, tmp_path_factory):
    folder = tmp_path_factory.mktemp("it's out")
    (folder / "notes.txt").write_text("mine")
    assert demo.run("publish", folder).exit_code == 0
    return folder


def test_every_mart_is_a_file_with_its_descriptions_and_build(demo, folder):
    marts = demo.rows("select table_name from duckdb_tables() where schema_name = 'marts'")
    names = {f"{mart['table_name']}.parquet" for mart in marts}
    assert {path.name for path in folder.iterdir()} == names | {"notes.txt"}
    table = pq.read_table(folder / "fct_handoffs.parquet")
    assert table.num_rows == demo.value("select count(*) from fct_handoffs")
    assert table.schema.metadata[b"build_id"].decode() == demo.value(
        "select build_id from kpi_build"
    )
    assert all(field.metadata[b"description"] for field in table.schema)


def test_a_failure_midway_leaves_the_old_files(demo, folder, monkeypatch):
    before = {path.name: path.stat().st_ino for path in folder.iterdir()}
    write = parquet._write

    def fill_the_disk(connection, mart, *rest):
        if mart.name == "roi_summary":
            raise OSError(28, "No space left on device")
        return write(connection, mart, *rest)

    monkeypatch.setattr(parquet, "_write", fill_the_disk)
    result = demo.run("publish", folder)
    assert (result.exit_code, "No space left" in result.stderr) == (2, True)
    assert {path.name: path.stat().st_ino for path in folder.iterdir()} == before


def test_a_folder_that_holds_half_a_build_has_no_kpi_build(demo, tmp_path, monkeypatch):
    assert demo.run("publish", tmp_path).exit_code == 0
    replace, marked = Path.replace, []

    def watch(file, target):
        replace(file, target)
        marked.append((tmp_path / "kpi_build.parquet").exists())

    monkeypatch.setattr(Path, "replace", watch)
    assert demo.run("publish", tmp_path).exit_code == 0
    assert marked == [False] * (len(list(tmp_path.iterdir())) - 1) + [True]


@pytest.mark.parametrize(
    "target", ["mysql://me:s3cret@localhost/db", "host=localhost password=s3cret"]
)
def test_another_kind_of_target_is_refused_without_repeating_it(demo, target):
    result = demo.run("publish", target)
    assert (result.exit_code, "s3cret" in result.output) == (2, False)


@pytest.mark.parametrize("roles", ["North", "a; drop role b", "pg", "pg_x", "", "x" * 51])
def test_a_name_that_postgresql_would_change_or_refuse_is_no_name_for_roles(roles):
    with pytest.raises(InputError, match="--roles takes a name"):
        Target("postgresql://localhost/analytics", roles=roles)


KILLED = """
import os, signal
from baton.cli import main
from baton.errors import InputError
from baton.outputs import parquet
from baton.outputs.publishing import Target

write = parquet._write

def write_and_die(connection, mart, *rest):
    write(connection, mart, *rest)
    if mart.name.startswith("fct_"):
        os.kill(os.getpid(), signal.SIGKILL)

parquet._write = write_and_die
main()
"""


def test_the_next_run_clears_what_a_killed_one_left_and_nothing_else(demo, folder, tmp_path):
    command = [sys.executable, "-c", KILLED, "publish", tmp_path, "--home", demo.home.path]
    assert subprocess.run(command, cwd=ROOT).returncode == -signal.SIGKILL
    assert list(tmp_path.glob("_unfinished/fct_*"))
    for name in (".k3_x9qzt", ".mybackup"):
        (tmp_path / name).mkdir()
        shutil.copy(folder / "fct_handoffs.parquet", tmp_path / name)
    (tmp_path / ".mybackup" / "notes.txt").write_text("mine")

    assert demo.run("publish", tmp_path).exit_code == 0
    assert [path.name for path in tmp_path.iterdir() if path.suffix != ".parquet"] == [".mybackup"]


def test_a_run_waits_for_another_and_leaves_its_files_alone(demo, tmp_path):
    theirs = tmp_path / "_unfinished"
    with ThreadPoolExecutor() as pool:
        with FileLock(tmp_path / "_publishing.lock"):
            theirs.mkdir()
            waiting = pool.submit(demo.run, "publish", tmp_path)
            with pytest.raises(TimeoutError):
                waiting.result(1)
            theirs.rmdir()
        assert waiting.result().exit_code == 0


def as_version_0_1(folder, is_synthetic):
    """Only kpi_build then said whether the figures were synthetic."""
    for path in folder.glob("*.parquet"):
        table = pq.read_table(path)
        if path.stem == "kpi_build":
            place = table.schema.get_field_index("is_synthetic")
            table = table.set_column(place, "is_synthetic", pa.array([is_synthetic]))
        build_id = pq.read_schema(path).metadata[b"build_id"]
        pq.write_table(table.replace_schema_metadata({"build_id": build_id}), path)


@pytest.mark.parametrize(
    ("is_synthetic", "is_whole", "status"), [(False, True, 2), (False, False, 2), (True, True, 0)]
)
def test_the_demo_replaces_only_synthetic_figures(
    demo, folder, tmp_path, is_synthetic, is_whole, status
):
    for name in ("kpi_build", "roi_summary"):
        shutil.copy(folder / f"{name}.parquet", tmp_path)
    as_version_0_1(tmp_path, is_synthetic)
    if not is_whole:
        (tmp_path / "kpi_build.parquet").unlink()
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    result = demo.run("publish", tmp_path)
    assert (result.exit_code, "holds real figures" in result.stderr) == (status, bool(status))
    assert ({path: path.read_bytes() for path in tmp_path.iterdir()} == before) == bool(status)


def test_the_demo_finishes_its_own_half_published_folder(demo, folder, tmp_path):
    shutil.copy(folder / "roi_summary.parquet", tmp_path)
    assert demo.run("publish", tmp_path).exit_code == 0
