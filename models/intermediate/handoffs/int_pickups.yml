version: 2

models:
  - name: int_pickups
    description: One row per hand-off, with when its receiver next began anything in the episode.

unit_tests:
  - name: a_pickup_may_start_five_seconds_early_but_is_never_the_handoff_itself
    model: int_pickups
    given:
      - {input: ref('stg_settings'), rows: [{pickup_clock_skew_seconds: 5}]}
      - input: ref('core_handoffs')
        rows:
          - {episode_id: a, trace_id: a, handoff_id: skewed, receiver: rn, handed_off_at: "2026-01-05 10:00:05"}
          - {episode_id: a, trace_id: a, handoff_id: too_early, receiver: rn, handed_off_at: "2026-01-05 10:00:06"}
          - {episode_id: b, trace_id: b, handoff_id: own, receiver: rn, handed_off_at: "2026-01-05 10:00:00"}
      - input: ref('core_spans')
        rows:
          - {episode_id: a, trace_id: a, span_id: s1, actor: rn, started_at: "2026-01-05 10:00:00"}
          - {episode_id: a, trace_id: a, span_id: s2, actor: gp, started_at: "2026-01-05 10:01:00"}
          - {episode_id: b, trace_id: b, span_id: own, actor: rn, started_at: "2026-01-05 10:00:00"}
          - {episode_id: b, trace_id: c, span_id: s3, actor: rn, started_at: "2026-01-05 10:30:00"}
    expect:
      rows:
        - {handoff_id: skewed, receiver_started_at: "2026-01-05 10:00:00"}
        - {handoff_id: too_early, receiver_started_at: null}
        - {handoff_id: own, receiver_started_at: "2026-01-05 10:30:00"}
