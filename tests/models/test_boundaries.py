"""Rules that span several models, each at the edge where it decides."""

import pytest

from tests.support.spans import agent, handoff, llm, load, span, tool, trace
from tests.support.stays import Trial

MARTS = ("fct_episodes", "fct_handoffs", "kpi_minutes_saved", "roi_levers", "roi_summary")
UNSCRIPTED = {"release": "unscripted", "setting": "simulation"}
FAILING_TOOLS = [tool("chart", error="timeout"), tool("labs", error="timeout"), tool("labs")]
DELEGATION = handoff("coder", type="delegation", id="dd01")


def named(release, at):
    return span("step", at=at, attributes={"service.version": release})


@pytest.fixture(scope="module")
def built(new_warehouse):
    traces = [
        trace("overlap", span("long", named("late", 600), at=0)),
        trace("overlap", named("early", 300)),
        trace("no_model", agent("a", tool("chart")), release="priced"),
        trace("model", agent("a", llm(1_000_000, 0)), release="priced"),
        trace("untraced_model", agent("a", tool("chart")), release="unpriced"),
        trace("slow", agent("a", handoff("MedAgent", at=1)), agent("MedAgent", at=1200)),
        trace("unheeded", agent("a", *FAILING_TOOLS), needs_escalation="true", **UNSCRIPTED),
        trace("calm", agent("a", DELEGATION), needs_escalation="false", **UNSCRIPTED),
        trace("both_items", agent("a", handoff("b", "Takes aspirin 81 mg.", at=1))),
    ]
    trial, labels = Trial(), []
    for arm, minutes in {"usual_care": (30, 40), "v1": (10, 20), None: (10, 110)}.items():
        for lost in (0, 1):
            stay, span_id = trial.discharge(arm, minutes=minutes[lost]), f"{len(labels) + 1:016x}"
            traces.append(trace(span_id[-3:], handoff("gp", id=span_id), encounter_id=stay))
            labels.append({"target_id": span_id, "name": "baton_lost", "value": lost})
    labels.append({"target_id": "dd01", "name": "baton_lost", "value": 1})
    trial.discharge("unlogged")
    trial.discharge("v1", discharged_at=None, disposition=None)
    trial.enrollments[-1]["assignment"] = "observational"

    warehouse = trial.load(load(new_warehouse(), *traces)).load("annotations", labels)
    warehouse.load("model_prices", "model,input_per_million,output_per_million\nmodel-a,2,2")
    warehouse.load("handoff_contracts", "receiver,pickup_minutes\nmed_agent,5")
    warehouse.load(
        "roi_assumptions",
        """
        scenario,name,value
        base,fee_per_discharge,0
        base,fixed_cost_per_month,0
        base,one_time_cost,0
        small_outlay,one_time_cost,1
        losing,fee_per_discharge,1000
        """,
    )
    warehouse.load(
        "facts",
        """
        episode_id,item,name,value,known_at
        both_items,allergy,aspirin,,2026-01-01
        both_items,medication,aspirin,81 mg,2026-01-02
        """,
    )
    return warehouse.build(*MARTS, "kpi_scorecard")


def test_the_earliest_span_that_names_a_release_decides(built):
    assert built.value("select release from fct_episodes where episode_id = 'overlap'") == "early"


@pytest.mark.parametrize(
    ("episode", "cost"), [("model", 2), ("no_model", 0), ("untraced_model", None)]
)
def test_no_model_call_is_free_where_calls_are_priced(built, episode, cost):
    assert built.value("select cost from fct_episodes where episode_id = ?", episode) == cost


def test_a_contract_finds_its_receiver_in_any_spelling(built):
    assert built.value("select pickup from fct_handoffs where episode_id = 'slow'") == "missed"


def test_a_prescription_does_not_replace_an_allergy_to_the_same_drug(built):
    row = built.row("select * from fct_handoffs where episode_id = 'both_items'")

    assert (row["facts_required"], row["status"]) == (2, "lost")


def score(built, kpi, release="unscripted"):
    return built.row("select * from kpi_scorecard where (kpi, release) = (?, ?)", kpi, release)


def test_a_missed_escalation_costs_10_and_a_run_with_no_scenario_is_its_own_cluster(built):
    row = score(built, "escalation_cost")

    assert (row["value"], row["clusters"]) == ((10 + 0) / 2, 2)


def test_failures_of_different_tools_add_up(built):
    assert score(built, "tool_error_rate")["value"] == pytest.approx(2 / 3)


def test_an_assessed_delegation_counts_in_the_scorecard(built):
    assert score(built, "baton_loss_rate")["value"] == 1


def test_cost_per_episode_has_the_interval_of_a_mean(built):
    # Costs of 0 and 2 have a variance of 1, and t, which Baton has to 0.1%, is 12.706 for two.
    high = score(built, "cost_per_episode", "priced")["ci_high"]

    assert high == pytest.approx(1 + 12.706, rel=1e-3)


def test_the_unenrolled_stay_out_of_the_lever(built):
    lever = "select minutes_per_discharge from roi_levers where scenario = 'base' and arm = 'v1'"

    assert built.value(lever) == pytest.approx(0.1 * 10)


def test_an_enrollment_still_in_hospital_counts_for_the_evidence(built):
    assert built.value("select evidence from kpi_minutes_saved where arm = 'v1'") == "observational"


def test_an_arm_that_the_log_misses_has_no_coverage(built):
    assert built.value("select coverage from kpi_minutes_saved where arm = 'unlogged'") == 0


@pytest.mark.parametrize(
    ("scenario", "month"), [("base", 0), ("small_outlay", 1), ("losing", None)]
)
def test_only_a_gain_with_no_outlay_pays_back_at_once(built, scenario, month):
    payback = "select payback_month from roi_summary where scenario = ? and arm = 'v1'"

    assert built.value(payback, scenario) == month


def test_a_negative_label_value_keeps_its_sign(new_warehouse):
    thumbs = {"down": -1, "up": 1, "none": 0, "also_up": 1}
    warehouse = load(new_warehouse(), *(trace(name, agent("a")) for name in thumbs))
    warehouse.load(
        "annotations",
        [{"target_id": name, "name": "thumbs", "value": value} for name, value in thumbs.items()],
    )
    warehouse.load("kpi_catalog", "kpi,label,label_value\nthumbs_down,thumbs,-1")
    warehouse.build("kpi_scorecard")

    assert warehouse.value("select value from kpi_scorecard where kpi = 'thumbs_down'") == 0.25
