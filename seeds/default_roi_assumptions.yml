version: 2

seeds:
  - name: default_roi_assumptions
    description: Finance's assumptions. An assumption set takes the rows that it does not set from `base`.
    config:
      column_types: {scenario: string, name: string, value: double, low: double, high: double, source: string, arm: string}
      meta:
        key: [scenario, name, arm]
        value_columns: [low, value, high]
        names:
          discharges_per_year: {type: double, min: 0, max: 100000000}
          adoption: {type: double, min: 0, max: 1}
          ramp_months: {type: double, min: 0, max: 120}
          horizon_months: {type: bigint, min: 1, max: 120}
          discount_rate: {type: double, min: 0, max: 1}
          time_realisation: {type: double, min: 0, max: 1}
          at_risk_share: {type: double, min: 0, max: 1}
          readmission_cost: {type: double, min: 0, max: 1000000000000}
          readmission_margin: {type: double, min: -1000000000000, max: 1000000000000}
          backfill_share: {type: double, min: 0, max: 1}
          penalty_per_readmission: {type: double, min: 0, max: 1000000000000}
          penalty_lag_months: {type: bigint, min: 0, max: 120}
          fee_per_discharge: {type: double, min: 0, max: 1000000000000}
          fixed_cost_per_month: {type: double, min: 0, max: 1000000000000}
          one_time_cost: {type: double, min: 0, max: 1000000000000}
          cautious_effects: {type: bigint, min: 0, max: 1}
          assumed_minutes_saved: {type: double, min: -1440, max: 1440}
          assumed_readmissions_avoided_per_1000: {type: double, min: -1000, max: 1000}
          assumed_baton_loss_dip: {type: double, min: 0, max: 1}
          labour_cost_per_hour: {type: double, min: 0, max: 1000000000000}
          handoffs_per_discharge: {type: double, min: 0, max: 1000}
          minutes_per_lost_handoff: {type: double, min: 0, max: 1440}
          readmissions_per_lost_handoff: {type: double, min: 0, max: 1}
          shrink_readmissions: {type: bigint, min: 0, max: 1}
          readmission_prior_mean: {type: double, min: -1, max: 1}
          readmission_prior_spread: {type: double, min: 0, max: 10}
    columns:
      - {name: scenario, description: "`base`, a shipped assumption set, or a name of your own.", config: {meta: {required: true, format: category}}}
      - {name: name, description: Which assumption., config: {meta: {required: true}}}
      - {name: value, description: "The most likely value. Shares are fractions: 0.8, not 80.", config: {meta: {required: true}}}
      - {name: low, description: "The lowest believable value. With no low and no high, the value is fixed."}
      - {name: high, description: The highest believable value.}
      - {name: source, description: Where the figure comes from.}
      - {name: arm, description: "The one arm that it holds for, as with a vendor's fee. Empty means every arm.", config: {meta: {format: category}}}
