version: 2

models:
  - name: kpi_handoff_edges
    description: >
      Who hands to whom, and how often the baton is lost there. One row per release, environment,
      sender, receiver and type.
    columns:
      - {name: release, data_type: string, description: "{{ doc('release') }}"}
      - {name: setting, data_type: string, description: "{{ doc('setting') }}"}
      - {name: sender, data_type: string, description: "{{ doc('handoff_sender') }}"}
      - {name: receiver, data_type: string, description: "{{ doc('handoff_receiver') }}"}
      - {name: handoff_type, data_type: string, description: "{{ doc('handoff_type') }}"}
      - {name: handoffs, data_type: bigint, description: "{{ doc('handoffs_counted') }}"}
      - {name: assessed, data_type: bigint, description: "{{ doc('handoffs_assessed') }}"}
      - {name: lost, data_type: bigint, description: "{{ doc('handoffs_lost') }}"}
      - {name: baton_loss_rate, data_type: double, description: "{{ doc('handoff_loss_rate') }}"}
      - {name: ci_low, data_type: double, description: "{{ doc('ci_low') }}"}
      - {name: ci_high, data_type: double, description: "{{ doc('ci_high') }}"}
      - {name: coverage, data_type: double, description: "{{ doc('handoff_coverage') }}"}
      - {name: transcript_share, data_type: double, description: "{{ doc('handoff_transcript_share') }}"}
      - {name: with_omission, data_type: bigint, description: "Hand-offs in which the rule found a fact omitted, at its best guess."}
      - {name: with_alteration, data_type: bigint, description: "Hand-offs in which the rule found a fact altered, at its best guess."}
      - {name: picked_up, data_type: bigint, description: "Hand-offs that the receiver began on in time."}
      - {name: missed, data_type: bigint, description: "Hand-offs whose deadline passed first."}
      - {name: median_pickup_minutes, data_type: double, description: "The median wait among those picked up."}
      - {name: reason, data_type: string, description: "{{ doc('reason') }}"}
      - {name: misses_target, data_type: boolean, description: "True if it clearly loses more than the target of `baton_loss_rate`, allowing for doubt and for the number of routes in its release and environment."}
      - {name: in_doubt, data_type: bigint, description: "{{ doc('handoffs_in_doubt') }}"}
      - {name: leads_with_range, data_type: boolean, description: "{{ doc('leads_with_range') }}"}
      - {name: facts_per_handoff, data_type: double, description: "{{ doc('handoff_facts_per_handoff') }}"}
      - {name: prose_share, data_type: double, description: "{{ doc('handoff_prose_share') }}"}
      - {name: may_miss_target, data_type: boolean, description: "True if it has hand-offs in doubt, and would clearly miss the target if they were all lost."}
