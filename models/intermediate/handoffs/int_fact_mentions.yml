version: 2

models:
  - name: int_fact_mentions
    description: One row per required fact and mention of it.

unit_tests:
  - name: a_mention_carries_a_fact_only_with_every_part_of_its_value
    model: int_fact_mentions
    given:
      - {input: ref('int_notes'), rows: [{note_id: 1, trace_id: t, handoff_id: h}]}
      - input: ref('int_fact_values')
        rows:
          - {value: 20 mg, dimension: mass, amount: "20", figure: "20"}
          - {value: 10 mg, dimension: mass, amount: "10", figure: "10"}
          - {value: 20 mg bid, dimension: mass, amount: "20", figure: "20"}
          - {value: 20 mg bid, dimension: frequency, amount: "2"}
      - input: ref('int_required_facts')
        rows:
          - &dose {trace_id: t, handoff_id: h, item: medication, name: losartan, value: 20 mg}
          - {<<: *dose, name: apixaban, value: 20 mg bid}
          - {<<: *dose, name: morphine}
          - {<<: *dose, name: morphine, value: 10 mg}
      - input: ref('int_note_mentions')
        rows:
          - &said {note_id: 1, place: 1, name: losartan, stance: plain, dimension: mass, amount: "20", figure: "20"}
          - {<<: *said, place: 2, amount: "20000"}
          - {<<: *said, place: 3, dimension: number}
          - {<<: *said, place: 4, dimension: duration}
          - {<<: *said, place: 5, stance: stop}
          - {<<: *said, place: 6, stance: aside}
          - {note_id: 1, place: 7, name: losartan, stance: plain}
          - {<<: *said, place: 8, name: apixaban}
          - {<<: *said, place: 9, name: apixaban}
          - {note_id: 1, place: 9, name: apixaban, stance: plain, dimension: frequency, amount: "2"}
          - {<<: *said, place: 10, name: morphine}
    expect:
      rows:
          - {place: 1, value: 20 mg, fate: carried, wrong_amount: null}
          - {place: 2, value: 20 mg, fate: altered, wrong_amount: "20000"}
          - {place: 3, value: 20 mg, fate: carried, wrong_amount: null}
          - {place: 5, value: 20 mg, fate: altered, wrong_amount: null}
          - {place: 4, value: 20 mg, fate: null, wrong_amount: null}
          - {place: 6, value: 20 mg, fate: null, wrong_amount: null}
          - {place: 7, value: 20 mg, fate: null, wrong_amount: null}
          - {place: 8, value: 20 mg bid, fate: null, wrong_amount: null}
          - {place: 9, value: 20 mg bid, fate: carried, wrong_amount: null}
          - {place: 10, value: 20 mg, fate: carried, wrong_amount: null}

  - name: a_prescription_does_not_carry_an_allergy_and_a_stopped_drug_needs_a_denial
    model: int_fact_mentions
    given:
      - {input: ref('int_notes'), rows: [{note_id: 1, trace_id: t, handoff_id: h}]}
      - {input: ref('int_fact_values'), rows: [{value: stopped, is_negative: true}]}
      - input: ref('int_required_facts')
        rows:
          - {trace_id: t, handoff_id: h, item: allergy, name: penicillin}
          - {trace_id: t, handoff_id: h, item: medication, name: warfarin, value: stopped}
          - {trace_id: t, handoff_id: h, item: symptom, name: pain}
      - input: ref('int_note_mentions')
        rows:
          - {note_id: 1, place: 1, name: penicillin, stance: allergy}
          - {note_id: 1, place: 2, name: penicillin, stance: take}
          - {note_id: 1, place: 3, name: penicillin, stance: deny}
          - {note_id: 1, place: 4, name: warfarin, stance: stop}
          - {note_id: 1, place: 5, name: warfarin, stance: take}
          - {note_id: 1, place: 6, name: warfarin, stance: plain}
          - {note_id: 1, place: 7, name: chest pain, is_a: pain, stance: plain}
    expect:
      rows:
          - {place: 1, name: penicillin, fate: carried}
          - {place: 2, name: penicillin, fate: altered}
          - {place: 3, name: penicillin, fate: altered}
          - {place: 4, name: warfarin, fate: carried}
          - {place: 5, name: warfarin, fate: altered}
          - {place: 6, name: warfarin, fate: null}
          - {place: 7, name: pain, fate: carried}
