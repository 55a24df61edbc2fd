"""Small synthetic feeds of a hospital: FHIR resources, OMOP tables and HL7 messages."""

from itertools import count

_NUMBERS = count(1)


def encounter(facility, id, start, end, **more):
    """Days are of 2026. The patient is named after the facility."""
    return {
        "resourceType": "Encounter",
        "id": id,
        "status": "finished" if end else "in-progress",
        "class": {"code": "IMP"},
        "subject": {"reference": f"Patient/{facility}"},
        "period": {"start": f"2026-{start}", "end": end and f"2026-{end}"},
        "serviceProvider": {"display": facility},
        **more,
    }


def patient(id, replaces=None):
    links = [{"type": "replaces", "other": {"reference": f"Patient/{replaces}"}}]
    return {"resourceType": "Patient", "id": id, "link": links if replaces else []}


def adt(event, facility, patient_id, day, *, mrg=None, **pv1):
    """A message at noon of a day in 2026. `f36="20"` fills PV1-36; the visit is the facility."""
    fields = {"f19": facility, **pv1}
    return (
        f"MSH|^~\\&|ADT|{facility}|||2026{day}1200||ADT^{event}^ADT_A01|{next(_NUMBERS)}|P|2.5.1\r"
        f"EVN|{event}|2026{day}1200\r"
        f"PID|1||other^^^State^SS~{patient_id}^^^North^MR||Synthetic^Patient||19560324|F\r"
        + (f"MRG|{mrg}\r" if mrg else "")
        + "|".join(["PV1", *(fields.get(f"f{n}", "") for n in range(1, 46))])
        + "\r"
    )


ADT = [
    adt("A01", "updated", "h1", "0302", f2="I"),
    adt("A03", "updated", "h1", "0305", f36="01"),
    adt("A08", "updated", "h1", "0306", f36="07"),
    adt("A01", "cancelled", "h2", "0302", f2="I"),
    adt("A11", "cancelled", "h2", "0303"),
    adt("A08", "cancelled", "h2", "0304", f44="202603020800", f45="202603030800"),
    adt("A01", "reopened", "h3", "0302", f2="I"),
    adt("A03", "reopened", "h3", "0305", f36="20", f45="202603051100"),
    adt("A13", "reopened", "h3", "0305", f36="20", f45="202603051100"),
    adt("A01", "discharged twice", "h4", "0302", f44="202603020800"),
    adt("A03", "discharged twice", "h4", "0305", f36="20", f45="202603051100"),
    adt("A13", "discharged twice", "h4", "0306"),
    adt("A03", "discharged twice", "h4", "0308"),
    adt("A01", "erased", "h5", "0302", f2="I"),
    adt("A03", "erased", "h5", "0305", f36="20"),
    adt("A08", "erased", "h5", "0306", f36='""'),
    adt("A05", "preadmitted", "h6", "0302", f2="I", f44="20260310", f45="20260312"),
    adt("A04", "converted", "h7", "0302", f2="E"),
    adt("A06", "converted", "h7", "0303"),
    adt("A03", "converted", "h7", "0305"),
    adt("A03", "two numbers", "h8-old", "0305", f2="I", f19="h8-1", f44="20260302"),
    adt("A03", "two numbers", "h8", "0312", f2="I", f19="h8-2", f44="20260310", f36="20"),
    adt("A40", "two numbers", "h8", "0401", mrg="h8-old^^^North^MR"),
    adt("A01", "renumbered", "h9", "0302", f2="I", f19="provisional"),
    adt("A50", "renumbered", "h9", "0303", mrg="h9||||provisional"),
    adt("A03", "renumbered", "h9", "0305"),
    adt("A01", "one number", "n-1", "0302", f2="I"),
    adt("A03", "one number", "n-1", "0305"),
    adt("A01", "one number", "n-2", "0402", f2="I"),
    adt("A03", "one number", "n-2", "0405", f36="20"),
    adt("A03", "never admitted", "h10", "0305", f2="I"),
]

OMOP = {
    "VISIT_OCCURRENCE.csv": (
        "visit_occurrence_id,person_id,visit_concept_id,visit_start_date,visit_start_datetime,"
        "visit_end_date,visit_type_concept_id,care_site_id,discharge_to_concept_id\n"
        "1,11,262,2026-03-02,2026-03-02 08:00:00,2026-03-05,32817,7,8536\n"
        "2,11,9203,2026-03-07,,2026-03-07,32817,7,0\n"
        "3,11,9201,2026-03-10,,2026-03-12,32817,7,0\n"
        "4,12,9201,2026-03-02,,2026-03-05,32817,8,0\n"
        "5,12,9201,2026-03-20,,2026-04-01,32220,8,0\n"
    ),
    "care_site.csv": "care_site_id,care_site_name\n7,OMOP North\n8,OMOP South\n",
    "person.csv": "person_id,gender_concept_id,year_of_birth,race_concept_id\n11,8532,1956,0\n",
    "death.csv": "person_id,death_date\n11,2026-03-12\n12,2026-11-30\n",
    "condition_occurrence.csv": (
        "person_id,condition_concept_id,condition_start_date,condition_status_concept_id,"
        "visit_occurrence_id,condition_source_value\n"
        "11,1,2026-03-02,32902,1,I50.9\n11,2,2026-03-02,32908,1,I50.9\n"
        "11,3,2026-03-02,32908,1,ICD10CM:E11.9\n11,4,2026-03-02,0,,I10\n"
    ),
    "procedure_occurrence.csv": (
        "person_id,procedure_concept_id,procedure_date,visit_occurrence_id,procedure_source_value\n"
        "11,1,2026-03-03,1,02703ZZ\n"
    ),
    "drug_exposure.csv": (
        "drug_exposure_id,person_id,drug_concept_id,drug_exposure_start_date,visit_occurrence_id\n"
        "1,11,1,2026-03-02,1\n"
    ),
}
