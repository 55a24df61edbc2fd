"""From spans to episodes and hand-offs. Every case is an episode of one shared warehouse."""

import json
import re
import subprocess
import sys

import pytest

from baton.outputs.suggestions import suggested_rows
from ingest.database import connect
from tests.support import ROOT
from tests.support.spans import START, agent, handoff, llm, load, span, tool, trace, write

DOCS = (ROOT / "docs" / "traces.md").read_text(encoding="utf-8")
NOTE = [{"role": "user", "content": "BP 180/110"}]
CHAT = [*NOTE, {"role": "assistant", "content": "I will pass you on."}]


def example(language, containing):
    (block,) = [
        b for b in re.findall(rf"```{language}[^\n]*\n(.*?)```", DOCS, re.S) if containing in b
    ]
    return block


def having(attributes, *children, name="step", **more):
    return span(name, *children, attributes=attributes, **more)


def tokens(count):
    return {"gen_ai.usage.input_tokens": count, "gen_ai.usage.output_tokens": 0}


def chain(length, leaf):
    for _ in range(length):
        leaf = span("step", leaf)
    return leaf


def cycle():
    request = trace("cycle", span("a", span("b", llm(10, 1), id="b"), id="a"))
    request["resourceSpans"][0]["scopeSpans"][0]["spans"][0]["parentSpanId"] = "b"
    return request


def linked(request, trace_id):
    first = request["resourceSpans"][0]["scopeSpans"][0]["spans"][0]
    first["links"] = [{"traceId": trace_id, "spanId": "01"}]
    return request


def monocle(kind, *children, usage=None, **attributes):
    named = {f"entity.1.{name}": value for name, value in attributes.items()}
    events = [("metadata", usage)] if usage else []
    return having({"span.type": kind, **named}, *children, events=events)


# episode: (its spans, (llm_calls, tool_calls, input_tokens))
COUNTS = {
    "running_total": (agent("a", llm(10, 1), llm(20, 1), attributes=tokens(30)), (2, 0, 30)),
    "total_above_a_step": (
        agent("a", span("cycle", llm(10, 1)), attributes=tokens(10)),
        (1, 0, 10),
    ),
    "only_the_agent_counts": (agent("a", llm(), attributes=tokens(30)), (1, 0, 30)),
    "unpriced_wrapper": (having(tokens(10), llm(10, 0), llm(10, 0)), (2, 0, 20)),
    "instrumented_twice": (llm(50, 5, llm(50, 5)), (1, 0, 50)),
    "instrumented_thrice": (llm(50, 5, llm(None, None, span("http", llm(50, 5)))), (1, 0, 50)),
    "empty_wrapper": (llm(None, None, llm(10, 1), llm(20, 1)), (2, 0, 30)),
    "outer_has_the_tokens": (
        monocle("inference.framework", monocle("inference.modelapi"), usage={"prompt_tokens": 7}),
        (1, 0, 7),
    ),
    "call_under_a_tool_under_a_call": (llm(10, 1, tool("ask", llm(20, 1))), (2, 1, 30)),
    "cached": (
        llm(17903, 100, attributes={"gen_ai.usage.cache_read.input_tokens": 17817}),
        (1, 0, 17903),
    ),
    "old_and_new_names": (llm(9, 1, attributes={"gen_ai.usage.prompt_tokens": 9}), (1, 0, 9)),
    "no_counts": (llm(), (1, 0, None)),
    "count_is_no_number": (llm("NaN", "many"), (1, 0, None)),
    "tool_recorded_twice": (tool("lookup", tool("lookup")), (0, 1, None)),
    "tool_inside_another": (tool("lookup", tool("fetch")), (0, 2, None)),
    "merged_tools": (span("turn", tool("a"), tool("b"), tool("(merged tools)")), (0, 2, None)),
    "failed_page": (agent("a", tool("page_nurse", error="timeout")), (0, 1, None)),
    "ward_transfer": (agent("a", tool("transfer_to_ward")), (0, 1, None)),
    "own_vocabulary": (
        having({"acme.step": "Think", "acme.usage": {"in": 12}}, events=[("usage", {"out": 3})]),
        (1, 0, 12),
    ),
}


def swarm(marker, *receiver_work):
    work = receiver_work or [llm(1, 1, messages=CHAT)]
    return span("run", agent("Intake", llm(1, 1), marker), agent("MedsAgent", *work))


TRANSFER = ("intake", "medsagent", "transfer", False)
INFERRED = ("intake", "medsagent", "transfer", True)
DELEGATION = ("intake", "medsagent", "delegation", False)
RAISED = {"error": "Command(graph='__parent__')", "attributes": {"error.type": "ParentCommand"}}
GENAI = {"gen_ai.operation.name": "agent_handoff", "gen_ai.agent.name": "OpenAI Agent"}

# episode: (its spans, [(sender, receiver, handoff_type, is_receiver_inferred)])
HANDOFFS = {
    "openinference": (
        swarm(having({"openinference.span.kind": "TOOL"}, name="handoff to MedsAgent")),
        [TRANSFER],
    ),
    "two_requested": (
        swarm(
            having(
                {**GENAI, "gen_ai.handoff.to_agent": "MedsAgent"},
                error="Multiple handoffs requested",
            )
        ),
        [TRANSFER],
    ),
    "openllmetry": (
        swarm(having({"gen_ai.operation.name": "handoff", "gen_ai.handoff.from_agent": "Intake"})),
        [INFERRED],
    ),
    "adk_2": (swarm(tool("transfer_to_agent"), llm(1, 1)), [INFERRED]),
    "adk_1": (
        agent(
            "Intake",
            llm(
                1,
                1,
                tool(
                    "transfer_to_agent",
                    attributes={"gcp.vertex.agent.tool_call_args": {"agent_name": "MedsAgent"}},
                ),
                agent("MedsAgent", llm(1, 1)),
            ),
        ),
        [TRANSFER],
    ),
    "langgraph": (swarm(tool("transfer_to_meds_agent", **RAISED)), [TRANSFER]),
    "langgraph_openinference": (
        span(
            "graph",
            having(
                {"openinference.span.kind": "AGENT", "metadata": {"lc_agent_name": "Intake"}},
                name="transfer_to_medsagent",
            ),
        ),
        [TRANSFER],
    ),
    "strands": (
        swarm(
            tool(
                "handoff_to_agent",
                events=[("gen_ai.tool.message", {"content": {"agent_name": "MedsAgent"}})],
            ),
            llm(1, 1, events=[("gen_ai.user.message", {"content": "Take over"})]),
        ),
        [TRANSFER],
    ),
    "crewai": (
        agent(
            "Intake",
            tool(
                "Delegate work to coworker",
                llm(1, 1, id="delegated", messages=NOTE),
                arguments={"coworker": "MedsAgent"},
            ),
        ),
        [DELEGATION],
    ),
    "agent_inside_the_transfer": (
        agent("Intake", llm(1, 1), tool("transfer_to_medsagent", agent("MedsAgent", llm(1, 1)))),
        [DELEGATION],
    ),
    "as_tool": (agent("Intake", tool("ask", agent("MedsAgent", llm(1, 1)))), [DELEGATION]),
    "workflow_is_no_sender": (agent("Crew", agent("Intake", llm(1, 1))), []),
    "monocle": (
        span("run", monocle("agentic.invocation", name="MedsAgent", from_agent="Intake")),
        [TRANSFER],
    ),
    "seen_twice": (swarm(tool("transfer_to_medsagent", handoff("MedsAgent", "note"))), [TRANSFER]),
    "marked_then_nested": (
        agent("Intake", handoff("MedsAgent"), llm(1, 1), agent("MedsAgent", llm(1, 1))),
        [TRANSFER],
    ),
    "made_twice": (agent("Intake", handoff("MedsAgent"), handoff("MedsAgent")), [TRANSFER] * 2),
    "nobody_follows": (
        agent("Intake", tool("transfer_to_agent")),
        [("intake", None, "transfer", False)],
    ),
    "team_tool": (
        agent("Intake", tool("page_nurse", arguments={"reason": "BP 180/110", "room": 4})),
        [("intake", "nurse", "escalation", False)],
    ),
    "team_tool_by_argument": (
        agent("Intake", tool("refer", arguments={"clinic": {"name": "Heart Clinic"}})),
        [("intake", "heart_clinic", "transfer", False)],
    ),
    "alias": (agent("Intake", handoff("RN On-Call")), [("intake", "nurse", "escalation", False)]),
    "numbered_messages": (
        swarm(
            tool("transfer_to_medsagent"),
            llm(
                1,
                1,
                attributes={
                    "gen_ai.prompt.0.role": "user",
                    "gen_ai.prompt.10.content": "third",
                    "gen_ai.prompt.0.content": "first",
                    "gen_ai.prompt.2.content": 'se"cond',
                },
            ),
        ),
        [TRANSFER],
    ),
    "printed_prompt": (
        swarm(
            tool("transfer_to_medsagent"),
            llm(1, 1, messages={"prompts": ["System: Help.\nHuman: Hello\nAI: Hi"]}),
        ),
        [TRANSFER],
    ),
}


def chart(mrn):
    return tool("get_chart", arguments={"patient": {"mrn": mrn}})


OTHERS = [
    cycle(),
    trace("unlisted", span("run", tool("notify_doctor"), tool("transfer_to_billing", error="x"))),
    trace("deep_63", agent("a", chain(62, llm(1, 1, id="depth63")))),
    trace("deep_99", agent("a", chain(98, llm(1, 1, id="depth99")))),
    trace("beside", span("root", agent("a", seconds=9), llm(10, 1, id="beside"))),
    trace("dated", llm(1000, 500, model="Vendor/model-a-2026-01-15")),
    trace("half_priced", span("run", llm(10, 1), llm(10, 1, model="model-b"))),
    trace("failed_call", span("run", llm(error="429"), llm(1000, 0))),
    trace("days", span("late", at=86_400), release="v2", persona="Night Owl"),
    trace("days", span("early", at=0), resource={"service.version": "v1"}),
    trace(None, having({"session.id": "s"}, having({"baton.episode.id": "named"}))),
    trace(None, having({"session.id": "session"}), trace_id="aa" * 16),
    linked(trace(None, span("ack")), "aa" * 16),
    trace(None, span("alone"), trace_id="5b8efff798038103d269b633813fc60c"),
    trace("overruled", span("a"), release="v1", noise="typo", milestones='a | b"c'),
    trace("simulated", span("a"), setting="Simulation", scenario_id="s1", needs_escalation="yes"),
    trace(None, having({"session.id": "visit-P001"}, chart("P001"))),
    trace(None, having({"session.id": "visit-P002"}, chart("P002"))),
    trace("one_patient", span("run", chart("007"), chart("007")), resource={"app.csn": "E9"}),
    trace("two_patients", span("run", chart("P001"), chart("P002"))),
    trace("call-17", span("a"), patient_id="7"),
    trace("call-7", span("a"), patient_id="7"),
]


@pytest.fixture(scope="module")
def built(new_warehouse):
    warehouse = new_warehouse()
    traces = [trace(name, root) for name, (root, _) in (COUNTS | HANDOFFS).items()]
    # Exporters retry, so a file may hold a span on two lines, or twice on one.
    doubled = [{"resourceSpans": request["resourceSpans"] * 2} for request in traces]
    load(warehouse, *traces, *OTHERS, *doubled)
    for setting, column in {
        "handoff_tools": "receiver_argument",
        "id_sources": "found_in",
        "actors": "same_as",
        "model_prices": "input_per_million",
        "span_attributes": "priority",
        "span_kinds": "value,kind",
    }.items():
        warehouse.load(setting, example("csv", column))
    warehouse.load("episodes", "episode_id,release,noise\noverruled,v9,\nnever_run,v9,")
    return warehouse.build("fct_episodes", "core_handoffs", "core_span_texts", "core_tool_calls")


@pytest.fixture(scope="module")
def episodes(built):
    return {row["episode_id"]: row for row in built.rows("select * from core_episodes")}


@pytest.fixture(scope="module")
def handoffs(built):
    rows = built.rows("select * from core_handoffs")
    return lambda episode: [row for row in rows if row["episode_id"] == episode]


def pick(row, columns):
    return tuple(row[column] for column in columns.split())


@pytest.mark.parametrize("episode", COUNTS)
def test_calls_and_tokens_count_once(episodes, handoffs, episode):
    assert pick(episodes[episode], "llm_calls tool_calls input_tokens") == COUNTS[episode][1]
    assert not handoffs(episode)


@pytest.mark.parametrize("episode", HANDOFFS)
def test_handoffs_are_detected(handoffs, episode):
    columns = "sender receiver handoff_type is_receiver_inferred"
    assert [pick(row, columns) for row in handoffs(episode)] == HANDOFFS[episode][1]


@pytest.mark.parametrize(
    ("episode", "content", "is_transcript"),
    [
        ("langgraph", CHAT, True),
        ("crewai", NOTE, False),
        ("strands", [{"role": "user", "content": "Take over"}], False),
        ("team_tool_by_argument", {"clinic": {"name": "Heart Clinic"}}, False),
        (
            "numbered_messages",
            [{"role": "user", "content": text} for text in ("first", 'se"cond', "third")],
            False,
        ),
        (
            "printed_prompt",
            [
                {"role": "system", "content": "System: Help."},
                {"role": "Human", "content": "Hello"},
                {"role": "AI", "content": "Hi"},
            ],
            True,
        ),
    ],
)
def test_content_is_what_the_receiver_was_given(handoffs, episode, content, is_transcript):
    (row,) = handoffs(episode)
    assert (json.loads(row["content"]), row["is_transcript"]) == (content, is_transcript)


def test_stated_content_wins_and_missing_content_is_null(handoffs):
    cases = ["seen_twice", "team_tool", "adk_2", "marked_then_nested"]
    assert [handoffs(case)[0]["content"] for case in cases] == ["note", "BP 180/110", None, None]


def test_a_filled_in_template_changes_no_framework_handoff(warehouse):
    load(warehouse, trace("ep", swarm(tool("transfer_to_medsagent", arguments={}), llm(1, 1))))
    warehouse.load("handoff_tools", warehouse.run("template", "handoff_tools").stdout)
    row = warehouse.build("core_handoffs").row("select * from core_handoffs")
    assert pick(row, "receiver detected_by content") == ("medsagent", "framework_tool", None)


def test_who_is_traced(handoffs):
    cases = ["langgraph", "alias", "team_tool_by_argument", "nobody_follows"]
    assert [handoffs(case)[0]["is_receiver_traced"] for case in cases] == [True, True, False, False]


def test_a_handoff_by_exception_is_no_error_but_a_failed_page_is(built):
    failed = built.rows("select distinct episode_id from core_spans where is_error order by 1")
    assert [row["episode_id"] for row in failed] == ["failed_call", "failed_page", "unlisted"]


@pytest.mark.parametrize(
    ("episode", "per_million"),
    [
        ("unpriced_wrapper", 20 * 2),
        ("cached", 86 * 2 + 17817 * 0.5 + 100 * 8),
        ("dated", 1000 * 2 + 500 * 8),
        ("failed_call", 1000 * 2),
    ],
)
def test_cost_comes_from_the_spans_whose_tokens_count(episodes, episode, per_million):
    assert episodes[episode]["cost"] == pytest.approx(per_million / 1e6)


@pytest.mark.parametrize("episode", ["half_priced", "no_counts"])
def test_an_unknown_cost_is_null(episodes, episode):
    assert episodes[episode]["cost"] is None


@pytest.mark.parametrize(
    ("span_id", "expected"),
    [
        ("depth63", ("a", False)),
        ("depth99", (None, True)),
        ("beside", (None, False)),
        ("delegated", ("medsagent", False)),
    ],
)
def test_an_actor_comes_from_the_nearest_ancestor(built, span_id, expected):
    row = built.row("select * from core_spans where span_id = ? and is_llm_call", span_id)
    assert pick(row, "actor is_too_deep") == expected


def test_a_cycle_ends_and_is_marked(built, episodes):
    assert (
        built.value("select count(*) from core_spans where episode_id = 'cycle' and is_too_deep")
        == 3
    )
    assert episodes["cycle"]["input_tokens"] == 10


def test_traces_join_their_episode(episodes):
    names = ["named", "session", "5b8efff798038103d269b633813fc60c"]
    assert [episodes[name]["spans"] for name in names] == [2, 2, 1]
    assert pick(episodes["days"], "spans release persona") == (2, "v1", "night_owl")
    assert episodes["days"]["started_at"] == START.replace(tzinfo=None)


def test_a_filled_cell_wins_over_an_attribute(episodes):
    assert pick(episodes["overruled"], "release noise") == ("v9", "typo")
    assert json.loads(episodes["overruled"]["milestones"]) == ["a", 'b"c']
    described = pick(episodes["simulated"], "setting cluster_id needs_escalation release")
    assert described == ("simulation", "s1", True, "unknown")
    assert "never_run" not in episodes


def test_ids_are_found_where_the_setting_says(episodes):
    columns = "patient_id patient_id_found_in encounter_id encounter_id_found_in"
    assert pick(episodes["visit-P001"], columns) == ("P001", "session", None, None)
    assert pick(episodes["one_patient"], columns) == ("007", "tool_argument", "E9", "attribute")
    assert pick(episodes["two_patients"], columns) == (None, "conflict", None, None)


def test_an_episode_id_that_holds_a_patients_id_reaches_no_mart(built, episodes):
    shown = {row["episode_id"] for row in built.rows("select episode_id from fct_episodes")}
    assert episodes.keys() - shown == {"visit-P001", "visit-P002", "call-7"}
    assert len(shown) == len(episodes)


def test_a_spans_text_can_be_read_back(built):
    assert (
        json.loads(built.value("select input from core_span_texts where span_id = 'delegated'"))
        == NOTE
    )


def test_templates_suggest_rows_from_the_traces(built):
    with connect(built.home.database, read_only=True) as connection:
        tools, ids, prices = (
            suggested_rows(connection, name)
            for name in ("handoff_tools", "id_sources", "model_prices")
        )
    assert [tuple(row.values()) for row in tools if row["handoff_type"] != "none"] == [
        ("notify_doctor", "doctor", "human", "escalation")
    ]
    assert "transfer_to_billing" not in [row["tool"] for row in tools]
    assert {"tool": "get_chart", "handoff_type": "none"} in tools
    assert [tuple(row.values()) for row in ids] == [
        ("patient_id", "tool_argument", "get_chart", "patient.mrn"),
        ("patient_id", "session", "^visit-(.+)$"),
        ("encounter_id", "attribute", "app.csn"),
    ]
    assert prices == [{"model": "model-b"}]


def test_the_latest_load_and_its_set_option_win(warehouse, tmp_path):
    request = trace("ep", having({"baton.release": "v1"}, llm(10, 1)))
    path = write(tmp_path / "spans.jsonl", request)
    warehouse.ingest(path).ingest(path, "--set", "release=v2").build("fct_episodes")
    row = warehouse.row("select * from fct_episodes")
    assert pick(row, "release spans input_tokens") == ("v2", 2, 10)


def test_the_documented_handoff_arrives_in_baton_loss(warehouse, tmp_path):
    subprocess.run([sys.executable, "-c", example("python", "handoff")], cwd=tmp_path, check=True)
    (tmp_path / "facts.csv").write_text(example("csv", "lisinopril"))
    warehouse.ingest(tmp_path / "spans.json", tmp_path / "facts.csv").build("kpi_baton_loss")
    row = warehouse.row("select * from kpi_baton_loss")
    assert pick(row, "release handoffs baton_loss_rate") == ("v1", 1, 1.0)
