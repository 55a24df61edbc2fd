version: 2

models:
  - name: kpi_fact_loss
    description: >
      Which fact is lost, how, and between whom, by the rule alone. One row per release, environment,
      sender, receiver, item and name.
    columns:
      - {name: release, data_type: string, description: "{{ doc('release') }}"}
      - {name: setting, data_type: string, description: "{{ doc('setting') }}"}
      - {name: sender, data_type: string, description: "{{ doc('handoff_sender') }}"}
      - {name: receiver, data_type: string, description: "{{ doc('handoff_receiver') }}"}
      - {name: item, data_type: string, description: "{{ doc('fact_item') }}"}
      - {name: name, data_type: string, description: "{{ doc('fact_name') }}"}
      - {name: checked, data_type: bigint, description: "{{ doc('facts_checked') }}"}
      - {name: lost, data_type: bigint, description: "{{ doc('facts_lost') }}"}
      - {name: omitted, data_type: bigint, description: "{{ doc('facts_omitted') }}"}
      - {name: altered, data_type: bigint, description: "{{ doc('facts_altered') }}"}
      - {name: stale, data_type: bigint, description: "{{ doc('facts_stale') }}"}
      - {name: loss_rate, data_type: double, description: "{{ doc('fact_loss_rate') }}"}
      - {name: ci_low, data_type: double, description: "{{ doc('ci_low') }}"}
      - {name: ci_high, data_type: double, description: "{{ doc('ci_high') }}"}
      - {name: in_doubt, data_type: bigint, description: "{{ doc('facts_in_doubt') }}"}
      - {name: leads_with_range, data_type: boolean, description: "{{ doc('leads_with_range') }}"}
