version: 2

models:
  - name: roi_summary
    description: "The business case, one row per assumption set and arm."
    columns:
      - {name: scenario, data_type: string, description: "{{ doc('scenario') }}"}
      - {name: arm, data_type: string, description: "{{ doc('roi_arm') }}"}
      - {name: npv, data_type: double, description: "Net present value over the horizon, as believed: the effect on readmissions is shrunk by `trust`."}
      - {name: roi, data_type: double, description: "The NPV over the present value of the costs. 0 is break-even."}
      - {name: payback_month, data_type: bigint, description: "The first month by whose end the net adds up to 0 or more. Null if there is none."}
      - {name: npv_p10, data_type: double, description: "One draw in ten has a lower NPV."}
      - {name: npv_p50, data_type: double, description: "The median NPV of the draws."}
      - {name: npv_p90, data_type: double, description: "One draw in ten has a higher NPV."}
      - {name: probability_positive, data_type: double, description: "The share of draws with an NPV above 0."}
      - {name: evidence, data_type: string, description: "{{ doc('evidence') }}"}
      - {name: npv_without_unproven, data_type: double, description: "The NPV with only the effects that are proven, or that clearly cost money."}
      - {name: labour_value_pv, data_type: double, description: "The present value of the labour line."}
      - {name: readmission_value_pv, data_type: double, description: "The present value of the readmission line."}
      - {name: cost_pv, data_type: double, description: "The present value of the costs."}
      - {name: minutes_saved, data_type: double, description: "The minutes saved per discharge that the forecast relies on."}
      - {name: labour_cost_saved, data_type: double, description: "The labour cost saved per discharge that it relies on."}
      - {name: avoided_per_1000, data_type: double, description: "The readmissions avoided per 1,000 discharges that it relies on."}
      - {name: model_cost_per_discharge, data_type: double, description: "What the arm's tokens cost per discharge. Null if unknown."}
      - {name: value_per_readmission, data_type: double, description: "What one avoided readmission is worth. Negative where it costs income."}
      - {name: break_even_fee, data_type: double, description: "The fee per discharge at which the NPV is 0. Negative if even no fee would not pay."}
      - {name: break_even_minutes_saved, data_type: double, description: "The minutes saved per discharge at which the NPV is 0. Null if time has no value."}
      - {name: break_even_avoided_per_1000, data_type: double, description: "The readmissions avoided per 1,000 at which the NPV is 0: a floor, or a ceiling where each one costs income. Null if they have no value."}
      - {name: hours_freed_per_year, data_type: double, description: "Clinician hours freed in a year at full adoption. Time, not cash."}
      - {name: fte_freed, data_type: double, description: "The same in full-time posts."}
      - {name: fte_hours_per_year, data_type: double, description: "The hours in one full-time post."}
      - {name: horizon_months, data_type: bigint, description: "The months forecast."}
      - {name: currency, data_type: string, description: "The currency of every amount."}
      - {name: arm_rank, data_type: bigint, description: "1 for the arm with the strongest evidence, then the most discharges."}
      - {name: default_assumptions, data_type: string, description: "The assumptions behind this row that are still Baton's defaults. Null if none is."}
      - {name: npv_as_measured, data_type: double, description: "The NPV with the effect on readmissions as measured, not shrunk."}
      - {name: avoided_per_1000_as_measured, data_type: double, description: "The readmissions avoided that this rests on."}
      - {name: trust, data_type: double, description: "{{ doc('roi_trust') }}"}
      - {name: method, data_type: string, description: "{{ doc('effect_method') }}"}
      - {name: warnings, data_type: string, description: "{{ doc('roi_warnings') }}"}
      - {name: reason, data_type: string, description: "{{ doc('reason') }}"}

unit_tests:
  - name: payback_is_the_first_month_at_zero_and_arms_rank_by_evidence_not_npv
    model: roi_summary
    given:
      - {input: ref('stg_settings'), rows: [{currency: USD}]}
      - input: ref('int_roi_assumptions')
        rows:
          - {scenario: s, arm: exact, name: labour_cost_per_hour, value: 60}
          - {scenario: s, arm: first, name: labour_cost_per_hour, value: 60}
          - {scenario: s, arm: free, name: labour_cost_per_hour, value: 60}
          - {scenario: s, arm: losing, name: labour_cost_per_hour, value: 60}
      - {input: ref('core_roi_inputs'), rows: []}
      - {input: ref('int_roi_drawn_cases'), rows: []}
      - input: ref('int_roi_arms')
        rows:
          - {scenario: s, arm: exact, index_discharges: 10}
          - {scenario: s, arm: first, index_discharges: 20}
          - {scenario: s, arm: free, index_discharges: 90}
          - {scenario: s, arm: losing, index_discharges: 5}
      - input: ref('int_roi_cases')
        rows:
          - {scenario: s, arm: exact, kind: forecast, evidence: observational, npv: 2}
          - {scenario: s, arm: first, kind: forecast, evidence: observational, npv: 1}
          - {scenario: s, arm: free, kind: forecast, evidence: before_after, npv: 5}
          - {scenario: s, arm: losing, kind: forecast, evidence: randomised, npv: -5}
          - {scenario: s, arm: exact, kind: proven}
          - {scenario: s, arm: first, kind: proven}
          - {scenario: s, arm: free, kind: proven}
          - {scenario: s, arm: losing, kind: proven}
      - input: ref('roi_forecast')
        rows:
          - {scenario: s, arm: exact, month: 1, net: 2, cumulative_net: -2}
          - {scenario: s, arm: exact, month: 2, net: 2, cumulative_net: 0}
          - {scenario: s, arm: exact, month: 3, net: 2, cumulative_net: 2}
          - {scenario: s, arm: first, month: 0, net: -4, cumulative_net: -4}
          - {scenario: s, arm: first, month: 1, net: 5, cumulative_net: 1}
          - {scenario: s, arm: free, month: 0, net: 0, cumulative_net: 0}
          - {scenario: s, arm: free, month: 1, net: 5, cumulative_net: 5}
          - {scenario: s, arm: losing, month: 0, net: 0, cumulative_net: 0}
          - {scenario: s, arm: losing, month: 1, net: -5, cumulative_net: -5}
    expect:
      rows:
          - {arm: exact, payback_month: 2, arm_rank: 3}
          - {arm: first, payback_month: 1, arm_rank: 2}
          - {arm: free, payback_month: 0, arm_rank: 4}
          - {arm: losing, payback_month: null, arm_rank: 1}

  - name: break_even_brings_the_npv_to_zero_and_a_draw_at_zero_does_not_pay
    model: roi_summary
    given:
      - {input: ref('stg_settings'), rows: [{fte_hours_per_year: 24}]}
      - {input: ref('int_roi_assumptions'), rows: [{scenario: s, arm: a, name: labour_cost_per_hour, value: 90}]}
      - {input: ref('int_roi_arms'), rows: [{scenario: s, arm: a}]}
      - {input: ref('roi_forecast'), rows: []}
      - input: ref('core_roi_inputs')
        rows:
          - {scenario: s, arm: a, name: adoption, is_default: true, is_used: true}
          - {scenario: s, arm: a, name: fee_per_discharge, is_default: false, is_used: true}
          - {scenario: s, arm: a, name: handoffs_per_discharge, is_default: true, is_used: false}
      - input: ref('int_roi_cases')
        rows:
          # 8 served: 120 of labour and 1,000 of readmissions, less 80 + 400 + 320 of costs.
          - {<<: &prices {scenario: s, arm: a, discharges_per_year: 12, adoption: 1, serving_months_pv: 8, penalty_months_pv: 8,
             running_months_pv: 8, opening_months_pv: 1, labour_cost_saved: 30, time_realisation: 0.5, at_risk_share: 1,
             readmission_cost: 1000, backfill_share: 0, readmission_margin: 0, penalty_per_readmission: 0,
             fee_per_discharge: 10, fixed_cost_per_month: 50, one_time_cost: 320},
             kind: forecast, has_effect: true, minutes_saved: 30, avoided_per_1000: 125, npv: 320}
          - {scenario: s, arm: a, kind: proven, npv: -680}
      - input: ref('int_roi_drawn_cases')
        rows:
          - {<<: *prices, avoided_per_1000: 125}
          - {<<: *prices, avoided_per_1000: 125, one_time_cost: 640}
    expect:
      rows:
          - {roi: 0.4, break_even_fee: 50, break_even_minutes_saved: -50, break_even_avoided_per_1000: 85, fte_freed: 0.25,
             npv_without_unproven: -680, npv_p50: 160, probability_positive: 0.5, default_assumptions: adoption}
