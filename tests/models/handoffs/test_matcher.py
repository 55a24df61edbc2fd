"""The matcher on model-labelled notes: one fact and one note a row, where `a|b` allows either."""

import csv
from collections import defaultdict
from pathlib import Path

import pytest

from tests.support.spans import agent, handoff, load, trace

HERE = Path(__file__).parent


def read(path):
    with path.open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


def judge(warehouse, notes):
    """The notes, each with the `fate` that the matcher gives its fact, or `doubt`."""
    named = {f"note-{number}": note for number, note in enumerate(notes)}
    traces = [trace(id, agent("a", handoff("b", note["content"]))) for id, note in named.items()]
    facts = [
        {"episode_id": id, "item": note["item"], "name": note["name"], "value": note["value"]}
        for id, note in named.items()
    ]
    load(warehouse, *traces).load("facts", facts).build("core_handoff_facts")
    rows = warehouse.rows(
        "select episode_id, if(is_certain, fate, 'doubt') as fate from core_handoff_facts"
    )
    assert sorted(row["episode_id"] for row in rows) == sorted(named)
    return [{**named[row["episode_id"]], "fate": row["fate"]} for row in rows]


def mistakes(judged):
    return [note for note in judged if note["fate"] not in [*note["expected"].split("|"), "doubt"]]


@pytest.fixture(scope="module")
def judged(new_warehouse):
    long_note = "No fever; takes aspirin 81 mg (daily) and walks. " * 21_000 + "Losartan 50 mg."
    long = {"item": "medication", "name": "losartan", "value": "50 mg", "content": long_note}
    notes = [
        {**note, "corpus": corpus}
        for corpus in ("tuning", "held_out")
        for note in read(HERE / f"notes_{corpus}.csv")
    ]
    by_corpus = defaultdict(list)
    for note in judge(new_warehouse(), [*notes, {**long, "corpus": "long"}]):
        by_corpus[note["corpus"]].append(note)
    return by_corpus


def test_every_tuning_note_gets_its_verdict_but_for_the_known_misses(judged):
    wrong = mistakes(judged["tuning"])
    assert wrong == [note for note in judged["tuning"] if note["known_miss"]]
    assert "carried" not in {note["fate"] for note in wrong}


@pytest.mark.parametrize("corpus", ["tuning", "held_out"])
def test_the_docs_state_the_measured_accuracy(judged, corpus):
    """Never tune on the held-out notes: once one shapes a rule, it belongs with the tuning ones."""
    notes, wrong = judged[corpus], mistakes(judged[corpus])
    kept = sum(note["expected"] == "carried" for note in notes)
    missed_losses = sum(note["fate"] == "carried" for note in wrong)
    false_alarms = sum(note["expected"] == "carried" for note in wrong)
    in_doubt = sum(note["fate"] == "doubt" for note in notes)
    figures = (
        f"| {false_alarms} of {kept} | {missed_losses} of {len(notes) - kept} "
        f"| {in_doubt} of {len(notes)} |"
    )
    assert figures in (HERE.parents[2] / "docs" / "handoffs.md").read_text(encoding="utf-8")


def test_a_note_of_a_megabyte_is_read_to_its_end(judged):
    (note,) = judged["long"]
    assert len(note["content"]) > 10**6
    assert note["fate"] == "carried"


def test_every_outside_note_gets_a_sure_verdict(warehouse, shared):
    judged = judge(warehouse, read(shared / "pilot" / "handoff-notes.csv"))
    assert mistakes(judged) == []
    assert "doubt" not in {note["fate"] for note in judged}


def test_two_notes_stay_apart_where_the_engine_hashes_their_ids_alike(warehouse):
    notes = [
        trace(f"e{n}", handoff("b", "Fever.", id=f"{n:016x}"), trace_id=f"{n // 2:032x}")
        for n in (43014, 47110)
    ]
    load(warehouse, *notes).build("int_notes")
    assert warehouse.value("select count(distinct note_id) from int_notes") == 2
