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
