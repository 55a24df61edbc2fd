version: 2

models:
  - name: fct_handoffs
    description: >
      One row per hand-off: whether the baton arrived, who says so, and whether it was picked up.
    data_tests:
      - baton.unique_key: {arguments: {columns: [trace_id, handoff_id]}}
    columns:
      - {name: handoff_id, data_type: string, description: "{{ doc('handoff_id') }}"}
      - name: episode_id
        data_type: string
        description: "{{ doc('episode_id') }}"
        data_tests:
          - relationships: {arguments: {to: "ref('baton', 'fct_episodes')", field: episode_id}}
      - {name: receiver, data_type: string, description: "{{ doc('handoff_receiver') }}"}
      - {name: handoff_type, data_type: string, description: "{{ doc('handoff_type') }}"}
      - {name: status, data_type: string, description: "`lost`, `intact`, or `unassessed` when nothing could check it or it is still in doubt."}
      - {name: decided_by, data_type: string, description: "What gave the status: `human`, `code`, `rule` or `llm`, in that order of precedence. Null when unassessed."}
      - {name: pickup, data_type: string, description: "`picked_up`, `missed`, `pending` while the deadline lies ahead, `unobservable` when the receiver's work is not traced, or `not_checked` when the contract sets no deadline."}
      - {name: facts_required, data_type: bigint, description: "The facts and items that its contract asked for."}
      - {name: facts_omitted, data_type: bigint, description: "Those left out, or named without their value, at the best guess. Null when the content was not recorded."}
      - {name: facts_altered, data_type: bigint, description: "Those given another value, denied or stopped, at the best guess. Null when the content was not recorded."}
      - {name: trace_id, data_type: string, description: "{{ doc('handoff_trace_id') }}"}
      - {name: release, data_type: string, description: "{{ doc('release') }}"}
      - {name: setting, data_type: string, description: "{{ doc('setting') }}"}
      - {name: handed_off_at, data_type: timestamp, description: "When it happened, in UTC."}
      - {name: sender, data_type: string, description: "{{ doc('handoff_sender') }}"}
      - {name: receiver_kind, data_type: string, description: "`agent` or `human`."}
      - {name: is_receiver_inferred, data_type: boolean, description: "True if the trace named no receiver and the next agent to start was taken."}
      - {name: detected_by, data_type: string, description: "How it was recognised in the trace."}
      - {name: has_content, data_type: boolean, description: "True if the trace records what the receiver was given."}
      - {name: is_transcript, data_type: boolean, description: "True if the receiver was given the whole conversation."}
      - {name: rule_status, data_type: string, description: "What the rule alone says, `lost` or `intact`, even where a label overrules it. Null where it is in doubt or does not apply."}
      - {name: pickup_minutes, data_type: double, description: "Minutes until the receiver began, if it was picked up."}
      - {name: facts_in_doubt, data_type: bigint, description: "{{ doc('handoff_facts_in_doubt') }}"}
      - {name: is_in_doubt, data_type: boolean, description: "{{ doc('handoff_is_in_doubt') }}"}
      - {name: is_prose, data_type: boolean, description: "{{ doc('handoff_is_prose') }}"}
      - name: discharge_key
        data_type: string
        description: "{{ doc('linked_discharge_key') }}"
        data_tests:
          - relationships: {arguments: {to: "ref('baton', 'fct_discharges')", field: discharge_key}}
      - {name: handed_off_on, data_type: date, description: The local date on which it happened.}
