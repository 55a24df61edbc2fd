version: 2

models:
  - name: kpi_comparisons
    description: "One row per KPI, environment, release and baseline. A release is compared with the one before it and with the baseline release."
    data_tests:
      - baton.unique_key:
          arguments: {columns: [kpi, setting, baseline, release]}
    config: {group: kpis}
    columns:
      - {name: kpi, data_type: string, description: "{{ doc('kpi') }}"}
      - {name: setting, data_type: string, description: "{{ doc('setting') }}"}
      - {name: baseline, data_type: string, description: The release that it is compared with.}
      - {name: release, data_type: string, description: "{{ doc('release') }}"}
      - {name: difference, data_type: double, description: The release's value minus the baseline's.}
      - {name: ci_low, data_type: double, description: "{{ doc('ci_low') }}"}
      - {name: ci_high, data_type: double, description: "{{ doc('ci_high') }}"}
      - {name: p_value, data_type: double, description: "{{ doc('kpi_p_value') }}"}
      - {name: adjusted_p_value, data_type: double, description: "{{ doc('kpi_adjusted_p_value') }}"}
      - {name: verdict, data_type: string, description: "{{ doc('kpi_verdict') }}"}
      - {name: value, data_type: double, description: "The release's value. When paired, over the shared scenarios only."}
      - {name: baseline_value, data_type: double, description: "The baseline's value, likewise."}
      - {name: clusters, data_type: bigint, description: "{{ doc('kpi_clusters') }}"}
      - {name: is_paired, data_type: boolean, description: True if the same scenarios were compared one by one.}
      - {name: is_previous, data_type: boolean, description: True if the baseline is the release first seen before this one.}
      - {name: is_baseline_release, data_type: boolean, description: "True if the baseline is the setting baseline_release, by default the first of all."}
      - {name: title, data_type: string, description: "{{ doc('kpi_title') }}"}
      - {name: unit, data_type: string, description: "{{ doc('kpi_unit') }}"}
      - {name: reason, data_type: string, description: "{{ doc('reason') }}"}
      - {name: leads_with_range, data_type: boolean, description: "{{ doc('leads_with_range') }}"}
      - {name: warning, data_type: string, description: "{{ doc('kpi_unlike_warning') }}"}

unit_tests:
  - name: a_verdict_needs_ten_clusters_and_must_survive_holms_correction
    model: kpi_comparisons
    given:
      - {input: ref('kpi_baton_loss'), rows: []}
      - {input: ref('stg_settings'), rows: [{min_clusters: 10}]}
      - {input: ref('fct_episode_kpis'), rows: []}
      - {input: ref('kpi_catalog'), rows: [{kpi: loss, good_direction: down, needs: facts}, {kpi: success, good_direction: up, needs: labels}]}
      - input: ref('int_releases')
        rows:
          - &release {setting: production, release: v1, baseline_release: v1}
          - {<<: *release, release: alone, previous_release: v1}
          - {<<: *release, release: both, previous_release: v1}
          - {<<: *release, release: small, previous_release: v1}
      - input: ref('kpi_scorecard')
        rows:
          # A difference of 0.25 with a variance of 0.014 has p = 0.035: enough alone, but not as one of two.
          - &score {setting: production, release: v1, kpi: loss, value: 0.5, variance: 0.001, clusters: 1000}
          - {<<: *score, kpi: success}
          - {<<: *score, release: alone, value: 0.25, variance: 0.013}
          - {<<: *score, release: both, value: 0.25, variance: 0.013}
          - {<<: *score, release: both, kpi: success, value: 0.25, variance: 0.013}
          - {<<: *score, release: small, value: 0.25, clusters: 9}
          - {<<: *score, release: small, kpi: success, value: 0.25, clusters: 10}
    expect:
      rows:
          - {release: alone, kpi: loss, difference: -0.25, verdict: better, reason: null}
          - {release: alone, kpi: success, difference: null, verdict: unclear, reason: "needs, in both releases, labels"}
          - {release: both, kpi: loss, difference: -0.25, verdict: unclear, reason: null}
          - {release: both, kpi: success, difference: -0.25, verdict: unclear, reason: null}
          - {release: small, kpi: loss, difference: -0.25, verdict: unclear, reason: needs at least 10 scenarios or episodes on each side}
          - {release: small, kpi: success, difference: -0.25, verdict: worse, reason: null}

  - name: a_simulated_release_meets_both_baselines_on_shared_scenarios_only
    model: kpi_comparisons
    given:
      - {input: ref('kpi_baton_loss'), rows: []}
      - {input: ref('stg_settings'), rows: [{min_clusters: 10}]}
      - {input: ref('kpi_scorecard'), rows: []}
      - {input: ref('kpi_catalog'), rows: [{kpi: loss, good_direction: down}]}
      - input: ref('int_releases')
        rows:
          - {setting: simulation, release: v1, baseline_release: v1}
          - {setting: simulation, release: v2, baseline_release: v1, previous_release: v1}
          - {setting: simulation, release: v3, baseline_release: v1, previous_release: v2}
      - input: ref('fct_episode_kpis')
        rows:
          - &played {setting: simulation, kpi: loss, release: v1, scenario_id: a, numerator: 3, denominator: 4}
          - {<<: *played, scenario_id: b, numerator: 0, denominator: 0}
          - {<<: *played, release: v2, numerator: 1}
          - {<<: *played, release: v2, scenario_id: b}
          - {<<: *played, release: v3, numerator: 0}
          - {<<: *played, release: v3, scenario_id: b, numerator: 1}
    expect:
      rows:
          - {release: v2, baseline: v1, is_previous: true, is_paired: true, clusters: 1, difference: -0.5}
          - {release: v3, baseline: v1, is_previous: false, is_paired: true, clusters: 1, difference: -0.75}
          - {release: v3, baseline: v2, is_previous: true, is_paired: true, clusters: 2, difference: -0.375}
