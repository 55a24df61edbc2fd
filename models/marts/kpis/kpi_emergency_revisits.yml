version: 2

models:
  - name: kpi_emergency_revisits
    description: >
      One row per arm: returns to the emergency department, admitted or not, and those avoided
      against usual care at one mix of risk bands.
    config: {group: outcomes}
    columns:
      - {name: arm, data_type: string, description: "{{ doc('arm') }}"}
      - {name: index_discharges, data_type: bigint, description: "{{ doc('index_discharges') }}"}
      - {name: revisits, data_type: bigint, description: Index discharges with at least one emergency visit within the readmission window.}
      - {name: revisits_per_1000, data_type: double, description: The crude rate of revisits.}
      - {name: avoided_per_1000, data_type: double, description: "Usual care's revisit rate less this arm's, band by band. Positive is good."}
      - {name: ci_low, data_type: double, description: "{{ doc('ci_low') }}"}
      - {name: ci_high, data_type: double, description: "{{ doc('ci_high') }}"}
      - {name: evidence, data_type: string, description: "{{ doc('evidence') }}"}
      - {name: is_proven, data_type: boolean, description: "{{ doc('effect_is_proven') }}"}
      - {name: proof, data_type: string, description: "{{ doc('effect_proof') }}"}
      - {name: warnings, data_type: string, description: "{{ doc('outcome_warnings') }}"}
      - {name: reason, data_type: string, description: "{{ doc('reason') }}"}
      - {name: is_suppressed, data_type: boolean, description: "{{ doc('is_suppressed') }}"}
