version: 2

models:
  - name: core_handoff_facts
    description: One row per hand-off and fact or item that it had to carry, with its fate.
    config: {group: handoffs}
    data_tests:
      # Two spellings of one drug can come to have one dose. That is odd data, so it only warns.
      - baton.unique_key: {arguments: {columns: [trace_id, handoff_id, item, name, value]}, config: {severity: warn}}
    columns:
      - name: episode_id
        description: "{{ doc('core_episode_id') }}"
        data_tests:
          - relationships: {arguments: {to: "ref('baton', 'core_episodes')", field: episode_id}}
      - {name: trace_id, description: "{{ doc('handoff_trace_id') }}"}
      - {name: handoff_id, description: "{{ doc('handoff_id') }}"}
      - {name: item, description: "{{ doc('fact_item') }}"}
      - {name: name, description: The fact's name. Null for an item that only had to be mentioned.}
      - {name: written_name, description: "The name as its source wrote it, in lower case."}
      - {name: is_listed, description: "True if the setting `vocabulary` or the open dictionary of drugs lists the name, so that marts may show it."}
      - {name: value, description: "The value in force at the hand-off, if the fact has one."}
      - {name: fact_source, description: "{{ doc('fact_source') }}"}
      - {name: known_at, description: "When that value became known, in UTC. The year 1 if the fact gave no time."}
      - {name: fate, description: "The best guess: `carried`, `altered` or `omitted`. Null when the content was not recorded."}
      - {name: is_stale, description: True if it was altered to a value that had been right earlier.}
      - {name: is_certain, description: "{{ doc('fact_is_certain') }}"}
      - {name: read_by, description: "{{ doc('fact_read_by') }}"}
      - {name: rule_fate, description: "The rule's own best guess."}
      - {name: doubt, description: "Why the rule was in doubt, as a sentence. Null where it was sure."}
      - {name: is_prose, description: "True if the content holds sentences, and is not just a record of short fields."}
      - {name: reading_key, description: "A hash of the content and the fact, under which a reading is stored."}
      - {name: quote, description: "The words that a model's or a person's reading rests on."}

unit_tests:
  - name: a_person_beats_the_sure_rule_which_beats_a_model
    model: core_handoff_facts
    given:
      - input: ref('core_handoffs')
        rows:
          - {trace_id: t, handoff_id: whole, content: She feels woozy., is_partial: false}
          - {trace_id: t, handoff_id: cut, content: She fee, is_partial: true}
      - input: ref('int_fact_fates')
        rows:
          - &doubted {trace_id: t, handoff_id: whole, name: read, reading_key: a, fate: omitted, doubt: not_found}
          - {<<: *doubted, name: sure, reading_key: b, doubt: null}
          - {<<: *doubted, name: overruled, reading_key: c, doubt: null}
          - {<<: *doubted, name: unsure, reading_key: d}
          - {<<: *doubted, name: misquoted, reading_key: e}
          - {<<: *doubted, name: partial, reading_key: f, handoff_id: cut, doubt: partial}
      - input: ref('stg_fact_readings')
        rows:
          - &model {reading_key: a, kind: model, fate: carried, quote: feels woozy}
          - {<<: *model, reading_key: b}
          - {<<: *model, reading_key: c, fate: altered}
          - {reading_key: c, kind: human, fate: carried}
          - {<<: *model, reading_key: d, fate: unsure}
          - {<<: *model, reading_key: e, quote: feels dizzy}
          - {reading_key: f, kind: human, fate: omitted}
    expect:
      rows:
        - {name: read, fate: carried, is_certain: true, read_by: model}
        - {name: sure, fate: omitted, is_certain: true, read_by: rule}
        - {name: overruled, fate: carried, is_certain: true, read_by: human}
        - {name: unsure, fate: omitted, is_certain: false, read_by: rule}
        - {name: misquoted, fate: omitted, is_certain: false, read_by: rule}
        - {name: partial, fate: omitted, is_certain: false, read_by: rule}
