version: 2

models:
  - name: kpi_gate
    description: "One row per release, environment, baseline and gated KPI. A harm that was measured in neither release has none. `baton check` prints these rows."
    data_tests:
      - baton.unique_key:
          arguments: {columns: [release, setting, baseline, kpi]}
    config: {group: kpis}
    columns:
      - {name: release, data_type: string, description: "{{ doc('release') }}"}
      - {name: setting, data_type: string, description: "{{ doc('setting') }}"}
      - {name: baseline, data_type: string, description: "The release that it is held against. Null for the baseline release, which is held against its targets alone."}
      - {name: is_default_baseline, data_type: boolean, description: True for the baseline that `baton check` uses unless told another.}
      - {name: kpi, data_type: string, description: "{{ doc('kpi') }}"}
      - {name: outcome, data_type: string, description: "`pass`, `fail` or `cannot_tell`."}
      - {name: release_outcome, data_type: string, description: "`fail` if any KPI of this release and baseline fails, `pass` if all pass, else `cannot_tell`."}
      - {name: cause, data_type: string, description: A short code for the rule that decided.}
      - {name: reason, data_type: string, description: That rule in words.}
      - {name: more_clusters_needed, data_type: bigint, description: "About how many more scenarios (in production, episodes) with this KPI would decide, if the results stay as they are."}
      - {name: value, data_type: double, description: "The release's value, as in kpi_scorecard."}
      - {name: ci_low, data_type: double, description: "{{ doc('ci_low') }}"}
      - {name: ci_high, data_type: double, description: "{{ doc('ci_high') }}"}
      - {name: target, data_type: double, description: "{{ doc('kpi_target') }}"}
      - {name: coverage, data_type: double, description: "{{ doc('kpi_coverage') }}"}
      - {name: baseline_value, data_type: double, description: "The baseline's value. In simulation, over the shared scenarios."}
      - {name: difference, data_type: double, description: "The release minus the baseline. In simulation, over the shared scenarios."}
      - {name: difference_low, data_type: double, description: "The lower end of the difference's interval, which can be wider than in kpi_comparisons."}
      - {name: difference_high, data_type: double, description: The upper end of the difference's interval.}
      - {name: margin, data_type: double, description: The regression that must be ruled out.}
      - {name: clusters, data_type: bigint, description: "{{ doc('kpi_clusters') }}"}
      - {name: shortfall, data_type: double, description: "The share of the baseline's measurements that the release lacks: per run in simulation, and per case that could be measured in production."}
      - {name: missing_cases, data_type: bigint, description: Pairs of scenario and noise that the baseline was measured on and the release did not run.}
      - {name: title, data_type: string, description: "{{ doc('kpi_title') }}"}
      - {name: unit, data_type: string, description: "{{ doc('kpi_unit') }}"}
      - {name: worst_sender, data_type: string, description: "Where baton loss fails: the sender on the route that lost the most hand-offs beyond the baseline's share."}
      - {name: worst_receiver, data_type: string, description: That route's receiver.}
      - {name: worst_handoff_type, data_type: string, description: That route's type of hand-off.}
      - {name: worst_item, data_type: string, description: "The kind of fact that was lost most between those two, beyond the baseline's share."}
      - {name: worst_name, data_type: string, description: That fact's name.}
      - {name: leads_with_range, data_type: boolean, description: "{{ doc('leads_with_range') }}"}
      - {name: warning, data_type: string, description: "{{ doc('kpi_unlike_warning') }}"}
      - {name: harm_limit, data_type: double, description: "For a harm, the share of a simulation's cases that may go wrong."}
      - {name: faults, data_type: string, description: "Unless it passes: why tasks failed or what was invented, most of all beyond the baseline's share."}

unit_tests:
  - name: equal_releases_pass_five_points_at_73_clusters_and_the_first_cause_decides
    model: kpi_gate
    given:
      - {input: ref('kpi_baton_loss'), rows: []}
      - {input: ref('kpi_corrected_rates'), rows: []}
      - {input: ref('int_gate_faults'), rows: []}
      - {input: ref('stg_settings'), rows: [{min_clusters: 10, min_coverage: 0.8}]}
      - {input: ref('fct_episode_kpis'), rows: []}
      - {input: ref('kpi_handoff_edges'), rows: []}
      - {input: ref('kpi_fact_loss'), rows: []}
      - input: ref('int_gate_pairs')
        rows:
          - &pair {setting: production, kpi: loss, release: at_73, baseline: v1, margin: 0.05}
          - {<<: *pair, release: at_72}
          - {<<: *pair, release: v1, baseline: null}
          - {<<: *pair, release: red}
          - {<<: *pair, release: slipped}
          - {<<: *pair, release: slipped, kpi: unknown}
          - {<<: *pair, release: thin}
          - {<<: *pair, release: quiet}
          - {<<: *pair, release: skipped}
          - {<<: *pair, release: blank}
          - {<<: *pair, release: percent, margin: 5}
      - input: ref('kpi_scorecard')
        rows:
          - &score {setting: production, kpi: loss, release: v1, unit: share, good_direction: down, target: 0.1,
             value: 0, variance: 0, clusters: 1000, coverage: 0.8, status: green}
          - {<<: *score, release: at_73, clusters: 73}
          - {<<: *score, release: at_72, clusters: 72}
          - {<<: *score, release: red, value: 0.5, status: red, coverage: 0.5}
          - {<<: *score, release: slipped, value: 0.02, variance: 0.00002}
          - {<<: *score, release: thin, coverage: 0.79, status: amber}
          - {<<: *score, release: quiet}
          - {<<: *score, release: skipped}
          - {<<: *score, release: blank, value: null, status: null}
          - {<<: *score, release: percent}
      - input: ref('int_gate_shortfalls')
        rows:
          - &whole {setting: production, kpi: loss, release: at_73, baseline: v1, shortfall: 0, missing_cases: 0}
          - {<<: *whole, release: at_72}
          - {<<: *whole, release: slipped}
          - {<<: *whole, release: quiet, shortfall: 0.1}
          - {<<: *whole, release: skipped, missing_cases: 1}
    expect:
      rows:
          - {release: at_73, cause: within_margin, outcome: pass, release_outcome: pass, more_clusters_needed: null}
          - {release: at_72, cause: too_few, outcome: cannot_tell, release_outcome: cannot_tell, more_clusters_needed: 1}
          - {release: v1, cause: met_target, outcome: pass, release_outcome: pass, more_clusters_needed: null}
          - {release: red, cause: missed_target, outcome: fail, release_outcome: fail, more_clusters_needed: null}
          - {release: slipped, cause: regression, outcome: fail, release_outcome: fail, more_clusters_needed: null}
          - {release: slipped, cause: not_in_catalog, outcome: cannot_tell, release_outcome: fail, more_clusters_needed: null}
          - {release: thin, cause: low_coverage, outcome: cannot_tell, release_outcome: cannot_tell, more_clusters_needed: null}
          - {release: quiet, cause: logged_less, outcome: cannot_tell, release_outcome: cannot_tell, more_clusters_needed: null}
          - {release: skipped, cause: missing_scenarios, outcome: cannot_tell, release_outcome: cannot_tell, more_clusters_needed: null}
          - {release: blank, cause: not_measured, outcome: cannot_tell, release_outcome: cannot_tell, more_clusters_needed: null}
          - {release: percent, cause: not_a_share, outcome: cannot_tell, release_outcome: cannot_tell, more_clusters_needed: null}

  - name: an_old_fault_does_not_hide_a_new_one
    model: kpi_gate
    given:
      - {input: ref('kpi_baton_loss'), rows: []}
      - {input: ref('kpi_corrected_rates'), rows: []}
      - {input: ref('int_gate_faults'), rows: []}
      - {input: ref('stg_settings'), rows: [{min_clusters: 10, min_coverage: 0.8}]}
      - {input: ref('fct_episode_kpis'), rows: []}
      - {input: ref('int_gate_shortfalls'), rows: []}
      - input: ref('int_gate_pairs')
        rows:
          - &gated {setting: production, kpi: baton_loss_rate, release: v2, baseline: v1, margin: 0.05}
          - {<<: *gated, release: v1, baseline: null}
          - {<<: *gated, kpi: other}
      - input: ref('kpi_scorecard')
        rows:
          - &red {setting: production, kpi: baton_loss_rate, release: v2, unit: share, good_direction: down, value: 0.3, status: red}
          - {<<: *red, release: v1}
          - {<<: *red, kpi: other}
      - input: ref('kpi_handoff_edges')
        rows:
          - &edge {setting: production, release: v1, sender: old, handoff_type: transfer, assessed: 50, lost: 25}
          - {<<: *edge, release: v2, assessed: 100, lost: 52}
          - {<<: *edge, release: v2, sender: new, lost: 10}
      - input: ref('kpi_fact_loss')
        rows:
          - &fact {setting: production, release: v2, sender: new, item: allergy, name: latex, checked: 50, lost: 7}
          - {<<: *fact, release: v1, lost: 6}
          - {<<: *fact, name: sulfa, lost: 3}
          - {<<: *fact, sender: old, name: iodine, lost: 50}
    expect:
      rows:
          - {release: v2, kpi: baton_loss_rate, worst_sender: new, worst_name: sulfa}
          - {release: v1, kpi: baton_loss_rate, worst_sender: old, worst_name: null}
          - {release: v2, kpi: other, worst_sender: null, worst_name: null}
