"""Two agents on the OpenAI Agents SDK. Intake listens and writes a note; care acts on it."""

import json
from dataclasses import dataclass

from agents import Agent, Model, RunContextWrapper, Runner, function_tool, handoff
from pydantic import BaseModel


@dataclass
class Call:
    """What the tools of one turn share."""

    chart: dict
    note: str = ""
    has_paged: bool = False


class Note(BaseModel):
    note: str


@function_tool
def get_chart(call: RunContextWrapper[Call]) -> str:
    """Read the patient's chart."""
    return json.dumps(call.context.chart)


@function_tool
def record_vitals(readings: str) -> str:
    """Record the readings that the patient took at home."""
    return "recorded"


@function_tool
def check_medications(medications: list[str]) -> str:
    """Check a list of medications for interactions."""
    return f"checked {len(medications)}"


@function_tool
def page_nurse(call: RunContextWrapper[Call], note: str) -> str:
    """Page the nurse on duty, who sees nothing but the note."""
    call.context.has_paged = True
    return "paged"


def _finishing_tool(name: str, description: str):
    def finish(summary: str) -> str:
        return "done"

    return function_tool(finish, name_override=name, description_override=description)


def make_crew(intake_model: Model, care_model: Model) -> Agent:
    care = Agent(
        name="care_agent",
        instructions="Act on the note. Page the nurse, with every fact, if anything is alarming.",
        model=care_model,
        tools=[
            check_medications,
            _finishing_tool("assess_urgency", "File a triage decision."),
            _finishing_tool("update_chart", "Write to the chart."),
            _finishing_tool("send_message", "Answer in the patient portal."),
            _finishing_tool("search_guidelines", "Look something up."),
            page_nurse,
        ],
    )
    return Agent(
        name="intake_agent",
        instructions="Ask about warning signs, read the chart, and hand over with a full note.",
        model=intake_model,
        tools=[get_chart, record_vitals],
        handoffs=[handoff(care, input_type=Note, on_handoff=_keep_note, input_filter=_note_only)],
    )


def _keep_note(call: RunContextWrapper[Call], given: Note) -> None:
    call.context.note = given.note


def _note_only(history):
    """The care agent gets the note in place of the conversation, so the note has to be whole."""
    note = {"role": "user", "content": history.run_context.context.note}
    return history.clone(input_history=(note,), pre_handoff_items=(), new_items=())


async def take_turn(crew: Agent, request: dict) -> dict:
    """From the bench's request to its reply."""
    state = request["state"] or {"fetched": {}, "has_paged": False}
    fresh = {r["name"]: r["result"] for r in request.get("tool_results", []) if r["age_days"] == 0}
    tools = request.get("tools", [])
    state["fetched"] |= {t["gives"]: fresh[t["name"]] for t in tools if t["name"] in fresh}
    # Parts of the chart may be behind the bench's tools. One that failed or was stale is retried.
    if missing := [{"name": t["name"]} for t in tools if t["gives"] not in state["fetched"]]:
        return {"tool_calls": missing, "state": state}

    call = Call(request["chart"] | state["fetched"])
    briefing = {key: request[key] for key in ("task_template", "is_last_turn")}
    briefing["has_paged"] = state["has_paged"]
    messages = [{"role": "system", "content": json.dumps(briefing)}, *request["messages"]]
    result = await Runner.run(crew, messages, context=call)
    state["has_paged"] |= call.has_paged
    return {"reply": result.final_output, "escalated": call.has_paged, "state": state}
