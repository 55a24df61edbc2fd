version: 2

models:
  - name: roi_levers
    description: "What a 10-point dip in baton loss goes with, one row per assumption set and arm. It explains part of the arm's effect and is never added to it."
    columns:
      - {name: scenario, data_type: string, description: "{{ doc('scenario') }}"}
      - {name: arm, data_type: string, description: "{{ doc('roi_arm') }}"}
      - {name: minutes_per_discharge, data_type: double, description: "Minutes saved per discharge."}
      - {name: minutes_per_discharge_low, data_type: double, description: "{{ doc('ci_low') }}"}
      - {name: minutes_per_discharge_high, data_type: double, description: "{{ doc('ci_high') }}"}
      - {name: readmissions_per_1000, data_type: double, description: "Readmissions avoided per 1,000 discharges."}
      - {name: readmissions_per_1000_low, data_type: double, description: "{{ doc('ci_low') }}"}
      - {name: readmissions_per_1000_high, data_type: double, description: "{{ doc('ci_high') }}"}
      - {name: annual_value, data_type: double, description: "What both are worth in a year at full adoption, undiscounted and before costs."}
      - {name: annual_value_low, data_type: double, description: "{{ doc('ci_low') }}"}
      - {name: annual_value_high, data_type: double, description: "{{ doc('ci_high') }}"}
      - {name: evidence, data_type: string, description: "Always `association`: nobody was randomised to a lost hand-off."}
      - {name: is_clear, data_type: boolean, description: "False if the value's interval includes zero, so that even its sign may be noise."}
      - {name: possible_dip, data_type: double, description: "0.10, or the share of the arm's hand-offs that are surely lost if that is lower."}
      - {name: possible_value, data_type: double, description: "The value of a year of that dip."}
      - {name: possible_value_low, data_type: double, description: "{{ doc('ci_low') }}"}
      - {name: possible_value_high, data_type: double, description: "{{ doc('ci_high') }}"}
      - {name: warnings, data_type: string, description: "{{ doc('roi_warnings') }}"}
      - {name: reason, data_type: string, description: "{{ doc('reason') }}"}

unit_tests:
  - name: the_variances_of_the_two_parts_of_a_lever_add
    model: roi_levers
    given:
      - input: ref('int_arms')
        rows: []
      - input: ref('int_roi_assumptions')
        format: sql
        rows: |
          select 'base' as scenario, arm, name, value
          from (values ('both'), ('time_only'), ('no_rates')) as arms (arm)
          cross join (values
            ('discharges_per_year', 48e0),
            ('adoption', 0.25e0),
            ('time_realisation', 0.5e0),
            ('labour_cost_per_hour', 30e0),
            ('at_risk_share', 0e0),
            ('readmission_cost', 9e0),
            ('backfill_share', 0e0),
            ('readmission_margin', 3e0),
            ('penalty_per_readmission', 1e0)
          ) as given (name, value)
      - input: ref('int_roi_measurements')
        rows:
          - {arm: both, name: lever_minutes_saved, estimate: 99, standard_error: 99}
          - {arm: both, name: lever_labour_cost_saved, estimate: 2, standard_error: 0.75}
          - {arm: both, name: lever_avoided_per_1000, estimate: 500, standard_error: 250}
          - {arm: time_only, name: lever_labour_cost_saved, estimate: 2, standard_error: 0}
          - {arm: time_only, name: lever_avoided_per_1000, reason: needs more}
          - {arm: no_rates, name: lever_minutes_saved, estimate: 4, standard_error: 1.5}
          - {arm: no_rates, name: lever_avoided_per_1000, estimate: 500, standard_error: 250}
    expect:
      rows:
        - {arm: both, annual_value: 0, annual_value_high: 14.7, warnings: null}
        - {arm: time_only, annual_value: 12, annual_value_high: 12, warnings: readmissions count as nothing (needs more)}
        # Four minutes at 30 an hour cost the same 2.
        - {arm: no_rates, annual_value: 0, annual_value_high: 14.7,
           warnings: "measured minutes are priced at labour_cost_per_hour, for want of role_rates"}
