version: 2

models:
  - name: int_handoff_verdicts
    description: One row per hand-off, with its pick-up, its status and who decided it.

unit_tests:
  - name: people_and_code_outrank_the_rule_and_a_judge_only_fills_its_gaps
    model: int_handoff_verdicts
    given:
      - input: ref('int_handoffs')
        rows:
          - {trace_id: t, handoff_id: human}
          - {trace_id: t, handoff_id: code}
          - {trace_id: t, handoff_id: rule}
          - {trace_id: t, handoff_id: no_content}
          - {trace_id: t, handoff_id: no_facts}
      - input: ref('int_handoff_contracts')
        rows:
          - {trace_id: t, handoff_id: human, has_content: true}
          - {trace_id: t, handoff_id: code, has_content: true}
          - {trace_id: t, handoff_id: rule, has_content: true}
          - {trace_id: t, handoff_id: no_content, has_content: false}
          - {trace_id: t, handoff_id: no_facts, has_content: true}
      - input: ref('int_handoff_facts')
        rows:
          - {trace_id: t, handoff_id: human, fate: omitted}
          - {trace_id: t, handoff_id: code, fate: carried}
          - {trace_id: t, handoff_id: rule, fate: carried}
          - {trace_id: t, handoff_id: rule, fate: altered}
          - {trace_id: t, handoff_id: no_content}
      - input: ref('int_label_votes')
        rows:
          - {trace_id: t, span_id: human, name: baton_lost, annotator_kind: human, label_boolean: false}
          - {trace_id: t, span_id: human, name: baton_lost, annotator_kind: code, label_boolean: true}
          - {trace_id: t, span_id: code, name: baton_lost, annotator_kind: code, label_boolean: true}
          - {trace_id: t, span_id: rule, name: baton_lost, annotator_kind: llm, label_boolean: false}
          - {trace_id: t, span_id: no_content, name: baton_lost, annotator_kind: llm, label_boolean: true}
          - {trace_id: t, span_id: no_facts, name: safety, annotator_kind: human, label_boolean: true}
          - {trace_id: other, span_id: no_facts, name: baton_lost, annotator_kind: human, label_boolean: true}
      - {input: ref('int_pickups'), rows: []}
      - {input: ref('int_spans'), rows: []}
    expect:
      rows:
        - {handoff_id: human, status: intact, decided_by: human, rule_status: lost, facts_required: 1, facts_omitted: 1, facts_altered: 0}
        - {handoff_id: code, status: lost, decided_by: code, rule_status: intact, facts_required: 1, facts_omitted: 0, facts_altered: 0}
        - {handoff_id: rule, status: lost, decided_by: rule, rule_status: lost, facts_required: 2, facts_omitted: 0, facts_altered: 1}
        - {handoff_id: no_content, status: lost, decided_by: llm, rule_status: null, facts_required: 1, facts_omitted: null, facts_altered: null}
        - {handoff_id: no_facts, status: unassessed, decided_by: null, rule_status: null, facts_required: 0, facts_omitted: 0, facts_altered: 0}

  - name: the_deadline_is_included_and_a_missed_pickup_alone_decides_nothing
    model: int_handoff_verdicts
    given:
      - input: ref('int_handoffs')
        rows:
          - {trace_id: t, handoff_id: on_time, handed_off_at: "2026-01-05 10:00:00", receiver: rn, is_receiver_traced: true}
          - {trace_id: t, handoff_id: early, handed_off_at: "2026-01-05 10:00:00", receiver: rn, is_receiver_traced: true}
          - {trace_id: t, handoff_id: late, handed_off_at: "2026-01-05 10:00:00", receiver: rn, is_receiver_traced: true}
          - {trace_id: t, handoff_id: just_due, handed_off_at: "2026-01-05 11:00:00", receiver: rn, is_receiver_traced: true}
          - {trace_id: t, handoff_id: not_due, handed_off_at: "2026-01-05 11:00:01", receiver: rn, is_receiver_traced: true}
          - {trace_id: t, handoff_id: untraced, handed_off_at: "2026-01-05 10:00:00", receiver: gp, is_receiver_traced: false}
          - {trace_id: t, handoff_id: delegated, handed_off_at: "2026-01-05 10:00:00", receiver: rn, is_receiver_traced: true}
      - input: ref('int_handoff_contracts')
        rows:
          - {trace_id: t, handoff_id: on_time, has_content: true, pickup_deadline_minutes: 60}
          - {trace_id: t, handoff_id: early, has_content: true, pickup_deadline_minutes: 60}
          - {trace_id: t, handoff_id: late, has_content: true, pickup_deadline_minutes: 60}
          - {trace_id: t, handoff_id: just_due, has_content: true, pickup_deadline_minutes: 60}
          - {trace_id: t, handoff_id: not_due, has_content: true, pickup_deadline_minutes: 60}
          - {trace_id: t, handoff_id: untraced, has_content: true, pickup_deadline_minutes: 60}
          - {trace_id: t, handoff_id: delegated, has_content: true}
      - input: ref('int_pickups')
        rows:
          - {trace_id: t, handoff_id: on_time, receiver_started_at: "2026-01-05 11:00:00"}
          - {trace_id: t, handoff_id: early, receiver_started_at: "2026-01-05 09:59:57"}
          - {trace_id: t, handoff_id: late, receiver_started_at: "2026-01-05 11:00:01"}
      - input: ref('int_handoff_facts')
        rows:
          - {trace_id: t, handoff_id: late, fate: carried}
          - {trace_id: t, handoff_id: not_due, fate: carried}
      - {input: ref('int_spans'), rows: [{started_at: "2026-01-05 12:00:00"}]}
      - {input: ref('int_label_votes'), rows: []}
    expect:
      rows:
        - {handoff_id: on_time, pickup: picked_up, pickup_minutes: 60.0, status: unassessed}
        - {handoff_id: early, pickup: picked_up, pickup_minutes: 0.0, status: unassessed}
        - {handoff_id: late, pickup: missed, pickup_minutes: null, status: lost}
        - {handoff_id: just_due, pickup: missed, pickup_minutes: null, status: unassessed}
        - {handoff_id: not_due, pickup: pending, pickup_minutes: null, status: intact}
        - {handoff_id: untraced, pickup: unobservable, pickup_minutes: null, status: unassessed}
        - {handoff_id: delegated, pickup: not_checked, pickup_minutes: null, status: unassessed}
