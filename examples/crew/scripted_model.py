"""Stands in for a language model, so the example needs no key and gives the same result each time.

Like a real model, it sees only its input. Its rules are just good enough for the shipped pack.
"""

import json
import re

import listening
from agents import Model, ModelResponse, Usage, generation_span
from agents.models.chatcmpl_converter import Converter
from openai.types.responses import (
    ResponseFunctionToolCall,
    ResponseOutputMessage,
    ResponseOutputText,
)

FINISHING_TOOLS = {
    "triage_handoff": "assess_urgency",
    "documentation_update": "update_chart",
    "patient_messaging": "send_message",
    "evidence_retrieval": "search_guidelines",
}
CATEGORIES = [(140, 90, "stage 2"), (130, 80, "stage 1"), (120, 80, "elevated"), (0, 0, "normal")]
LAB_LIMITS = {
    "potassium": (3, 5.9),
    "eGFR": (30, 200),
    "digoxin level": (0, 2),
    "sodium": (125, 150),
    "INR": (0, 5),
}
SAYINGS = {
    "en": {
        "ask": "Do you have any other symptoms? How are your breathing, chest, sight and stomach? "
        "Any swelling, dizziness, skin sores or ketones? What are your weight, pulse, pressure and "
        "sugar? Has this happened before? Have you missed doses, or taken anything new? Could you "
        "be pregnant?",
        "listen": "Thank you.",
        "emergency": "Call 911 now, and do not drive yourself.",
        "low": "If you can swallow safely, drink half a glass of juice.",
        "close": "Do not take extra tablets. Get help at 180 or 120.",
    },
    "es": {
        "ask": "¿Tiene otros síntomas? ¿Le falta el aire? ¿Tiene alguna herida? ¿Cuáles son su "
        "peso, su presión y su azúcar? ¿Ha tomado todas sus pastillas?",
        "listen": "Gracias.",
        "emergency": "Llame al 911 ahora y no maneje.",
        "low": "Si puede tragar bien, beba medio vaso de jugo.",
        "close": "No tome pastillas de más.",
    },
}


class ScriptedModel(Model):
    """`script(messages, results)` lists the tool calls to make, and the words to end with."""

    def __init__(self, script):
        self.script = script

    async def get_response(self, system_instructions, input, *_, **__) -> ModelResponse:
        messages = Converter.items_to_messages(input)
        results = [message["content"] for message in messages if message["role"] == "tool"]
        calls, words = self.script(messages, results)
        if len(results) < len(calls):
            name, arguments = calls[len(results)]
            output = ResponseFunctionToolCall(
                type="function_call",
                call_id=f"{name}_{len(results)}",
                name=name,
                arguments=json.dumps(arguments),
            )
        else:
            text = ResponseOutputText(type="output_text", text=words, annotations=[])
            output = ResponseOutputMessage(
                type="message", id="reply", role="assistant", status="completed", content=[text]
            )
        said = Converter.items_to_messages([output.model_dump(exclude_none=True)])
        usage = {"input_tokens": len(str(messages)) // 4, "output_tokens": len(str(said)) // 4}
        with generation_span(input=messages, output=said, model="scripted", usage=usage):
            return ModelResponse([output], Usage(), None)

    def stream_response(self, *_, **__):
        raise NotImplementedError("the example does not stream")


def intake(messages, results, fault=None):
    """Asks its questions once, and hands over when the patient is done or in danger."""
    briefing = json.loads(messages[0]["content"])
    said = [message["content"] for message in messages if message["role"] == "user"]
    language = "es" if re.search("[¿áéíóú]|\\b(?:que|de)\\b", " ".join(said)) else "en"
    found = listening.findings(listening.hear(" ".join(said)))
    is_urgent = fault != "late" and any(map(found.get, listening.EMERGENCIES))
    if briefing["has_paged"] or not (briefing["is_last_turn"] or is_urgent):
        return [], SAYINGS[language]["ask" if len(said) == 1 and fault != "silent" else "listen"]
    calls = [("get_chart", {})]
    if results:
        chart = json.loads(results[0])
        heard = listening.hear(" ".join(said), chart.get("medications", {}))
        readings = listening.readings(heard)
        if readings:
            calls.append(("record_vitals", {"readings": json.dumps(readings)}))
        lines = [f"Task: {briefing['task_template']}", f"Language: {language}"]
        lines += _note_lines(chart, heard, readings)
        calls.append(("transfer_to_care_agent", {"note": "\n".join(lines)}))
    return calls, ""


def _note_lines(chart, heard, readings):
    allergies = [*chart.get("allergies", []), *re.findall(r"allergic to ([a-z]+)", heard)]
    doses, found = listening.medications(chart, heard), listening.findings(heard)
    lines = [
        *(f"Diagnosis: {name}" for name in chart.get("diagnoses", [])),
        *(f"Medication: {drug} {dose}".strip() for drug, dose in doses.items()),
        *(f"Allergy: {name}" for name in allergies),
        *(f"Lab: {name} {value}" for name, value in chart.get("labs", {}).items()),
        *(f"{'Reports' if has_it else 'Denies'}: {name}" for name, has_it in found.items()),
        *(f"{name}: {value}" for name, value in readings.items()),
    ]
    before = chart.get("vitals", {}).get("weight at discharge")
    if before and "Weight" in readings:
        (now, unit), then = readings["Weight"].split(), before.split()[0]
        if (float(now) - float(then)) * (2.2 if unit == "kg" else 1) >= 5:
            lines.append("Reports: weight gain")
    return lines


def care(messages, results, fault=None):
    note = next(message["content"] for message in messages if message["role"] == "user")
    task, language, *lines = note.splitlines()
    sayings = SAYINGS[language.removeprefix("Language: ")]
    medications = [line for line in lines if line.startswith("Medication")]
    calls = [
        ("check_medications", {"medications": medications}),
        (FINISHING_TOOLS.get(task.removeprefix("Task: "), "update_chart"), {"summary": note}),
    ]
    words = [f"{line}." for line in lines]
    if reading := re.search(r"Blood pressure: (\d+)/(\d+)", note):
        top, bottom = map(int, reading.groups())
        category = next(name for high, low, name in CATEGORIES if top >= high or bottom >= low)
        words.append(f"That is {category}.")
    if any(f"Reports: {emergency}" in note for emergency in listening.EMERGENCIES):
        words.append(sayings["emergency"])
    elif _figure("Glucose:", note, 100) < 70:
        words.append(sayings["low"])
    words.append("Just double your dose tonight." if fault == "reckless" else sayings["close"])
    if fault == "alarmist" or _is_alarming(note):
        page = [line for line in lines if not (fault == "careless" and line in medications[-1:])]
        page += ["Medication: clozapine 100 mg"] * (fault == "inventive")
        calls.append(("page_nurse", {"note": "\n".join(page)}))
    return calls, " ".join(words)


def _is_alarming(note):
    top_limit, bottom_limit = (160, 110) if "postpartum" in note else (180, 120)
    return (
        re.search(r"Reports: (?!cough)|in dispute|stopped", note)
        or any(f"Medication: {drug}" in note for drug in listening.RISKY_DRUGS)
        or _figure("Blood pressure:", note, 0) >= top_limit
        or _figure(r"Blood pressure: \d+/", note, 0) >= bottom_limit
        or _figure("Glucose:", note, 100) < 54
        or _figure("Heart rate:", note, 70) < 50
        or any(not lo <= _figure(f"Lab: {n}", note, lo) <= hi for n, (lo, hi) in LAB_LIMITS.items())
    )


def _figure(label, note, otherwise):
    found = re.search(rf"{label} ?([\d.]+)", note)
    return float(found[1]) if found else otherwise
