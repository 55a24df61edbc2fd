version: 2

models:
  - name: core_arm_effects
    description: One row per arm and outcome, with what the arm saves per discharge against usual care. Positive is good.
    config: {group: outcomes}
    data_tests:
      - baton.unique_key: {arguments: {columns: [arm, outcome]}}
    columns:
      - {name: arm, description: "{{ doc('arm') }}"}
      - {name: outcome, description: "`readmissions`, `emergency_revisits`, `minutes`, `after_hours_minutes`, `rework_minutes` or `labour_cost`."}
      - {name: index_discharges, description: "{{ doc('index_discharges') }}"}
      - {name: measured_discharges, description: Those on which the outcome is known.}
      - {name: total, description: The outcome summed over them.}
      - {name: per_discharge, description: "Its mean, with no allowance for risk."}
      - {name: compared_discharges, description: Index discharges in the risk bands that could be compared.}
      - {name: saved, description: "Usual care less the arm, per discharge, weighted to one mix of risk bands."}
      - {name: standard_error, description: "The standard error of `saved`."}
      - {name: usual_variance, description: The part of its variance that comes from usual care.}
      - {name: ci_low, description: "{{ doc('ci_low') }}"}
      - {name: ci_high, description: "{{ doc('ci_high') }}"}
      - {name: evidence, description: "{{ doc('evidence') }}"}
      - {name: reason, description: "{{ doc('reason') }}"}
      - {name: is_suppressed, description: "{{ doc('is_suppressed') }}"}

unit_tests:
  - name: int_arm_effects_weights_the_bands_to_the_case_mix_of_all_arms
    model: core_arm_effects
    given:
      - {input: "ref('int_arm_designs')", rows: [{arm: v1}]}
      - input: ref('int_arm_bands')
        rows:
          # Low weighs 12 of 16 and high 4 of 16. v1 has too few in medium to compare.
          - {arm: usual_care, outcome: minutes, risk_band: low, index_discharges: 4, measured_discharges: 2, mean: 20, variance: 16}
          - {arm: v1, outcome: minutes, risk_band: low, index_discharges: 2, measured_discharges: 2, mean: 16, variance: 16}
          - {arm: v2, outcome: minutes, risk_band: low, index_discharges: 6, measured_discharges: 6, mean: 1, variance: 1}
          - {arm: usual_care, outcome: minutes, risk_band: high, index_discharges: 2, measured_discharges: 2, mean: 50, variance: 256}
          - {arm: v1, outcome: minutes, risk_band: high, index_discharges: 2, measured_discharges: 2, mean: 58, variance: 256}
          - {arm: usual_care, outcome: minutes, risk_band: medium, index_discharges: 9, measured_discharges: 9, mean: 99, variance: 1}
          - {arm: v1, outcome: minutes, risk_band: medium, index_discharges: 9, measured_discharges: 1, mean: 0, variance: null}
          - {arm: unenrolled, outcome: minutes, risk_band: high, index_discharges: 99, measured_discharges: 99, mean: 0, variance: 1}
      - {input: "ref('int_outcome_inputs')", rows: [{has_encounters: true, has_work: true}]}
      - {input: "ref('stg_settings')", rows: [{small_cell_limit: 10}]}
    expect:
      rows:
        # 0.75 * 4 - 0.25 * 8, and the root of 0.75^2 * 16 + 0.25^2 * 256.
        - {arm: v1, outcome: minutes, saved: 1, standard_error: 5}
        - {arm: v1, outcome: readmissions, saved: null, standard_error: null}
        - {arm: v1, outcome: emergency_revisits, saved: null, standard_error: null}
        - {arm: v1, outcome: after_hours_minutes, saved: null, standard_error: null}
        - {arm: v1, outcome: rework_minutes, saved: null, standard_error: null}
        - {arm: v1, outcome: labour_cost, saved: null, standard_error: null}
