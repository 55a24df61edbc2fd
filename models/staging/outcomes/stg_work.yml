version: 2

models:
  - name: stg_work
    description: One row per piece of clinician work. `started_at_local` is null where a file gave only dates.

unit_tests:
  - name: stg_work_takes_minutes_then_times_then_the_standard
    model: stg_work
    given:
      - input: source('raw', 'work')
        rows:
          - {load_id: 1, work_key: logged, activity: call, minutes: 0, started_at: "2026-01-05 00:00:00", ended_at: "2026-01-05 00:30:00"}
          - {load_id: 1, work_key: clocked, activity: call, started_at: "2026-01-05 09:00:00", started_at_offset: 60, ended_at: "2026-01-05 08:30:00", ended_at_offset: 0}
          - {load_id: 1, work_key: counted, activity: CALL}
          - {load_id: 1, work_key: unknown, activity: visit}
          - {load_id: 2, work_key: dated, started_at: "2026-01-05 00:00:00", ended_at: "2026-01-05 00:00:00"}
      - {input: "source('raw', 'loads')", rows: [{load_id: 1, load_order: 1}, {load_id: 2, load_order: 2}]}
      - {input: "ref('stg_standard_minutes')", rows: [{spelling_key: call, minutes: 15}]}
      - {input: "ref('stg_settings')", rows: [{time_zone: null}]}
      - {input: "ref('stg_patient_merges')", rows: []}
      - {input: "ref('stg_encounter_rows')", rows: []}
    expect:
      rows:
        - {work_key: logged, minutes: 0, is_estimated: false, started_at_local: "2026-01-05 00:00:00"}
        - {work_key: clocked, minutes: 30, is_estimated: false, started_at_local: "2026-01-05 09:00:00"}
        - {work_key: counted, minutes: 15, is_estimated: true, started_at_local: null}
        - {work_key: unknown, minutes: null, is_estimated: false, started_at_local: null}
        - {work_key: dated, minutes: null, is_estimated: false, started_at_local: null}
