version: 2

models:
  - name: kpi_benchmarks
    description: "One row per release, environment, measured workflow KPI and benchmark of the release's model."
    columns:
      - {name: release, data_type: string, description: "{{ doc('release') }}"}
      - {name: setting, data_type: string, description: "{{ doc('setting') }}"}
      - {name: model, data_type: string, description: The model that most of the release's episodes used.}
      - {name: benchmark, data_type: string, description: The static test.}
      - {name: metric, data_type: string, description: What its score measures.}
      - {name: score, data_type: double, description: "The model's score, as imported."}
      - {name: kpi, data_type: string, description: "{{ doc('kpi') }}"}
      - {name: value, data_type: double, description: The release's value of the KPI.}
      - {name: ci_low, data_type: double, description: "{{ doc('ci_low') }}"}
      - {name: ci_high, data_type: double, description: "{{ doc('ci_high') }}"}
      - {name: baseline, data_type: string, description: The release first seen before this one.}
      - {name: score_difference, data_type: double, description: This score minus that of the baseline's model.}
      - {name: kpi_difference, data_type: double, description: "The KPI's difference from the baseline, as in kpi_comparisons."}
      - {name: verdict, data_type: string, description: "{{ doc('kpi_verdict') }}"}
      - {name: is_better_model_worse_workflow, data_type: boolean, description: True if the score rose and the KPI got worse. A higher score is taken to be better.}
      - {name: reason, data_type: string, description: "{{ doc('reason') }}"}

unit_tests:
  - name: a_better_model_with_a_worse_workflow_is_flagged
    model: kpi_benchmarks
    given:
      - input: ref('core_episodes')
        rows:
          - {release: v1, setting: production, model: old}
          - {release: v2, setting: production, model: new}
          - {release: v2, setting: production, model: new}
          - {release: v2, setting: production, model: helper}
          - {release: v3, setting: production, model: untested}
      - input: ref('stg_benchmarks')
        rows:
          - {model: Old, benchmark: exam, score: 0.5}
          - {model: new, benchmark: exam, score: 0.75}
          - {model: helper, benchmark: exam, score: 0.25}
      - input: ref('kpi_scorecard')
        rows:
          - {release: v1, setting: production, kpi: k, layer: workflow, value: 1}
          - {release: v2, setting: production, kpi: k, layer: workflow, value: 1}
          - {release: v3, setting: production, kpi: k, layer: workflow, value: 1}
      - input: ref('kpi_comparisons')
        rows:
          - {release: v2, baseline: v1, setting: production, kpi: k, is_previous: true, verdict: worse}
    expect:
      rows:
        - {release: v1, score: 0.5, score_difference: null, is_better_model_worse_workflow: null}
        - {release: v2, score: 0.75, score_difference: 0.25, is_better_model_worse_workflow: true}
        - {release: v3, score: null, score_difference: null, is_better_model_worse_workflow: null}
