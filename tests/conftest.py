import os
from dataclasses import replace

import pytest
from filelock import FileLock

from tests.support import SHARED
from tests.support.compiled import compile_project
from tests.support.demo import demo  # noqa: F401 - a fixture
from tests.support.warehouse import Warehouse

# A worker takes a whole file, so a long one that came last would leave the other cores idle.
LONGEST_FIRST = (
    "tests/spark/test_same_marts.py",
    "tests/warehouse/test_dbt.py",
    "tests/docs/",
    "tests/models/test_incremental.py",
    "tests/test_package.py",
    "tests/test_installed.py",
    "tests/promise/",
    "tests/privacy/",
    "tests/warehouse/",
)


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: [not item.nodeid.startswith(path) for path in LONGEST_FIRST])


@pytest.fixture(scope="session")
def once(tmp_path_factory):
    """`once(name, make)` fills a folder one time per run, however many workers ask for it."""
    root = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        root = root.parent

    def folder(name, make):
        done = root / f"{name}.done"
        with FileLock(root / f"{name}.lock"):
            if not done.exists():
                (root / name).mkdir(exist_ok=True)
                make(root / name)
                done.touch()
        return root / name

    return folder


@pytest.fixture(scope="session")
def compiled(once):
    return replace(compile_project(), kept_tables=once("tables", lambda _: None))


@pytest.fixture(scope="session")
def new_warehouse(compiled, tmp_path_factory):
    """Makes an empty warehouse, for fixtures that outlive one test."""
    return lambda: Warehouse.empty(tmp_path_factory.mktemp("home"), compiled)


@pytest.fixture
def warehouse(new_warehouse):
    return new_warehouse()


@pytest.fixture(scope="session")
def shared():
    """Other people's sample files, which are kept outside the project."""
    if not SHARED.is_dir():
        pytest.skip("the outside sample files are absent")
    return SHARED


@pytest.fixture(scope="session")
def pilot(shared, compiled, once):
    """The outside pilot, loaded and built. Read it; never change it."""

    def make(folder):
        warehouse = Warehouse.empty(folder, compiled).ingest(shared / "pilot" / "inputs")
        # Its answers price the effects as measured.
        warehouse.load("roi_assumptions", "scenario,name,value\nbase,shrink_readmissions,0").build()

    return Warehouse(once("pilot", make), compiled)
