version: 2

models:
  - name: kpi_latency
    description: "One row per release, environment and step that was timed."
    config: {group: kpis}
    columns:
      - {name: release, data_type: string, description: "{{ doc('release') }}"}
      - {name: setting, data_type: string, description: "{{ doc('setting') }}"}
      - {name: step, data_type: string, description: "`turn` (all the agents' work in one trace), `model_call` or `tool_call`."}
      - {name: timings, data_type: bigint, description: How many were timed.}
      - {name: mean_seconds, data_type: double, description: The mean duration.}
      - {name: ci_low, data_type: double, description: "{{ doc('ci_low') }}"}
      - {name: ci_high, data_type: double, description: "{{ doc('ci_high') }}"}
      - {name: p50_seconds, data_type: double, description: The median duration.}
      - {name: p50_low, data_type: double, description: The lower end of its 95% interval. Null with too few episodes.}
      - {name: p50_high, data_type: double, description: The upper end of its 95% interval. Null with too few episodes.}
      - {name: p95_seconds, data_type: double, description: The duration that 95% stay within.}
      - {name: p95_low, data_type: double, description: The lower end of its 95% interval. Null with too few episodes.}
      - {name: p95_high, data_type: double, description: The upper end of its 95% interval. Null with too few episodes.}
      - {name: reason, data_type: string, description: "{{ doc('reason') }}"}

unit_tests:
  - name: a_call_that_never_ended_has_no_timing_and_few_episodes_cannot_bound_p95
    model: kpi_latency
    given:
      - input: ref('core_episodes')
        rows:
          - {episode_id: a, release: v1, setting: production, cluster_id: a}
          - {episode_id: b, release: v1, setting: production, cluster_id: b}
      - {input: ref('int_turns'), rows: [{episode_id: a, seconds: 1}, {episode_id: a, seconds: 2}, {episode_id: b, seconds: 3}, {episode_id: b, seconds: 10}]}
      - input: ref('core_spans')
        rows:
          - {episode_id: a, is_llm_call: true, started_at: "2026-01-05 10:00:00", ended_at: "2026-01-05 10:00:00.5"}
          - {episode_id: b, is_llm_call: true, started_at: "2026-01-05 10:00:00"}
          - {episode_id: b, started_at: "2026-01-05 10:00:00", ended_at: "2026-01-05 11:00:00"}
    expect:
      rows:
          - {step: turn, timings: 4, mean_seconds: 4, p50_seconds: 2.5, p95_high: null, reason: needs more episodes to bound p95}
          - {step: model_call, timings: 1, mean_seconds: 0.5, p50_seconds: 0.5, p95_high: null, reason: needs a second scenario or episode for an interval}
