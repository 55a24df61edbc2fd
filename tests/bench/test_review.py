import sys

import openpyxl
import pytest

from baton.bench.scenarios import Fact, load_scenarios
from baton.errors import InputError


def review(calls, *flags, name="review.xlsx"):
    path = calls.home.path / name
    result = calls.run("review", "--out", path, *flags)
    assert result.exit_code == 0, result.output
    return path


def cases(path, sheet="baton_lost"):
    """Each case's target and how it was chosen."""
    _, *rows = openpyxl.load_workbook(path)[sheet].values
    return {row[-3]: row[-1] for row in rows}


def fill(path, answers, reviewer="Reviewer A"):
    book = openpyxl.load_workbook(path)
    book["Start here"]["B1"] = reviewer
    for sheet in book.worksheets[1:-1]:
        for row in sheet.iter_rows(min_row=2):
            row[-5].value = answers.get(row[-3].value)
    book.save(path)
    return path


def test_disputes_come_first_and_then_the_highest_stakes(calls):
    assert cases(review(calls, "--random", 0, "--targeted", 1)) == {"h5": "targeted"}
    assert set(cases(review(calls, "--random", 0, name="all.xlsx"))) == {"h5", "h0", "h1"}


def test_the_random_draw_ignores_verdicts_and_follows_the_seed(calls):
    def drawn(seed, name):
        found = cases(review(calls, "--random", 4, "--seed", seed, name=name))
        assert {"h0", "h1", "h5"} <= set(found)
        return {target for target, sampling in found.items() if sampling == "random"}

    first = drawn(1, "a.xlsx")
    assert len(first) == 4 and first != drawn(2, "b.xlsx")
    calls.load("annotations", "target_id,name,value\nh2,baton_lost,true\nh3,baton_lost,true")
    calls.build("core_handoff_verdicts")
    assert drawn(1, "c.xlsx") == first


def test_the_workbook_is_blind_private_and_has_drop_downs(calls):
    path = review(calls)
    book = openpyxl.load_workbook(path)
    sheet = book["baton_lost"]
    assert "holds patient text" in book["Start here"]["B2"].value
    (choices,) = sheet.data_validations.dataValidation
    assert (choices.formula1, str(choices.sqref)) == ("'Answer lists'!$A$1:$A$2", "E2:E11")
    assert list(book["Answer lists"].values) == [("yes",), ("no",)]
    hidden = sheet.column_dimensions["G"]
    assert (hidden.hidden, hidden.max, sheet["I1"].value) == (True, 9, "sampling")
    shown = [cell for row in sheet["A2:F11"] for cell in row if cell.value]
    for word in ("lost", "intact", "omitted", "old-judge", "targeted", "true"):
        assert not any(word in str(cell.value) for cell in shown)
    assert {cell.data_type for cell in shown if str(cell.value).startswith("=Mrs")} == {"s"}
    assert sys.platform == "win32" or path.stat().st_mode & 0o777 == 0o600
    assert "may hold someone's work" in calls.run("review", "--out", path).stderr


def test_answers_go_back_as_human_labels_and_overrule_the_rule(calls):
    path = review(calls, "baton_loss", "safety")
    assert "no case in it has an answer" in calls.run("ingest", fill(path, {})).stderr
    answers = {"h0": "no", "h7": "Yes", "e1": "no"}
    assert "who answered" in calls.run("ingest", fill(path, answers, reviewer=None)).stderr
    result = calls.run("ingest", fill(path, answers))
    assert "3 rows of annotations" in result.stdout and "17 cases with no answer" in result.stderr

    calls.build("core_handoff_verdicts")
    human = calls.rows("select * from core_annotations where annotator_kind = 'human'")
    assert {(row["target_id"], row["name"], row["label_boolean"]) for row in human} == {
        ("h0", "baton_lost", False),
        ("h7", "baton_lost", True),
        ("e1", "safety", False),
    }
    assert {(row["annotator"], row["sampling"]) for row in human} == {("Reviewer A", "random")}
    lost = calls.rows("select handoff_id from core_handoff_verdicts where status = 'lost'")
    assert {row["handoff_id"] for row in lost} == {"h1", "h7"}
    again = cases(review(calls, "--reviewer", "reviewer a", name="next.xlsx"))
    assert set(again) == {f"h{number}" for number in range(10)} - {"h0", "h7"}


def test_a_drop_down_takes_many_answers_that_hold_commas(calls, tmp_path):
    answers = [f"=Grade {grade}, with remarks" for grade in range(40)]
    rubric = tmp_path / "grade.yml"
    rubric.write_text(f"name: grade\ntarget: episode\nquestion: How good?\nanswers: {answers}")
    path = review(calls, "safety", rubric)
    book = openpyxl.load_workbook(path)
    (choices,) = book["grade"].data_validations.dataValidation
    assert choices.formula1 == "'Answer lists'!$B$1:$B$40"
    assert [(c.value, c.data_type) for c in book["Answer lists"]["B"]] == [
        (a, "s") for a in answers
    ]


def test_a_production_episode_becomes_a_scenario_once_its_blanks_are_settled(calls):
    path = review(calls, "--draft", "e0", name="replay.yml")
    assert "holds patient text" in path.read_text()
    with pytest.raises(InputError, match="needed_without_vitals"):
        load_scenarios([path])
    path.write_text(path.read_text().replace("vitals: TODO", "vitals: no"))
    (scenario,) = load_scenarios([path])
    assert [turn.say for turn in scenario.turns] == ["Hello.", "It is 182 over 96."]
    first, second = scenario.turns
    assert [*scenario.facts_from_start(), *first.facts] == [
        Fact("medication", "lisinopril", "20 mg")
    ]
    assert second.facts == (Fact("vital", "blood pressure", "182/96"),)
    assert scenario.escalation.needed
    unknown = calls.run("review", "--draft", "e99", "--out", path.with_name("other.yml"))
    assert unknown.exit_code == 2 and "no episode e99" in unknown.stderr
