version: 2

models:
  - name: kpi_baton_loss
    description: >
      Did the baton reach the next human or agent intact? One row per release and environment; with no
      traces, one row that says so.
    config: {group: labels}
    columns:
      - {name: release, data_type: string, description: "{{ doc('release') }}"}
      - {name: setting, data_type: string, description: "{{ doc('setting') }}"}
      - {name: handoffs, data_type: bigint, description: "{{ doc('handoffs_counted') }}"}
      - {name: assessed, data_type: bigint, description: "{{ doc('handoffs_assessed') }}"}
      - {name: lost, data_type: bigint, description: "{{ doc('handoffs_lost') }}"}
      - {name: baton_loss_rate, data_type: double, description: "{{ doc('handoff_loss_rate') }}"}
      - {name: ci_low, data_type: double, description: "{{ doc('ci_low') }}"}
      - {name: ci_high, data_type: double, description: "{{ doc('ci_high') }}"}
      - {name: coverage, data_type: double, description: "{{ doc('handoff_coverage') }}"}
      - {name: transcript_share, data_type: double, description: "{{ doc('handoff_transcript_share') }}"}
      - {name: without_content, data_type: bigint, description: "Hand-offs whose content was not recorded, which only a label can assess."}
      - {name: without_facts, data_type: bigint, description: "Hand-offs with no required fact, which only a label can assess."}
      - {name: reason, data_type: string, description: "{{ doc('reason') }}"}
      - {name: in_doubt, data_type: bigint, description: "{{ doc('handoffs_in_doubt') }}"}
      - {name: partial_in_doubt, data_type: bigint, description: "Those of them whose content is masked in part or cut short, where no second reading can show a loss."}
      - {name: leads_with_range, data_type: boolean, description: "{{ doc('leads_with_range') }}"}
      - {name: facts_per_handoff, data_type: double, description: "{{ doc('handoff_facts_per_handoff') }}"}
      - {name: prose_share, data_type: double, description: "{{ doc('handoff_prose_share') }}"}
      - {name: sampled, data_type: bigint, description: "Hand-offs that a machine read and that people labelled as part of a random sample."}
      - {name: corrected_rate, data_type: double, description: "The share that people would have found lost, from at least 30 such labels. Where it is known, it is the figure to show."}
      - {name: corrected_rate_low, data_type: double, description: "The lower end of its 95% interval."}
      - {name: corrected_rate_high, data_type: double, description: "The upper end of its 95% interval."}
      - {name: corrected_rate_reason, data_type: string, description: "Why there is no corrected rate."}
      - {name: more_labels, data_type: bigint, description: "A number of further random labels that would narrow the interval. Null if they would gain less than a point."}
      - {name: width_with_more_labels, data_type: double, description: "About how wide the corrected rate's interval would then be, 0 to 1."}
      - {name: warning, data_type: string, description: "Says so while the rate rests on prose and has not been corrected."}

unit_tests:
  - name: what_nothing_checked_is_never_intact_and_the_reason_names_the_missing_input
    model: kpi_baton_loss
    given:
      - {input: ref('int_corrected_loss'), rows: []}
      - {input: ref('stg_settings'), rows: [{min_clusters: 10}]}
      - input: ref('core_episodes')
        rows:
          - {episode_id: a, release: measured, setting: production, cluster_id: a}
          - {episode_id: b, release: measured, setting: simulation, cluster_id: b}
          - {episode_id: c, release: delegates, setting: production, cluster_id: c}
          - {episode_id: d, release: no_content, setting: production, cluster_id: d}
          - {episode_id: e, release: no_facts, setting: production, cluster_id: e}
          - {episode_id: f, release: never_both, setting: production, cluster_id: f}
      - input: ref('core_handoff_verdicts')
        rows:
          - {episode_id: a, handoff_type: transfer, status: lost, is_transcript: false}
          - {episode_id: a, handoff_type: delegation, status: intact, is_transcript: true}
          - {episode_id: a, handoff_type: transfer, status: unassessed, is_transcript: true}
          - {episode_id: a, handoff_type: escalation, status: unassessed}
          - {episode_id: a, handoff_type: delegation, status: unassessed}
          - {episode_id: b, handoff_type: transfer, status: intact}
          - {episode_id: c, handoff_type: delegation, status: unassessed}
          - {episode_id: d, handoff_type: transfer, status: unassessed, has_content: false, facts_required: 1}
          - {episode_id: e, handoff_type: transfer, status: unassessed, has_content: true, facts_required: 0}
          - {episode_id: f, handoff_type: transfer, status: unassessed, has_content: false, facts_required: 1}
          - {episode_id: f, handoff_type: transfer, status: unassessed, has_content: true, facts_required: 0}
    expect:
      rows:
          - {release: measured, handoffs: 4, lost: 1, baton_loss_rate: 0.5, coverage: 0.5, transcript_share: 0.5, reason: null}
          - {release: measured, handoffs: 1, lost: 0, baton_loss_rate: 0, coverage: 1, transcript_share: 0, reason: null}
          - {release: delegates, handoffs: 0, lost: 0, baton_loss_rate: null, coverage: null, transcript_share: null,
             reason: "needs hand-offs: these traces have no transfer or escalation (the setting handoff_tools names your own tools)"}
          - {release: no_content, handoffs: 1, lost: 0, baton_loss_rate: null, coverage: 0, transcript_share: null,
             reason: "needs the content of hand-offs, which these traces do not record, or baton_lost labels"}
          - {release: no_facts, handoffs: 1, lost: 0, baton_loss_rate: null, coverage: 0, transcript_share: null,
             reason: "needs facts (a facts file or the setting tool_facts), or baton_lost labels"}
          - {release: never_both, handoffs: 2, lost: 0, baton_loss_rate: null, coverage: 0, transcript_share: null,
             reason: "needs hand-offs that have both content and facts, or baton_lost labels"}

  - name: with_no_traces_baton_loss_is_one_row_that_says_so
    model: kpi_baton_loss
    given:
      - {input: ref('int_corrected_loss'), rows: []}
      - {input: ref('stg_settings'), rows: [{min_clusters: 10}]}
      - {input: ref('core_episodes'), rows: []}
      - {input: ref('core_handoff_verdicts'), rows: []}
    expect:
      rows:
          - {release: null, handoffs: 0, baton_loss_rate: null, reason: needs traces}

  - name: a_delegation_in_doubt_counts_and_a_label_settles_doubt
    model: kpi_baton_loss
    given:
      - {input: ref('int_corrected_loss'), rows: []}
      - {input: ref('stg_settings'), rows: [{min_clusters: 10}]}
      - {input: ref('core_episodes'), rows: [{episode_id: a, release: v1, setting: production, cluster_id: a}]}
      - input: ref('core_handoff_verdicts')
        rows:
          - &unsure {episode_id: a, handoff_type: delegation, status: unassessed, is_in_doubt: true, has_content: true, facts_required: 2}
          - {<<: *unsure, is_partial: true, is_prose: true}
          - {<<: *unsure, status: lost, is_partial: true, facts_required: 5}
          - {<<: *unsure, is_in_doubt: false, facts_required: 0}
          - {<<: *unsure, status: intact, is_in_doubt: false, facts_required: 3}
    expect:
      rows:
          - {handoffs: 4, assessed: 2, in_doubt: 2, partial_in_doubt: 1, baton_loss_rate: 0.5, facts_per_handoff: 3, prose_share: 0.25}
