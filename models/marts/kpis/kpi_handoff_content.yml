version: 2

models:
  - name: kpi_handoff_content
    description: One row per release, environment and item that a hand-off standard asks for, with how often a hand-off fell short of it.
    config: {group: kpis}
    columns:
      - {name: release, data_type: string, description: "{{ doc('release') }}"}
      - {name: setting, data_type: string, description: "{{ doc('setting') }}"}
      - {name: standard, data_type: string, description: "From the setting `handoff_standards`, such as `joint_commission`."}
      - {name: item, data_type: string, description: The kind of content.}
      - {name: checked, data_type: bigint, description: "{{ doc('facts_checked') }}"}
      - {name: lost, data_type: bigint, description: "{{ doc('facts_lost') }}"}
      - {name: loss_rate, data_type: double, description: "{{ doc('fact_loss_rate') }}"}
      - {name: ci_low, data_type: double, description: "{{ doc('ci_low') }}"}
      - {name: ci_high, data_type: double, description: "{{ doc('ci_high') }}"}
      - {name: reason, data_type: string, description: "{{ doc('reason') }}"}
      - {name: in_doubt, data_type: bigint, description: "{{ doc('facts_in_doubt') }}"}
      - {name: leads_with_range, data_type: boolean, description: "{{ doc('leads_with_range') }}"}

unit_tests:
  - name: a_handoff_counts_once_per_item_and_an_unchecked_item_is_unknown
    model: kpi_handoff_content
    given:
      - input: ref('stg_handoff_standards')
        rows: [{standard: s, item: medication}, {standard: s, item: allergy}]
      - input: ref('int_releases')
        rows: [{release: v1, setting: production}]
      - input: ref('core_episodes')
        rows: [{public_episode_id: e, cluster_id: e}]
      - input: ref('fct_handoff_facts')
        format: csv
        rows: |
          release,setting,episode_id,handoff_id,item,fate,is_certain
          v1,production,e,h1,medication,omitted,true
          v1,production,e,h1,medication,altered,true
          v1,production,e,h1,medication,carried,true
          v1,production,e,h2,medication,carried,true
          v1,production,e,h3,allergy,,
    expect:
      rows:
        - {item: medication, checked: 2, loss_rate: 0.5}
        - {item: allergy, checked: 0, loss_rate: null}
