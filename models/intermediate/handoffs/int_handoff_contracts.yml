version: 2

models:
  - name: int_handoff_contracts
    description: One row per hand-off, with the terms of its contract.

unit_tests:
  - name: each_term_comes_from_the_most_specific_contract_that_fills_it
    model: int_handoff_contracts
    given:
      - input: ref('stg_handoff_contracts')
        rows:
          - {specificity: 1, handoff_type: transfer, must_carry: "|all|", pickup_minutes: 1440}
          - {specificity: 2, receiver: gp, pickup_minutes: 0}
          - {specificity: 3, sender: intake, receiver: gp, must_carry: "|allergy|"}
      - input: ref('core_handoffs')
        rows:
          - {handoff_id: plain, handoff_type: transfer, content: note}
          - {handoff_id: to_gp, handoff_type: transfer, sender: meds, receiver: gp}
          - {handoff_id: edge, handoff_type: transfer, sender: intake, receiver: gp}
    expect:
      rows:
        - {handoff_id: plain, has_content: true, must_carry: "|all|", pickup_deadline_minutes: 1440.0}
        - {handoff_id: to_gp, has_content: false, must_carry: "|all|", pickup_deadline_minutes: null}
        - {handoff_id: edge, has_content: false, must_carry: "|allergy|", pickup_deadline_minutes: null}
