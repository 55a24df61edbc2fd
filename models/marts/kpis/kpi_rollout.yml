version: 2

models:
  - name: kpi_rollout
    description: >
      One row per arm of a staggered roll-out, outcome and month since a unit's start, with the
      saving against the units that still waited. Before the start it should stay near zero.
    config: {group: outcomes}
    columns:
      - {name: arm, data_type: string, description: "{{ doc('arm') }}"}
      - {name: outcome, data_type: string, description: "`minutes`, saved per discharge, or `readmissions`, avoided per 1,000."}
      - {name: months_since_start, data_type: bigint, description: "0 is the month of the start, and negative months came before it."}
      - {name: saved, data_type: double, description: "The waiting units' change from their earlier months, less the started units'. Positive is good."}
      - {name: ci_low, data_type: double, description: "{{ doc('ci_low') }}"}
      - {name: ci_high, data_type: double, description: "{{ doc('ci_high') }}"}
      - {name: started_units, data_type: bigint, description: "The units that were this far from their start."}
      - {name: waiting_units, data_type: bigint, description: "The units that they are compared with."}
      - {name: reason, data_type: string, description: "{{ doc('reason') }}"}
      - {name: is_suppressed, data_type: boolean, description: "{{ doc('is_suppressed') }}"}
