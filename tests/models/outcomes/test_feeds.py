"""Stays as hospitals' systems really send them. Each story has a facility of its own."""

import json
import random

import pytest

from tests.support import spans
from tests.support.feeds import ADT, OMOP, adt, encounter, patient

STAYS = """
    facility,encounter_id,patient_id,admitted_at,discharged_at,disposition,planned,diagnoses
    twin,t1,t,2026-03-02,2026-03-06,20,,
    twin,t2,t,2026-03-02 09:00,2026-03-06 15:00,home,,
    open twin,u1,u,2026-03-02 09:00,,,,
    open twin,u2,u,2026-03-02,2026-03-06,home,,
    open twin,u3,u,2026-03-20,2026-03-22,home,,
    transfer twin,v1,v,2026-03-02,2026-03-06,02,,
    transfer twin,v2,v,2026-03-02 09:00,2026-03-06 15:00,,,
    planned twin,w1,w,2026-02-20,2026-02-25,home,,
    planned twin,w2,w,2026-03-02,2026-03-06,home,,
    planned twin,w3,w,2026-03-02 09:00,2026-03-06 15:00,,true,
    donor,d1,d,2026-03-02 08:00,2026-03-06 14:00,died,,
    donor,d2,d,2026-03-06 14:01,2026-03-07 03:00,,,
    left,l1,l,2026-03-02,2026-03-06,ama,,
    left,l2,l,2026-03-04,2026-03-06 15:00,home,,
    came back,c1,c,2026-03-02,2026-03-06 10:00,ama,,
    came back,c2,c,2026-03-06 20:00,2026-03-09,home,,
    shared,5002,ann,2026-03-02,2026-03-05,home,,
    shared,5002,bo,2026-05-11,2026-05-13,home,,
    shared,5003,ann,2026-03-10,2026-03-12,died,,
    corrected,k1,typo,2026-03-02,,,,
    corrected,k1,k,2026-03-02,2026-03-05,home,,
    corrected,k1,k,2026-03-03,2026-03-05,home,,
    still here,s1,s,2026-03-02,2026-03-05,home,,
    still here,s2,s,2026-03-20,12/31/9999,,,
    here until 2099,y1,y,2026-03-02,2026-03-05,home,,
    here until 2099,y2,y,2026-03-20,2099-12-31,,,
    merged,m1,m-a,2026-03-02,2026-03-05,home,,
    merged,m2,m-c,2026-03-20,2026-03-22,died,,
    circle,r1,r-a,2026-03-02,2026-03-05,home,,
    circle,r2,r-b,2026-03-20,2026-03-22,died,,
    zeros,z1,z,2015-03-02,2015-03-05,home,,41.04|42
"""
MERGES = "patient_id,merged_into\nm-a,m-b\nm-b,m-c\nr-a,r-b\nr-b,r-a"
CLAIMS = """BENE_ID,CLM_ID,PRVDR_NUM,CLM_ADMSN_DT,NCH_BENE_DSCHRG_DT,PTNT_DSCHRG_STUS_CD
b,b1,50001,2026-01-05,2026-01-08,62
b,b2,05T001,2026-01-08,2026-01-26,01
b,b3,54001,2026-01-30,2026-02-02,01
"""
EPIC = "urn:oid:1.2.840.114350.1.13.0.1.7.10.698084."
ELECTIVE = [{"coding": [{"system": f"{EPIC}18875", "code": "3", "display": "Elective"}]}]
NEWER = [
    encounter("versions", "fv", "03-02", "03-05", meta={"versionId": "10"}),
    encounter("epic", "fe1", "03-02", "03-05"),
    encounter("epic", "fe2", "03-10", "03-12", type=ELECTIVE),
    encounter("parts", "fp1", "03-02", "03-09"),
    encounter("parts", "fp2", "03-04", None, partOf={"reference": "Encounter/fp1/_history/3"}),
    encounter("linked", "fl1", "03-02", "03-05", subject={"reference": "Patient/linked-old"}),
    encounter("linked", "fl2", "03-10", None),
    patient("linked", replaces="linked-old"),
    patient("linked-old"),
    {
        "resourceType": "Bundle",
        "type": "history",
        "entry": [
            {"resource": encounter("history", "fh", "03-02", end)} for end in ("03-05", None)
        ],
    },
]
OLDER = [encounter("versions", "fv", "03-02", None, meta={"versionId": "9"})]

# Each discharge in order: whether the patient came back, or why it is no index discharge.
EXPECTED = {
    "twin": ["died"],
    "open twin": ["back", "stayed away"],
    "transfer twin": ["transfer"],
    "planned twin": ["stayed away", "stayed away"],
    "donor": ["died"],
    "left": ["ama"],
    "came back": ["stayed away"],
    "shared": ["back", "died", "stayed away"],
    "corrected": ["stayed away"],
    "still here": ["back"],
    "here until 2099": ["back"],
    "merged": ["back", "died"],
    "circle": ["back", "died"],
    "050001": ["stayed away"],
    "05T001": [],
    "054001": [],
    "versions": ["stayed away"],
    "epic": ["stayed away", "stayed away"],
    "parts": ["stayed away"],
    "linked": ["back"],
    "history": ["stayed away"],
    "OMOP North": ["back", "died"],
    "OMOP South": ["back"],
    "updated": ["ama"],
    "cancelled": [],
    "reopened": [],
    "discharged twice": ["stayed away"],
    "erased": ["stayed away"],
    "preadmitted": [],
    "converted": ["stayed away"],
    "two numbers": ["back", "died"],
    "renumbered": ["stayed away"],
    "one number": ["stayed away", "died"],
}


@pytest.fixture(scope="module")
def feeds(new_warehouse, tmp_path_factory):
    warehouse, folder = new_warehouse(), tmp_path_factory.mktemp("feeds")
    files = {
        "claims.csv": CLAIMS,
        "fhir-1.ndjson": "\n".join(map(json.dumps, NEWER)),
        "fhir-2.ndjson": "\n".join(map(json.dumps, OLDER)),
        **OMOP,
    }
    messages = random.Random(1).sample(ADT, len(ADT))
    for place, ending in enumerate(("\r", "\n", "\r\n")):
        files[f"feed-{place}.hl7"] = "".join(messages[place::3]).replace("\r", ending)
    for name, text in files.items():
        (folder / name).write_bytes(text.encode())
    warehouse.load("encounters", STAYS).load("patients", MERGES).ingest(folder)
    warehouse.load("settings", "name,value\noutcomes_through,2026-12-01")
    work = "work_id,encounter_id,patient_id,minutes\nvague,5002,,5\nclear,5002,bo,5\nold,,m-a,5"
    warehouse.load("work", work)
    spans.load(warehouse, spans.trace("call", spans.span("call", at=60 * 86_400), patient_id="m-a"))
    return warehouse.build("fct_discharges", "int_input_profile")


def test_each_story_gives_its_discharges(feeds):
    found = {facility: [] for facility in EXPECTED}
    for row in feeds.rows(
        "select * from fct_discharges where facility != 'zeros' order by discharged_on"
    ):
        outcome = row["exclusion"] or ("back" if row["is_readmitted"] else "stayed away")
        found[row["facility"]].append(outcome)
    assert found == EXPECTED


def test_hl7_fields_keep_their_last_value_until_one_is_erased(feeds):
    row = feeds.row("select * from core_stays where facility = 'discharged twice'")
    assert (str(row["admitted_at"]), str(row["discharged_at"])) == (
        "2026-03-02 08:00:00",
        "2026-03-08 12:00:00",
    )
    assert feeds.value("select disposition from core_stays where facility = 'erased'") is None


def test_codes_that_lost_a_zero_and_omops_conditions(feeds):
    rows = feeds.rows("select code from stg_diagnoses where encounter_id in ('z1', '1')")
    assert {row["code"] for row in rows} == {"04104", "042", "I509", "E119"}
    assert feeds.value("select code from raw.diagnoses where position = 1") == "I50.9"
    assert feeds.value("select procedure_code from raw.procedures") == "02703ZZ"


def test_a_shared_id_links_only_with_its_patient_and_is_reported(feeds):
    stays = feeds.rows("select stay_id from core_work where stay_id is not null")
    assert stays == [{"stay_id": "5002/bo"}]
    checks = feeds.rows("select check_name, odd_rows from int_input_profile")
    odd = {row["check_name"]: row["odd_rows"] for row in checks}
    assert (odd["shared_encounter_ids"], odd["visits_with_no_admission"]) == (4, 1)


def test_an_episode_under_a_merged_id_finds_its_stay(feeds):
    assert feeds.value("select stay_id from core_episode_stays") == "m1"


@pytest.fixture
def forget(feeds, tmp_path):
    def left(patient_id, then=None):
        warehouse = feeds.copy(tmp_path)
        assert warehouse.run("forget", "--yes", "--no-build", patient_id).exit_code == 0
        if then:
            (tmp_path / "later").write_text(then)
            warehouse.ingest(tmp_path / "later")
        tables = ("encounters", "adt_events", "patients", "work")
        sql = " union ".join(f"select patient_id from raw.{table}" for table in tables)
        return warehouse, {row["patient_id"] for row in warehouse.rows(sql)}

    return left


def test_forgetting_one_id_forgets_all_that_were_merged_with_it(forget):
    later = adt("A01", "x", "m-d", "0401") + adt("A40", "x", "m-d", "0402", mrg="m-c")
    warehouse, left = forget("m-b", then=later)
    assert left.isdisjoint({"m-a", "m-b", "m-c", "m-d"})
    assert warehouse.value("select count(*) from raw.spans") == 0


@pytest.mark.parametrize(("gone", "kept"), [("ann", "bo"), ("bo", "ann"), ("n-1", "n-2")])
def test_forgetting_leaves_the_other_patients_stay_of_a_shared_id(feeds, forget, gone, kept):
    warehouse, left = forget(gone)
    sql = """
        select count(*) from (
            select patient_id from raw.encounters union all select patient_id from raw.adt_events
        ) where patient_id = ?"""
    assert gone not in left
    assert warehouse.value(sql, kept) == feeds.value(sql, kept) > 0


def test_a_whole_extract_settles_whose_an_id_is(warehouse, tmp_path):
    def owners(*rows):
        path = tmp_path / "encounters.csv"
        path.write_text("\n".join(["encounter_id,patient_id,admitted_at", *rows, ""]))
        warehouse.ingest(path, "--replace").build("stg_encounters")
        found = warehouse.rows("select patient_id, admitted_on from stg_encounters order by 1")
        return [f"e,{row['patient_id']},{row['admitted_on']}" for row in found]

    ann, bo = "e,ann,2026-01-01", "e,bo,2026-02-01"
    for extract in ([ann], [bo], [ann, bo], ["e,ann,2026-01-02", bo], [bo]):
        assert owners(*extract) == extract
