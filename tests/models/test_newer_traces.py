"""The clouds' exports, and the habits of frameworks that would be misread without a word."""

import json

import pytest

from benchmarks.formats import CLOUDS, write_traces
from tests.support.spans import agent, handoff, llm, load, span, tool, trace, write

PRICES = """
    model,input_per_million,output_per_million,cached_input_per_million,cache_write_per_million
    model-a,2,10,0.2,2.5
    acme.model-k-20260115-v1:0,3,15,,
    eu.acme.model-k-20260115-v1:0,4,15,,
    model-k,5,15,,
"""
NOTE = "Blood pressure 182/110."
MILLION = 1_000_000


def run(name):
    asked = json.dumps([{"role": "user", "content": NOTE}])
    return trace(
        name,
        agent(
            "intake",
            llm(100, 10),
            tool("get_chart", error="Timeout"),
            tool("transfer_to_agent", arguments={"agent_name": "triage"}),
        ),
        agent("triage", llm(200, 20, messages=asked), handoff("nurse", "Call.", kind="human")),
    )


def used(input_tokens, output_tokens, **others):
    names = {
        "read": "cache_read.input_tokens",
        "written": "cache_creation.input_tokens",
        "thought": "reasoning.output_tokens",
        "total": "total_tokens",
    }
    attributes = {f"gen_ai.usage.{names[name]}": count for name, count in others.items()}
    return llm(input_tokens, output_tokens, attributes=attributes)


def kind(value, name, *children, **more):
    return span(name, *children, attributes={"openinference.span.kind": value}, **more)


# Each call, and its whole input and output.
COUNTS = {
    "cache inside": (used(100, 10, read=60, written=30, total=110), 100, 10),
    "cache larger": (used(4, 10, read=60, written=30), 94, 10),
    "cache in total": (used(100, 10, read=60, written=30, total=200), 190, 10),
    "writes in total": (used(100, 10, read=60, written=50, total=160), 150, 10),
    "thinking inside": (used(100, 50, thought=40, total=150), 100, 50),
    "thinking larger": (used(100, 50, thought=70), 100, 120),
    "both in total": (used(100, 50, read=20, thought=40, total=210), 120, 90),
}
# Each model's id, the price of a million tokens, and whether that is a base model's.
MODELS = {
    "bedrock/acme.model-k-20260115-v1:0": (3, False),
    "eu.acme.model-k-20260115-v1:0": (4, False),
    "us.acme.model-k-20260115-v1:0": (3, True),
    "us.acme.model-k-20260601-v2:0": (5, True),
    "model-k@20260115": (5, True),
    "model-k-002": (5, True),
    "model-k-mini": (None, False),
}
PAUSES = ["ApprovalRequired: ", "CallDeferred", "NodeInterrupt('Is 10 mg right?')"]


@pytest.fixture(scope="module")
def built(new_warehouse, tmp_path_factory):
    warehouse, folder = new_warehouse(), tmp_path_factory.mktemp("clouds")
    for cloud in CLOUDS:
        write_traces(folder / cloud, cloud, [run(cloud)])
    # The messages' log group comes before the spans', and once more in another export.
    lines = (folder / "agentcore").read_text().splitlines(keepends=True)
    (folder / "agentcore").write_text("".join(line for line in lines if '"body"' not in line))
    for name, ending in (("a-log", ""), ("z-log", "\n")):
        (folder / name).write_text("".join(line for line in lines if '"body"' in line) + ending)
    warehouse.ingest(folder).load("model_prices", PRICES)
    steps = [kind("AGENT", name, llm(1, 1)) for name in ("agent.react.start-1", "Worker.run_step")]
    load(
        warehouse,
        run("otlp"),
        *(trace(name, call) for name, (call, *_) in COUNTS.items()),
        *(trace(model, llm(MILLION, 0, model=model)) for model in MODELS),
        trace("cached", used(4 * MILLION, 0, read=MILLION, written=2 * MILLION)),
        trace("paused", *(tool("dose", error=e) for e in [*PAUSES, "KeyboardInterrupt"])),
        trace("steps", kind("AGENT", "intake", llm(1, 1), *steps)),
        trace("nested", kind("AGENT", "intake", llm(1, 1), kind("AGENT", "triage", llm(1, 1)))),
        trace("labelled", llm(1, 1), trace_id="ab" * 16),
    )
    warehouse.load("annotations", f"target_id,name,value\ntr-{'ab' * 16},task_success,true")
    return warehouse.build("fct_episodes", "core_labels", "int_input_profile")


def episode(warehouse, name, columns):
    sql = f"select {columns} from fct_episodes where episode_id = ?"
    return tuple(warehouse.row(sql, name).values())


@pytest.mark.parametrize("name", ["otlp", *CLOUDS])
def test_one_run_gives_the_same_figures_from_every_cloud(built, name):
    columns = "spans, llm_calls, tool_calls, tool_errors, input_tokens, output_tokens, model"
    assert episode(built, name, columns) == (7, 2, 1, 1, 300, 30, "model-a")
    first, second = built.rows(
        "select * from core_handoffs where episode_id = ? order by handed_off_at", name
    )
    assert (first["sender"], first["receiver"], NOTE in first["content"]) == (
        "intake",
        "triage",
        True,
    )
    assert (second["sender"], second["receiver"], second["content"]) == ("triage", "nurse", "Call.")


def test_cached_and_thinking_tokens_count_once(built):
    found = {name: episode(built, name, "input_tokens, output_tokens") for name in COUNTS}
    assert found == {name: tuple(counts) for name, (_, *counts) in COUNTS.items()}


def test_cache_writes_have_a_price_of_their_own(built):
    assert episode(built, "cached", "cost") == (pytest.approx(2 + 0.2 + 2 * 2.5),)


def test_an_id_takes_its_own_price_before_its_base_models(built):
    assert {m: episode(built, m, "cost, has_base_model_price") for m in MODELS} == MODELS


def test_a_pause_for_a_person_is_no_error(built):
    assert episode(built, "paused", "tool_calls, tool_errors") == (4, 1)


def test_an_agents_own_steps_are_no_handoffs(built):
    assert [episode(built, name, "handoffs") for name in ("steps", "nested")] == [(0,), (1,)]


def test_a_label_may_name_a_trace_as_mlflow_shows_it(built):
    assert built.value("select episode_id from core_labels") == "labelled"


CHECKS = ("spans_with_no_kind", "calls_with_no_tokens", "no_handoffs_found")


def odd_rows(warehouse):
    sql = "select odd_rows from int_input_profile where check_name = ?"
    return [warehouse.value(sql, check) for check in CHECKS]


def test_what_is_understood_raises_no_warning(built, tmp_path):
    assert odd_rows(built) == [0, 0, 0]
    result = built.copy(tmp_path).run("ingest", "--dry-run", write(tmp_path / "new", run("new")))
    assert "Warning" not in result.output


def test_a_half_understood_export_names_the_settings_that_mend_it(warehouse, tmp_path):
    call = llm(attributes={"acme.used": 9})
    unknown = span("think", attributes={"acme.tokens_in": 5})
    path = write(
        tmp_path / "acme", trace("e", agent("a", call, kind("PONDER", "x"), unknown, tool("page")))
    )
    told = warehouse.run("ingest", "--dry-run", path).output
    for words in (
        "2 spans with no kind",
        "ponder",
        "span_kinds",
        "1 model call with no tokens",
        "handoff_tools",
    ):
        assert words in told
    assert odd_rows(warehouse.ingest(path).build("int_input_profile")) == [2, 1, 1]

    warehouse.load("span_kinds", "value,kind\nponder,step")
    warehouse.load("handoff_tools", "tool,receiver,receiver_kind\npage,nurse,human")
    warehouse.load(
        "span_attributes", "meaning,attribute\ninput_tokens,acme.used\nmilestone,acme.tokens_in"
    )
    assert "Warning" not in warehouse.run("ingest", "--dry-run", path).output
    assert odd_rows(warehouse.build("int_input_profile")) == [0, 0, 0]


def test_the_template_of_prices_starts_from_list_prices(warehouse):
    bedrock = "us.anthropic.claude-3-7-sonnet-20250219-v1:0"
    load(warehouse, trace("e", llm(1, 1, model=bedrock), llm(1, 1, model="our-own")))
    result = warehouse.build("core_handoffs").run("template", "model_prices")
    assert result.stdout.splitlines()[1:] == ["our-own,,,,", f"{bedrock},3,15,0.3,3.75"]
    assert "list prices in US dollars" in result.stderr
