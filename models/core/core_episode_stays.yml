version: 2

models:
  - name: core_episode_stays
    description: One row per episode that belongs to a stay.
    config: {group: stays}
    data_tests:
      - baton.unique_key: {arguments: {columns: [episode_id]}}
    columns:
      - name: episode_id
        description: "{{ doc('core_episode_id') }}"
        data_tests:
          - relationships: {arguments: {to: "ref('baton', 'core_episodes')", field: episode_id}}
      - name: stay_id
        description: "{{ doc('core_stay_id') }}"
        data_tests:
          - relationships: {arguments: {to: "ref('baton', 'core_stays')", field: stay_id}}
      - {name: linked_by, description: "`encounter`, or `patient` if only the patient and the time tie them."}
      - {name: setting, description: "{{ doc('setting') }}"}
      - {name: release, description: "{{ doc('release') }}"}
      - {name: started_at, description: "When the episode began, in UTC."}
      - {name: cost, description: "The episode's cost, as in `core_episodes`."}

unit_tests:
  - name: int_episode_stays_links_by_encounter_then_by_patient_and_time
    model: core_episode_stays
    given:
      - input: ref('core_episodes')
        rows:
          - {episode_id: named, encounter_id: e1, patient_id: p, started_at: "2026-01-25"}
          - {episode_id: before, patient_id: p, started_at: "2025-12-31 23:59:59"}
          - {episode_id: between, patient_id: p, started_at: "2026-01-19 23:59:59"}
          - {episode_id: at_discharge, encounter_id: a_phone_call, patient_id: p, started_at: "2026-01-20"}
          - {episode_id: last_moment, patient_id: p, started_at: "2026-02-19"}
          - {episode_id: too_late, patient_id: p, started_at: "2026-02-19 00:00:01"}
          - {episode_id: stranger, patient_id: q, started_at: "2026-01-25"}
      - {input: "ref('core_stay_encounters')", rows: [{encounter_id: e1, stay_id: first}]}
      - input: ref('core_stays')
        rows:
          - {stay_id: first, patient_id: p, discharged_at: "2026-01-01", link_window_ends_at: "2026-01-31", next_discharged_at: "2026-01-20"}
          - {stay_id: second, patient_id: p, discharged_at: "2026-01-20", link_window_ends_at: "2026-02-19"}
    expect:
      rows:
        - {episode_id: named, stay_id: first, linked_by: encounter}
        - {episode_id: between, stay_id: first, linked_by: patient}
        - {episode_id: at_discharge, stay_id: second, linked_by: patient}
        - {episode_id: last_moment, stay_id: second, linked_by: patient}
