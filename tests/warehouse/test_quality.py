"""Every fault is planted in one warehouse, and the checks must find each."""

import datetime
import importlib
import math
import sys
from types import ModuleType

import numpy as np
import pandas as pd
import pytest

from baton.outputs.findings import findings
from baton.warehouse import expectations, quality
from ingest.database import connect
from tests.support import spans


def days(first, last):
    return [datetime.date(2026, 1, 1) + datetime.timedelta(day) for day in range(first, last)]


# Forty busy days, twenty with nothing, then forty more.
DAYS = days(0, 40) + days(60, 100)
OWN = [
    {"at_most": 0, "input": "work", "column_name": "minutes"} | check
    for check in (
        {
            "check_name": "short_work",
            "expectation": "expect_column_values_to_be_between",
            "arguments": '{"min_value": 6}',
        },
        {
            "check_name": "longest_work",
            "expectation": "expect_column_max_to_be_between",
            "arguments": '{"max_value": 60}',
        },
    )
]


def measure(warehouse):
    with connect(warehouse.home.database) as connection:
        quality.judge_inputs(connection)
    return warehouse


def checks_of(warehouse):
    rows = warehouse.rows("select * from kpi_data_quality")
    return {row["check_name"]: row for row in rows}


def plant_faults(warehouse):
    encounters = [
        {
            "encounter_id": f"e{day}-{n}",
            "patient_id": f"p{day}-{n}",
            "admitted_at": day,
            "discharged_at": day,
        }
        for day in DAYS
        for n in range(2)
    ]
    encounters[0] |= {"encounter_class": "teleport"}
    encounters[1] |= {"disposition": "the moon"}
    encounters[2] |= {"admitted_at": "2020-01-01"}
    encounters[3] |= {"admitted_at": "soon"}
    encounters[4] |= {"encounter_id": encounters[1]["encounter_id"]}
    warehouse.load("encounters", [{"disposition": "home"} | row for row in encounters])
    copies = [row | {"encounter_id": f"again-{row['encounter_id']}"} for row in encounters[4:]]
    warehouse.load("encounters", [row | {"disposition": "died"} for row in copies])
    warehouse.load("adt_events", "encounter_id,trigger_event,message_at\nlate,A03,2026-01-01")
    warehouse.load("model_prices", "model,input_per_million,output_per_million\npriced,1,1")
    warehouse.load("patients", "patient_id,birth_date\na,1900-01-01\nb,1901-01-01\nc,")
    warehouse.load("diagnoses", "encounter_id,code,icd_version\na,I10,11\nb,I10,10")
    warehouse.load("enrollments", "encounter_id,arm\nnowhere,v1")
    work = [
        {
            "work_id": f"w{day}-{n}",
            "encounter_id": "nowhere",
            "started_at": f"{day} 10:00",
            "minutes": 5,
        }
        for day in DAYS
        for n in range(2)
    ]
    work[0] |= {"minutes": 2000}
    # Sydney's clocks go back from 03:00 to 02:00 on that night.
    warehouse.load("settings", "name,value\ntime_zone,Australia/Sydney")
    twice = {"started_at": "2026-04-05 02:10", "ended_at": "2026-04-05 02:50"}
    warehouse.load("work", [*work, {"work_id": "night", "encounter_id": "nowhere", **twice}])
    blank = [{"work_id": f"b{n}", "encounter_id": "nowhere", "minutes": 0} for n in range(100)]
    warehouse.load("work", blank)
    warehouse.load("quality_checks", OWN)
    warehouse.load("episodes", "episode_id,persona\nnever-ran,anxious")
    warehouse.load("facts", "episode_id,item,name\nnowhere,allergy,latex")
    warehouse.load(
        "annotations",
        """
        target_id,name,value
        nowhere,baton_lost,true
        twice,baton_lost,true
        odd,task_success,perhaps
        """,
    )
    chain = spans.llm(10, 1)
    for level in range(70):
        chain = spans.agent(f"level{level}", chain)
    daily = [
        spans.trace(
            f"ep{day}-{n}", spans.agent("intake", at=(day - spans.START.date()).total_seconds())
        )
        for day in DAYS
        for n in range(2)
    ]
    spans.load(
        warehouse,
        *daily,
        spans.trace("deep", chain),
        spans.trace(
            "half-read",
            spans.agent("intake", spans.llm(), spans.span("think", attributes={"acme.tokens": 1})),
            spans.llm(
                9, 1, model="priced-001", attributes={"gen_ai.usage.cache_write.input_tokens": 5}
            ),
            release="new",
        ),
        *(
            spans.trace(
                "odd",
                spans.tool("get_chart", arguments={"patient_id": patient}),
                spans.handoff("nurse", id="twice"),
            )
            for patient in ("one", "another")
        ),
    )
    warehouse.load("id_sources", "id,found_in\npatient_id,tool_argument")


@pytest.fixture(scope="module")
def faulty(new_warehouse):
    warehouse = new_warehouse()
    plant_faults(warehouse)
    return measure(warehouse).build()


def test_each_planted_fault_is_found_with_its_size(faulty):
    checks = checks_of(faulty)
    assert {name: check["status"] for name, check in checks.items()} == dict.fromkeys(
        checks, "finding"
    )
    silences = {checks[f"silent_{feed}"]["observed"] for feed in ("traces", "encounters", "work")}
    assert silences == {20}
    assert checks["rejected_rows"]["odd_rows"] == 1
    sizes = {
        "ambiguous_lengths": (1, 261),
        "overlong_work": (1, 261),
        "placeholder_births": (1, 2),
        "unknown_icd_versions": (1, 2),
        "instant_work": (100, 260),
        "undated_work": (100, 261),
        "short_work": (259, 260),
    }
    assert {n: (checks[n]["odd_rows"], checks[n]["checked_rows"]) for n in sizes} == sizes
    # Every new row falls in a bin that has half a row, of 160 and three halves.
    assert checks["shifted_minutes"]["observed"] == pytest.approx(math.log(161.5 / 0.5))


def test_an_expectation_about_a_whole_column_keeps_no_value(faulty):
    check = checks_of(faulty)["longest_work"]
    assert (check["observed"], check["unit"]) == (1, "failures")
    assert "2000" not in str(faulty.rows("from raw.quality_verdicts where unit = 'failures'"))
    assert "In work, minutes fails longest_work. Mend" in faulty.run("show").stdout


def test_findings_show_beside_the_figures_that_they_weaken(faulty):
    with connect(faulty.home.database, read_only=True) as connection:
        connection.execute("use marts")
        assert (
            "Single pieces of work last over 8 hours (1 of 261). This weakens minutes_saved, "
            "forecast. Correct them, and check that the column is in minutes."
        ) in findings(connection)
    assert "last over 8 hours" in faulty.run("show").stdout
    assert faulty.run("report").exit_code == 0
    outcomes = (faulty.home.path / "report.html").read_text().split('id="outcomes"')[1]
    assert "last over 8 hours" in outcomes.split("</section>")[0]


def test_sql_judges_each_limit_and_only_a_changed_expectation_is_due(faulty, tmp_path, monkeypatch):
    warehouse = faulty.copy(tmp_path).load("patients", "patient_id,birth_date\na,1950-01-01")
    limits = [
        {"check_name": "silent_work", "at_most": 20},
        {"check_name": "instant_work", "at_most": 0.5},
        OWN[0] | {"arguments": '{"min_value": 0}'},
    ]
    checks = checks_of(warehouse.load("quality_checks", limits).build("kpi_data_quality"))
    assert {n: c["status"] for n, c in checks.items() if c["status"] != "finding"} == {
        "silent_work": "ok",
        "instant_work": "ok",
        "short_work": "unjudged",
        "placeholder_births": "unjudged",
    }

    ran, real = [], expectations.measure
    monkeypatch.setattr(
        expectations, "measure", lambda c, rows: ran.append(c["check_name"]) or real(c, rows)
    )
    checks = checks_of(measure(warehouse).build("kpi_data_quality"))
    assert ran == ["placeholder_births", "short_work"]
    assert [checks[name]["status"] for name in ran] == ["ok", "ok"]


@pytest.mark.parametrize(
    ("fault", "said"),
    [
        ({"input": "wrok"}, "Did you mean work?"),
        ({"column_name": "minuets"}, "Did you mean minutes?"),
        ({"column_name": ""}, "needs an input and a column_name"),
        ({"expectation": "expect_column_values_to_be_betwen"}, "Did you mean expect_column_"),
        ({"arguments": "min_value=6"}, "not a JSON object"),
        ({"arguments": '{"least": 6}'}, "least"),
        ({"arguments": '{"min_value": 6, "row_condition": "x"}'}, "cannot take row_condition"),
        ({"column_name": "role"}, "cannot be run on this column"),
    ],
)
def test_a_wrong_expectation_is_named_and_no_cell_is_quoted(warehouse, fault, said):
    warehouse.load("work", "encounter_id,role,minutes\ne1,Zebediah,5")
    result = warehouse.load("quality_checks", [OWN[0] | fault]).run("build")
    assert (result.exit_code, "quality_checks, short_work: " in result.stderr) == (2, True)
    assert said in result.stderr
    assert "Zebediah" not in result.output


def test_chance_seldom_looks_like_drift_and_a_change_of_unit_does():
    chance = np.random.default_rng(1)

    def divergence(factor):
        minutes = chance.lognormal(2, 0.8, 200) * np.repeat([1, factor], 100)
        rows = pd.DataFrame({"cell": minutes, "is_new": np.repeat([False, True], 100)})
        return expectations.measure({"expectation": expectations.DRIFT}, rows).observed

    assert sum(divergence(1) > 0.25 for _ in range(40)) <= 1
    assert divergence(60) > 2


def test_the_demo_has_no_finding(demo):
    statuses = {name: check["status"] for name, check in checks_of(demo).items()}
    # It has one load of each input, no file of diagnoses and no HL7.
    lacking = (
        "shifted_dispositions",
        "shifted_minutes",
        "unknown_icd_versions",
        "visits_with_no_admission",
    )
    assert statuses == dict.fromkeys(statuses, "ok") | dict.fromkeys(lacking, "no_data")


def test_a_pyspark_that_is_already_imported_is_hidden_and_then_given_back(monkeypatch):
    loaded = {name: ModuleType(name) for name in ("pyspark", "pyspark.sql")}
    for name, module in loaded.items():
        monkeypatch.setitem(sys.modules, name, module)

    with expectations._without_pyspark(), pytest.raises(ImportError):
        importlib.import_module("pyspark.sql")

    assert {name: sys.modules[name] for name in loaded} == loaded
