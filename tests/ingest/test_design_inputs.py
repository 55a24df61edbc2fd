"""Roll-outs, audit logs, procedures and code lists, which share columns with older inputs."""

import pytest


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("Ward,Arm,Go-live date\n4 West,v1,2026-03-01\n5 East,v1,\n", "rollouts"),
        ("encounter_id,arm,ward\ne1,v1,4 West\n", "enrollments"),
        ("USER_ID,ACCESS_TIME,PAT_ID,METRIC_NAME\nu1,2026-03-01 09:00,p1,Notes\n", "audit_log"),
        ("user_id,encounter_id,role,activity\nu1,e1,nurse,call\n", "work"),
        ("user_id,event_time,encounter_id,role,minutes\nu1,2026-03-01 09:00,e1,nurse,5\n", "work"),
        ("encounter_id,code,icd_version\ne1,I10,10\n", "diagnoses"),
        ("encounter_id,procedure_code\ne1,0TY00Z0\n", "procedures"),
    ],
)
def test_a_file_is_known_by_its_columns(inbox, text, kind):
    inbox.load(text)

    assert inbox.column("select json_keys(kinds) from raw.loads") == [[kind]]


def test_a_file_named_for_procedures_is_not_taken_for_diagnoses(inbox):
    inbox.load("encounter_id,code,icd_version\ne1,3961,9\n", name="procedures_2026.csv")

    assert inbox.standing("procedures", "encounter_id, procedure_code") == [("e1", "3961")]


def test_a_unit_with_two_starts_is_refused_with_both_lines(inbox):
    refusal = inbox.refusal(
        "unit,arm,started_on\n4 West,v1,2026-03-01\n5 East,v1,\n4 west,v1,2026-05-01\n"
    )

    assert '"4 West" is listed on lines 2 and 4' in refusal
    assert "Keep one row" in refusal


def test_a_start_that_cannot_be_read_is_refused_with_an_example(inbox):
    refusal = inbox.refusal("unit,arm,started_on\n4 West,v1,after Easter\n5 East,v1,\n")

    assert 'line 2: started_on is "after Easter"' in refusal
    assert "2026-01-31" in refusal


@pytest.mark.parametrize(
    ("name", "text", "row"),
    [
        (
            "ccs_dx_icd10cm_2020.csv",
            "'ICD-10-CM CODE','CCS CATEGORY','ICD-10-CM CODE DESCRIPTION'\n'Z5111','45',\"A, b\"\n",
            ("ccs_of_icd10_diagnoses", "Z5111", 45),
        ),
        (
            "$prref 2015.csv",
            "'ICD-9-CM CODE','CCS CATEGORY','CCS CATEGORY DESCRIPTION'\n'0101 ','1    ','CNS'\n",
            ("ccs_of_icd9_procedures", "0101", 1),
        ),
        (
            "readmissions__always_planned_ccs_procedure_category.csv",
            "ccs_procedure_category,description\n105,Kidney transplant\n",
            ("always_planned_procedure_ccs", "105", None),
        ),
    ],
)
def test_a_code_list_loads_as_it_is_published(inbox, name, text, row):
    inbox.load(text, name=name)

    assert inbox.standing("value_sets", "value_set, code, ccs") == [row]


def test_a_code_list_whose_name_says_nothing_asks_which_it_is(inbox):
    text = "ccs_diagnosis_category,description\n2,Septicemia\n"

    assert "--set value_set=NAME" in inbox.refusal(text)
    inbox.load(text, "--set", "value_set=acute_diagnosis_ccs")
    assert inbox.standing("value_sets", "value_set, code") == [("acute_diagnosis_ccs", "2")]
