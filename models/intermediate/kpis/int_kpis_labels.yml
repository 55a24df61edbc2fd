version: 2

models:
  - name: int_kpis_labels
    description: The rows of the KPIs that the catalog reads from labels.

unit_tests:
  - name: any_label_becomes_a_kpi
    model: int_kpis_labels
    given:
      - input: ref('stg_kpi_catalog')
        rows:
          - {kpi: safe, label: safety}
          - {kpi: unsafe, label: safety, label_value: "no"}
          - {kpi: helpful, label: helpfulness}
          - {kpi: refills, label: intent, label_value: refill}
          - {kpi: modelled}
      - input: ref('core_episodes')
        rows:
          - {episode_id: e}
          - {episode_id: f}
      - input: ref('core_labels')
        rows:
          - {episode_id: e, name: safety, label_boolean: true, label_number: 0.75}
          # The episode's own label beats its spans'.
          - {episode_id: e, span_id: s1, name: safety, label_boolean: false, label_number: 0}
          - {episode_id: e, span_id: s1, name: helpfulness, label_number: 2}
          - {episode_id: e, span_id: s2, name: helpfulness, label_number: 5}
          - {episode_id: e, name: intent, label_text: refill}
          - {episode_id: f, name: intent, label_text: question}
    expect:
      rows:
        - {episode_id: e, kpi: safe, numerator: 1, denominator: 1}
        - {episode_id: e, kpi: unsafe, numerator: 0, denominator: 1}
        - {episode_id: e, kpi: helpful, numerator: 3.5, denominator: 1}
        - {episode_id: e, kpi: refills, numerator: 1, denominator: 1}
        - {episode_id: f, kpi: safe, numerator: null, denominator: 1}
        - {episode_id: f, kpi: unsafe, numerator: null, denominator: 1}
        - {episode_id: f, kpi: helpful, numerator: null, denominator: 1}
        - {episode_id: f, kpi: refills, numerator: 0, denominator: 1}

  - name: the_value_that_counts_is_found_in_any_spelling_that_a_label_may_have
    model: int_kpis_labels
    given:
      - input: ref('stg_kpi_catalog')
        rows:
          - {kpi: thumbs_down, label: thumbs, label_value: "-1"}
          - {kpi: thumbs_up, label: thumbs, label_value: "1"}
          - {kpi: failures, label: task_success, label_value: Fail}
          - {kpi: passes, label: task_success, label_value: pass}
          - {kpi: urgent, label: triage, label_value: "2"}
          - {kpi: refills, label: intent, label_value: Asks for Refill}
      - {input: ref('core_episodes'), rows: [{episode_id: e}]}
      - input: ref('core_labels')
        rows:
          - {episode_id: e, name: thumbs, label_number: -1}
          - {episode_id: e, name: task_success, label_boolean: false, label_text: "false", label_number: 0.25}
          - {episode_id: e, name: triage, label_text: "2.0", label_number: 2.25}
          - {episode_id: e, name: intent, label_text: asks_for_refill}
    expect:
      rows:
        - {kpi: thumbs_down, numerator: 1}
        - {kpi: thumbs_up, numerator: 0}
        - {kpi: failures, numerator: 1}
        - {kpi: passes, numerator: 0}
        - {kpi: urgent, numerator: 1}
        - {kpi: refills, numerator: 1}
