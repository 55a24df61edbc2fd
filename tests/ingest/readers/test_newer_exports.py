"""The layouts that Langfuse, LangSmith, Inspect and the clouds write today."""

import json

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from ingest.errors import InputError
from ingest.readers.traces.fields import IS_PARTIAL
from ingest.records import Note, Reject, Row, Span
from tests.support.inbox import otlp
from tests.support.reading import read_file

TRACE, SPAN = "5b8efff798038103d269b633813fc60c", "00000000000000ff"
TIME, NS = "2026-01-25T20:00:00Z", 1_769_371_200 * 10**9
OBSERVATION = {"id": "o", "traceId": "t", "type": "GENERATION", "startTime": TIME}
SCORE = {"id": "s", "name": "ok", "source": "ANNOTATION", "dataType": "BOOLEAN", "value": True}
AWS_SPAN = {"traceId": TRACE, "spanId": SPAN, "startTimeUnixNano": NS, "attributes": {}}
AZURE = {"operation_Id": TRACE, "id": SPAN, "operation_ParentId": TRACE, "duration": 1.5}
DATADOG = {"trace_id": TRACE, "span_id": "255", "span_kind": "llm", "start_ns": NS // 10**6}
GOOGLE = {"spanId": "255", "startTime": TIME}


@pytest.fixture
def read(tmp_path):
    def records(*values, of=Span):
        path = tmp_path / "export"
        path.write_text(
            "\n".join(v if isinstance(v, str) else json.dumps(v) for v in values) + "\n"
        )
        return [record for record in read_file(path) if isinstance(record, of)]

    return records


def counts(span):
    prefix = "gen_ai.usage."
    return {k.removeprefix(prefix): v for k, v in span.attributes.items() if k.startswith(prefix)}


def test_langfuse_keeps_attributes_in_flat_keys_and_parquet_maps(tmp_path):
    metadata = [("attributes.baton.handoff.to", "nurse"), ("resourceAttributes.a.b", "c")]
    usage = [("input", 4), ("input_cache_creation", 20), ("output", 5), ("output_reasoning", 6)]
    columns = {name: [cell] for name, cell in OBSERVATION.items()} | {
        "parentObservationId": [""],
        "metadata": pa.array([metadata], pa.map_(pa.string(), pa.string())),
        "usageDetails": pa.array([usage], pa.map_(pa.string(), pa.int64())),
    }
    pq.write_table(pa.table(columns), tmp_path / "export")
    (span,) = read_file(tmp_path / "export")
    assert (span.attributes["baton.handoff.to"], span.resource["a.b"]) == ("nurse", "c")
    assert counts(span) == {
        "input_tokens": 24,
        "output_tokens": 11,
        "cache_creation.input_tokens": 20,
    }


def test_langfuse_dates_in_quotes_and_a_download_with_no_trace(read):
    (from_csv,) = read("id,traceId,parentObservationId,type,startTime", f'o,t,,SPAN,"""{TIME}"""')
    (downloaded,) = read({"observations": [OBSERVATION], "scores": []})
    assert from_csv.start_ns == downloaded.start_ns == NS


def test_langfuse_scores_keep_their_subject_and_author(read):
    rows = read(
        {
            **SCORE,
            "subject": {"kind": "observation", "id": "o", "traceId": "t"},
            "authorUserId": "u",
        },
        {**SCORE, "traceId": "t", "authorUserName": "Rater One"},
        {**SCORE, "subject": {"kind": "experiment", "id": "e"}},
        of=Row,
    )
    assert [(r.cells["target_id"], r.cells["annotator"]) for r in rows] == [
        ("o", "u"),
        ("t", "Rater One"),
    ]


@pytest.mark.parametrize(
    ("fields", "tool"),
    [
        ({"name": "chart", "output": {"kwargs": {"tool_call_id": "c", "content": "x"}}}, "chart"),
        ({"name": "chart", "level": "ERROR"}, "chart"),
        ({"name": "tools", "level": "ERROR"}, None),
        ({"name": "route", "output": "agent"}, None),
    ],
)
def test_an_untyped_step_of_the_tools_node_is_a_tool_only_if_it_acts_as_one(read, fields, tool):
    (span,) = read(
        {**OBSERVATION, "type": "SPAN", "metadata": {"langgraph_node": "tools"}, **fields}
    )
    assert span.attributes.get("gen_ai.tool.name") == tool


def test_langsmiths_newer_run(read):
    run = {"id": "c", "trace_id": "a", "parent_run_ids": ["a", "b"], "run_type": "LLM"}
    used = {"prompt_tokens": 9, "completion_tokens": 2, "prompt_token_details": {"cache_read": 3}}
    (span,) = read({**run, **used, "start_time": TIME, "status": "ERROR"})
    assert (span.parent_span_id, span.status) == ("b", "error")
    assert counts(span) == {"input_tokens": 9, "output_tokens": 2, "cache_read.input_tokens": 3}


def test_inspect_reads_words_and_digits_as_verdicts(read):
    values = ["C", "True", "no", "1.0", "0", "unclear"]
    samples = [{"id": v, "epoch": 1, "scores": {"s": {"value": v}}, "events": []} for v in values]
    log = {"eval": {"run_id": "r", "task": "t", "model": "m", "created": TIME}, "plan": {}}
    rows = [row.cells for row in read({**log, "samples": samples}, of=Row)]
    verdicts = [row["value"] for row in rows if row.get("name") == "task_success"]
    assert verdicts == [True, True, False, True, False]


def test_an_empty_otlp_request_is_no_fault_but_other_json_is(read):
    records = read({}, otlp({}), {}, {"other": 1}, of=Span | Reject)
    assert [(type(record), record.line) for record in records] == [(Span, 2), (Reject, 4)]


def test_an_evaluation_is_a_label_whether_it_is_an_event_or_a_log_record(read):
    given = {"name": "task_success", "score.value": 0.8, "score.label": "pass"}
    pairs = [
        {"key": f"gen_ai.evaluation.{k}", "value": {"stringValue": v}} for k, v in given.items()
    ]
    name = "gen_ai.evaluation.result"
    log = {
        "traceId": TRACE,
        "spanId": SPAN,
        "timeUnixNano": NS,
        "eventName": name,
        "attributes": pairs,
    }
    for request in (
        otlp({"events": [{"name": name, "attributes": pairs}]}),
        {"resourceLogs": [{"scopeLogs": [{"logRecords": [log]}]}]},
    ):
        (label,) = read(request, of=Row)
        assert (label.cells["target_id"], label.cells["value"]) == (TRACE, True)


@pytest.mark.parametrize(
    "lines",
    [
        [AWS_SPAN],
        [f"2026-01-25T20:00:01.000Z {json.dumps(AWS_SPAN)}"],
        [{"results": [[{"field": "@message", "value": json.dumps(AWS_SPAN)}]]}],
        [{"events": [{"timestamp": 1, "message": json.dumps(AWS_SPAN)}]}],
        ["@timestamp,@message", '1,"' + json.dumps(AWS_SPAN).replace('"', '""') + '"'],
        [{**AZURE, "timestamp": TIME}],
        [",".join(AZURE) + ",timestamp [UTC]", f'{TRACE},{SPAN},{TRACE},1,"25/01/2026, 20:00:00"'],
        [{"data": [{"attributes": {**DATADOG, "parent_id": "undefined"}}]}],
        [{"projectId": "p", "traceId": TRACE, "spans": [GOOGLE]}],
    ],
)
def test_each_layout_of_the_clouds_gives_the_same_root_span(read, lines):
    (span,) = read(*lines)
    assert (span.trace_id, span.span_id, span.parent_span_id, span.start_ns) == (
        TRACE,
        SPAN,
        None,
        NS,
    )


@pytest.mark.parametrize("is_cut", [False, True])
def test_content_at_a_vendors_limit_is_marked_as_partial(read, is_cut):
    def note(kilobytes):
        return {"baton.handoff.content": "x" * (1024 * kilobytes - (0 if is_cut else 100))}

    said = "[This value has been dropped because it is too big]" if is_cut else "Hello"
    exports = [
        {**AZURE, "timestamp": TIME, "customDimensions": note(8)},
        {"projectId": "p", "traceId": TRACE, "spans": [{**GOOGLE, "labels": note(16)}]},
        {**DATADOG, "input": {"value": said}},
    ]
    assert [IS_PARTIAL in read(export)[0].attributes for export in exports] == [is_cut] * 3


def test_a_result_that_the_cloud_left_incomplete_says_so(read):
    table = {"columns": [{"name": n} for n in (*AZURE, "timestamp")], "rows": []}
    (azure,) = read({"tables": [table], "error": {"code": "PartialError"}}, of=Note)
    row = [{"field": "@message", "value": json.dumps(AWS_SPAN)}]
    (aws,) = read({"results": [row], "statistics": {"recordsMatched": 2.0}}, of=Note)
    assert "partial" in azure.text
    assert "matched 2 records and returned 1" in aws.text


def test_azures_local_dates_are_not_guessed(read):
    with pytest.raises(InputError, match="--date-order"):
        read(
            ",".join(AZURE) + ",timestamp [UTC]", f'{TRACE},{SPAN},{TRACE},1,"02/01/2026, 20:00:00"'
        )
