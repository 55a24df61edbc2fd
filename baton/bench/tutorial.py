"""The files of docs/tutorial.md: a synthetic programme that six of eight wards switch on."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from pathlib import Path
from random import Random

import msgspec

from baton.bench.files import write_table
from baton.bench.spans import Json, Trace, hex_id, tool_attributes

_FIRST_DAY = datetime(2025, 1, 1, 11)
_LAST_DAY = datetime(2025, 10, 31, 23)
_PATIENTS_PER_WARD = 120
_STARTS = {
    **dict.fromkeys(("1 East", "2 East", "3 East"), date(2025, 4, 1)),
    **dict.fromkeys(("1 West", "2 West", "3 West"), date(2025, 7, 1)),
    **dict.fromkeys(("4 East", "4 West"), None),
}

# What is planted. The agents change nothing about readmissions.
_MINUTES_SAVED = 12
_PAGES_WITH_NO_DRUG = 0.4
_READMITTED = 0.14

_DRUGS = ("lisinopril 20 mg", "amlodipine 5 mg", "losartan 50 mg")
_PRICES = {
    "role_rates": "role,hourly_cost\nnurse,70\n",
    "model_prices": "model,input_per_million,output_per_million\nmodel-a,2,8\n",
    "roi_assumptions": """scenario,name,value,low,high
base,discharges_per_year,20000,18000,22000
base,fee_per_discharge,2,,
base,fixed_cost_per_month,2000,,
base,one_time_cost,50000,40000,80000
""",
}


@dataclass(frozen=True)
class _Stay:
    encounter_id: str
    patient_id: str
    ward: str
    left_at: datetime

    @property
    def has_agents(self) -> bool:
        start = _STARTS[self.ward]
        return start is not None and self.left_at.date() >= start


def write_tutorial(folder: Path) -> None:
    dice = Random(1)
    stays = sorted(_stays(dice), key=lambda stay: stay.left_at)
    write_table(folder / "encounters.csv", [_encounter(stay) for stay in stays])
    write_table(folder / "work.csv", [_work(stay, dice) for stay in stays])
    write_table(
        folder / "rollouts.csv",
        [{"unit": ward, "arm": "v1", "started_on": day} for ward, day in _STARTS.items()],
    )
    served = enumerate((stay for stay in stays if stay.has_agents), 1)
    (folder / "traces.jsonl").write_bytes(
        b"".join(msgspec.json.encode(_check_in(*each, dice)) + b"\n" for each in served)
    )
    (folder / "prices").mkdir()
    for setting, rows in _PRICES.items():
        (folder / "prices" / f"{setting}.csv").write_text(rows, encoding="utf-8")


def _stays(dice: Random) -> Iterator[_Stay]:
    days = (_LAST_DAY - _FIRST_DAY).days + 1
    for number, ward in enumerate([*_STARTS] * _PATIENTS_PER_WARD):
        left_at = _FIRST_DAY + timedelta(days=_draw(dice, 0, days))
        while left_at < _LAST_DAY:
            yield _Stay(f"visit-{number}-{left_at:%j}", f"synthetic-{number}", ward, left_at)
            if dice.random() >= _READMITTED:
                break
            left_at += timedelta(days=_draw(dice, 6, 30))


def _encounter(stay: _Stay) -> Json:
    return {
        "encounter_id": stay.encounter_id,
        "patient_id": stay.patient_id,
        "admitted_at": stay.left_at - timedelta(days=3),
        "discharged_at": stay.left_at,
        "disposition": "home",
        "planned": False,
        "unit": stay.ward,
        "diagnoses": "I10",
    }


def _work(stay: _Stay, dice: Random) -> Json:
    return {
        "encounter_id": stay.encounter_id,
        "role": "nurse",
        "activity": "call",
        "started_at": stay.left_at + timedelta(hours=5),
        "minutes": _draw(dice, 20, 41) - _MINUTES_SAVED * stay.has_agents,
    }


def _check_in(number: int, stay: _Stay, dice: Random) -> Json:
    """Intake reads the cuff and the chart and hands over. Triage pages a nurse if it is high."""
    trace = Trace(hex_id(dice, 32), dice)
    start = int((stay.left_at + timedelta(hours=4)).replace(tzinfo=UTC).timestamp())

    def add(name: str, parent: str | None, seconds: tuple[int, int], attributes: Json) -> str:
        times = ((start + seconds[0]) * 10**9, (start + seconds[1]) * 10**9)
        return trace.add(name, parent, times, attributes)

    systolic, drug = _draw(dice, 130, 200), _DRUGS[number % len(_DRUGS)]
    pressure = f"{systolic}/{systolic // 2 + 15}"
    note = f"BP {pressure} on {drug}."

    intake = add("intake", None, (0, 3), _agent("intake"))
    chart = {"blood pressure": pressure, "medications": [drug]}
    add("read_chart", intake, (1, 2), tool_attributes("read_chart", {}, chart))
    add("transfer_to_triage", intake, (2, 3), tool_attributes("transfer_to_triage", {}, "ok"))
    triage = add("triage", None, (4, 8), _agent("triage"))
    add("chat", triage, (5, 6), _chat(note))
    if systolic >= 180:
        page = f"BP {pressure}." if dice.random() < _PAGES_WITH_NO_DRUG else note
        sent = {"to": "nurse", "to_kind": "human", "content": f"{page} Please call."}
        add("page", triage, (7, 8), {f"baton.handoff.{key}": text for key, text in sent.items()})
    resource = {
        "service.version": "v1",
        "gen_ai.conversation.id": f"check-in-{number}",
        "baton.encounter_id": stay.encounter_id,
    }
    return {"resourceSpans": [trace.resource_spans(resource)]}


def _agent(name: str) -> Json:
    return {"gen_ai.operation.name": "invoke_agent", "gen_ai.agent.name": name}


def _chat(note: str) -> Json:
    return {
        "gen_ai.operation.name": "chat",
        "gen_ai.request.model": "model-a",
        "gen_ai.input.messages": [{"role": "user", "content": note}],
        "gen_ai.usage.input_tokens": 4000,
        "gen_ai.usage.output_tokens": 250,
    }


def _draw(dice: Random, least: int, beyond: int) -> int:
    # Of Random's methods, only this one is promised to stay the same between versions of Python.
    return least + int(dice.random() * (beyond - least))
