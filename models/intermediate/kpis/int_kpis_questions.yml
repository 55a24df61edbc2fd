version: 2

models:
  - name: int_kpis_questions
    description: The rows of the KPI for needed facts that the agent drew out by asking.

unit_tests:
  - name: only_a_count_that_fits_the_need_is_measured
    model: int_kpis_questions
    given:
      - input: ref('core_labels')
        rows:
          - {episode_id: half, name: facts_needed, label_number: 2}
          - {episode_id: half, name: facts_drawn_out, label_number: 1}
          - {episode_id: uncounted, name: facts_needed, label_number: 2}
          - {episode_id: too_many, name: facts_needed, label_number: 1}
          - {episode_id: too_many, name: facts_drawn_out, label_number: 3}
          - {episode_id: no_need, name: facts_needed, label_number: 0}
          - {episode_id: other, name: task_success, label_number: 1}
    expect:
      rows:
        - {episode_id: half, numerator: 1, denominator: 2}
        - {episode_id: uncounted, numerator: null, denominator: 2}
        - {episode_id: too_many, numerator: null, denominator: 1}
