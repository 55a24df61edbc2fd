version: 2

models:
  - name: int_note_terms
    description: One row per place where a known term begins.

unit_tests:
  - name: the_longest_whole_term_wins_and_an_episodes_own_names_stay_in_it
    model: int_note_terms
    given:
      - input: ref('stg_terms')
        rows:
          - {term: insulin, role: name, name: insulin}
          - {term: insulin glargine, role: name, name: glargine}
          - {term: water pill, role: name, name: furosemide}
      - {input: ref('core_facts'), rows: [{episode_id: a, item: medication, name: trial drug, value: Hives, is_listed: false}]}
      - {input: ref('int_notes'), rows: [{note_id: 1, episode_id: a}, {note_id: 2, episode_id: b}, {note_id: 3, fact_value: Hives, words: hives}]}
      - input: ref('int_note_words')
        rows:
          - {note_id: 1, place: 1, word: insulin, next_word: glargine}
          - {note_id: 1, place: 2, word: glargine, next_word: trial}
          - {note_id: 1, place: 3, word: trial, next_word: drug}
          - {note_id: 1, place: 4, word: drug, next_word: hives}
          - {note_id: 1, place: 5, word: hives}
          - {note_id: 2, place: 1, word: water, next_word: insulin}
          - {note_id: 2, place: 2, word: insulin, next_word: pill}
          - {note_id: 2, place: 3, word: pill, next_word: trial}
          - {note_id: 2, place: 4, word: trial, next_word: drug}
          - {note_id: 2, place: 5, word: drug}
    expect:
      rows:
          - {note_id: 1, place: 1, last_place: 2, name: glargine, is_own: false, fact_value: null}
          - {note_id: 1, place: 3, last_place: 4, name: trial drug, is_own: true, fact_value: null}
          - {note_id: 1, place: 5, last_place: null, name: null, is_own: false, fact_value: hives}
          - {note_id: 2, place: 2, last_place: 2, name: insulin, is_own: false, fact_value: null}
