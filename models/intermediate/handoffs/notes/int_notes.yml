version: 2

models:
  - name: int_notes
    description: "One row per text for the matcher to read, as plain words."

unit_tests:
  - name: messy_prose_and_json_become_plain_words
    model: int_notes
    given:
      - {input: ref('int_sender_inputs'), rows: []}
      - {input: ref('core_handoffs'), rows: []}
      - input: ref('core_facts')
        rows:
          - {value: "**Losartan**   20MG"}
          - {value: "1,000 µg"}
          - {value: "2,5 mg"}
          - {value: ".5 mg p.o. daily"}
          - {value: "BP 150 over 90; doesn’t sleep"}
          - {value: "25 -> 50"}
          - {value: '{"systolic": 150, "diastolic": 90}'}
          - {value: "1,000 µg"}
          - {value: null}
    expect:
      rows:
          - {words: losartan 20 mg}
          - {words: 1000 mcg}
          - {words: 2.5 mg}
          - {words: 0.5 mg po daily}
          - {words: bp 150/90 . does not sleep}
          - {words: 25 to 50}
          - {words: "[ bp 150/90 ]"}

  - name: only_a_transcript_is_split_into_its_messages
    model: int_notes
    given:
      - {input: ref('int_sender_inputs'), rows: []}
      - {input: ref('core_facts'), rows: []}
      - input: ref('core_handoffs')
        rows:
          - {trace_id: t, handoff_id: chat, is_transcript: true, content: '{"messages": ["dizzy", "not dizzy"]}'}
          - {trace_id: t, handoff_id: list, is_transcript: false, content: '["dizzy", "tired"]'}
          - {trace_id: t, handoff_id: prose, is_transcript: true, content: Feels well}
          - {trace_id: t, handoff_id: unrecorded, is_transcript: false}
    expect:
      rows:
          - {handoff_id: chat, message_number: 1, words: dizzy}
          - {handoff_id: chat, message_number: 2, words: not dizzy}
          - {handoff_id: list, message_number: 1, words: "[ dizzy | tired ]"}
          - {handoff_id: prose, message_number: 1, words: feels well}
