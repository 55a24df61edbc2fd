version: 2

models:
  - name: int_episode_facts
    description: One row per episode and fact that holds for it.

unit_tests:
  - name: a_fact_holds_for_its_episode_encounter_discharge_or_patient
    model: int_episode_facts
    given:
      - {input: ref('stg_encounters'), rows: [{encounter_id: ward, patient_id: p}, {encounter_id: icu, patient_id: p}]}
      - input: ref('core_stay_encounters')
        rows:
          - {encounter_id: ward, patient_id: p, stay_id: d}
          - {encounter_id: icu, patient_id: p, stay_id: d}
      - input: ref('core_stays')
        rows:
          - {stay_id: d, patient_id: p, discharged_at: "2026-01-01 12:00:00", link_window_ends_at: "2026-01-31 12:00:00"}
      - input: ref('core_episodes')
        rows:
          - {episode_id: on_ward, encounter_id: ward}
          - {episode_id: call, patient_id: p}
          - {episode_id: outpatient, patient_id: q}
      - {input: ref('core_episode_stays'), rows: [{episode_id: on_ward, stay_id: d}, {episode_id: call, stay_id: d}]}
      - {input: ref('int_tool_facts'), rows: [{episode_id: call, name: read}]}
      - input: ref('stg_facts')
        rows:
          - {name: own, episode_id: call, patient_id: p}
          - {name: of_ward, encounter_id: ward}
          - {name: of_icu, encounter_id: icu}
          - {name: day_30, patient_id: p, known_at: "2026-01-31 12:00:00"}
          - {name: too_late, patient_id: p, known_at: "2026-01-31 12:00:01"}
          - {name: standing, patient_id: p, known_at: "2020-01-01 00:00:00", is_standing: true}
          - {name: undated, patient_id: p}
          - {name: no_stay, patient_id: q, known_at: "2020-01-01 00:00:00"}
    expect:
      rows:
          - {name: read, episode_id: call}
          - {name: own, episode_id: call}
          - {name: of_ward, episode_id: on_ward}
          - {name: of_ward, episode_id: call}
          - {name: of_icu, episode_id: call}
          - {name: day_30, episode_id: on_ward}
          - {name: day_30, episode_id: call}
          - {name: standing, episode_id: on_ward}
          - {name: standing, episode_id: call}
          - {name: undated, episode_id: on_ward}
          - {name: undated, episode_id: call}
          - {name: no_stay, episode_id: outpatient}
