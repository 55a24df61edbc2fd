version: 2

models:
  - name: int_kpis_second_calls
    description: The rows of the KPI for hand-offs closed without a second call.

unit_tests:
  - name: a_second_call_counts_against_the_last_handoff_before_it
    model: int_kpis_second_calls
    given:
      - {input: ref('core_episodes'), rows: [{episode_id: named}, {episode_id: dated}]}
      - input: ref('core_handoffs')
        rows:
          - {episode_id: first, handoff_id: first1, handoff_type: transfer, handed_off_at: "2026-01-05 10:01:00"}
          - {episode_id: second, handoff_id: second10, handoff_type: transfer, handed_off_at: "2026-01-05 10:10:00"}
          - {episode_id: second, handoff_id: second12, handoff_type: delegation, handed_off_at: "2026-01-05 10:12:00"}
          - {episode_id: third, handoff_id: third30, handoff_type: transfer, handed_off_at: "2026-01-05 10:30:00"}
          - {episode_id: named, handoff_id: named1, handoff_type: transfer, handed_off_at: "2026-01-05 10:01:00"}
          - {episode_id: unlogged, handoff_id: unlogged1, handoff_type: transfer, handed_off_at: "2026-01-05 10:01:00"}
          - {episode_id: dated, handoff_id: dated1, handoff_type: transfer, handed_off_at: "2026-01-05 10:01:00"}
      - input: ref('core_episode_stays')
        rows:
          - {episode_id: first, stay_id: d, setting: production}
          - {episode_id: second, stay_id: d, setting: production}
          - {episode_id: third, stay_id: d, setting: production}
          - {episode_id: unlogged, stay_id: quiet, setting: production}
      - input: ref('stg_work')
        rows:
          - {work_key: w1, activity: second_call, started_by: "2026-01-05 10:20:00"}
          - {work_key: w2, activity: second_call, started_by: "2026-01-05 10:21:00"}
          - {work_key: w3, activity: second_call, started_by: "2026-01-05 10:05:00", episode_id: named}
          - {work_key: w4, activity: second_call, started_by: "2026-01-05 23:59:59", episode_id: dated}
      - input: ref('core_work')
        rows:
          - {work_key: w1, stay_id: d}
          - {work_key: w2, stay_id: d}
      - input: ref('stg_settings')
        rows:
          - {work_log_complete: false}
    expect:
      rows:
        - {episode_id: first, numerator: 1}
        - {episode_id: second, numerator: 0}
        - {episode_id: third, numerator: 1}
        - {episode_id: named, numerator: 0}
        - {episode_id: unlogged, numerator: null}
        - {episode_id: dated, numerator: 0}

  - name: a_log_that_names_no_second_call_cannot_tell
    model: int_kpis_second_calls
    given:
      - {input: ref('core_episodes'), rows: [{episode_id: e}]}
      - input: ref('core_handoffs')
        rows:
          - {episode_id: e, handoff_id: e1, handoff_type: transfer, handed_off_at: "2026-01-05 10:01:00"}
      - input: ref('core_episode_stays')
        rows: []
      - input: ref('stg_work')
        rows:
          - {work_key: w, activity: callback, started_by: "2026-01-05 10:05:00", episode_id: e}
      - input: ref('core_work')
        rows: []
      - input: ref('stg_settings')
        rows:
          - {work_log_complete: false}
    expect:
      rows:
        - {episode_id: e, numerator: null}

  - name: a_complete_log_covers_every_discharge
    model: int_kpis_second_calls
    given:
      - {input: ref('core_episodes'), rows: []}
      - input: ref('core_handoffs')
        rows:
          - {episode_id: e, handoff_id: e1, handoff_type: transfer, handed_off_at: "2026-01-05 10:01:00"}
          - {episode_id: unlinked, handoff_id: unlinked1, handoff_type: transfer, handed_off_at: "2026-01-05 10:01:00"}
      - input: ref('core_episode_stays')
        rows:
          - {episode_id: e, stay_id: d, setting: production}
      - input: ref('stg_work')
        rows:
          - {work_key: w, activity: inbox_review, started_by: "2026-01-05 10:05:00"}
      - input: ref('core_work')
        rows: []
      - input: ref('stg_settings')
        rows:
          - {work_log_complete: true}
    expect:
      rows:
        - {episode_id: e, numerator: 1}
        - {episode_id: unlinked, numerator: null}

  - name: a_call_that_names_an_untraced_episode_counts_against_its_discharge
    model: int_kpis_second_calls
    given:
      - {input: ref('core_episodes'), rows: [{episode_id: e}]}
      - input: ref('core_handoffs')
        rows:
          - {episode_id: e, handoff_id: e1, handoff_type: transfer, handed_off_at: "2026-01-05 10:01:00"}
      - {input: ref('core_episode_stays'), rows: [{episode_id: e, stay_id: d, setting: production}]}
      - input: ref('stg_work')
        rows:
          - {work_key: w, activity: second_call, started_by: "2026-01-05 10:05:00", episode_id: ticket-7}
      - {input: ref('core_work'), rows: [{work_key: w, stay_id: d}]}
      - {input: ref('stg_settings'), rows: [{work_log_complete: false}]}
    expect:
      rows:
        - {episode_id: e, numerator: 0}
