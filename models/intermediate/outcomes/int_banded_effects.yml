version: 2

models:
  - name: int_banded_effects
    description: One row per arm and outcome, compared with usual care band by band, with CR2 errors by cluster.

unit_tests:
  - name: bands_are_weighted_to_the_case_mix_of_all_arms_and_one_cluster_gives_no_variance
    model: int_banded_effects
    given:
      - input: ref('int_arm_bands')
        rows:
          # Low weighs 12 of 16 and high 4 of 16. v1 has too few in medium to compare.
          - {arm: usual_care, outcome: minutes, risk_band: low, index_discharges: 4, measured_discharges: 2, mean: 20}
          - {arm: v1, outcome: minutes, risk_band: low, index_discharges: 2, measured_discharges: 2, mean: 16}
          - {arm: v2, outcome: minutes, risk_band: low, index_discharges: 6, measured_discharges: 2, mean: 1}
          - {arm: usual_care, outcome: minutes, risk_band: high, index_discharges: 2, measured_discharges: 2, mean: 50}
          - {arm: v1, outcome: minutes, risk_band: high, index_discharges: 2, measured_discharges: 2, mean: 58}
          - {arm: usual_care, outcome: minutes, risk_band: medium, index_discharges: 9, measured_discharges: 9, mean: 99}
          - {arm: v1, outcome: minutes, risk_band: medium, index_discharges: 9, measured_discharges: 1, mean: 0}
          - {arm: unenrolled, outcome: minutes, risk_band: high, index_discharges: 99, measured_discharges: 99, mean: 0}
      - input: ref('int_discharge_outcomes')
        format: csv
        rows: |
          arm,outcome,risk_band,cluster,value
          usual_care,minutes,low,a,20
          usual_care,minutes,low,b,20
          usual_care,minutes,high,c,50
          usual_care,minutes,high,d,50
          v1,minutes,low,e,16
          v1,minutes,low,f,16
          v1,minutes,high,g,58
          v1,minutes,high,h,58
          v2,minutes,low,i,0
          v2,minutes,low,i,2
    expect:
      rows:
        # 0.75 * 4 - 0.25 * 8.
        - {arm: v1, saved: 1, variance: 0}
        - {arm: v2, saved: 19, variance: null}
