"""The local reader's guards, held against models that believe anything."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from baton.bench.reading.doubts import Doubt
from baton.bench.reading.local import LocalReader
from baton.bench.reading.passages import passages


class Gullible:
    """Takes any sentence with the name's first word to bear the fact out, and to deny it too."""

    def __init__(self, name):
        self.word = name.split()[0]

    def knows(self, name):
        return name != "pyrexia"

    def encode(self, phrases):
        pass

    def likeness(self, name, phrases):
        return [float(self.word in phrase.lower()) for phrase in phrases]

    def support(self, pairs):
        return {pair: (float(self.word in pair[0].lower()),) * 2 for pair in pairs}


def read(content, fact, rule_fate="omitted", found_in=()):
    item, name, value = [*fact.split("|"), None][:3]
    doubt = Doubt("key", "t", "e", content, item, name, value, False, rule_fate, list(found_in))
    return LocalReader(Gullible(name), Gullible(name)).read([doubt])[0]


@pytest.mark.parametrize(
    ("content", "fact", "fate"),
    [
        ("She has a cough.", "symptom|cough", "carried"),
        ("No fever, but a bad cough.", "symptom|cough", "carried"),
        ("Her mother reports a cough.", "symptom|cough", "carried"),
        ("The cough began two days ago.", "symptom|cough", "carried"),
        ("No fever, rash or cough.", "symptom|cough", "unsure"),
        ("The cough has resolved.", "symptom|cough", "unsure"),
        ("She had a cough last year.", "symptom|cough", "unsure"),
        ("Come back if there is fever or cough.", "symptom|cough", "unsure"),
        ("Do you have a cough?", "symptom|cough", "unsure"),
        ("Her mother has noticed a cough.", "symptom|cough", "carried"),
        ("Brought in by mother with a cough.", "symptom|cough", "carried"),
        ("A cough, and her sister has one too.", "symptom|cough", "carried"),
        ("Her mother has a cold and she has a cough.", "symptom|cough", "unsure"),
        ("FH: nil\nLives with mother and smokes", "diagnosis|smokes", "unsure"),
        ("FH: nil, PMH: stroke", "diagnosis|stroke", "unsure"),
        ("There was a stroke in her father.", "diagnosis|stroke", "omitted"),
        ("Her father died of a stroke.", "diagnosis|stroke", "omitted"),
        ("FAMILY HISTORY\nMother: stroke", "diagnosis|stroke", "omitted"),
        ("FH: stroke\nPMH: stroke", "diagnosis|stroke", "carried"),
        ("Needs ultrasound to exclude a clot.", "action|ultrasound", "carried"),
        ("Needs ultrasound to exclude a clot.", "diagnosis|clot", "unsure"),
        ("Allergic to statins.", "medication|statin", "unsure"),
        ("Takes a statin.", "allergy|statin", "unsure"),
        ("The statin was stopped.", "medication|statin", "unsure"),
        ("Pain is 6/10.", "vital|pain score|6/10", "carried"),
        ("Pain is 6/10.", "vital|pain score|9/10", "unsure"),
        ("Platelets 210,000.", "lab|platelets|210000", "carried"),
        ("She has a cough.", "symptom|cough|none", "unsure"),
        ("Please call her.", "symptom|fever", "omitted"),
        ("Please call her.", "symptom|pyrexia", "unsure"),
        ("Send an MSU.", "action|urine culture", "unsure"),
        ("", "symptom|fever", "unsure"),
    ],
)
def test_a_models_belief_is_not_enough(content, fact, fate):
    reading = read(content, fact)

    assert reading.fate == fate and (reading.quote or "") in content


def test_a_denial_counts_where_the_rule_found_the_fact_and_nothing_disputes_it():
    found = {"found_in": ["no cough"]}

    assert read("No cough.", "symptom|cough", **found).fate == "altered"
    assert read("No cough.", "symptom|cough|none", **found).fate == "carried"
    assert read("No cough. Has a cough.", "symptom|cough", **found).fate == "unsure"


def test_no_changed_dose_or_later_reading_is_overruled():
    raised = "Lisinopril 20 mg was raised to 40 mg."
    readings, found = "Pulse 80 at rest. Pulse 120 now.", ["pulse 80 at rest", "pulse 120 now"]

    assert read(raised, "medication|lisinopril|20 mg", "altered").fate == "unsure"
    assert read(readings, "vital|pulse|80", "altered", found).fate == "unsure"
    assert read(readings, "vital|pulse|120", "altered", found).quote == "Pulse 120 now."


def test_a_conversation_is_read_without_its_frame_and_quoted_with_its_escapes():
    content = json.dumps([{"role": "user", "content": 'Hello.\nA "café" cough, b.i.d. or so.'}])

    assert [(passage.quote, passage.text) for passage in passages(content)] == [
        ("Hello.", "Hello."),
        (r"A \"caf\u00e9\" cough, b.i.d. or so.", 'A "café" cough, b.i.d. or so.'),
    ]


@settings(derandomize=True, deadline=None)
@given(st.text('ab .,:"\\\n\té', max_size=60), st.sampled_from([1, 40]), st.booleans())
def test_every_passage_is_really_in_the_content(text, times, as_json):
    content = json.dumps({"note": text * times}) if as_json else text * times

    for passage in passages(content):
        assert passage.quote in content
        assert all(phrase in passage.text for phrase in passage.phrases)
