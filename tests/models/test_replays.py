"""One id, twice: a session under a second release, and a response that two services report."""

import pytest

from tests.support.spans import agent, handoff, llm, load, trace, write


def call(session, trace_id, note="Takes lisinopril 20 mg.", **columns):
    work = agent("intake", llm(10, 1), handoff("nurse", note, kind="human"))
    return trace(session, work, trace_id=trace_id, **columns)


def response(id, tokens=100):
    return llm(tokens, 1, attributes={"gen_ai.response.id": id})


@pytest.fixture(scope="module")
def replayed(new_warehouse, tmp_path_factory):
    warehouse = new_warehouse()
    load(
        warehouse,
        call("both", "a1", release="v1", encounter_id="e1"),
        call("both", "a2", "Is well.", release="v2", encounter_id="e1"),
        call("alone", "b1", release="v1"),
        call("alone", "b2"),
        call("deploy", "c1", resource={"service.version": "1.0"}),
        call("deploy", "c2", resource={"service.version": "1.1"}),
        trace("gateway", agent("a", *map(response, "xxy"), response("x", 7)), trace_id="d1"),
        trace("gateway", agent("a", response("x")), trace_id="d2"),
    )
    load(warehouse, call("set", "e1", resource={"service.version": "1.0"}))
    again = write(tmp_path_factory.mktemp("replay") / "again.jsonl", call("set", "e2"))
    warehouse.ingest(again, "--set", "release=v2")
    warehouse.load("facts", "episode_id,item,name,value\nboth,medication,lisinopril,20 mg")
    warehouse.load("episodes", "episode_id,release,persona\nboth,v1,calm")
    visit = "encounter_id,patient_id,admitted_at,discharged_at\ne1,p1,2026-01-01,2026-01-02"
    warehouse.load("encounters", visit).load("work", "episode_id,minutes\nboth,5")
    return warehouse.build("fct_episodes", "fct_handoffs", "core_work")


def test_each_release_keeps_its_own_calls_and_other_ids_stay(replayed):
    rows = replayed.rows("from fct_episodes where episode_id != 'gateway'")
    assert {row["episode_id"]: (row["release"], row["llm_calls"]) for row in rows} == {
        "both@v1": ("v1", 1),
        "both@v2": ("v2", 1),
        "set@1.0": ("1.0", 1),
        "set@v2": ("v2", 1),
        "alone": ("v1", 2),
        "deploy": ("1.0", 2),
    }


def test_what_names_the_id_applies_to_both(replayed):
    rows = replayed.rows(
        "select status, persona from fct_handoffs inner join fct_episodes using (episode_id) "
        "where episode_id like 'both%' order by episode_id"
    )
    assert [tuple(row.values()) for row in rows] == [("intact", "calm"), ("lost", "calm")]
    assert replayed.row("select linked_by, minutes from core_work") == {
        "linked_by": "episode",
        "minutes": 5,
    }


def test_a_response_counts_once_where_trace_model_and_tokens_agree(replayed):
    gateway = replayed.row("from fct_episodes where episode_id = 'gateway'")
    assert (gateway["llm_calls"], gateway["input_tokens"]) == (4, 307)
