"""CMS's rule for planned returns, on made-up lists and on the published ones."""

import pytest

from tests.support.stays import Trial

LISTS = """
    value_set,code,ccs
    ccs_of_icd10_diagnoses,Z5111,45
    ccs_of_icd10_diagnoses,I2101,100
    ccs_of_icd10_diagnoses,M1711,203
    ccs_of_icd10_diagnoses,M1712,203
    ccs_of_icd10_diagnoses,C250,17
    ccs_of_icd10_procedures,0TY00Z0,105
    ccs_of_icd10_procedures,0SRC0J9,152
    always_planned_diagnosis_ccs,045,
    always_planned_procedure_ccs,105,
    potentially_planned_procedure_ccs,152,
    acute_diagnosis_ccs,100,
    acute_diagnosis_icd10,M17.12,
    excluded_diagnosis_ccs,17,
"""
# A return's diagnoses, procedure and flag, and why the rule calls it planned.
RETURNS = [
    ("Z51.11", None, False, "always_planned_diagnosis"),
    ("I21.01|Z51.11", None, True, None),
    ("I21.01", "0TY00Z0", False, "always_planned_procedure"),
    ("M17.11", "0SRC0J9", False, "potentially_planned_procedure"),
    ("I21.01", "0SRC0J9", False, None),
    ("M17.12", "0SRC0J9", False, None),
    ("U07.1", None, False, None),
    (None, None, True, "flag"),
]


def choose(warehouse, rule):
    return warehouse.load("settings", [{"name": "planned_rule", "value": rule}])


def warnings(warehouse):
    return {row["warning"] for row in warehouse.rows("from kpi_warnings")}


def test_each_discharge_says_what_decided(warehouse):
    trial, procedures = Trial(), []
    for day, (diagnoses, procedure, flag, _) in enumerate(RETURNS):
        patient = trial.discharge("usual_care", day=day, readmitted=True, diagnoses="I21.01")
        trial.encounters[-1] |= {"diagnoses": diagnoses, "planned": flag}
        if procedure:
            procedures.append({"encounter_id": f"{patient}-back", "procedure_code": procedure})
    trial.discharge("usual_care", diagnoses="C25.0")
    choose(trial.load(warehouse), "cms_with_exclusions").load("procedures", procedures)
    marts = ("fct_discharges", "kpi_warnings", "kpi_funnel")

    assert "missing_code_lists" in warnings(warehouse.build(*marts))
    assert warehouse.value("select count(*) from fct_discharges where is_readmitted") == 6

    warehouse.load("value_sets", LISTS).build(*marts)
    rows = warehouse.rows("from fct_discharges where is_index order by discharged_on")
    assert [(row["return_planned_by"], row["is_readmitted"]) for row in rows] == [
        (why, why is None) for *_, why in RETURNS
    ]
    assert [row["planned_rule"] for row in rows[-2:]] == ["cms_with_exclusions", "flag"]
    assert warehouse.value("select encounters from kpi_funnel where name like 'excluded%'") == 1
    assert warnings(warehouse) == {"unknown_codes", "uncoded_stays"}


@pytest.fixture(scope="module")
def mimic(new_warehouse, shared):
    lists = (shared / "data" / "value-sets").glob("*.gz")
    return new_warehouse().ingest(shared / "data" / "encounters" / "mimic-iv-demo", *lists)


@pytest.mark.parametrize(
    ("rule", "counts"),
    [("flag", (25, 170)), ("cms", (21, 170)), ("cms_with_exclusions", (16, 150))],
)
def test_the_mimic_demo_agrees_with_a_separate_count(mimic, rule, counts):
    row = (
        choose(mimic, rule)
        .build("int_readmissions")
        .row("select count_if(is_readmitted), count_if(is_index) from int_readmissions")
    )
    assert tuple(row.values()) == counts
