version: 2

models:
  - name: core_fact_quotes
    description: One row per required fact and place in a text that the rule's verdict rests on.
    config: {group: handoffs}
    data_tests:
      - baton.unique_key: {arguments: {columns: [trace_id, handoff_id, item, name, value, said_in, message_number, place]}}
    columns:
      - {name: episode_id, description: "{{ doc('core_episode_id') }}"}
      - {name: trace_id, description: "{{ doc('handoff_trace_id') }}"}
      - {name: handoff_id, description: "{{ doc('handoff_id') }}"}
      - {name: item, description: "{{ doc('fact_item') }}"}
      - {name: name, description: The fact's name.}
      - {name: value, description: "The value in force at the hand-off, if the fact has one."}
      - {name: said_in, description: "`handoff`, or `source` for the text in which the sender read an observed fact."}
      - {name: message_number, description: "Which message of a conversation it is, counted from 1."}
      - {name: place, description: Which word of that message it is.}
      - {name: words, description: "The words around it, as the rule reads them: in lower case, and with few marks."}
