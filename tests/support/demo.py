import pytest

from baton.cli.commands.demo import load_demo
from baton.warehouse.quality import judge_inputs
from ingest.database import connect
from tests.support.warehouse import Warehouse


@pytest.fixture(scope="session")
def demo(compiled, once):
    """The demo, loaded and built; its input files are in `demo/`. Read it; never change it."""

    def make(folder):
        warehouse = Warehouse.empty(folder, compiled)
        load_demo(warehouse.home)
        with connect(warehouse.home.database) as connection:
            judge_inputs(connection)
        warehouse.build()

    return Warehouse(once("demo", make), compiled)
