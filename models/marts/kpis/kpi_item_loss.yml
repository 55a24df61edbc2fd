version: 2

models:
  - name: kpi_item_loss
    description: >
      Which kind of fact is lost, how, and between whom, by the rule alone. One row per release,
      setting, sender, receiver and item. A hand-off counts once, however many drugs it lost.
    columns:
      - {name: release, data_type: string, description: "{{ doc('release') }}"}
      - {name: setting, data_type: string, description: "{{ doc('setting') }}"}
      - {name: sender, data_type: string, description: "{{ doc('handoff_sender') }}"}
      - {name: receiver, data_type: string, description: "{{ doc('handoff_receiver') }}"}
      - {name: item, data_type: string, description: "{{ doc('fact_item') }}"}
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

unit_tests:
  - name: an_item_is_lost_only_where_one_of_its_facts_surely_is
    model: kpi_item_loss
    given:
      - {input: ref('core_episodes'), rows: [{public_episode_id: e, cluster_id: e}]}
      - input: ref('fct_handoff_facts')
        rows:
          - &unsure {episode_id: e, handoff_id: unsure, item: allergy, fate: omitted, is_certain: false, is_stale: false}
          - {<<: *unsure, fate: carried, is_certain: true}
          - {<<: *unsure, handoff_id: lost}
          - {<<: *unsure, handoff_id: lost, fate: altered, is_certain: true}
          - {<<: *unsure, handoff_id: intact, fate: carried, is_certain: true}
          - {<<: *unsure, item: lab}
    expect:
      rows:
        - {item: allergy, checked: 2, lost: 1, omitted: 0, altered: 1, in_doubt: 1, loss_rate: 0.5}
        - {item: lab, checked: 0, lost: 0, omitted: 0, altered: 0, in_doubt: 1, loss_rate: null}
