version: 2

models:
  - name: int_episode_ids
    description: One row per episode and sort of id that the setting `id_sources` finds.

unit_tests:
  - name: an_episode_with_two_patients_has_none
    model: int_episode_ids
    given:
      - input: ref('int_traces')
        rows:
          - {episode_id: visit-P1, session: visit-P1}
          - {episode_id: agrees, session: visit-P1, found_patient_id: P1}
          - {episode_id: differs, session: visit-P1, found_patient_id: P2}
          - {episode_id: silent, session: chat-9}
      - {input: ref('stg_id_sources'), rows: [{id: patient_id, found_in: session, pattern: 'P[0-9]+'}]}
      - {input: ref('stg_spans'), rows: []}
      - {input: ref('stg_span_payloads'), rows: []}
    expect:
      rows:
        - {episode_id: visit-P1, value: P1, found_in: session, is_in_episode_id: true}
        - {episode_id: agrees, value: P1, found_in: attribute, is_in_episode_id: false}
        - {episode_id: differs, value: null, found_in: conflict, is_in_episode_id: false}
