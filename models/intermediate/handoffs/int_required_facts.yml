version: 2

models:
  - name: int_required_facts
    description: One row per hand-off and fact that it had to carry.

unit_tests:
  - name: a_fact_is_required_from_the_moment_it_is_known_if_the_contract_asks
    model: int_required_facts
    given:
      - input: ref('int_handoff_contracts')
        rows:
          - {episode_id: e, handoff_id: before, handed_off_at: "2026-01-05 09:59:59", must_carry: "|all|"}
          - {episode_id: e, handoff_id: at, handed_off_at: "2026-01-05 10:00:00", must_carry: "|allergy|medication|"}
          - {episode_id: e, handoff_id: other_item, handed_off_at: "2026-01-05 10:00:00", must_carry: "|allergy|"}
      - {input: ref('int_observed_facts'), rows: []}
      - input: ref('core_facts')
        rows:
          - {episode_id: e, item: medication, value: 10 mg, valid_from: "2026-01-01 00:00:00", valid_to: "2026-01-05 10:00:00"}
          - {episode_id: e, item: medication, value: 20 mg, valid_from: "2026-01-05 10:00:00", valid_to: "2027-01-01 00:00:00"}
    expect:
      rows:
        - {handoff_id: before, value: 10 mg}
        - {handoff_id: at, value: 20 mg}

  - name: an_observed_fact_is_required_only_of_the_sender_that_read_it
    model: int_required_facts
    given:
      - input: ref('int_handoff_contracts')
        rows:
          - &handoff {episode_id: e, handoff_id: read, sender: triage, handed_off_at: "2026-01-05 10:00:00", must_carry: "|all|"}
          - {<<: *handoff, handoff_id: never_read, sender: intake}
      - {input: ref('core_facts'), rows: []}
      - input: ref('int_observed_facts')
        rows: [{episode_id: e, reader: triage, item: vital, valid_from: "2026-01-05 09:00:00", valid_to: "2027-01-01 00:00:00"}]
    expect:
      rows: [{handoff_id: read, fact_source: observed}]
