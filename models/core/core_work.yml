version: 2

models:
  - name: core_work
    description: One row per piece of clinicians' work outside simulations, with its stay and its cost.
    config: {group: stays}
    data_tests:
      - baton.unique_key: {arguments: {columns: [work_key]}}
    columns:
      - {name: work_key, description: Identifies the row of the work log.}
      - name: stay_id
        description: The stay that it was for. Null if none was found.
        data_tests:
          - relationships: {arguments: {to: "ref('baton', 'core_stays')", field: stay_id}}
      - {name: linked_by, description: "What tied it to the stay: its `encounter`, `episode` or `patient`, or the `audit_log`."}
      - {name: role, description: Who did it.}
      - {name: activity, description: What was done.}
      - {name: is_rework, description: True for a second call or a chart recheck. Null with no activity.}
      - {name: minutes, description: "Its length as logged, else as clocked, else from the setting `standard_minutes`."}
      - {name: is_estimated, description: True if the minutes are a standard time.}
      - {name: after_hours_minutes, description: The part outside working hours. Null with no time of day.}
      - {name: labour_cost, description: The minutes at the role's rate. Null if it has none.}
      - {name: has_default_rate, description: True if that rate is Baton's default.}
      - {name: minutes_at_short_gap, description: "The minutes if the audit log's gap were 1.5 minutes."}
      - {name: minutes_at_long_gap, description: "The minutes if it were 10."}
      - {name: is_audited, description: "True if it comes from the audit log."}
      - {name: overlaps_audit_log, description: "True for logged work during which the audit log times the same user."}

unit_tests:
  - name: int_work_links_and_prices_each_piece
    model: core_work
    given:
      - input: ref('stg_work')
        rows:
          - {work_key: direct, encounter_id: e, role: nurse, minutes: 30}
          - {work_key: through, episode_id: real, role: clerk, minutes: 30}
          - {work_key: played, episode_id: played, encounter_id: e}
          - {work_key: that_day, patient_id: p, started_by: "2026-01-01 23:59:59"}
          - {work_key: too_early, patient_id: p, started_by: "2026-01-01 09:00:00"}
      - {input: "ref('core_stay_encounters')", rows: [{encounter_id: e, stay_id: d}]}
      - input: ref('core_episodes')
        rows:
          - {episode_id: real, setting: production}
          - {episode_id: played, setting: simulation}
      - {input: "ref('core_episode_stays')", rows: [{episode_id: real, stay_id: d}]}
      - input: ref('core_stays')
        rows:
          - {stay_id: d, patient_id: p, discharged_at: "2026-01-01 12:00:00", link_window_ends_at: "2026-01-31"}
      - {input: "ref('int_after_hours')", rows: []}
      - {input: "ref('int_audit_work')", rows: []}
      - {input: "ref('int_overlapping_work')", rows: []}
      - {input: "ref('stg_role_rates')", rows: [{spelling_key: nurse, role: nurse, hourly_cost: 60}]}
    expect:
      rows:
        - {work_key: direct, stay_id: d, linked_by: encounter, labour_cost: 30}
        - {work_key: through, stay_id: d, linked_by: episode, labour_cost: null}
        - {work_key: that_day, stay_id: d, linked_by: patient, labour_cost: null}
        - {work_key: too_early, stay_id: null, linked_by: null, labour_cost: null}
