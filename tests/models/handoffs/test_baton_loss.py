"""From traces, facts and settings to the hand-off marts and `baton explain`."""

import csv

import pytest

from tests.support.spans import agent, handoff, llm, load, tool, trace

MARTS = ("fct_handoffs", "kpi_baton_loss", "kpi_handoff_edges", "kpi_fact_loss")
PARTIAL = {"baton.content.is_partial": "true"}
FULL_NOTE = (
    "Watcher. HTN, BP 150/90, K 4.1, on losartan 50 mg. NKDA. Full code. "
    "To do: recheck tomorrow. If dizzy, call me."
)


def episode(name, content="Please review.", *, to="gp", id=None, **columns):
    return trace(name, agent("intake", handoff(to, content, kind="human", id=id)), **columns)


@pytest.fixture(scope="module")
def built(new_warehouse):
    warehouse = load(
        new_warehouse(),
        episode("by_encounter", encounter_id="second_half"),
        episode("by_patient", patient_id="p1"),
        episode("no_stay", patient_id="p2"),
        episode("stale", "Losartan 25 mg.\x1b[2J Mr Quill is well.", id="aa01", release="v1"),
        episode("stale_twin", "Losartan 50 mg", id="aa01", release="v1"),
        episode("complete", FULL_NOTE, to="night_team"),
        episode("bare", "Medication list unavailable. Allergic to penicillin.", to="night_team"),
        episode("masked", "Allergic to penicillin. [REDACTED]", to="day_team"),
        episode("whole", "Feels hot and shivery."),
        trace("clipped", handoff("gp", "Feels hot and shivery.", attributes=PARTIAL)),
        episode("synonym", "Takes the blue pill, 5 mg.", id="bb01"),
        episode("dark", None, release="dark"),
        episode("factless", release="factless"),
        trace("alone", agent("intake", llm(1, 1)), release="alone"),
        trace("asks", agent("intake", handoff("coder", "Code it.", type="delegation"))),
        trace(
            "claims",
            agent(
                "intake",
                llm(messages="My cuff says 150 over 90.", at=1),
                tool("chart", result="losartan 50.0mg, see https://example.org/htn", at=2),
                llm(
                    messages="Go on.",
                    attributes={
                        "gen_ai.output.messages": "https://example.org/htn, https://example.org/x."
                    },
                    at=4,
                ),
                handoff("gp", "BP 150/90, losartan 50 mg, potassium 4.4", at=5),
                tool("labs", result="potassium 4.4", at=6),
            ),
        ),
        trace("unrecorded", agent("intake", tool("chart", at=1), handoff("gp", "K 4.4", at=5))),
    )
    warehouse.load(
        "encounters",
        """
        encounter_id,patient_id,admitted_at,discharged_at
        old,p1,2025-06-01 08:00,2025-06-03 08:00
        first_half,p1,2026-01-01 08:00,2026-01-02 08:00
        second_half,p1,2026-01-02 09:00,2026-01-04 08:00
        """,
    ).load(
        "facts",
        """
        episode_id,encounter_id,patient_id,item,name,value,known_at,ended_at,is_standing
        ,first_half,,diagnosis,gout,,,,
        ,old,,diagnosis,pneumonia,,,,
        ,,p1,vital,weight,80 kg,2026-01-04 12:00,,
        ,,p1,vital,heart rate,70,2025-06-04 12:00,,
        ,,p1,medication,lisinopril 10 MG Oral Tablet,,2019-01-01,,true
        ,,p1,medication,amoxicillin 500 MG Oral Capsule,,2020-01-01,2020-01-08,true
        ,,p2,allergy,latex,,2026-01-01,,
        stale,,,medication,Cozaar,25 mg,,,
        stale,,,medication,losartan,50 mg,2026-01-05 09:00,,
        stale,,,medication,losartan,100 mg,2026-01-05 11:00,,
        stale,,,contact,Mrs Quill,,,,
        stale_twin,,,medication,losartan,50 mg,,,
        synonym,,,medication,amlodipine,5 mg,,,
        whole,,,symptom,fever,,,,
        clipped,,,symptom,fever,,,,
        dark,,,allergy,latex,,,,
        asks,,,allergy,latex,,,,
        """,
    ).load(
        "handoff_contracts",
        "receiver,must_mention\nNight Team,Joint Commission | I-PASS\nDay Team,Joint Commission",
    )
    warehouse.load("vocabulary", "item,name,synonyms\nmedication,amlodipine,blue pill")
    return warehouse.build(*MARTS, "core_claims", "core_fact_quotes", "core_inventions")


def facts_of(warehouse, episode_id, column="name", fate=None):
    sql = f"select {column}, fate from fct_handoff_facts where episode_id = ?"
    return {row[column] for row in warehouse.rows(sql, episode_id) if fate in (None, row["fate"])}


def test_an_episode_of_a_patient_has_the_facts_of_the_stay_and_the_standing_ones(built):
    assert facts_of(built, "by_patient") == {"gout", "weight", "lisinopril"}


def test_an_episode_of_an_encounter_lacks_the_facts_of_the_one_before(built):
    assert facts_of(built, "by_encounter") == {"weight", "lisinopril"}


def test_a_patient_with_no_stay_keeps_their_facts(built):
    assert facts_of(built, "no_stay") == {"latex"}


def test_an_old_dose_is_stale_and_an_unlisted_name_stays_out_of_the_marts(built):
    rows = built.rows(
        "select item, name, checked, omitted, altered, stale, in_doubt from kpi_fact_loss "
        "where release = 'v1' order by item"
    )
    assert [tuple(row.values()) for row in rows] == [
        ("contact", None, 0, 0, 0, 0, 1),
        ("medication", "losartan", 2, 0, 1, 1, 0),
    ]


def test_a_standard_asks_for_its_items_without_any_fact(built):
    assert len(facts_of(built, "complete", "item", "carried")) == 10
    assert facts_of(built, "bare", "item", "carried") == {"allergy"}
    edge = built.row("select * from kpi_handoff_edges where receiver = 'night_team'")
    assert (edge["assessed"], edge["lost"], edge["with_omission"]) == (2, 1, 1)


def test_an_item_that_a_mask_may_hide_is_not_lost(built):
    row = built.row("select status, is_in_doubt from fct_handoffs where episode_id = 'masked'")
    assert row == {"status": "unassessed", "is_in_doubt": True}


def test_a_loss_read_in_a_whole_note_is_none_in_a_part_with_the_same_words(built, tmp_path):
    fact = built.row(
        "select reading_key, trace_id from core_handoff_facts where episode_id = 'whole'"
    )
    reading = fact | {"reader_kind": "model", "reader": "m", "fate": "omitted"}
    read = built.copy(tmp_path).load("fact_readings", [reading]).build("stg_fact_readings")
    rows = read.rows("select episode_id, is_certain from core_handoff_facts where name = 'fever'")
    assert {row["episode_id"]: row["is_certain"] for row in rows} == {
        "whole": True,
        "clipped": False,
    }


def test_a_hospital_can_add_a_synonym(built):
    assert facts_of(built, "synonym", fate="carried") == {"amlodipine"}


def test_an_unassessed_delegation_is_listed_but_not_counted(built):
    assert built.value("select status from fct_handoffs where receiver = 'coder'") == "unassessed"
    assert built.rows("select * from kpi_handoff_edges where receiver = 'coder'") == []


@pytest.mark.parametrize(
    ("release", "handoffs", "reason"),
    [
        ("dark", 1, "needs the content"),
        ("factless", 1, "needs facts"),
        ("alone", 0, "needs hand-offs"),
    ],
)
def test_an_unknown_rate_is_null_and_says_why(built, release, handoffs, reason):
    row = built.row("select * from kpi_baton_loss where release = ?", release)
    assert (row["handoffs"], row["baton_loss_rate"]) == (handoffs, None)
    assert row["reason"].startswith(reason)


def test_an_empty_warehouse_asks_for_traces(warehouse):
    row = warehouse.build("kpi_baton_loss").row("select * from kpi_baton_loss")
    assert (row["baton_loss_rate"], row["reason"]) == (None, "needs traces")


def test_a_claim_is_traceable_only_to_what_was_read_before_it(built):
    rows = built.rows("select * from core_claims where episode_id = 'claims'")
    assert {row["claim"]: row["is_traceable"] for row in rows} == {
        "blood pressure 150/90": True,
        "losartan 50.0": True,
        "potassium 4.4": False,
        "https://example.org/htn": True,
        "https://example.org/x": False,
    }
    assert (
        built.value("select is_traceable from core_claims where episode_id = 'unrecorded'") is None
    )


def test_explain_shows_each_facts_fate_and_no_control_character(built):
    text = " ".join(built.run("explain", "stale").stdout.split())
    assert "escalation from intake to gp Lost, by the rule." in text
    assert "altered (stale) medication losartan 50 mg" in text
    assert "in doubt (omitted?) contact mrs quill" in text
    assert "\x1b" not in text


def test_explain_takes_a_handoff_id_and_asks_when_two_share_it(built):
    handoff_id = "select handoff_id from fct_handoffs where episode_id = ?"
    assert "Episode synonym" in built.run("explain", built.value(handoff_id, "synonym")).stdout
    shared_id = built.value(handoff_id, "stale")
    refusal = built.run("explain", shared_id)
    assert (refusal.exit_code, "TRACE_ID/HANDOFF_ID" in refusal.stderr) == (2, True)
    trace_id = built.value("select trace_id from fct_handoffs where episode_id = 'stale_twin'")
    assert "Intact, by the rule" in built.run("explain", f"{trace_id}/{shared_id}").stdout


def test_explain_says_what_to_do_about_an_unknown_id_or_an_unbuilt_warehouse(built, warehouse):
    unknown, unbuilt = built.run("explain", "x' or '1'='1"), warehouse.run("explain", "stale")
    assert (unknown.exit_code, "No episode or hand-off" in unknown.stderr) == (2, True)
    assert (unbuilt.exit_code, "baton build" in unbuilt.stderr) == (2, True)


def test_every_handoff_of_the_pilot_has_its_verdict(pilot, shared):
    with (shared / "pilot" / "expected" / "fct_handoffs.csv").open() as file:
        expected = list(csv.DictReader(file))
    rows = pilot.rows(f"select {', '.join(expected[0])} from fct_handoffs")
    assert sorted(["" if v is None else str(v) for v in row.values()] for row in rows) == sorted(
        list(row.values()) for row in expected
    )
