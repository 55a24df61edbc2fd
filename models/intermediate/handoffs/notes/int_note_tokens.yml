version: 2

models:
  - name: int_note_tokens
    description: "One row per token that matters, with its role and surroundings."

unit_tests:
  - name: a_phrase_is_one_token_and_marks_set_the_level
    model: int_note_tokens
    given:
      - input: ref('int_note_terms')
        rows:
          - {note_id: 1, place: 1, last_place: 2, role: name, item: symptom}
          - {note_id: 1, place: 2, last_place: 2, role: name, item: symptom}
          - {note_id: 1, place: 5, last_place: 5, role: unit}
      - {input: ref('int_note_paraphrases'), rows: []}
      - input: ref('int_note_words')
        rows:
          - {note_id: 1, place: 1, word: chest}
          - {note_id: 1, place: 2, word: pain}
          - {note_id: 1, place: 3, word: (}
          - {note_id: 1, place: 4, word: "9"}
          - {note_id: 1, place: 5, word: days}
          - {note_id: 1, place: 6, word: ","}
          - {note_id: 1, place: 7, word: dull}
          - {note_id: 1, place: 8, word: )}
          - {note_id: 1, place: 9, word: "|"}
          - {note_id: 1, place: 10, word: "."}
    expect:
      rows:
          - {place: 1, role: name, kind: finding, level: 0, unknowns: 0, next_role: open}
          - {place: 3, role: open, kind: null, level: 0, unknowns: 0, next_role: number}
          - {place: 4, role: number, kind: null, level: 4, unknowns: 0, next_role: unit}
          - {place: 6, role: break, kind: null, level: 3, unknowns: 0, next_role: unknown}
          - {place: 8, role: close, kind: null, level: 0, unknowns: 1, next_role: turn}
          - {place: 9, role: turn, kind: null, level: -2, unknowns: 1, next_role: end}
          - {place: 10, role: end, kind: null, level: -3, unknowns: 1, next_role: end}
