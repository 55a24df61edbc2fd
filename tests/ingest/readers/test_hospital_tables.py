"""Synthea, MIMIC, CMS and Tuva, from file to raw."""

import pytest

ENCOUNTER = """
    select encounter_id, patient_id, admitted_at::date::string, discharged_at::date::string,
        encounter_class, disposition, planned, diagnoses
    from raw.encounters where encounter_id like ? and is_deleted is not true order by encounter_id
"""

FILES = {
    "synthea/encounters.csv": """
        Id,START,STOP,PATIENT,ORGANIZATION,PAYER,ENCOUNTERCLASS,CODE,DESCRIPTION,planned
        sy-1,2024-03-01T08:00:00Z,2024-03-04T08:00:00Z,sy-p,org,pay,inpatient,1,Admission,yes
        sy-2,2024-04-01T08:00:00Z,,sy-p,org,pay,wellness,2,Check-up,
    """,
    "synthea/patients.csv": """
        Id,BIRTHDATE,SSN,FIRST,RACE,GENDER
        sy-p,1950-02-03,999-00-0000,Ada,asian,F
    """,
    "synthea/medications.csv": """
        START,STOP,PATIENT,ENCOUNTER,CODE,DESCRIPTION,DISPENSES
        2020-01-01T00:00:00Z,,sy-p,sy-0,1,lisinopril 10 MG Oral Tablet,1
        2020-01-01T00:00:00Z,2020-02-01T00:00:00Z,sy-p,sy-0,1,lisinopril 10 MG Oral Tablet,1
    """,
    "synthea/allergies.csv": """
        START,STOP,PATIENT,ENCOUNTER,CODE,DESCRIPTION
        1990-01-01,,sy-p,sy-0,1,Penicillin V
    """,
    "synthea/conditions.csv": """
        START,STOP,PATIENT,ENCOUNTER,SYSTEM,CODE,DESCRIPTION
        2024-01-01,2024-01-20,sy-p,sy-0,SNOMED-CT,1,Acute bronchitis (disorder)
        2024-01-01,,sy-p,sy-0,SNOMED-CT,2,Full-time employment (finding)
    """,
    "synthea/observations.csv": """
        DATE,PATIENT,ENCOUNTER,CODE,DESCRIPTION,VALUE,UNITS
        2024-03-04T07:00:00Z,sy-p,sy-1,8462-4,Diastolic Blood Pressure,90.0,mm[Hg]
        2024-03-04T07:00:00Z,sy-p,sy-1,8310-5,Body temperature,37.249,Cel
        2024-03-04T07:00:00Z,sy-p,sy-1,8480-6,Systolic Blood Pressure,149.5,mm[Hg]
        2024-03-04T07:00:00Z,sy-p,sy-1,8302-2,Body Height,170,cm
    """,
    "synthea/procedures.csv": """
        START,STOP,PATIENT,ENCOUNTER,SYSTEM,CODE,DESCRIPTION,BASE_COST
        2024-01-01,2024-01-01,sy-p,sy-0,SNOMED-CT,1,Suture,10
    """,
    "mimic3/ADMISSIONS.csv": """
        ROW_ID,SUBJECT_ID,HADM_ID,ADMITTIME,DISCHTIME,ADMISSION_TYPE,DISCHARGE_LOCATION,ETHNICITY,HOSPITAL_EXPIRE_FLAG
        1,m3,mi-1,2130-01-01 10:00:00,2130-01-05 10:00:00,EMERGENCY,SHORT TERM HOSPITAL,WHITE,0
    """,
    "mimic3/DIAGNOSES_ICD.csv": """
        ROW_ID,SUBJECT_ID,HADM_ID,SEQ_NUM,ICD9_CODE
        1,m3,mi-1,1,0389
        2,m3,mi-9,,
    """,
    "mimic3/PROCEDURES_ICD.csv": """
        ROW_ID,SUBJECT_ID,HADM_ID,SEQ_NUM,ICD9_CODE
        1,m3,mi-1,1,3961
    """,
    "mimic4/admissions.csv": """
        subject_id,hadm_id,admittime,dischtime,admission_type,discharge_location,language,race,hospital_expire_flag
        m4,mi-2,2150-01-01 10:00:00,2150-01-05 10:00:00,ELECTIVE,HOME,Spanish,ASIAN,1
    """,
    "mimic4/patients.csv": """
        subject_id,gender,anchor_age,anchor_year
        m4,M,70,2150
    """,
    "cms/synpuf.csv": """
        DESYNPUF_ID,CLM_ID,SEGMENT,CLM_ADMSN_DT,NCH_BENE_DSCHRG_DT,ICD9_DGNS_CD_1,ICD9_DGNS_CD_10,ICD9_DGNS_CD_2
        b1,cm-1,2,20090101,20090220,,,
        b1,cm-1,1,20090210,20090220,4280,V5861,0389
    """,
    "cms/inpatient.csv": """
        BENE_ID|CLM_ID|NCH_CLM_TYPE_CD|CLM_THRU_DT|PRVDR_NUM|PTNT_DSCHRG_STUS_CD|CLM_ADMSN_DT|CLM_IP_ADMSN_TYPE_CD|NCH_BENE_DSCHRG_DT|PRNCPAL_DGNS_CD|ICD_DGNS_CD1|ICD_DGNS_CD2|CLM_LINE_NUM
        b2|cm-2|60|31-Mar-2021|h|30|01-Mar-2021|3||I10|I10||1
        b2|cm-3|60|09-Apr-2021|h|2|01-Mar-2021|3|09-Apr-2021|I10|I10|E119|1
        b2|cm-3|60|09-Apr-2021|h|2|01-Mar-2021|3|09-Apr-2021|I10|I10|E119|2
        b2|cm-4|20|30-Apr-2021|s|30|10-Apr-2021|9||I10|||1
    """,
    "cms/limited.csv": """
        DESY_SORT_KEY,CLAIM_NO,NCH_CLM_TYPE_CD,CLM_THRU_DT,PTNT_DSCHRG_STUS_CD,CLM_ADMSN_DT,CLM_IP_ADMSN_TYPE_CD,PRNCPAL_DGNS_CD,DOB_DT,GNDR_CD,BENE_RACE_CD
        b3,ld-1,60,20220309,06,20220304,1,I5023,3,1,2
    """,
    "cms/beneficiary.csv": """
        BENE_ID|BENE_BIRTH_DT|SEX_IDENT_CD|BENE_RACE_CD
        b2|16-Aug-1940|2|5
    """,
    "tuva/encounter.csv": """
        encounter_id,person_id,encounter_type,encounter_start_date,encounter_end_date,admit_type_code,discharge_disposition_code,primary_diagnosis_code_type,primary_diagnosis_code
        tu-1,t,acute inpatient,2022-05-01,2022-05-03,1,6,icd-10-cm,I5023
        tu-2,t,,2022-06-01,2022-06-01,,,snomed-ct,38341003
    """,
    "tuva/lookalike.csv": """
        encounter_id,patient_id,encounter_start_date,encounter_end_date,Class,Dispo,planned
        tu-3,t,2022-07-01,2022-07-01,ED,Home,no
    """,
    "tuva/condition.csv": """
        condition_id,encounter_id,normalized_code_type,normalized_code,condition_rank
        1,tu-1,icd-10-cm,E119,2
        2,tu-1,snomed-ct,38341003,3
    """,
}


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(line.strip() + "\n" for line in text.strip().splitlines()))
    return path


@pytest.fixture(scope="module")
def loaded(new_warehouse, tmp_path_factory):
    folder = tmp_path_factory.mktemp("extracts")
    for name, text in FILES.items():
        write(folder / name, text)
    return new_warehouse().ingest(folder).build("stg_patients")


def tuples(warehouse, *query):
    return [tuple(row.values()) for row in warehouse.rows(*query)]


def test_synthea_encounters(loaded):
    assert tuples(loaded, ENCOUNTER, "sy-%") == [
        ("sy-1", "sy-p", "2024-03-01", "2024-03-04", "inpatient", None, True, None),
        ("sy-2", "sy-p", "2024-04-01", None, "wellness", None, None, None),
    ]


def test_synthea_chart_becomes_facts(loaded):
    facts = """
        select item, name, value, ended_at::date::string, coalesce(is_standing, false), encounter_id
        from raw.facts order by item, name
    """
    assert tuples(loaded, facts) == [
        ("allergy", "Penicillin V", None, None, True, None),
        ("diagnosis", "Acute bronchitis (disorder)", None, "2024-01-20", True, None),
        ("medication", "lisinopril 10 MG Oral Tablet", None, None, True, None),
        ("vital", "blood pressure", "150/90", None, False, "sy-1"),
        ("vital", "temperature", "37.2 C", None, False, "sy-1"),
    ]


def test_mimic_emergency_admission_is_an_inpatient_and_the_death_flag_wins(loaded):
    assert tuples(loaded, ENCOUNTER, "mi-%") == [
        ("mi-1", "m3", "2130-01-01", "2130-01-05", "inpatient", "SHORT TERM HOSPITAL", False, None),
        ("mi-2", "m4", "2150-01-01", "2150-01-05", "ELECTIVE", "died", True, None),
    ]


def test_a_claim_is_one_encounter_and_an_interim_claim_gives_way_to_the_final_one(loaded):
    assert tuples(loaded, ENCOUNTER, "cm-%") == [
        ("cm-1", "b1", "2009-02-10", "2009-02-20", "inpatient", None, None, "4280|0389|V5861"),
        ("cm-3", "b2", "2021-03-01", "2021-04-09", "inpatient", "02", True, "I10|E119"),
        ("cm-4", "b2", "2021-04-10", None, "snf", "30", None, "I10"),
    ]


def test_a_limited_data_set(loaded):
    assert tuples(loaded, ENCOUNTER, "ld-%") == [
        ("ld-1", "b3", "2022-03-04", "2022-03-09", "inpatient", "06", False, "I5023")
    ]


def test_in_tuvas_shape_only_a_stay_is_taken_for_one(loaded):
    assert tuples(loaded, ENCOUNTER, "tu-%") == [
        ("tu-1", "t", "2022-05-01", "2022-05-03", "acute inpatient", "06", False, "I5023"),
        ("tu-2", "t", "2022-06-01", "2022-06-01", "unknown", None, None, None),
        ("tu-3", "t", "2022-07-01", "2022-07-01", "ED", "Home", False, None),
    ]


def test_codes_and_dates_that_pandas_wrote_as_decimals_keep_their_meaning(warehouse, tmp_path):
    claims = """
        BENE_ID,CLM_ID,CLM_THRU_DT,PTNT_DSCHRG_STUS_CD,CLM_ADMSN_DT,CLM_IP_ADMSN_TYPE_CD,PRNCPAL_DGNS_CD
        b,1,20210309.0,6.0,20210301.0,3.0,428.0
        b,2,20210430.0,30.0,20210410.0,1.0,428.0
    """
    warehouse.ingest(write(tmp_path / "claims.csv", claims))
    assert tuples(warehouse, ENCOUNTER, "%") == [
        ("1", "b", "2021-03-01", "2021-03-09", "inpatient", "06", True, "428.0"),
        ("2", "b", "2021-04-10", None, "inpatient", "30", False, "428.0"),
    ]


def test_only_icd_diagnoses_are_diagnoses(loaded):
    found = "select encounter_id, code, icd_version, position from raw.diagnoses order by 1"
    assert tuples(loaded, found) == [("mi-1", "0389", 9, 1), ("tu-1", "E119", 10, 2)]


def test_demographics_join_from_every_file_that_has_some(loaded):
    found = (
        "select patient_id, birth_date::string, sex, race, language from stg_patients order by 1"
    )
    assert tuples(loaded, found) == [
        ("b2", "1940-08-16", "female", "hispanic", None),
        ("b3", None, "male", "black", None),
        ("m3", None, None, "white", None),
        ("m4", "2080-01-01", "male", "asian", "spanish"),
        ("sy-p", "1950-02-03", "female", "asian", None),
    ]


@pytest.mark.parametrize(
    ("file", "cure"),
    [("synthea/allergies.csv", "allergies.csv"), ("mimic3/DIAGNOSES_ICD.csv", "--kind diagnoses")],
)
def test_columns_that_two_files_share_are_not_settled_by_a_guess(warehouse, tmp_path, file, cure):
    result = warehouse.run("ingest", write(tmp_path / "export.csv", FILES[file]))
    assert result.exit_code == 2
    assert cure in " ".join(result.output.split())


@pytest.mark.parametrize(
    ("folder", "expected"),
    [
        ("synthea-csv", (93, 93, 1)),
        ("synthea-fhir-bundles", (244, 244, 86)),
        ("synthea-fhir-bulk", (49, 49, 12)),
        ("mimic-iv-demo", (187, 170, 25)),
        ("cms-synpuf", (5583, 5554, 526)),
    ],
)
def test_public_extracts_give_their_readmissions(warehouse, shared, folder, expected):
    warehouse.ingest(shared / "data" / "encounters" / folder).build("fct_discharges")
    counts = """
        select count(*), count_if(is_index), count_if(is_index and is_readmitted)
        from fct_discharges
    """
    assert tuples(warehouse, counts) == [expected]
    assert warehouse.value("select count(*) from raw.rejects") == 0


@pytest.mark.parametrize(
    "header",
    [
        "concept_id,concept_name,domain_id",
        "drug_exposure_id,person_id,drug_concept_id,drug_exposure_start_date,visit_occurrence_id",
    ],
)
def test_omops_other_tables_are_not_taken_for_ones_to_map(inbox, header):
    assert "of OMOP, Baton reads only" in inbox.refusal(f"{header}\n")


def test_a_concept_column_does_not_hide_what_an_extract_lacks(inbox):
    extract = "encounter_id,admitted_at,class_concept_id\ne1,2026-01-01,9201\n"
    assert "needs a column patient_id" in inbox.refusal(extract, name="encounters.csv")
