"""With no facts loaded, a hand-off must carry what its sender had been given or had read."""

import json

import pytest

from tests.support.spans import agent, handoff, llm, load, tool, trace


def said(**turns):
    return json.dumps([{"role": role, "content": text} for role, text in turns.items()])


def reads(result, at=1, **more):
    return tool("read_chart", result=result, at=at, **more)


def page(content="Please call.", at=100):
    return handoff("nurse", content, kind="human", at=at)


CHART = {
    "medications": [{"name": "Cozaar", "dose": 50, "unit": "mg"}, {"name": "aspirin"}],
    "allergies": ["penicillin"],
    "labs": [{"test": "potassium", "result": 5.6}],
    "search": {"k": 5, "temperature": 0.7},
}
NUMBERED = {
    "gen_ai.prompt.0.role": "system",
    "gen_ai.prompt.0.content": "Takes warfarin 5 mg.",
    "gen_ai.prompt.1.role": "user",
    "gen_ai.prompt.1.content": "BP 182/110",
}
LOGGED = [
    ("gen_ai.user.message", {"content": "BP 182/110"}),
    ("gen_ai.assistant.message", {"content": "Takes warfarin 5 mg."}),
]
EPISODES = {
    "chart": [agent("triage", reads(json.dumps(CHART)), page("Losartan 25 mg, K 5.6."))],
    "turns": [
        agent(
            "triage",
            llm(
                messages=said(
                    system="Example: takes warfarin 5 mg.",
                    user="My BP is 182/110. Should I take ibuprofen 400 mg?",
                    assistant="I see you take digoxin 125 mcg.",
                )
            ),
            page(),
        )
    ],
    "numbered": [agent("triage", llm(attributes=NUMBERED), page())],
    "logged": [agent("triage", llm(events=LOGGED), page())],
    "latest": [
        agent(
            "triage",
            reads("Losartan 25 mg. Warfarin 5 mg. Pulse 80, pulse 96."),
            reads("Losartan 50 mg. Warfarin was stopped.", at=10),
            reads("Takes losartan.", at=20),
            reads("Aspirin 81 mg", at=30, error="timed out"),
            page("Losartan 25 mg."),
            reads("Digoxin 125 mcg", at=200),
        )
    ],
    "relay": [
        agent("intake", reads("BP 150/90, weight 80 kg"), handoff("triage", "BP 150/90", at=10)),
        agent("triage", page(), at=20),
    ],
    "vague": [
        agent(
            "triage",
            reads("BP 182/110. Has a fever."),
            reads("On warfarin and lisinopril held.", at=10),
            reads("Digoxin 125 mcg", at=99, seconds=5),
            page(),
        )
    ],
    "mapped": [agent("triage", tool("allergies", result='["latex"]'), reads("BP 150/90"), page())],
    "loaded": [agent("triage", reads("Losartan 50 mg"), page())],
}


@pytest.fixture(scope="module")
def observed(new_warehouse):
    warehouse = load(new_warehouse(), *(trace(id, *roots) for id, roots in EPISODES.items()))
    warehouse.load("facts", "episode_id,item,name\nloaded,allergy,latex")
    warehouse.load("tool_facts", "tool,item,path\nallergies,allergy,$[*]")
    return warehouse.build("fct_handoff_facts", "core_fact_quotes", "core_inventions")


def fates(warehouse, episode, receiver="nurse"):
    rows = warehouse.rows(
        "select name, value, fate from core_handoff_facts "
        "inner join core_handoffs using (episode_id, trace_id, handoff_id) "
        "where episode_id = ? and receiver = ?",
        episode,
        receiver,
    )
    return {(row["name"], row["value"]): row["fate"] for row in rows}


def test_a_tools_json_gives_drugs_allergies_and_labs_but_no_settings(observed):
    assert fates(observed, "chart") == {
        ("losartan", "50 mg"): "altered",
        ("aspirin", None): "omitted",
        ("penicillin", None): "omitted",
        ("potassium", "5.6"): "carried",
    }


@pytest.mark.parametrize("episode", ["turns", "numbered", "logged"])
def test_instructions_questions_and_the_senders_own_words_give_no_fact(observed, episode):
    assert fates(observed, episode) == {("blood pressure", "182/110"): "omitted"}


def test_findings_unclear_words_and_a_result_still_to_come_give_no_fact(observed):
    assert fates(observed, "vague") == {("blood pressure", "182/110"): "omitted"}


def test_only_the_last_sure_word_before_the_hand_off_counts(observed):
    assert fates(observed, "latest") == {("losartan", "50 mg"): "altered"}
    assert observed.value("select is_stale from fct_handoff_facts where episode_id = 'latest'")


def test_a_receiver_must_pass_on_what_it_was_told_and_no_more(observed):
    assert fates(observed, "relay", "triage") == {
        ("blood pressure", "150/90"): "carried",
        ("weight", "80 kg"): "omitted",
    }
    assert fates(observed, "relay") == {("blood pressure", "150/90"): "omitted"}


def test_nothing_is_observed_where_a_fact_was_loaded(observed):
    rows = observed.rows("select distinct episode_id, fact_source from fct_handoff_facts")
    sources = {row["episode_id"]: row["fact_source"] for row in rows}
    assert sources == dict.fromkeys(EPISODES, "observed") | {
        "loaded": "loaded",
        "mapped": "tool_facts",
    }
    assert fates(observed, "mapped") == {("latex", None): "omitted"}
    assert fates(observed, "loaded") == {("latex", None): "omitted"}


def test_explain_shows_where_the_sender_read_it(observed):
    assert 'The sender had read "losartan 50 mg"' in observed.run("explain", "latest").stdout


def test_a_setting_turns_observing_off(observed, tmp_path):
    off = observed.copy(tmp_path).load("settings", "name,value\nobserve_facts,false")
    rows = off.build("core_handoff_facts").rows("select episode_id from core_handoff_facts")
    assert sorted(row["episode_id"] for row in rows) == ["loaded", "mapped"]
