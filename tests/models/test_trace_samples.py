"""Files that other people's tools wrote, against totals that were worked out independently."""

import csv

import pytest

from tests.support import SHARED

pytestmark = pytest.mark.slow

TRUTH = SHARED / "data" / "traces" / "truth.csv"
ROWS = list(csv.DictReader(TRUTH.read_text().splitlines())) if TRUTH.exists() else []
# The table gives 0, but the step Web-Search lies under the node `tools` and answers a tool call.
CORRECTIONS = {"langfuse/ui_langgraph.json": {"tool_calls": 1}}


def totals(warehouse, columns):
    sums = ", ".join(f"sum({column}) as {column}" for column in columns)
    return warehouse.build("fct_episodes").row(f"select {sums} from fct_episodes")


@pytest.mark.parametrize("truth", ROWS, ids=lambda row: row["file"])
def test_a_file_gives_its_totals(warehouse, truth):
    expected = {column: int(cell) for column, cell in truth.items() if cell.isdecimal()}
    expected |= CORRECTIONS.get(truth["file"], {})
    assert totals(warehouse.ingest(TRUTH.parent / truth["file"]), expected) == expected


def test_one_run_in_six_containers_counts_once(warehouse, shared):
    folder = shared / "data" / "traces"
    warehouse.ingest(folder / "phoenix", *folder.glob("*/htn_openai_agents_openinference.*"))
    expected = {"spans": 86, "input_tokens": 4736, "handoffs": 7}
    assert totals(warehouse, expected) == expected
