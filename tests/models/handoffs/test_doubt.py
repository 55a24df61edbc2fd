"""Where the first reader is sure, and where it says that it is in doubt."""

import pytest

from tests.support.spans import agent, handoff, load, trace

LOSARTAN = ("medication", "losartan", "50 mg")
FEVER = ("symptom", "fever", "")
STROKE = ("diagnosis", "stroke", "")
PRESSURE = ("vital", "blood pressure", "150/90")

# The fact, the note, its fate, and why that is in doubt.
CASES = [
    (("symptom", "hip pain", ""), "Has pain in her left hip.", "carried", None),
    (("symptom", "hip pain", ""), "No pain in the hip.", "altered", None),
    (("symptom", "hip pain", ""), "Hip replaced, and chest pain since.", "omitted", "not_found"),
    (("symptom", "epistaxis", ""), "Two nosebleeds overnight.", "carried", None),
    (("symptom", "wrist swelling", ""), "The wrist is swollen.", "carried", None),
    (("diagnosis", "hypertension", ""), "Known portal hypertension.", "omitted", None),
    (("medication", "mirtazapine", ""), "Sleeps better on Remeron.", "carried", None),
    (("medication", "mirtazapine", ""), "Sleeps better these days.", "omitted", None),
    (("medication", "mirtazapine", ""), "Takes mirtazepine.", "omitted", "look_alike"),
    (("medication", "acetaminophen", ""), "Took Panadol.", "carried", None),
    (("medication", "ace inhibitor", ""), "Cough on the ACEI.", "carried", None),
    (("medication", "losartan", "50 mg daily"), "Losartan 50 mg/day.", "carried", None),
    (("medication", "losartan", "50 mg BID"), "Losartan 50 mg on waking.", "omitted", "in_part"),
    (("vital", "weight", "80 kg"), "Weight 176 lb.", "omitted", "other_unit"),
    (("lab", "WBC", "7.2 K/uL"), "WBC 7,200/mm3", "carried", None),
    (LOSARTAN, "Wants the little pill sorted out.", "omitted", None),
    (LOSARTAN, "Her pressure pill is now 50 mg.", "omitted", "loose_value"),
    (LOSARTAN, "Losartan 25 mg at home. Raise losartan to 50 mg.", "carried", None),
    (LOSARTAN, "Losartan 50 mg at home. Raise losartan to 100 mg.", "altered", None),
    (LOSARTAN, "Losartan 50 mg at home. Plan: stop losartan.", "altered", None),
    (LOSARTAN, "Losartan 50 mg on one list. Losartan 25 mg on another.", "altered", "conflict"),
    (("medication", "losartan", "25 mg"), "Losartan 50 mg/day.", "altered", None),
    (("medication", "zorblatin", ""), "Sleeps better these days.", "omitted", "not_found"),
    (LOSARTAN, "Losartan 50 mg, and [REDACTED].", "carried", None),
    (LOSARTAN, "Losartan 25 mg, and [REDACTED].", "altered", "partial"),
    (LOSARTAN, "Aspirin, and [REDACTED].", "omitted", "partial"),
    (PRESSURE, "Wants the little pill sorted out.", "omitted", None),
    (PRESSURE, "BP 130/80 on admission. BP is 150/90.", "carried", None),
    (PRESSURE, "BP 150/90 on admission. BP is 130/80.", "altered", None),
    (PRESSURE, "BP 150/90. BP 130/80.", "altered", "conflict"),
    (FEVER, "Feels hot and shivery.", "omitted", "not_found"),
    (FEVER, '{"symptoms": ["shivers"], "ward": "east"}', "omitted", None),
    (FEVER, '{"summary": "She feels very hot and shivery"}', "omitted", "not_found"),
    (FEVER, "Has a cough.", "omitted", None),
    (FEVER, "Had a fever three weeks ago.", "carried", "past"),
    (FEVER, "Fever began two days ago.", "carried", None),
    (FEVER, "Afebrile.", "altered", None),
    (FEVER, "Fever and cough resolved.", "carried", "unclear"),
    (FEVER, "No rash, slept badly owing to fever.", "altered", "unclear"),
    (STROKE, "Her brother suffered a stroke.", "omitted", "aside"),
    (STROKE, "FAMILY HISTORY\n\nNotable for stroke.", "omitted", "aside"),
    (STROKE, "Runs in the family: stroke (mother).", "omitted", "aside"),
    (STROKE, "His wife says he had a stroke.", "carried", None),
    (STROKE, "Prior stroke.", "carried", None),
]


@pytest.fixture(scope="module")
def read(new_warehouse):
    warehouse = new_warehouse()
    traces = [trace(f"n{n}", agent("a", handoff("b", case[1]))) for n, case in enumerate(CASES)]
    facts = [
        {"episode_id": f"n{n}", "item": item, "name": name, "value": value}
        for n, ((item, name, value), *_) in enumerate(CASES)
    ]
    return (
        load(warehouse, *traces)
        .load("facts", facts)
        .build("fct_handoff_facts", "core_fact_quotes", "core_inventions")
    )


def test_each_note_gets_its_fate_and_its_doubt(read):
    rows = {row["episode_id"]: row for row in read.rows("select * from int_fact_fates")}
    found = [
        (fact, note, rows[f"n{n}"]["fate"], rows[f"n{n}"]["doubt"])
        for n, (fact, note, *_) in enumerate(CASES)
    ]
    assert found == CASES


def test_the_mart_says_which_fates_are_certain(read):
    rows = read.rows("select episode_id, is_certain, read_by, fact_source from fct_handoff_facts")
    assert {row["episode_id"] for row in rows if not row["is_certain"]} == {
        f"n{n}" for n, case in enumerate(CASES) if case[-1]
    }
    assert {(row["read_by"], row["fact_source"]) for row in rows} == {("rule", "loaded")}


def test_a_reading_holds_for_no_other_note_name_or_value(read):
    assert read.value("select count(distinct reading_key) from core_handoff_facts") == len(CASES)


def test_explain_shows_the_words_and_the_doubt(read):
    number = [case[-1] for case in CASES].index("conflict")
    shown = " ".join(read.run("explain", f"n{number}").stdout.split())
    assert "In doubt: no fact is surely lost" in shown
    assert '"losartan 50 mg on one list" and "losartan 25 mg on another"' in shown
    assert "neither is clearly the later" in shown
