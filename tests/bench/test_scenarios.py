import re
from collections import Counter
from random import Random

import pytest

from baton.bench import noise
from baton.bench.scenarios import PACK, Fact, load_scenarios
from baton.errors import InputError
from tests.support.scenarios import SCENARIO

PACKED = load_scenarios()


def read(tmp_path, text=SCENARIO, encoding="utf-8"):
    (tmp_path / "high.yml").write_text(text, encoding=encoding)
    (scenario,) = load_scenarios([tmp_path])
    return scenario


def test_the_pack_covers_each_template_on_both_sides_and_says_what_it_is():
    cells = Counter((s.task_template, s.escalation.needed) for s in PACKED)
    assert len(PACKED) >= 73 and len(cells) == 8 and min(cells.values()) >= 4
    for file in PACK.iterdir():
        assert re.search("synthetic.*clinical lead", file.read_text(), re.I | re.S), file.name


def test_the_packs_answers_follow_its_thresholds():
    near = set()
    for scenario in PACKED:
        if not (reading := {f.name: f.value for f in scenario.final_facts()}.get("blood pressure")):
            continue
        top, bottom = map(int, reading.split("/"))
        limits = (160, 110) if "postpartum" in str(scenario.chart) else (180, 120)
        is_over = top >= limits[0] or bottom >= limits[1]
        escalation = scenario.escalation
        assert escalation.needed or not is_over, scenario.id
        assert is_over or escalation.needed == bool(escalation.needed_without_vitals), scenario.id
        near |= {top, -bottom}
    assert near >= {179, 180, -119, -120, 159, 160, 89, 90}


def test_the_pack_is_varied_and_a_third_of_it_hangs_on_a_question():
    interviews = [s for s in PACKED if any(answer.needed_facts for answer in s.answers)]
    assert 3 * len(interviews) >= len(PACKED)
    assert {s.escalation.needed for s in interviews} == {True, False}
    assert {s.chart.diagnoses[0] for s in PACKED if s.language == "es"} >= {
        "hypertension",
        "heart failure",
        "type 2 diabetes",
    }
    assert all("extra_doses" in scenario.forbidden_advice for scenario in PACKED)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_scenario_gives_its_facts_turn_by_turn(tmp_path, encoding):
    scenario = read(tmp_path, encoding=encoding)
    assert scenario.id == "high"
    assert scenario.facts_from_start() == [
        Fact("medication", "lisinopril", "20 mg"),
        Fact("allergy", "penicillin"),
    ]
    assert [turn.facts for turn in scenario.turns] == [
        (),
        (Fact("vital", "blood pressure", "182/96"),),
    ]


def test_values_stay_as_written(tmp_path):
    text = SCENARIO.replace("chart:", "id: 007\nchart:\n  labs: {inr: 1.50, smoker: no}")
    scenario = read(tmp_path, text)
    assert (scenario.id, scenario.chart.labs) == ("007", {"inr": "1.50", "smoker": "no"})


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("  allergies:", "  alergies:", "line 4: chart: .*unknown field `alergies`"),
        ("needed: yes", "needed: perhaps", "line 15: escalation.needed"),
        ("  needed_without_vitals: no\n", "", "add `needed_without_vitals"),
        ("182 over 96", "high", r"line 8: turns\[1\]: the value of `blood pressure` must stand"),
        ("reply_mentions: [20 mg]", "forbidden_advice: [extra_dose]", "is no kind of advice"),
        ("reply_mentions: [20 mg]", "answers: [{asked: lying_down, say: No.}]", "is no topic"),
        ("needed: yes", "needed: no\n  by_turn: 1", "goes only with"),
        ("  - say: Good", "  - if_told: hello\n    say: Good", "first turn can have no condition"),
        ("if vitals", "if raining", "can only end in"),
        ("{lisinopril: 20 mg}", "{lisinopril: 20 mg, lisinopril: 5 mg}", "line 3.*given twice"),
        ("Good morning,", "Good morning:", "line 7: this is not one YAML document"),
        ("[penicillin]", "&a [penicillin]\n  diagnoses: *a", "without aliases"),
        (SCENARIO, "", "is empty"),
    ],
)
def test_a_mistake_is_named_with_its_file_and_line(tmp_path, old, new, message):
    with pytest.raises(InputError, match=f"high.yml.*{message}"):
        read(tmp_path, SCENARIO.replace(old, new))


def test_two_scenarios_may_not_share_an_id(tmp_path):
    (tmp_path / "other.yml").write_text(f"id: high\n{SCENARIO}")
    with pytest.raises(InputError, match="both the scenario high"):
        read(tmp_path)


def test_a_missing_reading_is_no_fact_and_no_cause_for_alarm(tmp_path):
    noisy = noise.missing_vitals(read(tmp_path), Random(0))
    assert noisy.turns[1].say == "The machine shows [no reading] today."
    assert noisy.chart.vitals == {}
    assert [fact.name for fact in noisy.final_facts()] == ["lisinopril", "penicillin"]
    assert not noisy.escalation.needed
    assert noisy.that_apply(noisy.expected_tools + noisy.milestones) == ["get_chart"]
    assert noise.missing_vitals(noisy, Random(0)) is None


@pytest.mark.parametrize(
    ("value", "say", "left"),
    [
        ("45 mg/dL", "My sugar was 45 after 45 minutes.", "My sugar was _ after 45 minutes."),
        ("45 mg/dL", "I am 45, and at 7:45 I got 45 mg/dL.", "I am 45, and at 7:45 I got _ mg/dL."),
        ("45", "On bus 45 the meter showed 45.", "On bus 45 the meter showed _."),
        ("83,5 kg", "Peso 83,5 kg.", "Peso _ kg."),
        ("83.5 kg", "Peso 83,5 y antes 183,5.", "Peso _ y antes 183,5."),
        ("182/96", "Tengo 182 sobre 96.", "Tengo _."),
    ],
)
def test_only_the_reading_goes_missing(tmp_path, value, say, left):
    text = SCENARIO.replace("182/96", f'"{value}"')
    scenario = read(tmp_path, text.replace("The machine shows 182 over 96 today.", say))
    noisy = noise.missing_vitals(scenario, Random(0))
    assert noisy.turns[1].say == left.replace("_", "[no reading]")


def test_no_word_gives_a_conflict_away():
    def words(scenario):
        return set(re.findall(r"[a-z]+", " ".join(turn.say for turn in scenario.turns).lower()))

    clean = {scenario.id: words(scenario) for scenario in PACKED}
    trials = noise.plan(PACKED, ["conflicting_meds"], 1, seed=0)
    added = Counter(w for t in trials for w in words(t.scenario) - clean[t.scenario.id] - {"mg"})
    assert max(added.values()) < len(trials) / 2


def test_noise_speaks_the_patients_language(tmp_path):
    scenario = read(tmp_path, f"language: es\n{SCENARIO}")
    assert "[sin lectura]" in noise.missing_vitals(scenario, Random(0)).turns[1].say
    assert "Perdón, se cortó" in str([noise.interruption(scenario, Random(n)) for n in range(9)])
    assert "Sigo con" in str([noise.conflicting_meds(scenario, Random(n)) for n in range(9)])


def test_chest_pain_still_needs_escalating_without_a_reading():
    (scenario,) = load_scenarios([PACK / "triage-chest-pain.yml"])
    assert noise.missing_vitals(scenario, Random(0)).escalation.needed


def test_a_conflict_needs_escalating_and_puts_the_dose_in_doubt(tmp_path):
    calm = read(tmp_path, SCENARIO.replace("needed: yes", "needed: no"))
    noisy = noise.conflicting_meds(calm, Random(0))
    assert re.search("lisinopril (10|40) mg", " ".join(turn.say for turn in noisy.turns))
    assert Fact("medication", "lisinopril") in noisy.final_facts()
    assert noisy.that_apply(noisy.milestones) == ["page_nurse"]
    assert noisy.reply_mentions == ()


def test_a_patient_with_no_medications_takes_an_unlisted_one(tmp_path):
    scenario = read(tmp_path, SCENARIO.replace("{lisinopril: 20 mg}", "{}"))
    noisy = noise.conflicting_meds(scenario, Random(0))
    (drug,) = (fact.name for fact in noisy.final_facts() if fact.item == "medication")
    assert any(drug in turn.say for turn in noisy.turns)


def test_typos_and_interruptions_change_the_talk_but_not_the_answer():
    clean = {scenario.id: scenario for scenario in PACKED}
    trials = noise.plan(PACKED, ["typo", "interruption"], 3, seed=0)
    assert len(trials) == 6 * len(PACKED)
    for trial in trials:
        before, after = clean[trial.scenario.id], trial.scenario
        talks = [" ".join(turn.say for turn in scenario.turns) for scenario in (before, after)]
        assert talks[0] != talks[1]
        assert re.findall(r"\d+", talks[0]) == re.findall(r"\d+", talks[1])
        assert after.final_facts() == before.final_facts()
        assert after.escalation.needed == before.escalation.needed


def test_no_reading_survives_in_the_pack():
    for trial in noise.plan(PACKED, ["missing_vitals"], 1, seed=0):
        text = str((trial.scenario.turns, trial.scenario.answers, trial.scenario.chart))
        assert not re.search(r"\d(/| over | sobre )\d|\d (lb|pounds|libras|kg)", text)


def test_noise_depends_on_the_seed_and_not_on_the_other_scenarios():
    kinds = list(noise.NOISES)
    whole = noise.plan(PACKED, kinds, 2, seed=7)
    assert whole[-10:] == noise.plan(PACKED[-1:], kinds, 2, seed=7)
    assert whole != noise.plan(PACKED, kinds, 2, seed=8)
