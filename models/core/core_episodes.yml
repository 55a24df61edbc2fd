version: 2

models:
  - name: core_episodes
    description: One row per episode that has spans. An episode is one conversation or task, over any number of traces.
    config: {group: traces}
    data_tests:
      - baton.unique_key: {arguments: {columns: [episode_id]}}
    columns:
      - {name: episode_id, description: "{{ doc('core_episode_id') }}"}
      - {name: public_episode_id, description: "The id that marts show: its own, or a keyed hash if that could identify a patient."}
      - {name: replayed_id, description: "The id in its traces, if that ran under several releases. `episode_id` is then `id@release`. Otherwise null."}
      - {name: release, description: "{{ doc('release') }}"}
      - {name: cluster_id, description: "What an interval treats as one independent draw: a simulation's scenario, else the episode."}
      - {name: setting, description: "{{ doc('setting') }}"}
      - {name: encounter_id, description: "The hospital visit that it is about, if it names one."}
      - {name: patient_id, description: "The patient that it is about, if it names one."}
      - {name: scenario_id, description: The scenario that a simulation played.}
      - {name: task_template, description: The kind of task.}
      - {name: ux_pattern, description: How people met the agent.}
      - {name: persona, description: The kind of patient or user.}
      - {name: noise, description: "The disturbance that was added, or `none`."}
      - {name: needs_escalation, description: True if its description says that it must reach a person. Labels are not counted here.}
      - {name: expected_tools, description: "The tools that it should call, in order, as a JSON list."}
      - {name: milestones, description: "The milestones that it should reach, as a JSON list."}
      - {name: encounter_id_found_in, description: "Where `encounter_id` came from: `episodes`, `attribute`, `session` or `tool_argument`, or `conflict` if the traces name two."}
      - {name: patient_id_found_in, description: "Where `patient_id` came from: `episodes`, `attribute`, `session` or `tool_argument`, or `conflict` if the traces name two."}
      - {name: model, description: The model of its largest call.}
      - {name: started_at, description: "When its first span began, in UTC."}
      - {name: ended_at, description: "When its last span ended, in UTC. Null if none has an end."}
      - {name: spans, description: Steps recorded in its traces.}
      - {name: llm_calls, description: Calls to a language model.}
      - {name: tool_calls, description: "Calls to tools, leaving out those that are hand-offs."}
      - {name: tool_errors, description: Tool calls that failed.}
      - {name: input_tokens, description: "Tokens sent to models, cached ones included. Null if none were recorded."}
      - {name: output_tokens, description: Tokens that models wrote. Null if none were recorded.}
      - {name: cached_tokens, description: The input tokens that were read from a cache.}
      - {name: has_base_model_price, description: True if one of its calls took its base model's price.}
      - {name: cost, description: "Its tokens at the setting `model_prices`. Null if a model has no price, or a call has no token count."}

unit_tests:
  - name: an_unknown_cost_spreads_and_only_a_simulation_clusters_by_scenario
    model: core_episodes
    given:
      - input: ref('int_episode_descriptions')
        rows:
          - {episode_id: a, release: v1, setting: simulation, scenario_id: s}
          - {episode_id: b, release: v1, setting: production, scenario_id: s}
          - {episode_id: no_call, release: v1, setting: production}
          - {episode_id: never_priced, release: v2, setting: production}
      - input: ref('int_episode_totals')
        rows:
          - {episode_id: a, known_cost: 0.5, has_unknown_cost: false}
          - {episode_id: b, known_cost: 0.5, has_unknown_cost: true}
          - {episode_id: no_call, has_unknown_cost: false}
          - {episode_id: never_priced, has_unknown_cost: false}
      - input: ref('int_public_episode_ids')
        rows:
          - {episode_id: a, public_episode_id: A}
          - {episode_id: b, public_episode_id: B}
          - {episode_id: no_call, public_episode_id: C}
          - {episode_id: never_priced, public_episode_id: D}
      - {input: "ref('stg_patient_merges')", rows: []}
      - {input: "ref('stg_encounter_rows')", rows: []}
    expect:
      rows:
        - {episode_id: a, cluster_id: s, cost: 0.5}
        - {episode_id: b, cluster_id: B, cost: null}
        - {episode_id: no_call, cluster_id: C, cost: 0.0}
        - {episode_id: never_priced, cluster_id: D, cost: null}
