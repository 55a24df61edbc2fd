version: 2

models:
  - name: fct_discharges
    description: >
      One row per discharge, whether or not it counts in the outcomes. Inpatient encounters that
      overlap or follow a transfer are one discharge.
    config: {group: outcomes}
    data_tests:
      - baton.unique_key: {arguments: {columns: [discharge_key]}}
    columns:
      - {name: discharge_key, data_type: string, description: A keyed hash that stands for the discharge.}
      - {name: arm, data_type: string, description: "{{ doc('arm') }}"}
      - {name: risk_band, data_type: string, description: "The enrollment's band, else the encounter's, else `low`, `medium` or `high` from LACE."}
      - {name: is_index, data_type: boolean, description: True if it counts in the outcomes.}
      - {name: exclusion, data_type: string, description: "Why it does not count: `died`, `ama`, `transfer`, `excluded_diagnosis` (by CMS's list) or `censored` (too recent)."}
      - {name: is_readmitted, data_type: boolean, description: True if the next stay was unplanned and began within the readmission window. Null unless it is an index discharge.}
      - {name: minutes, data_type: double, description: Clinicians' work on it. Null if not measured.}
      - {name: after_hours_minutes, data_type: double, description: The part of those minutes outside working hours. Null if any of the work has no start time.}
      - {name: rework_minutes, data_type: double, description: The part spent on second calls and chart rechecks. Null if any of the work names no activity.}
      - {name: labour_cost, data_type: double, description: The minutes at each role's rate. Null if a role has no rate.}
      - {name: is_estimated, data_type: boolean, description: True if any of the minutes are standard times.}
      - {name: has_emergency_revisit, data_type: boolean, description: True if the patient came to the emergency department within the readmission window. Null unless it is an index discharge and emergency visits were loaded.}
      - {name: patient_key, data_type: string, description: A keyed hash that stands for the patient.}
      - {name: discharged_on, data_type: date, description: The local date of discharge.}
      - {name: facility, data_type: string, description: The discharging hospital.}
      - {name: payer, data_type: string, description: Who paid for the stay's last encounter.}
      - {name: disposition, data_type: string, description: "Where the patient went, as the setting `dispositions` names it, or `unknown` for a spelling that it lacks."}
      - {name: assignment, data_type: string, description: "`randomised` or `observational`. Null with no enrollment."}
      - {name: encounters, data_type: bigint, description: How many inpatient encounters make up the stay.}
      - {name: length_of_stay_days, data_type: bigint, description: Calendar days from admission to discharge.}
      - {name: charlson_index, data_type: bigint, description: "Comorbidity, from the stay's ICD codes. Null if it has none."}
      - {name: lace_score, data_type: bigint, description: "The LACE index of readmission risk, 0 to 19."}
      - {name: risk_band_source, data_type: string, description: "`enrollment`, `encounter` or `lace`."}
      - {name: has_observation_return, data_type: boolean, description: "{{ doc('has_observation_return') }}"}
      - {name: planned_rule, data_type: string, description: "{{ doc('planned_rule') }}"}
      - {name: return_planned_by, data_type: string, description: "{{ doc('return_planned_by') }}"}
      - {name: unit, data_type: string, description: The discharging ward.}
