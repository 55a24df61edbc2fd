version: 2

models:
  - name: core_discharges
    description: One row per stay that has ended, with its arm, its risk band and whether the patient came back.
    config: {group: outcomes}
    data_tests:
      - baton.unique_key: {arguments: {columns: [stay_id]}}
    columns:
      - name: stay_id
        description: "{{ doc('core_stay_id') }}"
        data_tests:
          - relationships: {arguments: {to: "ref('baton', 'core_stays')", field: stay_id}}
      - {name: discharge_key, description: "{{ doc('discharge_key') }}"}
      - {name: patient_id, description: "{{ doc('core_patient_id') }}"}
      - {name: encounters, description: How many inpatient encounters make up the stay.}
      - {name: discharged_at, description: "When the stay ended, in UTC."}
      - {name: discharged_on, description: The local date of discharge.}
      - {name: next_admitted_at, description: "When the patient's next stay began, in UTC."}
      - {name: disposition, description: "Where the patient went, as the setting `dispositions` names it, or `unknown` for a spelling that it lacks."}
      - {name: facility, description: The discharging hospital.}
      - {name: unit, description: The discharging ward.}
      - {name: payer, description: Who paid for the stay's last encounter.}
      - {name: arm, description: "{{ doc('arm') }}"}
      - {name: assignment, description: "`randomised` or `observational`. Null with no enrollment."}
      - {name: cluster, description: The group that it was assigned with. Null if patients were assigned one by one.}
      - {name: rollout_unit, description: "The unit of a roll-out that it was eligible in, as a key."}
      - {name: rollout_arm, description: The arm that this unit starts.}
      - {name: rollout_started_on, description: The day on which it does. Null while there is none.}
      - {name: follows_rollout, description: "True if its arm is the one that the roll-out gives, and no enrollment says otherwise."}
      - {name: risk_band, description: "The enrollment's band, else the encounter's, else `low`, `medium` or `high` from LACE."}
      - {name: risk_band_source, description: "`enrollment`, `encounter` or `lace`."}
      - {name: length_of_stay_days, description: Calendar days from admission to discharge.}
      - {name: charlson_index, description: "Comorbidity, from the stay's ICD codes. Null if it has none."}
      - {name: lace_score, description: "The LACE index of readmission risk, 0 to 19."}
      - {name: outcomes_through, description: The last day on which a return could have been seen.}
      - {name: is_index, description: True if it counts in the outcomes.}
      - {name: exclusion, description: "Why it does not count: `died`, `ama`, `transfer`, `excluded_diagnosis` (by CMS's list) or `censored` (too recent)."}
      - {name: is_readmitted, description: True if the next stay was unplanned and began within the readmission window. Null unless it is an index discharge.}
      - {name: has_emergency_revisit, description: True if the patient came to the emergency department within the readmission window. Null unless it is an index discharge and emergency visits were loaded.}
      - {name: has_observation_return, description: "{{ doc('has_observation_return') }}"}
      - {name: planned_rule, description: "{{ doc('planned_rule') }}"}
      - {name: return_planned_by, description: "{{ doc('return_planned_by') }}"}

unit_tests:
  - name: int_discharges_takes_the_enrollments_band_then_the_encounters_then_lace
    model: core_discharges
    given:
      - input: ref('core_stays')
        rows:
          - {stay_id: a, risk_band: medium}
          - {stay_id: b, risk_band: medium}
          - {stay_id: c}
      - input: ref('int_readmissions')
        rows:
          - {stay_id: a}
          - {stay_id: b}
          - {stay_id: c}
      - input: ref('int_discharge_arms')
        rows:
          - {stay_id: a, risk_band: high}
          - {stay_id: b}
          - {stay_id: c}
      - input: ref('int_lace')
        rows:
          - {stay_id: a, lace_band: low}
          - {stay_id: b, lace_band: low}
          - {stay_id: c, lace_band: low}
      - {input: "ref('stg_warehouse')", rows: [{secret: s}]}
    expect:
      rows:
        - {stay_id: a, risk_band: high, risk_band_source: enrollment}
        - {stay_id: b, risk_band: medium, risk_band_source: encounter}
        - {stay_id: c, risk_band: low, risk_band_source: lace}
