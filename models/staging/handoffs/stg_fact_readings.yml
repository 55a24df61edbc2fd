version: 2

models:
  - name: stg_fact_readings
    description: One row per content, fact and kind of reader, with the latest reading that came to a verdict, else `unsure`.

unit_tests:
  - name: the_latest_reading_with_a_verdict_stands_and_no_person_is_named
    model: stg_fact_readings
    given:
      - {input: "source('raw', 'loads')", rows: [{load_id: 1, load_order: 1}, {load_id: 2, load_order: 2}]}
      - input: source('raw', 'fact_readings')
        rows:
          - {load_id: 1, reading_key: a, reader_kind: model, reader: small, fate: omitted}
          - {load_id: 2, reading_key: a, reader_kind: model, reader: large, fate: carried}
          - {load_id: 1, reading_key: a, reader_kind: human, reader: Ann, fate: altered}
          - {load_id: 1, reading_key: b, reader_kind: model, reader: large, fate: carried}
          - {load_id: 2, reading_key: b, reader_kind: model, reader: small, fate: unsure}
    expect:
      rows:
        - {reading_key: a, kind: model, reader: large, fate: carried}
        - {reading_key: a, kind: human, reader: null, fate: altered}
        - {reading_key: b, kind: model, reader: large, fate: carried}
