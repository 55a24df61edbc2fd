version: 2

models:
  - name: int_link_counts
    description: One row per kind of input and way in which its rows found their stay, or did not.

unit_tests:
  - name: unlinked_rows_are_counted_but_simulated_episodes_are_not
    model: int_link_counts
    given:
      - {input: ref('core_episodes'), rows: [{episode_id: a, setting: production}, {episode_id: b, setting: production}, {episode_id: c, setting: simulation}]}
      - {input: ref('core_episode_stays'), rows: [{episode_id: a, linked_by: patient}]}
      - {input: ref('core_work'), rows: [{linked_by: episode}, {linked_by: episode}, {linked_by: episode}, {linked_by: null}]}
      - {input: ref('stg_enrollments'), rows: [{encounter_id: known}, {encounter_id: unknown}]}
      - {input: ref('core_stay_encounters'), rows: [{encounter_id: known, stay_id: d}]}
    expect:
      rows:
        - {kind: episodes, linked_by: patient, records: 1}
        - {kind: episodes, linked_by: unlinked, records: 1}
        - {kind: work, linked_by: episode, records: 3}
        - {kind: work, linked_by: unlinked, records: 1}
        - {kind: enrollments, linked_by: encounter, records: 1}
        - {kind: enrollments, linked_by: unlinked, records: 1}
