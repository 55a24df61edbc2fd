version: 2

models:
  - name: int_fact_values
    description: One row per fact's value and part of it that a note must repeat.

unit_tests:
  - name: a_value_asks_for_each_of_its_parts_or_a_denial_or_the_name_alone
    model: int_fact_values
    given:
      - input: ref('int_notes')
        rows:
          - {note_id: 1, fact_value: 1 g BID (was 2 g), words: 1 g bid ( was 2 g )}
          - {note_id: 2, fact_value: Stopped 5 mg, words: stopped 5 mg}
          - {note_id: 3, fact_value: Active, words: active}
          - {note_id: 4, fact_value: Hives, words: hives}
          - {note_id: 5, words: a hand-off}
      - {input: ref('int_observed_facts'), rows: []}
      - input: ref('int_note_tokens')
        rows:
          - {note_id: 1, place: 1, role: number}
          - {note_id: 2, place: 1, role: stop}
          - {note_id: 2, place: 2, role: number}
          - {note_id: 3, place: 1, role: affirm}
      - input: ref('int_note_values')
        rows:
          - {note_id: 1, place: 1, dimension: mass, amount: "1000", figure: "1"}
          - {note_id: 1, place: 3, dimension: frequency, amount: "2"}
          - {note_id: 1, place: 6, dimension: mass, amount: "2000", figure: "2"}
          - {note_id: 2, place: 2, dimension: mass, amount: "5", figure: "5"}
    expect:
      rows:
          - {value: 1 g BID (was 2 g), is_negative: false, dimension: mass, amount: "1000"}
          - {value: 1 g BID (was 2 g), is_negative: false, dimension: frequency, amount: "2"}
          - {value: Stopped 5 mg, is_negative: true, dimension: null, amount: stopped 5 mg}
          - {value: Active, is_negative: false, dimension: null, amount: active}
          - {value: Hives, is_negative: false, dimension: words, amount: hives}
