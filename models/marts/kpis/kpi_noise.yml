version: 2

models:
  - name: kpi_noise
    description: "One row per KPI, release and kind of noise. Simulation only, paired by scenario."
    columns:
      - {name: kpi, data_type: string, description: "{{ doc('kpi') }}"}
      - {name: release, data_type: string, description: "{{ doc('release') }}"}
      - {name: noise, data_type: string, description: "{{ doc('kpi_noise_kind') }}"}
      - {name: difference, data_type: double, description: The value under this noise minus the value with none.}
      - {name: ci_low, data_type: double, description: "{{ doc('ci_low') }}"}
      - {name: ci_high, data_type: double, description: "{{ doc('ci_high') }}"}
      - {name: p_value, data_type: double, description: "{{ doc('kpi_p_value') }}"}
      - {name: adjusted_p_value, data_type: double, description: "{{ doc('kpi_adjusted_p_value') }}"}
      - {name: verdict, data_type: string, description: "{{ doc('kpi_verdict') }}"}
      - {name: value, data_type: double, description: The value under this noise.}
      - {name: clean_value, data_type: double, description: "The value with no noise, over the same scenarios."}
      - {name: scenarios, data_type: bigint, description: The scenarios that were measured both ways.}
      - {name: title, data_type: string, description: "{{ doc('kpi_title') }}"}
      - {name: unit, data_type: string, description: "{{ doc('kpi_unit') }}"}
      - {name: reason, data_type: string, description: "{{ doc('reason') }}"}
      - {name: harm, data_type: string, description: "`clear` if the verdict is `worse`, `possible` if only its own interval lies on the bad side of zero, else `not_shown`."}
      - {name: harm_rank, data_type: bigint, description: "1 for the release's surest and then largest harm to task success, baton loss or missed escalations. Null for other KPIs."}
      - {name: leads_with_range, data_type: boolean, description: "{{ doc('leads_with_range') }}"}

unit_tests:
  - name: noise_is_measured_on_the_scenarios_that_were_run_both_ways
    model: kpi_noise
    given:
      - {input: ref('stg_settings'), rows: [{min_clusters: 2}]}
      - {input: ref('kpi_catalog'), rows: [{kpi: cost, good_direction: down, needs: prices}]}
      - input: ref('fct_episode_kpis')
        rows:
          - &run {kpi: cost, release: v1, setting: simulation, noise: none, scenario_id: a, numerator: 2, denominator: 1}
          - {<<: *run, scenario_id: b, numerator: 4}
          - {<<: *run, setting: production, numerator: 900}
          - {<<: *run, noise: typo, numerator: 102}
          - {<<: *run, noise: typo, scenario_id: b, numerator: 105}
          - {<<: *run, noise: typo, scenario_id: never_clean, numerator: 900}
          - {<<: *run, noise: constant, numerator: 3}
          - {<<: *run, noise: constant, scenario_id: b, numerator: 5}
          - {<<: *run, noise: unpaired, scenario_id: never_clean}
    expect:
      rows:
          - {noise: typo, scenarios: 2, clean_value: 3, difference: 100.5, verdict: worse, reason: null}
          - {noise: constant, scenarios: 2, clean_value: 3, difference: 1, verdict: unclear,
             reason: "needs results that vary: there is no spread to draw an interval from"}
          - {noise: unpaired, scenarios: 0, clean_value: null, difference: null, verdict: unclear,
             reason: "needs runs with and without this noise, and prices"}

  - name: a_sure_harm_ranks_before_a_larger_one_that_may_be_chance
    model: kpi_noise
    given:
      - {input: ref('stg_settings'), rows: [{min_clusters: 3}]}
      - {input: ref('kpi_catalog'), rows: [{kpi: task_success_rate, good_direction: up}]}
      - input: ref('fct_episode_kpis')
        rows:
          - &clean {kpi: task_success_rate, release: v1, setting: simulation, noise: none, scenario_id: a, numerator: 100, denominator: 100}
          - {<<: *clean, scenario_id: b}
          - {<<: *clean, scenario_id: c}
          - {<<: *clean, noise: steady, numerator: 90}
          - {<<: *clean, noise: steady, scenario_id: b, numerator: 89}
          - {<<: *clean, noise: steady, scenario_id: c, numerator: 90}
          - {<<: *clean, noise: too_few, numerator: 80}
          - {<<: *clean, noise: too_few, scenario_id: b, numerator: 79}
          - {<<: *clean, noise: erratic, numerator: 0}
          - {<<: *clean, noise: erratic, scenario_id: b}
          - {<<: *clean, noise: erratic, scenario_id: c}
    expect:
      rows:
          - {noise: steady, harm: clear, harm_rank: 1}
          - {noise: too_few, harm: possible, harm_rank: 2}
          - {noise: erratic, harm: not_shown, harm_rank: 3}
