import pytest

from tests.support.spans import agent, handoff, llm, load, tool, trace

MODELS = ("core_handoff_verdicts", "core_span_texts", "core_annotations", "core_labels")


def _call(number):
    """Episodes 0 and 1 page the nurse without the drug. Episodes 2 to 9 are whole transfers."""
    said = [{"role": "system", "content": "Be kind."}, {"role": "user", "content": "Hello."}]
    more = [
        {"role": "assistant", "content": "Go on."},
        {"role": "user", "content": "It is 182 over 96."},
    ]
    note, kind = ("=Mrs Okafor, BP 182/96.", "human")
    if number >= 2:
        note, kind = (f"Case {number}: lisinopril 20 mg, BP 182/96.", "agent")
    return trace(
        f"e{number}",
        agent(
            "intake",
            llm(messages=said, at=0, attributes={"gen_ai.output.messages": more[:1]}),
            llm(messages=said + more, at=2),
            tool("get_chart", arguments={}, result={"lisinopril": "20 mg"}, at=4),
            handoff("nurse", note, kind=kind, at=6, id=f"h{number}"),
            at=0,
            seconds=9,
        ),
        agent("nurse", llm(messages=[{"role": "user", "content": note}]), at=10),
        release="v1" if number < 8 else "v2",
        encounter_id="visit",
    )


@pytest.fixture(scope="session")
def built_calls(new_warehouse):
    warehouse = new_warehouse()
    load(warehouse, *map(_call, range(10)))
    warehouse.load(
        "facts",
        """
        encounter_id,item,name,value
        visit,medication,lisinopril,20 mg
        visit,vital,blood pressure,182/96
        """,
    ).load(
        "annotations",
        """
        target_id,name,value,annotator,annotator_kind
        h5,baton_lost,true,old-judge,llm
        h6,baton_lost,false,old-judge,llm
        e0,needs_escalation,true,chart-review,code
        """,
    )
    return warehouse.build(*MODELS)


@pytest.fixture
def calls(built_calls, tmp_path):
    """Ten built production episodes, each with one hand-off."""
    return built_calls.copy(tmp_path / "home")
