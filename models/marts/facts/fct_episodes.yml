version: 2

models:
  - name: fct_episodes
    description: One row per episode that has spans. Each model call and token counts once.
    data_tests:
      - baton.unique_key: {arguments: {columns: [episode_id]}}
    columns:
      - {name: episode_id, data_type: string, description: "{{ doc('episode_id') }} An id that holds a patient's or an encounter's id is replaced by a keyed hash."}
      - name: release
        data_type: string
        description: "{{ doc('release') }}"
        data_tests:
          - relationships: {arguments: {to: "ref('baton', 'kpi_overview')", field: release}}
      - {name: setting, data_type: string, description: "{{ doc('setting') }}"}
      - {name: spans, data_type: bigint, description: Steps recorded in its traces.}
      - {name: llm_calls, data_type: bigint, description: Calls to a language model.}
      - {name: tool_calls, data_type: bigint, description: "Calls to tools, leaving out those that are hand-offs."}
      - {name: input_tokens, data_type: bigint, description: "Tokens sent to models, cached ones included. Null if none were recorded."}
      - {name: output_tokens, data_type: bigint, description: Tokens that models wrote. Null if none were recorded.}
      - {name: handoffs, data_type: bigint, description: "Transfers, escalations and delegations."}
      - {name: is_escalated, data_type: boolean, description: Whether one of its hand-offs was an escalation.}
      - {name: tool_errors, data_type: bigint, description: Tool calls that failed.}
      - {name: cached_tokens, data_type: bigint, description: The input tokens that were read from a cache.}
      - {name: cost, data_type: double, description: "Its tokens at the setting `model_prices`. Null if a model has no price, or a call has no token count."}
      - {name: model, data_type: string, description: The model of its largest call.}
      - {name: started_at, data_type: timestamp, description: "When its first span began, in UTC."}
      - {name: ended_at, data_type: timestamp, description: "When its last span ended, in UTC. Null if none has an end."}
      - {name: duration_seconds, data_type: double, description: "From start to end, waiting included."}
      - {name: scenario_id, data_type: string, description: The scenario that a simulation played.}
      - {name: task_template, data_type: string, description: The kind of task.}
      - {name: ux_pattern, data_type: string, description: How people met the agent.}
      - {name: persona, data_type: string, description: The kind of patient or user.}
      - {name: noise, data_type: string, description: "The disturbance that was added, or `none`."}
      - {name: has_base_model_price, data_type: boolean, description: "True if a model's id has no price of its own, and took that of the id without its region, date or version. The real price may differ."}
      - name: discharge_key
        data_type: string
        description: "{{ doc('linked_discharge_key') }}"
        data_tests:
          - relationships: {arguments: {to: "ref('baton', 'fct_discharges')", field: discharge_key}}
      - {name: started_on, data_type: date, description: The local date on which it began.}
