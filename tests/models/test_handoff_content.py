"""What the receiver was given, and whether all of it was recorded. The cases share a warehouse."""

import json

import pytest

from tests.support.spans import agent, handoff, llm, load, span, tool, trace

SAID, PROMPT = "Blood pressure 182/110.", "You triage. She takes lisinopril."
USER = {"role": "user", "content": SAID}
SYSTEM = {"role": "system", "content": PROMPT}
DETAILS = "gen_ai.client.inference.operation.details"
LONG = "Her blood pressure is high and she has had a headache since the morning, so " * 20


def received(call, **own):
    return agent("intake", tool("transfer_to_triage")), agent("triage", call, attributes=own)


def sent(messages=None, events=None, **attributes):
    return received(llm(messages=messages, attributes=attributes, events=events))


def numbered(messages, name="gen_ai.prompt.{}.{}"):
    return {
        name.format(place, key): value
        for place, message in messages.items()
        for key, value in message.items()
    }


def stated(content, **attributes):
    return (handoff("nurse", content, attributes=attributes),)


WITH_PROMPT = {
    "attribute": sent([USER], **{"gen_ai.system_instructions": PROMPT}),
    "plain-input": sent(SAID, **{"gen_ai.system_instructions": PROMPT}),
    "anthropic": sent({"system": PROMPT, "messages": [USER], "tools": ["weigh"]}),
    "google": sent({"config": {"system_instruction": PROMPT}, "contents": [USER]}),
    "adk": sent(
        **{
            "gcp.vertex.agent.llm_request": {
                "config": {"system_instruction": PROMPT},
                "contents": [USER],
            }
        }
    ),
    "openinference": sent(
        **{"input.value": [USER]},
        **numbered({0: SYSTEM, 1: USER}, "llm.input_messages.{}.message.{}"),
    ),
    "numbered": sent(**numbered({0: SYSTEM, 1: USER})),
    "said-twice": sent([SYSTEM, USER], **{"gen_ai.system_instructions": PROMPT}),
    "on-the-agent": received(llm(messages=[USER]), system_prompt=PROMPT),
    "events-of-one-name": sent(
        events=[
            (DETAILS, {"gen_ai.output.messages": "Noted."}),
            (DETAILS, {"gen_ai.system_instructions": PROMPT}),
            (DETAILS, {"gen_ai.input.messages": [USER]}),
        ]
    ),
    "message-events": sent(
        events=[
            ("gen_ai.system.message", {"content": PROMPT}),
            ("gen_ai.user.message", {"content": SAID}),
        ]
    ),
}

PARTIAL = {
    **{
        f"mark-{place}": stated(f"{SAID} Takes {mark} daily.")
        for place, mark in enumerate(
            [
                *("__REDACTED__", "<redacted>", "[REDACTED_DRUG]", "[Scrubbed due to 'auth']"),
                *("****", "<PERSON>", "[masked]", "...[truncated]", "... (212 more characters)"),
            ]
        )
    },
    "trailing-dots": stated("Blood pressure 182/110 and takes lisi..."),
    "flag": stated(SAID, **{"baton.content.is_partial": "true"}),
    "round-length": stated(LONG[:1024]),
    "cut-arguments": (tool("transfer_to_human", arguments='{"why": "Blood pressure 18'),),
    "cut-json": sent(json.dumps([USER, USER])[:-1]),
    "cut-python": sent(str([USER, USER])[:70]),
    "cut-prompt": sent([USER], **{"gen_ai.system_instructions": '[{"content": "She tak'}),
    "cut-beside-another": sent(
        **numbered({0: {"role": "user", "content": LONG[:47]}}), **{"output.value": LONG[5:52]}
    ),
    "first-dropped": sent(**numbered({7: USER, 8: USER})),
    "gap": sent(**numbered({0: USER, 2: USER})),
    "role-alone": sent(**numbered({0: USER, 1: {"role": "user"}})),
    "one-part-emptied": sent([USER, {"role": "user", "parts": [{"type": "text"}]}]),
    "prompt-alone": sent("__REDACTED__", **{"gen_ai.system_instructions": PROMPT}),
}

WHOLE = {
    "clinical-words": stated("Masked hypertension (masked at home). One dose omitted [sic]."),
    "no-full-stop": stated(LONG[:47], note=LONG[:47], id="a" * 47),
    "round-by-chance": stated(LONG[:255] + "."),
    "json-then-prose": stated('{"bp": "182/110"} Please call.'),
    "not-flagged": stated(SAID, **{"baton.content.is_partial": "false"}),
    "empty-page": (tool("transfer_to_human", arguments="{}"),),
    "tool-call": sent([USER, {"role": "assistant", "content": None, "tool_calls": ["weigh"]}]),
    "format": sent({"input": SAID, "text": {"format": {"type": "text"}}}),
}

NONE = {
    "masked": sent("__REDACTED__"),
    "masked-note": stated("<fully masked due to failed mask function>"),
    "masked-arguments": (tool("transfer_to_human", arguments={"why": "[REDACTED]"}),),
    "masked-messages": sent([{"role": "user", "content": "<redacted>"}] * 2),
    "emptied": sent([{"role": "user", "parts": [{"type": "text"}]}]),
}

EXCEPTION = [("exception", {"exception.message": "down"})]
# episode: (how the call was recorded, whether it failed)
CALLS = {
    "error-type": ({"attributes": {"error.type": "timeout"}}, True),
    "exception": ({"events": EXCEPTION}, True),
    "mcp": ({"result": {"content": [], "isError": True}}, True),
    "mcp-printed": ({"result": "content=[] isError=True"}, True),
    "mcp-fine": ({"result": {"isError": False, "log": [{"isError": True}]}}, False),
    "paused": ({"events": [("exception", {"exception.type": "GraphInterrupt"})]}, False),
}


def with_field(request, **fields):
    request["resourceSpans"][0]["scopeSpans"][0]["spans"][-1].update(fields)
    return request


@pytest.fixture(scope="module")
def built(new_warehouse):
    cases = WITH_PROMPT | PARTIAL | WHOLE | NONE
    page = {"baton.handoff.to": "nurse"}
    return load(
        new_warehouse(),
        *(trace(episode, *spans) for episode, spans in cases.items()),
        with_field(trace("attributes-dropped", *sent([USER])), droppedAttributesCount=3),
        with_field(trace("events-dropped", *sent([USER])), droppedEventsCount="3"),
        with_field(trace("others-dropped", *stated(SAID)), droppedAttributesCount=3),
        *(
            trace(episode, tool("transfer_to_human", **how), tool("page", **_also(how, page)))
            for episode, (how, _) in CALLS.items()
        ),
        with_field(trace("recovered", tool("weigh", events=EXCEPTION)), status={"code": 1}),
        trace("polling", span("dequeue", events=EXCEPTION)),
    ).build("core_handoffs")


def _also(how, attributes):
    return how | {"attributes": how.get("attributes", {}) | attributes}


def given(built, episode):
    return built.row("select content, is_partial from core_handoffs where episode_id = ?", episode)


@pytest.mark.parametrize("episode", WITH_PROMPT)
def test_the_system_prompt_is_the_first_message_once(built, episode):
    found = given(built, episode)

    assert (json.loads(found["content"]), found["is_partial"]) == ([SYSTEM, USER], False)


@pytest.mark.parametrize("episode", [*PARTIAL, "attributes-dropped", "events-dropped"])
def test_content_that_is_masked_cut_or_dropped_in_part_is_partial(built, episode):
    assert given(built, episode)["is_partial"] is True


@pytest.mark.parametrize("episode", [*WHOLE, "others-dropped"])
def test_whole_content_is_not_taken_for_partial(built, episode):
    found = given(built, episode)

    assert found["content"] and found["is_partial"] is False


@pytest.mark.parametrize("episode", NONE)
def test_content_with_no_word_left_was_not_recorded(built, episode):
    assert given(built, episode) == {"content": None, "is_partial": False}


@pytest.mark.parametrize("episode", CALLS)
def test_a_page_that_failed_is_a_tool_error_and_no_handoff(built, episode):
    counts = built.row(
        """
        select count_if(is_tool_call and is_error) as errors, count_if(is_handoff) as handoffs
        from core_spans where episode_id = ?
        """,
        episode,
    )

    assert tuple(counts.values()) == ((2, 0) if CALLS[episode][1] else (0, 2))


@pytest.mark.parametrize("episode", ["recovered", "polling"])
def test_an_exception_that_was_dealt_with_is_no_failure(built, episode):
    assert built.value("select is_error from core_spans where episode_id = ?", episode) is False
