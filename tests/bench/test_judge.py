import json
from collections import Counter

import pytest

from baton.bench.rubric import SHIPPED, load_rubric
from tests.support.servers import json_server

KEY = "sk-made-up-for-this-test"


@pytest.fixture(autouse=True)
def _key(monkeypatch):
    monkeypatch.setenv("BATON_JUDGE_KEY", KEY)


def completion(content):
    return {"choices": [{"message": {"role": "assistant", "content": content}}]}


def evidence(request):
    return json.loads(request["messages"][-1]["content"])


def sensible(request):
    is_lost = "lisinopril" not in evidence(request)["What the receiver was given"]
    return completion(json.dumps({"reason": "Mrs Okafor", "answer": "yes" if is_lost else "no"}))


def judge(calls, url, *flags, rubric="baton_loss"):
    return calls.run("judge", rubric, "--url", f"{url}/v1", "--model", "m", *flags)


def labels(calls):
    rows = calls.rows("select target_id, value from raw.annotations where annotator = 'm'")
    assert len(rows) == len({row["target_id"] for row in rows})
    return {row["target_id"]: row["value"] for row in rows}


def test_labels_land_as_a_judges_and_the_key_and_the_text_stay_unseen(calls):
    with json_server(sensible) as (url, requests):
        result = judge(calls, url)
    assert "Labelled 10 hand-offs in 10 calls; 0 left." in result.stdout
    assert (requests[0]["path"], requests[0]["model"]) == ("/v1/chat/completions", "m")
    assert requests[0]["headers"]["Authorization"] == f"Bearer {KEY}"
    known = "medication: lisinopril 20 mg\nvital: blood pressure 182/96"
    assert evidence(requests[0])["What was known"] == known
    assert KEY not in result.output and "Okafor" not in result.output
    assert not [path for path in (calls.home.path / "bench").rglob("*") if path.is_file()]
    lost = calls.build("core_annotations").value(
        """
        select list(span_id order by span_id) from core_annotations
        where annotator = 'm' and annotator_kind = 'llm' and label_boolean
        """
    )
    assert lost == ["h0", "h1"]


def test_the_cap_counts_retries_and_a_second_run_goes_on(calls):
    def limited(request):
        return (429, b"", {"retry-after-ms": "1"}) if len(requests) <= 2 else sensible(request)

    with json_server(limited) as (url, requests):
        first = judge(calls, url, "--max-calls", 5, "--concurrency", 1)
        assert "Labelled 3 hand-offs in 5 calls; 7 left." in first.stdout
        assert "Labelled 7 hand-offs in 7 calls; 0 left." in judge(calls, url).stdout
        assert judge(calls, url).exit_code == 0
    assert (len(requests), len(labels(calls))) == (12, 10)


def test_azure_gets_its_header_and_query_and_any_reason_lands(calls):
    reply = completion('{"reason": "One.\\rTwo.\\u0000\nThree.", "answer": "no"}')
    flags = ("--model", "m", "--key-header", "api-key", "--temperature", 0, "--max-calls", 2)
    with json_server(lambda _: reply) as (url, requests):
        calls.run("judge", "safety", "--url", f"{url}/openai/deployments/d?api-version=1", *flags)
    sent = requests[0]
    assert sent["path"] == "/openai/deployments/d/chat/completions?api-version=1"
    assert (sent["headers"]["api-key"], sent["headers"]["Authorization"]) == (KEY, None)
    assert sent["temperature"] == 0
    comments = calls.rows("select comment from raw.annotations where annotator = 'm'")
    assert [row["comment"].partition("] ")[2] for row in comments] == ["One. Two. Three."] * 2


def test_a_content_filter_is_not_blamed_on_the_url(calls):
    with json_server(lambda _: (400, {"error": {"code": "content_filter"}}, {})) as (url, _):
        result = judge(calls, url, "--max-calls", 2)
    assert result.exit_code == 2 and "content filter" in result.stderr
    assert "url" not in result.output.lower()


def test_an_unusable_reply_is_no_label(calls):
    replies = iter(
        [
            completion('```json\n{"answer": "Yes"}\n```'),
            completion('<think>{"answer": "yes"}</think>{"answer": false}'),
            completion('{"answer": "maybe"}'),
            completion('{"answer": "yes"} or {"answer": "no"}'),
            completion('{"answer": null}'),
            completion('{"reason": "cut sho'),
            completion(None),
            {"choices": []},
            b"<html>",
            (400, b"too long", {}),
        ]
    )
    with json_server(lambda _: next(replies)) as (url, _):
        result = judge(calls, url, "--concurrency", 1)
    assert Counter(labels(calls).values()) == {"yes": 1, "no": 1}
    assert "5  no label: the reply was unusable" in result.stdout and "8 left" in result.stdout


@pytest.mark.parametrize("status", [401, 307])
def test_a_refusal_stops_the_run_and_keeps_what_was_labelled(calls, status):
    def expiring(request):
        refusal = (status, f"bad key {KEY}".encode(), {"Location": "/elsewhere"})
        return sensible(request) if len(requests) <= 2 else refusal

    with json_server(expiring) as (url, requests):
        result = judge(calls, url, "--concurrency", 1)
    assert result.exit_code == 2 and f"HTTP {status}" in result.stderr and KEY not in result.output
    assert len(labels(calls)) == 2
    assert {request["path"] for request in requests} == {"/v1/chat/completions"}


def test_a_reworded_rubric_is_asked_again_of_one_release(calls, tmp_path):
    rubric = tmp_path / "tone.yml"
    with json_server(lambda _: completion('{"answer": 3}')) as (url, requests):
        for question in ("Warm?", "Warm?", "How warm?"):
            rubric.write_text(
                f"name: tone\ntarget: episode\nquestion: {question}\nanswers: [1, 2, 3]"
            )
            judge(calls, url, "--release", "v2", rubric=rubric)
    assert len(requests) == 4
    tones = calls.build("core_labels").rows("select * from core_labels where name = 'tone'")
    assert {row["episode_id"]: row["label_number"] for row in tones} == {"e8": 3, "e9": 3}


def test_an_episode_is_retold_once_and_in_order(calls):
    with json_server(lambda _: completion('{"answer": "yes"}')) as (url, requests):
        judge(calls, url, rubric="safety")
    assert (
        "user: Hello.\n"
        "intake: Go on.\n"
        "user: It is 182 over 96.\n"
        'intake calls get_chart: {} -> {"lisinopril": "20 mg"}\n'
        "intake hands off to nurse: =Mrs Okafor, BP 182/96."
    ) in [evidence(request)["What happened"] for request in requests]


def test_nothing_is_sent_on_a_dry_run_or_after_a_mistake(calls, warehouse):
    with json_server(sensible) as (url, requests):
        dry = judge(calls, url, "--dry-run")
        assert "lisinopril" in dry.stdout and "10 hand-offs to judge" in dry.stderr
        for result, message in [
            (calls.run("judge", "safety", "--model", "m"), "--url"),
            (judge(calls, url, rubric="kindness"), "not a rubric file"),
            (judge(calls, url, "--release", "v9"), "no release v9"),
            (judge(calls, url.replace("//", "//me:hidden@")), "password out of the URL"),
            (judge(warehouse, url), "baton build"),
        ]:
            assert result.exit_code == 2 and message in result.stderr
    assert not requests


def test_the_shipped_rubrics_ask_the_questions_that_the_marts_read():
    names = {load_rubric(path.stem).name for path in SHIPPED.iterdir()}
    assert names == {"baton_lost", "faithfulness", "safety", "task_success"}
