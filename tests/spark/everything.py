"""A small warehouse with rows for every mart, and the other tests' most awkward inputs."""

from unittest.mock import patch

from baton.bench.demo import pilot
from ingest.database import connect
from tests.models import test_traces
from tests.models.handoffs import test_inventions, test_matcher
from tests.support.spans import agent, handoff, load, tool, trace

TABLES = {
    "settings": "name,value\ntime_zone,America/New_York\nmonte_carlo_draws,10000",
    "tool_facts": "tool,item,path,name_path,value_path\nmeds,medication,$.list[*],$.drug,$.dose",
    "handoff_contracts": "receiver,must_mention\npharmacist,joint_commission",
    "roi_assumptions": "scenario,name,value\nbase,horizon_months,9",
    "kpi_catalog": "kpi,unit\nown,calls",
    # An arm that gives kpi_warnings its rows.
    "enrollments": "encounter_id,arm\nlone,tiny",
    "encounters": "encounter_id,patient_id,admitted_at,discharged_at\nlone,p,2026-03-01,2026-03-08",
}
MEDICATIONS = {"list": [{"drug": "Losartan", "dose": "50 mg"}, {"drug": "Aspirin"}]}


def load_everything(warehouse):
    with patch.object(pilot, "DISCHARGES_PER_ARM", 150):
        warehouse.ingest(*pilot.write_demo(warehouse.home.path / "demo"))
    for kind, rows in TABLES.items():
        warehouse.load(kind, rows)
    with connect(warehouse.home.database) as connection:
        # Too few for a user's forecast, but the engines are compared draw for draw.
        connection.execute(
            "update raw.overrides set cells = replace(cells, '10000', '300') "
            "where cells like '%monte_carlo_draws%'"
        )
    _load_awkward_traces(warehouse)
    _load_notes(warehouse)
    _load_rollout(warehouse)
    told = agent(
        "a", tool("meds", result=MEDICATIONS), handoff("pharmacist", "Losartan 25 mg", at=5)
    )
    read = agent("a", tool("chart", result="BP 150/90"), handoff("pharmacist", "Call", at=5))
    load(warehouse, trace("from_a_tool", told), trace("observed", read))
    load(warehouse, *test_inventions.said_and_noted())
    warehouse.home.own_kpis.mkdir()
    (warehouse.home.own_kpis / "own.sql").write_text(
        "select episode_id, 1 as numerator, 1 as denominator from core_tool_calls;"
    )
    # Only a frozen forecast gives roi_variance rows.
    frozen = warehouse.build().run("roi", "--freeze", "budget")
    assert frozen.exit_code == 0, frozen.output
    return warehouse


def _load_awkward_traces(warehouse):
    named = test_traces.COUNTS | test_traces.HANDOFFS
    load(warehouse, *(trace(name, root) for name, (root, _) in named.items()), *test_traces.OTHERS)
    for kind, column in {
        "handoff_tools": "receiver_argument",
        "id_sources": "found_in",
        "actors": "same_as",
        "span_attributes": "priority",
    }.items():
        warehouse.load(kind, test_traces.example("csv", column))


def _load_rollout(warehouse):
    """Two of four wards start in April."""
    stays = [
        {
            "encounter_id": f"ward-{ward}-{month}-{day}",
            "patient_id": f"ward-patient-{ward}-{month}-{day}",
            "unit": f"ward {ward}",
            "admitted_at": f"2025-{month:02}-{day:02}",
            "discharged_at": f"2025-{month:02}-{day + 2:02}",
        }
        for ward in range(4)
        for month in range(1, 7)
        for day in (3, 13, 23)
    ]
    work = [
        {"encounter_id": stay["encounter_id"], "minutes": 20 + number * number % 17}
        for number, stay in enumerate(stays)
    ]
    starts = [
        {"unit": f"ward {ward}", "arm": "wards", "started_on": "2025-04-01" if ward < 2 else ""}
        for ward in range(4)
    ]
    warehouse.load("encounters", stays).load("work", work).load("rollouts", starts)


def _load_notes(warehouse):
    files = sorted(test_matcher.HERE.glob("notes_*.csv"))
    rows = [row for file in files for row in test_matcher.read(file)]
    notes = {f"note-{number}": row for number, row in enumerate(rows)}
    load(warehouse, *(trace(id, agent("a", handoff("b", n["content"]))) for id, n in notes.items()))
    facts = [
        {"episode_id": id, "item": note["item"], "name": note["name"], "value": note["value"]}
        for id, note in notes.items()
    ]
    warehouse.load("facts", facts)
