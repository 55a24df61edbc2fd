version: 2

models:
  - name: kpi_scorecard
    description: "One row per KPI, release and environment, with its interval and its status. With no traces, one row per KPI."
    data_tests:
      - baton.unique_key:
          arguments: {columns: [kpi, release, setting]}
    config: {group: kpis}
    columns:
      - {name: kpi, data_type: string, description: "{{ doc('kpi') }}"}
      - {name: release, data_type: string, description: "{{ doc('release') }}"}
      - {name: setting, data_type: string, description: "{{ doc('setting') }}"}
      - {name: numerator, data_type: double, description: "{{ doc('kpi_numerator') }}"}
      - {name: denominator, data_type: double, description: "{{ doc('kpi_denominator') }}"}
      - {name: value, data_type: double, description: "{{ doc('kpi_value') }}"}
      - {name: ci_low, data_type: double, description: "{{ doc('ci_low') }}"}
      - {name: ci_high, data_type: double, description: "{{ doc('ci_high') }}"}
      - {name: variance, data_type: double, description: "The square of the value's standard error, allowing for clusters. With doubt, the larger of those with all and with none of it counted."}
      - {name: clusters, data_type: bigint, description: "{{ doc('kpi_clusters') }}"}
      - {name: coverage, data_type: double, description: "{{ doc('kpi_coverage') }}"}
      - {name: target, data_type: double, description: "{{ doc('kpi_target') }}"}
      - {name: status, data_type: string, description: "`green` if the whole interval meets the target and coverage is at least min_coverage, `red` if none of it does, else `amber`. Null with no target or no value."}
      - {name: status_reason, data_type: string, description: Why it has that status.}
      - {name: title, data_type: string, description: "{{ doc('kpi_title') }}"}
      - {name: lens, data_type: string, description: "{{ doc('kpi_lens') }}"}
      - {name: layer, data_type: string, description: "{{ doc('kpi_layer') }}"}
      - {name: unit, data_type: string, description: "{{ doc('kpi_unit') }}"}
      - {name: good_direction, data_type: string, description: "{{ doc('kpi_good_direction') }}"}
      - {name: reason, data_type: string, description: "{{ doc('reason') }}"}
      - {name: in_doubt, data_type: double, description: "{{ doc('kpi_in_doubt') }}"}
      - {name: leads_with_range, data_type: boolean, description: "{{ doc('leads_with_range') }}"}

unit_tests:
  - name: green_needs_the_whole_interval_and_enough_coverage_and_red_needs_none_of_it
    model: kpi_scorecard
    given:
      - {input: ref('stg_settings'), rows: [{min_coverage: 0.8}]}
      - {input: ref('int_releases'), rows: [{release: v1, setting: production}]}
      - input: ref('kpi_catalog')
        rows:
          - &share {kpi: just_covered, statistic: rate, unit: share, good_direction: up, target: 0.2, needs: labels}
          - {<<: *share, kpi: thin}
          - {<<: *share, kpi: inside, target: 0.21}
          - {<<: *share, kpi: best_end_on_target, target: 1}
          - {<<: *share, kpi: worst_end_on_target, good_direction: down, target: 1}
          - {<<: *share, kpi: missed_though_thin, good_direction: down}
          - {<<: *share, kpi: percent, target: 10}
          - {<<: *share, kpi: no_target, target: null}
          - {<<: *share, kpi: unmeasured}
          - {<<: *share, kpi: lone_mean, statistic: mean, unit: calls}
      - input: ref('fct_episode_kpis')
        rows:
          # Wilson's interval for one of one runs from 1 / (1 + 1.96²) = 0.2065 to 1.
          - &one {kpi: inside, release: v1, setting: production, cluster_id: a, numerator: 1, denominator: 1, measured: 1, eligible: 1}
          - {<<: *one, kpi: just_covered, measured: 4, eligible: 5}
          - {<<: *one, kpi: thin, measured: 79, eligible: 100}
          - {<<: *one, kpi: best_end_on_target}
          - {<<: *one, kpi: worst_end_on_target}
          - {<<: *one, kpi: missed_though_thin, eligible: 2}
          - {<<: *one, kpi: percent}
          - {<<: *one, kpi: no_target}
          - {<<: *one, kpi: lone_mean}
    expect:
      rows:
          - {kpi: just_covered, status: green, status_reason: the whole interval meets the target, reason: null}
          - {kpi: thin, status: amber, status_reason: too little was measured, reason: null}
          - {kpi: inside, status: amber, status_reason: the interval includes the target, reason: null}
          - {kpi: best_end_on_target, status: amber, status_reason: the interval includes the target, reason: null}
          - {kpi: worst_end_on_target, status: green, status_reason: the whole interval meets the target, reason: null}
          - {kpi: missed_though_thin, status: red, status_reason: the whole interval misses the target, reason: null}
          - {kpi: percent, status: amber, status_reason: "the target of a share must be from 0 to 1, such as 0.1 for 10%", reason: null}
          - {kpi: no_target, status: null, status_reason: null, reason: null}
          - {kpi: unmeasured, status: null, status_reason: null, reason: needs labels}
          - {kpi: lone_mean, status: amber, status_reason: there is no interval, reason: needs a second scenario or episode for an interval}
