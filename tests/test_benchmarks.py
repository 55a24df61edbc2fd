import re

from benchmarks import synthetic


def test_the_synthetic_spans_give_the_models_real_work(warehouse, tmp_path):
    synthetic.write(tmp_path, 1_000)
    assert 950 <= (tmp_path / "spans.jsonl").stat().st_size / 1_000 <= 1_100

    warehouse.ingest(tmp_path).build("core_handoff_verdicts")
    assert warehouse.value("select count(*) from core_spans") == 1_000
    handoffs = warehouse.rows("select facts_required, rule_status from core_handoff_verdicts")
    assert [handoff["facts_required"] for handoff in handoffs] == [4] * 100
    assert {handoff["rule_status"] for handoff in handoffs} == {"intact", "lost"}
    assert warehouse.rows("select distinct resolved_to from int_label_targets") == [
        {"resolved_to": "span"}
    ]


def test_long_notes_have_the_words_that_were_asked_for(tmp_path):
    synthetic.write(tmp_path, 40, words=400)
    notes = re.findall(r'"(Home BP .*?)"', (tmp_path / "spans.jsonl").read_text())
    assert len(notes) == 4 and len(set(notes)) == 2
    assert all(400 <= len(note.split()) <= 425 for note in notes)
