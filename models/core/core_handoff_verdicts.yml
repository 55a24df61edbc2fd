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
      - {name: status, description: "`lost`, `intact`, or `unassessed` when nothing could check it or it is still in doubt."}
      - {name: decided_by, description: "What gave the status: `human`, `code`, `rule` or `llm`, in that order of precedence. Null when unassessed."}
      - {name: rule_status, description: "What the rule alone says, `lost` or `intact`, even where a label overrules it. Null where it is in doubt or does not apply."}
      - {name: pickup, description: "`picked_up`, `missed`, `pending` while the deadline lies ahead, `unobservable` when the receiver's work is not traced, or `not_checked` when the contract sets no deadline."}
      - {name: pickup_minutes, description: "Minutes until the receiver began, if it was picked up."}
      - {name: facts_required, description: The facts and items that its contract asked for.}
      - {name: facts_omitted, description: "Those left out, or named without their value, at the best guess. Null when the content was not recorded."}
      - {name: facts_altered, description: "Those given another value, denied or stopped, at the best guess. Null when the content was not recorded."}
      - {name: facts_in_doubt, description: "{{ doc('handoff_facts_in_doubt') }}"}
      - {name: is_partial, description: "True if its content is masked in part, cut short or partly dropped."}
      - {name: is_in_doubt, description: "{{ doc('handoff_is_in_doubt') }}"}
      - {name: is_prose, description: "{{ doc('handoff_is_prose') }}"}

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
          - {trace_id: t, handoff_id: human, fate: omitted, is_certain: true}
          - {trace_id: t, handoff_id: code, fate: carried, is_certain: true}
          - {trace_id: t, handoff_id: rule, fate: carried, is_certain: true}
          - {trace_id: t, handoff_id: rule, fate: altered, is_certain: true}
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
          - {trace_id: t, handoff_id: late, fate: carried, is_certain: true}
          - {trace_id: t, handoff_id: not_due, fate: carried, is_certain: true}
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

  - name: only_a_sure_loss_is_lost_and_doubt_goes_to_the_next_decider
    model: core_handoff_verdicts
    given:
      - input: ref('core_handoffs')
        rows:
          - {trace_id: t, handoff_id: unsure}
          - {trace_id: t, handoff_id: hopeful}
          - {trace_id: t, handoff_id: one_sure_loss}
          - {trace_id: t, handoff_id: judged}
          - {trace_id: t, handoff_id: labelled}
          - {trace_id: t, handoff_id: missed, handed_off_at: "2026-01-05 10:00:00", receiver: rn, is_receiver_traced: true}
      - input: ref('int_handoff_contracts')
        rows:
          - &contract {trace_id: t, handoff_id: unsure, has_content: true, pickup_deadline_minutes: 60}
          - {<<: *contract, handoff_id: hopeful}
          - {<<: *contract, handoff_id: one_sure_loss}
          - {<<: *contract, handoff_id: judged}
          - {<<: *contract, handoff_id: labelled}
          - {<<: *contract, handoff_id: missed}
      - input: ref('core_handoff_facts')
        rows:
          - &unsure {trace_id: t, handoff_id: unsure, fate: omitted, is_certain: false, is_prose: true, read_by: rule}
          - {<<: *unsure, fate: carried, is_certain: true}
          - {<<: *unsure, handoff_id: hopeful, fate: carried}
          - {<<: *unsure, handoff_id: one_sure_loss, is_prose: false}
          - {<<: *unsure, handoff_id: one_sure_loss, is_certain: true, read_by: human}
          - {<<: *unsure, handoff_id: judged}
          - {<<: *unsure, handoff_id: labelled}
          - {<<: *unsure, handoff_id: missed}
      - input: ref('core_labels')
        rows:
          - {trace_id: t, span_id: judged, name: baton_lost, annotator_kind: llm, label_boolean: false}
          - {trace_id: t, span_id: labelled, name: baton_lost, annotator_kind: human, label_boolean: true}
      - {input: ref('int_pickups'), rows: []}
      - {input: ref('core_spans'), rows: [{started_at: "2026-01-05 12:00:00"}]}
    expect:
      rows:
        - {handoff_id: unsure, status: unassessed, decided_by: null, is_in_doubt: true, facts_omitted: 1, is_prose: true}
        - {handoff_id: hopeful, status: unassessed, decided_by: null, is_in_doubt: true, facts_omitted: 0, is_prose: true}
        - {handoff_id: one_sure_loss, status: lost, decided_by: rule, is_in_doubt: false, facts_omitted: 2, is_prose: false}
        - {handoff_id: judged, status: intact, decided_by: llm, is_in_doubt: true, facts_omitted: 1, is_prose: true}
        - {handoff_id: labelled, status: lost, decided_by: human, is_in_doubt: true, facts_omitted: 1, is_prose: false}
        - {handoff_id: missed, status: lost, decided_by: rule, is_in_doubt: false, facts_omitted: 1, is_prose: true}
