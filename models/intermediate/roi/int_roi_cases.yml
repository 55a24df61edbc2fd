version: 2

models:
  - name: int_roi_cases
    description: One row per scenario, arm and case (`forecast`, `measured`, `proven`, or one input at its `low` or `high`), with its inputs and NPV.

unit_tests:
  - name: a_dip_is_priced_by_the_measured_lever_and_never_added_to_an_effect
    model: int_roi_cases
    overrides:
      macros:
        # A unit test has no graph to read the seed's YAML from.
        baton.roi_assumption_rules: [
          discharges_per_year, adoption, ramp_months, horizon_months, discount_rate, time_realisation, at_risk_share,
          readmission_cost, readmission_margin, backfill_share, penalty_per_readmission, penalty_lag_months,
          fee_per_discharge, fixed_cost_per_month, one_time_cost, assumed_minutes_saved, assumed_baton_loss_dip,
          assumed_readmissions_avoided_per_1000, labour_cost_per_hour, handoffs_per_discharge,
          minutes_per_lost_handoff, readmissions_per_lost_handoff]
    given:
      - input: ref('int_roi_arms')
        rows: [{scenario: base, arm: v1, has_effect: true}]
      - input: ref('core_roi_inputs')
        format: csv
        rows: |
          scenario,arm,name,value,value_as_measured,is_used,is_effect,counts_without_unproven
          base,v1,ramp_months,0,0,true,false,false
          base,v1,horizon_months,2,2,true,false,false
          base,v1,penalty_lag_months,0,0,true,false,false
          base,v1,discount_rate,0,0,true,false,false
          base,v1,assumed_baton_loss_dip,0.25,0.25,true,true,false
          base,v1,lever_minutes_saved,2,2,true,true,true
          base,v1,lever_labour_cost_saved,4,4,true,true,true
          base,v1,lever_avoided_per_1000,100,100,false,true,true
          base,v1,measured_avoided_per_1000,7,9,true,true,true
    expect:
      rows:
        - {kind: forecast, minutes_saved: 5, labour_cost_saved: 10, avoided_per_1000: 7, serving_months_pv: 2}
        - {kind: measured, minutes_saved: 5, labour_cost_saved: 10, avoided_per_1000: 9, serving_months_pv: 2}
        - {kind: proven, minutes_saved: 0, labour_cost_saved: 0, avoided_per_1000: 7, serving_months_pv: 2}
