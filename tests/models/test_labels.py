"""Labels and chart facts, from a file to the verdict that they decide."""

import json

from tests.support.spans import agent, handoff, load, trace

HEADER = "target_id,name,value,annotator,annotator_kind,annotated_at,is_deleted\n"


def test_a_tie_passes_on_and_a_retraction_withdraws(warehouse):
    load(warehouse, *(trace(name, agent("intake")) for name in ("tie", "gone", "unsure")))
    warehouse.load(
        "annotations",
        f"""{HEADER}tie,task_success,Yes,ann,,2026-02-01,
        tie,Task Success,0,bo,,2026-02-01,
        tie,task_success,1.0,checker,code,,
        tie,task_success,FALSE,judge,llm,,
        gone,task_success,y,ann,,2026-02-01,
        gone,task_success,n,ann,,2026-02-02,
        unsure,task_success,not sure,ann,,,
        unsure,task_success,no,judge,llm,,
        """,
    ).load("annotations", f"{HEADER}gone,task_success,,ann,,,true")
    found = warehouse.build("core_labels").rows(
        "select episode_id, annotator_kind, label_boolean from core_labels order by 1"
    )
    assert [tuple(row.values()) for row in found] == [
        ("tie", "code", True),
        ("unsure", "llm", False),
    ]


def test_replace_drops_only_the_labels_that_the_new_file_lacks(warehouse, tmp_path):
    earlier = "e,tone,warm,ann,,2026-02-01,\n"
    path = tmp_path / "labels.csv"
    for rows in (earlier + "e,tone,curt,ann,,2026-02-02,\ne,tone,cold,,llm,,\n", earlier):
        path.write_text(HEADER + rows)
        warehouse.ingest(path, "--replace")
    assert (
        warehouse.build("core_annotations").value("select label_text from core_annotations")
        == "warm"
    )


def test_a_fhir_chart_gives_facts_and_people_check_the_rule(warehouse, tmp_path):
    patient = {"subject": {"reference": "Patient/p1"}}
    order = {"resourceType": "MedicationRequest", "authoredOn": "2020-01-01", **patient}
    resources = [
        order | {"status": status, "medicationCodeableConcept": {"text": text}}
        for status, text in (
            ("active", "24 HR Metformin hydrochloride 500 MG Extended Release Oral Tablet"),
            ("active", "lisinopril 20 MG Oral Tablet"),
            ("stopped", "Amoxicillin 250 MG Oral Capsule"),
        )
    ]
    resources += [
        {"resourceType": "AllergyIntolerance", "code": {"text": "Latex (substance)"}, **patient},
        {
            "resourceType": "Observation",
            "code": {"coding": [{"code": "8867-4"}]},
            "valueQuantity": {"value": 72.2, "code": "/min"},
            "encounter": {"reference": "Encounter/e1"},
            **patient,
        },
    ]
    (tmp_path / "chart.ndjson").write_text("".join(json.dumps(r) + "\n" for r in resources))
    note = handoff("nurse", "On metformin 500 mg, lisinopril 10 mg. HR 72.", kind="human", id="h1")
    load(warehouse, trace("ep", agent("intake", note), patient_id="p1", encounter_id="e1"))
    warehouse.ingest(tmp_path / "chart.ndjson")
    warehouse.load("annotations", "target_id,name,value\nh1,baton_lost,lost")
    warehouse.build("fct_handoff_facts", "kpi_judges")

    fates = warehouse.rows("select item, fate from fct_handoff_facts order by item, fate")
    assert [tuple(row.values()) for row in fates] == [
        ("allergy", "omitted"),
        ("medication", "altered"),
        ("medication", "carried"),
        ("vital", "carried"),
    ]
    assert warehouse.row("select judge, positives, sensitivity from kpi_judges") == {
        "judge": "baton",
        "positives": 1,
        "sensitivity": 1,
    }
