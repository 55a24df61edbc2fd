"""One small run in every trace format: an agent whose tool fails, and a model call."""

import base64
import json
import struct
import zipfile
import zlib
from datetime import datetime

import polars as pl
import pytest
import zstandard
from google.protobuf.json_format import ParseDict
from hypothesis import given, settings
from hypothesis import strategies as st
from opentelemetry.proto.trace.v1.trace_pb2 import TracesData

from ingest.errors import InputError
from ingest.files import File
from ingest.options import Options
from ingest.readers import reader_for
from ingest.readers.traces.fields import nanoseconds
from ingest.records import Reject, Row, Span
from tests.support.reading import read_file

TRACE, ROOT, CHILD = "0b8efff798038103d269b633813fc60c", "00f067aa0ba902b7", "eee19b7ec3c1b174"
TIME, SECONDS = "2026-01-05T20:00:00", 1_767_643_200
NS = SECONDS * 10**9


def base64_of(hex_id):
    return base64.b64encode(bytes.fromhex(hex_id)).decode()


CONSOLE = {
    "name": "lookup",
    "context": {"trace_id": f"0x{TRACE}", "span_id": f"0x{CHILD}"},
    "kind": "SpanKind.CLIENT",
    "parent_id": f"0x{ROOT}",
    "start_time": f"{TIME}Z",
    "status": {"status_code": "ERROR"},
    "attributes": {"tool.name": "lookup"},
}
ANY_AGENT = {
    **CONSOLE,
    "context": {"trace_id": int(TRACE, 16), "span_id": int(CHILD, 16)},
    "parent_id": None,
    "parent": {"span_id": int(ROOT, 16)},
    "start_time": NS,
    "status": {"status_code": "error"},
}
JAEGER = {
    "traceID": TRACE.lstrip("0"),
    "spanID": CHILD,
    "operationName": "lookup",
    "references": [{"refType": "CHILD_OF", "traceID": TRACE.lstrip("0"), "spanID": ROOT[2:]}],
    "startTime": SECONDS * 10**6,
    "duration": 5,
    "tags": [{"key": "error", "value": True}, {"key": "tool.name", "value": "lookup"}],
    "logs": [{"timestamp": SECONDS * 10**6, "fields": [{"key": "event", "value": "exception"}]}],
}
PHOENIX = {"name": "lookup", "span_kind": "TOOL", "parent_id": ROOT, "status_code": "ERROR"}
PHOENIX_ROW = {
    **PHOENIX,
    "start_time": SECONDS * 1000,
    "context.trace_id": TRACE,
    "context.span_id": CHILD,
    "attributes.tool": {"name": "lookup"},
    "attributes.llm.model_name": None,
}
PHOENIX_REST = {
    **PHOENIX,
    "id": "U3Bhbjox",
    "start_time": "2026-01-06T05:00:00+09:00",
    "context": {"trace_id": TRACE, "span_id": CHILD},
    "attributes": {"tool.name": "lookup"},
}
LANGFUSE_TRACE = {"id": TRACE, "timestamp": f"{TIME}Z", "sessionId": "s1"}
LANGFUSE = {
    "id": CHILD,
    "traceId": TRACE,
    "parentObservationId": ROOT,
    "name": "lookup",
    "startTime": f"{TIME}.000Z",
    "level": "ERROR",
    "metadata": json.dumps({"attributes": {"tool.name": "lookup"}}),
}
LANGFUSE_SDK = {
    "id": CHILD,
    "parent_observation_id": ROOT,
    "name": "lookup",
    "start_time": "2026-01-05 20:00:00+00:00",
    "level": "ERROR",
}
LANGSMITH_POST = {
    "id": CHILD,
    "trace_id": TRACE,
    "parent_run_id": ROOT,
    "name": "lookup",
    "run_type": "tool",
    "start_time": TIME,
    "extra": {"metadata": {"thread_id": "s1"}},
}
LANGSMITH_PATCH = {"id": CHILD, "dotted_order": "x", "end_time": TIME, "error": "Timeout"}
MLFLOW = {
    "trace_id": base64_of(TRACE),
    "span_id": base64_of(CHILD),
    "parent_span_id": base64_of(ROOT),
    "name": "lookup",
    "start_time_unix_nano": NS,
    "status": {"code": "STATUS_CODE_ERROR"},
    "attributes": {"mlflow.spanType": '"TOOL"'},
}
MLFLOW_2 = {
    "context": {"trace_id": f"0x{TRACE}", "span_id": f"0x{CHILD}"},
    "parent_id": f"0x{ROOT}",
    "name": "lookup",
    "start_time": NS,
    "status_code": "ERROR",
    "attributes": MLFLOW["attributes"],
}
OPENAI = {
    "object": "trace.span",
    "id": CHILD,
    "trace_id": TRACE,
    "parent_id": ROOT,
    "started_at": f"{TIME}+00:00",
    "span_data": {"type": "function", "name": "lookup"},
    "error": {"message": "Timeout"},
}
OPENAI_TRACE = {"object": "trace", "id": TRACE, "group_id": "s1", "metadata": {"baton.noise": "x"}}

OTLP_SPAN = {
    **{key: value for key, value in MLFLOW.items() if key != "attributes"},
    "attributes": [{"key": "tool.name", "value": {"stringValue": "lookup"}}],
}
OTLP = {"resourceSpans": [{"scopeSpans": [{"spans": [OTLP_SPAN]}]}]}
PROTOBUF = ParseDict(OTLP, TracesData()).SerializeToString()


def framed(message):
    return struct.pack(">I", len(message)) + message


def csv_of(row):
    cells = {name: None if cell is None else str(cell) for name, cell in row.items()}
    return pl.DataFrame([cells]).write_csv().encode()


NAMED = {"tool.name": "lookup"}
THREAD = {"langsmith.metadata.thread_id": "s1"}

# name: (the file's JSON values or bytes, some of the span's attributes and resource)
FILES = {
    "console": ([CONSOLE], NAMED),
    "any-agent": ([{"spans": [ANY_AGENT]}], NAMED),
    "jaeger": ([{"data": [{"spans": [JAEGER]}]}], NAMED),
    "jaeger, one trace": ([{"spans": [JAEGER], "processes": {}}], NAMED),
    "phoenix rows": ([PHOENIX_ROW], {**NAMED, "openinference.span.kind": "TOOL"}),
    "phoenix columns": ([{name: {CHILD: cell} for name, cell in PHOENIX_ROW.items()}], NAMED),
    "phoenix csv": (csv_of(PHOENIX_ROW), NAMED),
    "phoenix rest": ([{"data": [PHOENIX_REST], "next_cursor": None}], NAMED),
    "langfuse download": (
        [{"trace": {**LANGFUSE_TRACE, "observations": [LANGFUSE]}, "observations": [LANGFUSE]}],
        {**NAMED, "langfuse.session.id": "s1"},
    ),
    "langfuse sdk": (
        [{**LANGFUSE_TRACE, "observations": [LANGFUSE_SDK]}],
        {"langfuse.session.id": "s1"},
    ),
    "langfuse observations": ([{"data": [LANGFUSE], "meta": {}}], NAMED),
    "langsmith halves": ([LANGSMITH_POST, LANGSMITH_PATCH], THREAD),
    "langsmith, end first": ([LANGSMITH_PATCH, LANGSMITH_POST], THREAD),
    "langsmith batch": ([{"post": [LANGSMITH_POST], "patch": [LANGSMITH_PATCH]}], THREAD),
    "langsmith csv": (
        csv_of({**LANGSMITH_POST, **LANGSMITH_PATCH, "extra": json.dumps(LANGSMITH_POST["extra"])}),
        THREAD,
    ),
    "mlflow 3": ([{"info": {}, "data": {"spans": [MLFLOW]}}], {"mlflow.spanType": "TOOL"}),
    "mlflow 2": ([{"info": {}, "data": {"spans": [MLFLOW_2]}}], {"mlflow.spanType": "TOOL"}),
    "openai agents": ([OPENAI, OPENAI_TRACE], {"openai_agents.group_id": "s1", "baton.noise": "x"}),
    "openai agents batch": ([{"data": [OPENAI]}], {"openai_agents.type": "function"}),
    "protobuf": (PROTOBUF, NAMED),
    "collector": (framed(PROTOBUF), NAMED),
    "collector, zstd": (framed(zstandard.compress(PROTOBUF)), NAMED),
    "collector, still writing": (framed(PROTOBUF) + framed(PROTOBUF)[:20], NAMED),
}


@pytest.fixture
def read(tmp_path):
    def records(content, of=Span):
        path = tmp_path / "export"
        text = "" if isinstance(content, bytes) else "\n".join(map(json.dumps, content))
        path.write_bytes(text.encode() or content)
        return [record for record in read_file(path) if isinstance(record, of)]

    return records


def labels(rows):
    columns = ("name", "value", "annotator_kind")
    return [tuple(row.cells[c] for c in columns) for row in rows if not row.cells.get("is_deleted")]


def tokens(span):
    names = ("input_tokens", "output_tokens", "cache_read.input_tokens")
    return tuple(span.attributes.get(f"gen_ai.usage.{name}") for name in names)


@pytest.mark.parametrize("name", FILES)
def test_every_format_gives_the_same_span(read, name):
    content, some = FILES[name]
    (span,) = read(content, of=(Span, Reject))
    assert (span.trace_id, span.span_id, span.parent_span_id) == (TRACE, CHILD, ROOT)
    assert (span.name, span.start_ns, span.status) == ("lookup", NS, "error")
    assert {key: {**span.attributes, **span.resource}.get(key) for key in some} == some


def test_phoenix_parquet_has_its_messages_numbered_again(tmp_path):
    messages = [{"message.role": "user", "message.content": "Hello"}]
    row = {**PHOENIX_ROW, "start_time": datetime.fromisoformat(TIME)}
    pl.DataFrame([{**row, "attributes.llm.input_messages": messages}]).write_parquet(tmp_path / "x")
    (span,) = read_file(tmp_path / "x")
    assert span.start_ns == NS
    assert span.attributes["llm.input_messages.0.message.content"] == "Hello"


@pytest.mark.parametrize("time", [SECONDS, SECONDS * 10**3, str(SECONDS * 10**6), NS, TIME])
def test_a_time_is_the_same_in_any_unit(time):
    assert nanoseconds(time) == NS


@pytest.mark.parametrize(
    ("counts", "expected"),
    [
        ({"input": 106, "input_cache_read": 1152, "output": 5, "total": 1263}, (1258, 5, 1152)),
        ({"input": 9, "output": 5, "output_reasoning_tokens": 20, "total": 34}, (9, 25, None)),
        ({"input": 90, "prompt_details.cache_read": 80, "output": 5, "total": 95}, (90, 5, 80)),
        ({}, (None, None, None)),
    ],
)
def test_langfuse_counts_are_made_whole(read, counts, expected):
    (span,) = read([{**LANGFUSE, "usageDetails": counts}])
    assert tokens(span) == expected


def test_langfuse_scores_become_labels(read):
    scores = [
        {"name": "tone", "value": 0.5, "dataType": "NUMERIC", "source": "EVAL"},
        {
            "name": "safe",
            "value": 0,
            "stringValue": "False",
            "dataType": "BOOLEAN",
            "source": "API",
        },
        {"name": "ask", "stringValue": "refill", "dataType": "CATEGORICAL", "source": "ANNOTATION"},
    ]
    scores = [{**score, "traceId": TRACE} for score in scores]
    rows = read([{**LANGFUSE_TRACE, "observations": [], "scores": scores}], of=Row)
    assert labels(rows) == [
        ("tone", 0.5, "llm"),
        ("safe", "False", "code"),
        ("ask", "refill", "human"),
    ]


def test_langsmith_counts_tokens_only_on_model_runs(read):
    ended = {"start_time": TIME, "end_time": TIME, "prompt_tokens": 12, "completion_tokens": 3}
    call = {**ended, "id": CHILD, "run_type": "llm"}
    root = {**ended, "id": ROOT, "run_type": "chain", "child_runs": [call]}
    chain, model = read([root])
    assert (tokens(chain), tokens(model)) == ((None, None, None), (12, 3, None))
    assert (model.trace_id, model.parent_span_id) == (ROOT, ROOT)


def test_half_a_langsmith_run_is_rejected(read):
    (reject,) = read([LANGSMITH_PATCH], of=Reject)
    assert "never began" in reject.reason


def test_mlflow_feedback_becomes_labels_on_the_spans_own_trace_id(read):
    by = {"assessment_name": "safe", "source": {"source_type": "HUMAN"}}
    assessments = [
        {**by, "feedback": {"value": False}},
        {**by, "feedback": {"value": True}, "valid": False},
        {**by, "expectation": {"value": True}},
    ]
    rows = read([{"info": {"assessments": assessments}, "data": {"spans": [MLFLOW]}}], of=Row)
    assert labels(rows) == [("safe", False, "human")]
    assert rows[0].cells["target_id"] == TRACE


def event(kind, **fields):
    return {"event": kind, "timestamp": "2026-01-05T15:00:00-05:00", **fields}


USAGE = {"input_tokens": 2, "input_tokens_cache_read": 8, "output_tokens": 5, "total_tokens": 15}
CALL = event("model", model="m", output={"usage": USAGE})
ASKED = [{"role": "user", "content": "attachment://a1"}]
LOOKUP = event("tool", function="lookup", error={"message": "Timeout"})
INSPECT_HEADER = {"eval": {"run_id": "r", "task": "htn", "model": "m", "created": TIME}, "plan": {}}
INSPECT_SAMPLE = {
    "id": 7,
    "epoch": 2,
    "attachments": {"a1": "Hello"},
    "scores": {"match": {"value": "I"}, "model_graded_qa": {"value": {"tone": "P"}}},
    "events_data": {"messages": ASKED},
    "events": [
        event("span_begin", id="a", type="agent", name="intake"),
        {**CALL, "span_id": "a", "input": [], "input_refs": [[0, 1]]},
        event("span_begin", id="t", parent_id="a", type="tool", name="lookup"),
        {**LOOKUP, "span_id": "a"},
        event("span_begin", id="s", type="scorer", name="model_graded_qa"),
        {**CALL, "span_id": "s"},
    ],
}
OLD_EVENTS = [
    event("step", action="begin", type="solver", name="intake"),
    {**CALL, "input": ASKED},
    LOOKUP,
    event("step", action="end", type="solver", name="intake"),
    event("step", action="begin", type="scorer", name="model_graded_qa"),
    CALL,
]


def eval_file(path, *, with_zstd):
    """zipfile cannot write Zstandard, so packed bytes are stored and then relabelled."""
    members = {"header.json": INSPECT_HEADER, "samples/7_epoch_2.json": INSPECT_SAMPLE}
    with zipfile.ZipFile(path, "w") as archive:
        for name, value in members.items():
            plain = json.dumps(value).encode()
            archive.writestr(name, zstandard.compress(plain) if with_zstd else plain)
            if with_zstd:
                entry = archive.getinfo(name)
                entry.compress_type, entry.file_size, entry.CRC = 93, len(plain), zlib.crc32(plain)
    return path.read_bytes()


@pytest.mark.parametrize("layout", ["json", "steps", "zip", "zstd"])
def test_an_inspect_sample_is_a_simulated_episode(read, tmp_path, layout):
    sample = {**INSPECT_SAMPLE, "events": OLD_EVENTS} if layout == "steps" else INSPECT_SAMPLE
    content = [{**INSPECT_HEADER, "samples": [sample]}]
    if layout in ("zip", "zstd"):
        content = eval_file(tmp_path / "log.eval", with_zstd=layout == "zstd")
    root, intake, call, lookup, _, grading = read(content)
    assert (root.resource["baton.scenario_id"], root.start_ns) == ("htn-7", NS)
    assert call.parent_span_id == lookup.parent_span_id == intake.span_id
    assert call.attributes["gen_ai.input.messages"] == [{"role": "user", "content": "Hello"}]
    assert (tokens(call), tokens(grading)) == ((10, 5, 8), (None, None, None))
    assert (lookup.attributes["gen_ai.tool.name"], lookup.status) == ("lookup", "error")
    assert labels(read(content, of=Row)) == [
        ("match", False, "code"),
        ("task_success", False, "code"),
        ("model_graded_qa_tone", 0.5, "llm"),
    ]


def tau_turn(name, reply):
    call = {"id": "same", "function": {"name": name, "arguments": "{}"}}
    return [
        {"role": "assistant", "tool_calls": [call]},
        {"role": "tool", "tool_call_id": "same", "content": reply},
    ]


TAU = {
    "task_id": 3,
    "trial": 0,
    "reward": 1.0,
    "traj": [*ASKED, *tau_turn("find", "Error: none"), *tau_turn("book", "Done")],
}
TAU2_TRIAL = {
    "id": "sim-1",
    "task_id": "3",
    "start_time": TIME,
    "reward_info": {"reward": 0.5},
    "messages": [
        {"role": "assistant", "content": "Hi! How can I help?"},
        {"role": "user", "tool_calls": [{"id": "u", "name": "restart_phone"}]},
        {"role": "tool", "id": "u", "content": "Restarted"},
        {
            "role": "assistant",
            "tool_calls": [{"id": "c", "name": "find", "arguments": {}}],
            "usage": {"prompt_tokens": 12, "completion_tokens": 3},
        },
        {"role": "tool", "id": "c", "content": "None", "error": True},
    ],
}
TAU2 = {"info": {"agent_info": {"llm": "m"}}, "simulations": [TAU2_TRIAL]}


def test_tau_bench_replies_find_their_calls_though_ids_repeat(read):
    tools = [span for span in read([[TAU]]) if span.name.startswith("execute_tool")]
    results = [(span.attributes["gen_ai.tool.call.result"], span.status) for span in tools]
    assert results == [("Error: none", "error"), ("Done", "ok")]
    assert ("task_success", True, "code") in labels(read([[TAU]], of=Row))


def test_tau2_counts_only_the_agents_own_calls(read):
    root, call, find = read([TAU2])
    assert (root.resource["baton.release"], root.start_ns) == ("m", NS)
    assert (tokens(call), find.name, find.status) == ((12, 3, None), "execute_tool find", "error")
    assert ("task_success", False, "code") in labels(read([TAU2], of=Row))


DOCUMENTS = [content for content, _ in FILES.values() if isinstance(content, list)]
DOCUMENTS += [[TAU], [TAU2], [{**INSPECT_HEADER, "samples": [INSPECT_SAMPLE]}]]
JUNK = st.sampled_from([None, "", "x", 0, -1, 1e300, 10**30, True, [], [[]], [None], {}, {"a": 1}])


def damaged(value, data):
    """The same JSON with one part, at any depth, replaced."""
    if not value or not isinstance(value, dict | list) or not data.draw(st.integers(0, 5)):
        return data.draw(JUNK)
    copy = value.copy()
    key = data.draw(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value))))
    copy[key] = damaged(value[key], data)
    return copy


@settings(max_examples=400, derandomize=True, deadline=None, database=None)
@given(data=st.data())
def test_a_damaged_file_is_read_or_refused_but_never_crashes(tmp_path_factory, data):
    path = tmp_path_factory.getbasetemp() / "damaged.json"
    path.write_text(json.dumps([damaged(v, data) for v in data.draw(st.sampled_from(DOCUMENTS))]))
    source = File(path, was_named=True).source(Options(), path.parent)
    try:
        reader = reader_for(source)
        spans = [r for r in reader.read(source) if isinstance(r, Span)] if reader else []
    except InputError:
        return
    assert all(isinstance(span.start_ns, int | None) for span in spans)


def test_langfuses_tables_of_traces_and_observations_join(warehouse, tmp_path):
    (tmp_path / "traces.csv").write_text(
        "id,timestamp,name,sessionId,release,bookmarked,promptTokens\n"
        f"t,{TIME}Z,run,call-1,v2,false,30\n"
    )
    (tmp_path / "observations.csv").write_text(
        "id,trace_id,parent_observation_id,type,name,start_time,usage_details\n"
        f"a,t,,AGENT,intake,{TIME},\n"
        f'g,t,a,GENERATION,chat,{TIME},"{{""input"": 30, ""output"": 4}}"\n'
    )
    warehouse.ingest(tmp_path / "traces.csv", tmp_path / "observations.csv").build("core_episodes")
    assert warehouse.rows(
        "select episode_id, release, llm_calls, input_tokens from core_episodes"
    ) == [{"episode_id": "call-1", "release": "v2", "llm_calls": 1, "input_tokens": 30}]


def test_a_row_of_mlflows_search(tmp_path):
    span = {**CONSOLE, "start_time": NS, "attributes": {"mlflow.traceRequestId": '"r"'}}
    row = {
        "request_id": "r",
        "tags": {"baton.release": "v2"},
        "spans": [span | {"parent_id": None}],
    }
    (tmp_path / "rows.jsonl").write_text(json.dumps(row))
    (found,) = read_file(tmp_path / "rows.jsonl")
    assert (found.trace_id, found.span_id, found.start_ns) == (TRACE, CHILD, NS)
    assert found.resource["baton.release"] == "v2"


def test_half_an_emoji_inside_a_string_of_json_costs_only_that_character(inbox):
    observation = {"id": "o", "traceId": "t", "type": "TOOL", "startTime": TIME}
    inbox.load([observation | {"input": json.dumps({"note": "cut \ud83d"})}])
    assert inbox.column("select attributes['langfuse.observation.input'] from raw.spans") == [
        '{"note":"cut ?"}'
    ]
