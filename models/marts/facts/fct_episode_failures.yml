version: 2

models:
  - name: fct_episode_failures
    description: "One row per failed episode, with the first fault that was not put right. First in time is a lead, not proof of cause."
    config: {group: kpis}
    columns:
      - {name: episode_id, data_type: string, description: "{{ doc('episode_id') }}"}
      - {name: release, data_type: string, description: "{{ doc('release') }}"}
      - {name: setting, data_type: string, description: "{{ doc('setting') }}"}
      - {name: scenario_id, data_type: string, description: "{{ doc('kpi_scenario_id') }}"}
      - {name: noise, data_type: string, description: "{{ doc('kpi_noise_kind') }}"}
      - {name: decided_by, data_type: string, description: "`label` if task_success says that it failed, `fault` if it has no such label and has a fault."}
      - {name: layer, data_type: string, description: "{{ doc('kpi_layer') }}"}
      - {name: fault, data_type: string, description: "`model_error`, `tool_error`, `agent_error`, `baton_lost`, `missed_pickup`, `missed_escalation` or `missed_milestone`."}
      - {name: trace_id, data_type: string, description: The trace of the span that failed.}
      - {name: span_id, data_type: string, description: The span that failed. Null for something that failed to happen.}
      - {name: actor, data_type: string, description: "The agent at work, or the hand-off's sender."}
      - {name: tool_name, data_type: string, description: The tool that failed.}
      - {name: failed_at, data_type: timestamp, description: "When it failed, in UTC."}
      - {name: faults, data_type: bigint, description: How many faults the episode has in all.}
      - {name: reason, data_type: string, description: "{{ doc('reason') }}"}

unit_tests:
  - name: a_failed_episode_shows_its_first_fault
    model: fct_episode_failures
    given:
      - input: ref('core_episodes')
        rows:
          - {episode_id: failed, public_episode_id: failed}
          - {episode_id: passed, public_episode_id: passed}
          - {episode_id: unlabelled, public_episode_id: unlabelled}
          - {episode_id: clean, public_episode_id: clean}
          - {episode_id: unexplained, public_episode_id: unexplained}
      - input: ref('fct_episode_kpis')
        rows:
          - {episode_id: failed, kpi: task_success_rate, numerator: 0, denominator: 1}
          - {episode_id: passed, kpi: task_success_rate, numerator: 1, denominator: 1}
          - {episode_id: unexplained, kpi: task_success_rate, numerator: 0, denominator: 1}
      - input: ref('int_faults')
        rows:
          - {episode_id: failed, fault: agent_error, depth: 0, failed_at: "2026-01-05 10:01:00"}
          - {episode_id: failed, fault: tool_error, depth: 1, failed_at: "2026-01-05 10:01:00"}
          - {episode_id: failed, fault: model_error, depth: 2, failed_at: "2026-01-05 10:02:00"}
          - {episode_id: failed, fault: missed_milestone, depth: 0}
          - {episode_id: passed, fault: tool_error, depth: 1, failed_at: "2026-01-05 10:01:00"}
          - {episode_id: unlabelled, fault: missed_escalation, depth: 0}
    expect:
      rows:
        - {episode_id: failed, decided_by: label, fault: tool_error, faults: 4}
        - {episode_id: unlabelled, decided_by: fault, fault: missed_escalation, faults: 1}
        - {episode_id: unexplained, decided_by: label, fault: null, faults: 0}
