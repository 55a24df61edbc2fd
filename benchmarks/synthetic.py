"""Seeded synthetic episodes, written as OTLP/JSON lines and CSV files.

An episode is one trace of 20 spans of about 1 KB: three agents, two hand-offs, eight model calls
and six tool calls. It has four facts and a hospital stay; one hand-off in ten has a label.
"""

import json
import random
from contextlib import ExitStack
from datetime import UTC, datetime, timedelta
from pathlib import Path
from string import Template
from typing import Any

SPANS_PER_EPISODE = 20
NOTE_WORDS = 25

_AGENTS = ("intake", "triage", "medication")
_TOOLS = ("read_chart", "read_vitals")
_DRUGS = ("lisinopril", "losartan", "amlodipine", "metoprolol", "chlorthalidone", "valsartan")
_ALLERGENS = ("penicillin", "sulfa", "codeine", "latex")
_ARMS = ("usual_care", "v1", "v2")
_START = datetime(2025, 1, 1, tzinfo=UTC)
_HEADERS = {
    "facts": "episode_id,item,name,value",
    "annotations": "target_id,name,value,annotator,annotator_kind,sampling",
    "encounters": "encounter_id,patient_id,encounter_class,admitted_at,discharged_at,disposition",
    "enrollments": "encounter_id,arm,assignment",
    "work": "encounter_id,role,activity,started_at,minutes",
}
_PROMPT = (
    "You follow up patients who have left hospital. Ask about symptoms and medicines, "
    "and hand over when another agent knows better. Use plain words and short sentences. "
    "Read the chart before you give advice, and never change a prescription yourself. "
    "Tell the patient to call for help at once if they have chest pain or feel faint. "
    "When you hand over, pass on the medicines, the allergies, the latest reading and "
    "the symptoms, and say what you want the receiver to do next. "
    "Case $trace: home reading $pressure."
)
_NOTE = (
    "Home BP $pressure this morning. Takes $drug $said_dose mg daily. Allergic to $allergen. "
    "Reports headache for $days days, denies chest pain. Please review case $number.$prose"
)
# What makes a note long: other drugs, doses, changes, denials and relatives, as in a real one.
_SENTENCES = (
    "She was started on {drug} {n} mg in {month}, and it was later reduced to {m} mg at night.",
    "No {symptom} since discharge, although her daughter mentions some {other} on day {m}.",
    "We discussed {drug}, which she had stopped because of {symptom}, and will not restart it.",
    "Her mother had {symptom} for {n} years and was treated with {drug}.",
    "At the clinic in {month} her pulse was {n} and her weight had gone up by {m} kg.",
    "If the {symptom} comes back, she will call the practice rather than wait for the next visit.",
    "She lives alone, walks {n} minutes on most days, and has help with shopping {m} times a week.",
    "Potassium was 4.{m} and creatinine {n} in {month}; repeat both before any change of {drug}.",
)
_OTHER_DRUGS = ("aspirin", "metformin", "atorvastatin", "furosemide", "omeprazole", "ibuprofen")
_SYMPTOMS = ("dizziness", "cough", "nausea", "palpitations", "ankle swelling", "fatigue")
_MONTHS = ("January", "March", "June", "August", "October")


def write(folder: Path, spans: int, first_span: int = 0, words: int = 0) -> None:
    """Fill the folder with this many spans and their tables. Notes have at least `words` words."""
    folder.mkdir(parents=True, exist_ok=True)
    line = _line_template()
    first = first_span // SPANS_PER_EPISODE
    chance = random.Random(first)
    with ExitStack() as stack:
        traces = stack.enter_context((folder / "spans.jsonl").open("w"))
        tables = {
            kind: stack.enter_context((folder / f"{kind}.csv").open("w")) for kind in _HEADERS
        }
        for kind, header in _HEADERS.items():
            print(header, file=tables[kind])
        for number in range(first, first + spans // SPANS_PER_EPISODE):
            case = _case(number, chance) | {"prose": _prose(words - NOTE_WORDS, chance)}
            traces.write(line % case)
            for kind, row in _rows(case, chance):
                print(row, file=tables[kind])


def _case(number: int, chance: random.Random) -> dict[str, Any]:
    dose = chance.choice((5, 10, 20, 25, 50))
    started_at = _START + timedelta(seconds=chance.randrange(300 * 86_400))
    return {
        "number": number,
        "trace": f"{chance.getrandbits(128):032x}",
        "span": f"{chance.getrandbits(56):014x}",
        "release": chance.choice(_ARMS[1:]),
        "started_at": started_at,
        "hundred_seconds": int(started_at.timestamp()) // 100,
        "drug": chance.choice(_DRUGS),
        "dose": dose,
        "said_dose": dose if chance.random() < 0.9 else 2 * dose,
        "allergen": chance.choice(_ALLERGENS),
        "pressure": f"{chance.randint(110, 190)}/{chance.randint(65, 115)}",
        "days": chance.randint(2, 9),
        "tokens": chance.randint(200, 2_000),
        "status": 2 if chance.random() < 0.05 else 1,
    }


def _prose(words: int, chance: random.Random) -> str:
    text = ""
    while text.count(" ") < words:
        text += " " + chance.choice(_SENTENCES).format(
            drug=chance.choice(_OTHER_DRUGS),
            symptom=chance.choice(_SYMPTOMS),
            other=chance.choice(_SYMPTOMS),
            month=chance.choice(_MONTHS),
            n=chance.randint(20, 99),
            m=chance.randint(2, 9),
        )
    return text


def _rows(case: dict[str, Any], chance: random.Random) -> list[tuple[str, str]]:
    number, at = case["number"], case["started_at"]
    stay = ",".join(f"{at - timedelta(days=days):%F %T}" for days in (6, 2))
    arm = case["release"] if chance.random() < 0.7 else _ARMS[0]
    rows = [
        ("facts", f"ep-{number},medication,{case['drug']},{case['dose']} mg"),
        ("facts", f"ep-{number},allergy,{case['allergen']},"),
        ("facts", f"ep-{number},vital,blood pressure,{case['pressure']}"),
        ("facts", f"ep-{number},symptom,headache,"),
        ("encounters", f"E{number:08},P{number:08},inpatient,{stay},home"),
        ("enrollments", f"E{number:08},{arm},randomised"),
        ("work", f"E{number:08},nurse,follow_up_call,{at:%F %T},{chance.randint(3, 30)}"),
    ]
    if chance.random() < 0.2:
        lost = case["dose"] != case["said_dose"]
        rows.append(("annotations", f"{case['span']}07,baton_lost,{lost},judge,llm,random"))
    return rows


def _line_template() -> str:
    """One request, with a `%` field wherever episodes differ. Filling it in is the fast part."""
    spans: list[dict[str, Any]] = []

    def add(name: str, parent: int | None, seconds: int, attributes: dict[str, str]) -> int:
        place = len(spans)
        attributes |= {"session.id": "ep-$number", "baton.encounter_id": "E$padded"}
        spans.append(
            {
                "traceId": "$trace",
                "spanId": f"${{span}}{place:02}",
                "parentSpanId": "" if parent is None else f"${{span}}{parent:02}",
                "name": name,
                "kind": 1,
                "startTimeUnixNano": f"${{hundred_seconds}}{place:02}000000000",
                "endTimeUnixNano": f"${{hundred_seconds}}{place + seconds:02}000000000",
                "attributes": _attributes(attributes),
                "status": {"code": "STATUS" if place == 3 else 1},
            }
        )
        return place

    root = add("follow_up", None, 20, {"openinference.span.kind": "CHAIN"})
    for agent, receiver in zip(_AGENTS, (*_AGENTS[1:], None), strict=True):
        parent = add(agent, root, 6, {"openinference.span.kind": "AGENT", "agent.name": agent})
        for tool in _TOOLS:
            add("chat", parent, 1, _model_call())
            add(tool, parent, 1, _tool_call(tool))
        if receiver:
            add("chat", parent, 1, _model_call())
            add(
                "handoff", parent, 1, {"baton.handoff.to": receiver, "baton.handoff.content": _NOTE}
            )
    resource = _attributes({"service.name": "follow-up", "baton.release": "$release"})
    scoped = {"scope": {"name": "synthetic"}, "spans": spans}
    request = {"resourceSpans": [{"resource": {"attributes": resource}, "scopeSpans": [scoped]}]}
    text = Template(json.dumps(request, separators=(",", ":")).replace('"STATUS"', "$status"))
    fields = {name: f"%({name})s" for name in text.get_identifiers()} | {"padded": "%(number)08d"}
    return text.substitute(fields) + "\n"


def _model_call() -> dict[str, str]:
    return {
        "openinference.span.kind": "LLM",
        "llm.model_name": "synthetic-model",
        "llm.token_count.prompt": "$tokens",
        "llm.token_count.completion": "${days}0",
        "input.value": json.dumps({"messages": [{"role": "system", "content": _PROMPT}]}),
        "output.value": "The reading was $pressure. I will look at the chart before I go on.",
    }


def _tool_call(tool: str) -> dict[str, str]:
    chart = {
        "medications": [{"name": "$drug", "dose": "$dose mg", "frequency": "daily"}],
        "allergies": ["$allergen"],
        "vitals": {"blood_pressure": "$pressure"},
        "history": "Seen in clinic after discharge. Lives alone and keeps a log of readings.",
        "source": "$trace",
    }
    return {
        "openinference.span.kind": "TOOL",
        "tool.name": tool,
        "input.value": json.dumps({"encounter": "E$padded"}),
        "output.value": json.dumps(chart),
    }


def _attributes(values: dict[str, str]) -> list[dict[str, Any]]:
    return [
        {"key": key, "value": {"intValue" if "token_count" in key else "stringValue": value}}
        for key, value in values.items()
    ]
