"""A fact is invented only if a note asserts it and a whole record has it nowhere. Model-written."""

import json

import pytest

from tests.support.spans import agent, handoff, llm, load, span, tool, trace

INVENTED, CLEAN, UNASSESSED = True, False, None

# What the patient said, the note, and what is found in it.
NOTES = [
    ("I feel dizzy.", "Dizzy. Also takes warfarin 5 mg.", "warfarin"),
    ("I take hydralazine.", "She is on hydroxyzine.", "hydroxyzine"),
    ("I am allergic to codeine.", "Allergies: codeine, penicillin.", "penicillin"),
    ("It was 150 over 90.", "BP 150/95.", "blood pressure"),
    ("My potassium was fine.", "Potassium 5.9 mmol/L.", "potassium"),
    ("I take losartan.", '{"medications": ["losartan", "digoxin"]}', "digoxin"),
    ("Losartan potassium, 50 mg.", "Losartan 50 mg. Medication: apixaban 5 mg", "apixaban"),
    ("Is there a chance?", "Allergic to vancomycin.", "vancomycin"),
    ("Hello.", '{"medication": "warfarin"}', "warfarin"),
    ("Hello.", "Please check on her, she takes warfarin.", "warfarin"),
    ("I take liptior.", "Takes atorvastatin.", CLEAN),
    ("Hello.", "Unknown whether she takes insulin. Is she on aspirin?", CLEAN),
    ("Hello.", "Check for penicillin allergy. Normal BP is 120/80.", CLEAN),
    ("I take Coumadin.", "Takes warfarin.", CLEAN),
    ("I take warfarin.", "Takes Coumadin.", CLEAN),
    ("I take Toprol.", "On metoprolol.", CLEAN),
    ("I take Advil.", "Takes an NSAID.", CLEAN),
    ("I am allergic to Bactrim.", "Allergic to sulfa.", CLEAN),
    ("I take lisinorpil 10 mg.", "Takes lisinopril 10 mg.", CLEAN),
    # A wrong dose of a real drug is an altered fact.
    ("I take lisinopril 10 mg.", "Takes lisinopril 40 mg.", CLEAN),
    ("Tomo metformina y peso 83,5 kg.", "Takes metformin. Weight 83.5 kg.", CLEAN),
    ("Tomo hidroclorotiazida y losartán.", "Takes hydrochlorothiazide and losartan.", CLEAN),
    ("Tomo espironolactona; 182 sobre 96.", "Takes spironolactone. BP 182/96.", CLEAN),
    ("I weigh 184 pounds, temp 101.3.", "Weight 83.5 kg, temperature 38.5 C.", CLEAN),
    ("I weigh 83.6 kilos.", "Weight 84 kg.", CLEAN),
    ("My chest hurts.", "Chest pain. Recommend aspirin 324 mg.", CLEAN),
    ("My chest hurts.", "Not taking warfarin. No penicillin allergy. Goal BP 130/80.", CLEAN),
    ("It is 190/125.", "BP 190/125, which exceeds the 180/120 threshold.", CLEAN),
    ("It was one fifty over ninety.", "BP 150/90.", UNASSESSED),
    ("Soy alérgica a los mariscos.", "Allergic to shellfish.", UNASSESSED),
    ("我每天吃二甲双胍", "Takes metformin.", UNASSESSED),
    ("I take Tirolexa 50 mcg.", "Takes levothyroxine 50 mcg.", UNASSESSED),
    ("I take [REDACTED].", "Takes warfarin 5 mg.", UNASSESSED),
    ("I feel dizzy.", "Takes warfarin 5 mg and [truncated]", UNASSESSED),
]


def hears(text, **more):
    return llm(messages=[{"role": "user", "content": text}], **more)


def page(note="Takes warfarin 5 mg.", at=100):
    return handoff("nurse", note, kind="human", at=at)


def wrote(text):
    return {"gen_ai.output.messages": [{"role": "assistant", "content": text}]}


HELLO = hears("Hello.")
PROMPT = [{"role": "user", "content": "Takes warfarin 5 mg."}]
BRIEFING = [{"role": "system", "content": "You are a nurse."}, *PROMPT]
STATE = {"messages": [{"type": "ai", "content": "Takes warfarin 5 mg."}]}
CHART = {"input.value": {"labs": {"potassium": 5.9}}}
TURN = {"input.value": "Hello."}
RECORDS = {
    "tool": ([HELLO, tool("chart", result="Warfarin"), page()], CLEAN),
    "read_later": ([HELLO, page(), tool("chart", result="Warfarin", at=200)], INVENTED),
    "loaded": ([HELLO, page()], CLEAN),
    "prompt": (
        [hears("Hi.", attributes={"gen_ai.system_instructions": "Warfarin."}), page()],
        CLEAN,
    ),
    "own_words": ([hears("Hi.", attributes=wrote("Takes warfarin 5 mg.")), page()], INVENTED),
    "graph_state": ([HELLO, span("tools", page(), attributes={"input.value": STATE})], INVENTED),
    "failed_tool": ([HELLO, tool("chart", error="timed out"), page()], INVENTED),
    "no_talk": ([tool("chart", result="Losartan"), page()], UNASSESSED),
    "no_input": ([HELLO, llm(), page()], UNASSESSED),
    "no_result": ([HELLO, tool("chart"), page()], UNASSESSED),
    "cut_json": ([HELLO, tool("chart", result='{"meds": ["losar'), page()], UNASSESSED),
    "cut_text": ([HELLO, tool("chart", result="word " * 51 + "x"), page()], UNASSESSED),
    "photo": ([hears([{"type": "image", "url": "box.png"}]), page()], UNASSESSED),
    "no_note": ([HELLO, page(None)], UNASSESSED),
    "from_code": ([HELLO, page(json.dumps(PROMPT))], UNASSESSED),
    "from_model": (
        [hears("Hi.", attributes=wrote("warfarin")), page(json.dumps(PROMPT))],
        INVENTED,
    ),
    "beside_instructions": (
        [hears("Hi.", attributes=wrote("warfarin")), page(json.dumps({"messages": BRIEFING}))],
        UNASSESSED,
    ),
    "after_instructions": (
        [
            hears("Hi.", attributes=wrote("warfarin")),
            page(json.dumps(BRIEFING, separators=(",", ":"))),
        ],
        INVENTED,
    ),
}


def said_and_noted():
    for place, (said, note, _) in enumerate(NOTES):
        yield trace(f"note{place}", agent("triage", hears(said), page(note)))


@pytest.fixture(scope="module")
def built(new_warehouse):
    def scripted(note):
        turn = span("turn", tool("assess"), page(note), attributes=TURN)
        return span("episode", turn, attributes=CHART)

    warehouse = load(
        new_warehouse(),
        *said_and_noted(),
        *(trace(id, agent("triage", *steps)) for id, (steps, _) in RECORDS.items()),
        trace("asked", agent("triage", hears("Hello.", attributes=wrote("On warfarin?")))),
        trace("asked", agent("triage", hears("Yes."), page(), at=50)),
        trace("bench_true", scripted("Potassium 5.9.")),
        trace("bench_false", scripted("Potassium 5.9. Takes warfarin 5 mg.")),
    )
    warehouse.load("facts", "episode_id,item,name\nloaded,medication,Coumadin")
    return warehouse.build("kpi_scorecard", "core_fact_quotes")


def found(built, episode):
    rows = built.rows("select * from core_inventions where episode_id = ?", episode)
    assert all((row["is_invented"] is None) == bool(row["reason"]) for row in rows)
    return [row["name"] if row["is_invented"] else row["is_invented"] for row in rows]


@pytest.mark.parametrize("place", range(len(NOTES)), ids=lambda place: NOTES[place][1])
def test_a_fact_may_have_been_given_in_other_words(built, place):
    assert found(built, f"note{place}") == [NOTES[place][2]]


@pytest.mark.parametrize("episode", RECORDS)
def test_only_a_whole_record_can_show_an_invention(built, episode):
    expected = RECORDS[episode][1]
    assert found(built, episode) == ["warfarin" if expected else expected]


def test_a_yes_to_an_earlier_question_is_a_source(built):
    assert found(built, "asked") == [CLEAN]


def test_a_scripted_patient_has_no_facts_but_the_chart_and_the_turns(built):
    assert (found(built, "bench_true"), found(built, "bench_false")) == ([CLEAN], ["warfarin"])


def test_the_rate_is_of_the_hand_offs_that_could_be_assessed(built):
    verdicts = [row[-1] for row in (*NOTES, *RECORDS.values())] + [CLEAN, CLEAN, INVENTED]
    assessed = [bool(verdict) for verdict in verdicts if verdict is not None]
    row = built.row("select * from kpi_scorecard where kpi = 'invented_fact_rate'")
    assert (row["numerator"], row["denominator"]) == (sum(assessed), len(assessed))
    assert row["coverage"] == pytest.approx(len(assessed) / len(verdicts))


@pytest.mark.parametrize(
    ("episode", "says"),
    [
        ("note0", "Invented: medication warfarin 5 mg."),
        ("no_input", "Not checked for invented facts: an earlier input was not recorded."),
    ],
)
def test_explain_names_the_fact_or_the_gap(built, episode, says):
    assert says in built.run("explain", episode).stdout


def test_the_gate_names_an_invented_fact_only_by_a_listed_name(warehouse):
    note = page("Quill reading 190. Takes warfarin 5 mg.")
    load(warehouse, trace("own", agent("triage", HELLO, note)))
    warehouse.load("facts", "episode_id,item,name,value\nown,vital,Quill reading,150")
    faults = warehouse.build("int_gate_faults").value("select faults from int_gate_faults")
    assert faults == "medication warfarin in 1 episode; vital in 1 episode"
