import json

import pytest

from ingest.readers.hospital.fhir_types import id_in
from ingest.records import Note, Reject, Row
from tests.support.inbox import zipped
from tests.support.reading import read_file

ACT_CODE = "http://terminology.hl7.org/CodeSystem/v3-ActCode"
ICD_10 = "http://hl7.org/fhir/sid/icd-10-cm"
STAY = {
    "resourceType": "Encounter",
    "id": "e1",
    "status": "finished",
    "class": {"system": ACT_CODE, "code": "IMP"},
    "subject": {"reference": "Patient/p1"},
    "period": {"start": "2026-01-01T10:00:00-05:00", "end": "2026-01-03T10:00:00-05:00"},
}
ORDER = {
    "resourceType": "MedicationRequest",
    "status": "active",
    "subject": {"reference": "Patient/p1"},
    "authoredOn": "2025-06-01",
    "medicationCodeableConcept": {"text": "lisinopril 10 MG Oral Tablet"},
}


def concept(code, system=None, display=None):
    coding = {"code": code, "system": system, "display": display}
    return {"coding": [{key: value for key, value in coding.items() if value}]}


def bundle(*entries):
    return {"resourceType": "Bundle", "type": "collection", "entry": list(entries)}


@pytest.fixture
def read(tmp_path):
    def records(*resources):
        path = tmp_path / "export.ndjson"
        path.write_text("".join(json.dumps(resource) + "\n" for resource in resources))
        return read_file(path)

    return records


def cells(records, kind):
    return [record.cells for record in records if isinstance(record, Row) and record.kind == kind]


@pytest.mark.parametrize(
    "url",
    [
        "Patient/p1",
        "urn:uuid:p1",
        "https://ehr.example/fhir/Patient/p1/_history/3",
        "Patient?identifier=https://ehr.example/mrn|p1",
    ],
)
def test_every_form_of_reference(url):
    assert id_in(url) == "p1"


def disposition(*codings):
    return {"hospitalization": {"dischargeDisposition": {"coding": list(codings)}}}


VENDOR = {"system": "urn:oid:1.2.3", "code": "20", "display": "Home"}


@pytest.mark.parametrize(
    ("change", "column", "expected"),
    [
        ({}, "encounter_class", "IMP"),
        ({"class": {**VENDOR, "display": "Inpatient"}}, "encounter_class", "Inpatient"),
        ({"class": [concept("EMER", ACT_CODE)]}, "encounter_class", "EMER"),
        ({"class": None}, "encounter_class", "unknown"),
        # A vendor's 20 is not UB-04's, which means died.
        (disposition(VENDOR), "disposition", "Home"),
        (
            disposition(VENDOR, {"system": "http://www.nubc.org/x", "code": "2"}),
            "disposition",
            "02",
        ),
        ({"status": "in-progress"}, "discharged_at", None),
        ({"status": "entered-in-error"}, "is_deleted", True),
        ({}, "planned", None),
        ({"priority": concept("EL")}, "planned", True),
        ({"priority": concept("EM")}, "planned", False),
        ({"subject": {"identifier": {"value": "007"}}}, "patient_id", "007"),
    ],
)
def test_an_encounter(read, change, column, expected):
    (encounter,) = cells(read(STAY | change), "encounters")
    assert encounter[column] == expected


def test_planned_and_undated_visits_are_left_out_and_counted(read):
    call = STAY | {"class": {"code": "VR"}, "period": {}}
    assert read(STAY | {"status": "planned"}, call) == [
        Note("Left out encounters that are only planned or have no date: 2.")
    ]


def test_references_are_followed_within_nested_bundles(read):
    stay = STAY | {
        "subject": {"reference": "urn:uuid:a"},
        "serviceProvider": {"reference": "Organization/o"},
        "diagnosis": [
            {"condition": {"reference": "urn:uuid:second"}, "rank": 2},
            {"condition": {"reference": "urn:uuid:first"}, "rank": 1},
        ],
    }
    conditions = [
        {"fullUrl": url, "resource": {"resourceType": "Condition", "code": concept(code, ICD_10)}}
        for url, code in (("urn:uuid:first", "I50.9"), ("urn:uuid:second", "E11.9"))
    ]
    records = read(
        bundle(
            {"resource": bundle({"resource": stay}, *conditions)},
            {"fullUrl": "urn:uuid:a", "resource": {"resourceType": "Patient", "id": "p9"}},
            {"resource": {"resourceType": "Organization", "id": "o", "name": "General"}},
            {"request": {"method": "DELETE", "url": "Encounter/gone"}},
        )
    )
    kept, gone = cells(records, "encounters")
    assert (kept["patient_id"], kept["facility"]) == ("p9", "General")
    assert kept["diagnoses"] == "I50.9|E11.9"
    assert gone == {"encounter_id": "gone", "source_version": None, "is_deleted": True}


def test_one_bad_resource_does_not_take_its_bundle_with_it(read):
    records = read(bundle({"resource": STAY | {"period": "January"}}, {"resource": STAY}))
    assert [type(record) for record in records] == [Reject, Row]


def test_a_patient(read):
    race = {"url": "ombCategory", "valueCoding": {"code": "2028-9", "display": "Asian"}}
    patient = {
        "resourceType": "Patient",
        "id": "p1",
        "gender": "female",
        "birthDate": "1950",
        "extension": [{"url": "http://hl7.org/x/us-core-race", "extension": [race]}],
        "communication": [
            {"language": {"text": "English"}},
            {"language": concept("es", "urn:ietf:bcp:47"), "preferred": True},
        ],
    }
    (found,) = cells(read(patient), "patients")
    assert list(found.values()) == ["p1", "1950-01-01", "female", "Asian", "es"]


def dose(value, unit):
    quantity = {"value": value, "unit": unit}
    return {"dosageInstruction": [{"doseAndRate": [{"doseQuantity": quantity}]}]}


CONTAINED = {
    "medicationCodeableConcept": None,
    "medicationReference": {"reference": "#m"},
    "contained": [{"resourceType": "Medication", "id": "m", "code": {"text": "amlodipine"}}],
}


@pytest.mark.parametrize(
    ("change", "column", "expected"),
    [
        ({}, "is_standing", True),
        (dose(20.0, "mg"), "value", "20 mg"),
        (dose(1, "tablet"), "value", None),
        (CONTAINED, "name", "amlodipine"),
        ({"status": "stopped"}, "is_deleted", True),
        ({"status": "stopped", "meta": {"lastUpdated": "2025-09-01"}}, "ended_at", "2025-09-01"),
        ({"meta": {"lastUpdated": "2025-09-01"}}, "ended_at", None),
    ],
)
def test_a_medication(read, change, column, expected):
    (fact,) = cells(read(ORDER | change), "facts")
    assert fact[column] == expected


def test_a_stopped_order_does_not_withdraw_its_successor(read):
    (fact,) = cells(read(ORDER, ORDER | {"status": "stopped"}), "facts")
    assert not fact["is_deleted"]


def test_allergies_conditions_and_vitals(read):
    owner = {"subject": {"reference": "Patient/p1"}, "encounter": {"reference": "Encounter/e1"}}
    allergy = {"resourceType": "AllergyIntolerance", "patient": owner["subject"]}
    pressures = [
        {"code": concept(code), "valueQuantity": {"value": value, "code": "mm[Hg]"}}
        for code, value in (("8462-4", 88.4), ("8480-6", 152))
    ]
    records = read(
        allergy | {"code": {"text": "Latex"}},
        allergy | {"code": {"text": "Iodine"}, "verificationStatus": concept("refuted")},
        allergy | {"code": concept("716186003", display="No known allergy")},
        owner | {"resourceType": "Condition", "code": concept("I10", ICD_10, "Hypertension")},
        owner | {"resourceType": "Observation", "code": concept("85354-9"), "component": pressures},
    )
    facts = [fact for fact in cells(records, "facts") if not fact.get("is_deleted")]
    assert [(f["item"], f["name"], f.get("value"), f.get("encounter_id")) for f in facts] == [
        ("diagnosis", "Hypertension", None, "e1"),
        ("vital", "blood pressure", "152/88", "e1"),
        ("allergy", "Latex", None, None),
    ]
    assert [(d["code"], d["icd_version"]) for d in cells(records, "diagnoses")] == [("I10", 10)]


@pytest.mark.parametrize("is_zipped", [False, True])
def test_a_bulk_export_is_read_across_its_files_and_by_the_hospitals_numbers(inbox, is_zipped):
    order = {**ORDER, "medicationReference": {"reference": "Medication/m1"}}
    del order["medicationCodeableConcept"]
    numbers = [{"type": concept("SS"), "value": "999"}, {"type": concept("MR"), "value": "007"}]
    resources = [
        {**STAY, "identifier": [{"system": "urn:oid:1.2.3", "value": "7001"}]},
        {**STAY, "id": "e2"},
        order,
        {"resourceType": "Medication", "id": "m1", "code": {"text": "amlodipine"}},
        {"resourceType": "Patient", "id": "p1", "identifier": numbers},
    ]
    files = {f"{place}.ndjson": json.dumps(each) for place, each in enumerate(resources)}
    for name, content in ({"all.zip": zipped(files)} if is_zipped else files).items():
        inbox.write(name, content)
    flags = ["--map", "MRN=patient_id", "--map", "urn:oid:1.2.3=encounter_id"]
    result = inbox.run("ingest", inbox.folder, *flags)
    assert result.exit_code == 0, result.output
    assert "Encounter resources that keep their own id" in result.stderr
    stays = inbox.standing("encounters", "encounter_id, patient_id")
    assert stays == [("7001", "007"), ("e2", "007")]
    assert inbox.standing("facts", "patient_id, name") == [("007", "amlodipine")]
    assert inbox.standing("patients", "patient_id") == [("007",)]


def test_epics_patient_class_is_among_the_types(read):
    epic = "urn:oid:1.2.840.114350.1"
    admission = {"system": f"{epic}.72.1.7.7.10.696784.13260", "code": "3", "display": "Admission"}
    types = [
        concept("3", f"{epic}.13.0.1.7.10.698084.30", "Hospital Encounter"),
        concept("103", f"{epic}.13.0.1.7.10.698084.10110", "Emergency"),
    ]
    (stay,) = cells(read({**STAY, "class": admission, "type": types}), "encounters")
    assert stay["encounter_class"] == "Emergency"
