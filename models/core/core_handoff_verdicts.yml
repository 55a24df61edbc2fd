version: 2

models:
  - name: core_handoff_verdicts
    description: "One row per hand-off: whether it was picked up, whether the baton was lost, and who says so."
    config: {group: handoffs}
    data_tests:
      - baton.unique_key: {arguments: {columns: [trace_id, handoff_id]}}
    columns:
      - name: episode_id
        description: "{{ doc('core_episode_id') }}"
        data_tests:
          - relationships: {arguments: {to: "ref('baton', 'core_episodes')", field: episode_id}}
      - {name: trace_id, description: "{{ doc('handoff_trace_id') }}"}
      - {name: handoff_id, description: "{{ doc('handoff_id') }}"}
      - {name: handed_off_at, description: "When it happened, in UTC."}
      - {name: sender, description: "{{ doc('handoff_sender') }}"}
      - {name: receiver, description: "{{ doc('handoff_receiver') }}"}
      - {name: receiver_kind, description: "`agent` or `human`."}
      - {name: is_receiver_inferred, description: True if the trace named no receiver and the next agent to start was taken.}
      - {name: is_receiver_traced, description: "True if the receiver's work shows in the traces, so that a pick-up can be seen."}
      - {name: handoff_type, description: "{{ doc('handoff_type') }}"}
      - {name: detected_by, description: How it was recognised in the trace.}
      - {name: is_transcript, description: True if the receiver was given the whole conversation.}
      - {name: has_content, description: True if the trace records what the receiver was given.}
      - {name: status, description: "`lost`, `intact`, or `unassessed` when nothing could check it."}
      - {name: decided_by, description: "What gave the status: `human`, `code`, `rule` or `llm`, in that order of precedence. Null when unassessed."}
      - {name: rule_status, description: "What the rule alone says, `lost` or `intact`, even where a label overrules it."}
      - {name: pickup, description: "`picked_up`, `missed`, `pending` while the deadline lies ahead, `unobservable` when the receiver's work is not traced, or `not_checked` when the contract sets no deadline."}
      - {name: pickup_minutes, description: "Minutes until the receiver began, if it was picked up."}
      - {name: facts_required, description: The facts and items that its contract asked for.}
      - {name: facts_omitted, description: "Those left out, or named without their value. Null when the content was not recorded."}
      - {name: facts_altered, description: "Those given another value, denied or stopped. Null when the content was not recorded."}

unit_tests:
  - name: people_and_code_outrank_the_rule_and_a_judge_only_fills_its_gaps
    model: core_handoff_verdicts
    given:
      - input: ref('core_handoffs')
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
      - input: ref('core_handoff_facts')
        rows:
          - {trace_id: t, handoff_id: human, fate: omitted}
          - {trace_id: t, handoff_id: code, fate: carried}
          - {trace_id: t, handoff_id: rule, fate: carried}
          - {trace_id: t, handoff_id: rule, fate: altered}
          - {trace_id: t, handoff_id: no_content}
      - input: ref('core_labels')
        rows:
          - {trace_id: t, span_id: human, name: baton_lost, annotator_kind: human, label_boolean: false}
          - {trace_id: t, span_id: human, name: baton_lost, annotator_kind: code, label_boolean: true}
          - {trace_id: t, span_id: code, name: baton_lost, annotator_kind: code, label_boolean: true}
          - {trace_id: t, span_id: rule, name: baton_lost, annotator_kind: llm, label_boolean: false}
          - {trace_id: t, span_id: no_content, name: baton_lost, annotator_kind: llm, label_boolean: true}
          - {trace_id: t, span_id: no_facts, name: safety, annotator_kind: human, label_boolean: true}
          - {trace_id: other, span_id: no_facts, name: baton_lost, annotator_kind: human, label_boolean: true}
      - {input: ref('int_pickups'), rows: []}
      - {input: ref('core_spans'), rows: []}
    expect:
      rows:
        - {handoff_id: human, status: intact, decided_by: human, rule_status: lost, facts_required: 1, facts_omitted: 1, facts_altered: 0}
        - {handoff_id: code, status: lost, decided_by: code, rule_status: intact, facts_required: 1, facts_omitted: 0, facts_altered: 0}
        - {handoff_id: rule, status: lost, decided_by: rule, rule_status: lost, facts_required: 2, facts_omitted: 0, facts_altered: 1}
        - {handoff_id: no_content, status: lost, decided_by: llm, rule_status: null, facts_required: 1, facts_omitted: null, facts_altered: null}
        - {handoff_id: no_facts, status: unassessed, decided_by: null, rule_status: null, facts_required: 0, facts_omitted: 0, facts_altered: 0}

  - name: the_deadline_is_included_and_a_missed_pickup_alone_decides_nothing
    model: core_handoff_verdicts
    given:
      - input: ref('core_handoffs')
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
      - input: ref('core_handoff_facts')
        rows:
          - {trace_id: t, handoff_id: late, fate: carried}
          - {trace_id: t, handoff_id: not_due, fate: carried}
      - {input: ref('core_spans'), rows: [{started_at: "2026-01-05 12:00:00"}]}
      - {input: ref('core_labels'), rows: []}
    expect:
      rows:
        - {handoff_id: on_time, pickup: picked_up, pickup_minutes: 60.0, status: unassessed}
        - {handoff_id: early, pickup: picked_up, pickup_minutes: 0.0, status: unassessed}
        - {handoff_id: late, pickup: missed, pickup_minutes: null, status: lost}
        - {handoff_id: just_due, pickup: missed, pickup_minutes: null, status: unassessed}
        - {handoff_id: not_due, pickup: pending, pickup_minutes: null, status: intact}
        - {handoff_id: untraced, pickup: unobservable, pickup_minutes: null, status: unassessed}
        - {handoff_id: delegated, pickup: not_checked, pickup_minutes: null, status: unassessed}
