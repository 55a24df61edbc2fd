from baton.bench.cases import read_cases
from baton.cli.console import live_warehouse
from tests.support.spans import agent, llm, load, span, tool, trace


def turn(say, reply, history, at):
    answer = [{"role": "assistant", "parts": [{"type": "text", "content": reply}]}]
    call = llm(
        messages=history, at=at, id=f"00a{at}", attributes={"gen_ai.output.messages": answer}
    )
    words = {"input.value": say, "output.value": reply}
    return span("turn", agent("intake", call, seconds=3), at=at, seconds=4, attributes=words)


def test_a_repeated_turn_is_kept_and_an_echo_is_not(warehouse):
    yes = {"role": "user", "content": "Yes."}
    turns = turn("Yes.", "Sure?", [yes], 0), turn("Yes.", "Sure?", [yes] * 2, 10)
    talk = span("episode", *turns, at=-1, attributes={"input.value": {"age": 72}})
    silent = agent("intake", tool("get_chart", arguments={"id": 1}, error="down"))
    load(warehouse, trace("talk", talk), trace("silent", silent))
    warehouse.build("core_handoffs", "core_span_texts", "core_tool_calls", "core_episodes")
    with live_warehouse(warehouse.home) as connection:
        cases = read_cases(connection, "episode", ["talk", "silent"])
    assert [case.evidence["What happened"].splitlines() for case in cases] == [
        ['the chart: {"age": 72}', *["user: Yes.", "intake: Sure?"] * 2],
        [
            "[What the user said is not shown here.]",
            'intake calls get_chart: {"id": 1} -> [failed]',
        ],
    ]
