version: 2

models:
  - name: stg_annotations
    description: Labels and retractions as given. Yes is the number 1 and no is 0; an answer such as `n/a` is null.

unit_tests:
  - name: stg_annotations_reads_any_spelling_of_a_value
    model: stg_annotations
    given:
      - {input: "ref('stg_settings')", rows: [{time_zone: null}]}
      - {input: "source('raw', 'loads')", rows: [{load_id: 1, load_order: 1}]}
      - input: source('raw', 'annotations')
        rows:
          - {load_id: 1, line: 1, target_id: a, name: Task Success, value: "TRUE"}
          - {load_id: 1, line: 2, target_id: b, name: task_success, value: "No."}
          - {load_id: 1, line: 3, target_id: c, name: task_success, value: "1.0"}
          - {load_id: 1, line: 4, target_id: d, name: task_success, value: Fail}
          - {load_id: 1, line: 5, target_id: e, name: baton_lost, value: Fail}
          - {load_id: 1, line: 6, target_id: f, name: baton_lost, value: Intact}
          - {load_id: 1, line: 7, target_id: g, name: score, value: "0,125"}
          - {load_id: 1, line: 8, target_id: h, name: score, value: "1,250"}
          - {load_id: 1, line: 9, target_id: i, name: score, value: "50 %"}
          - {load_id: 1, line: 10, target_id: j, name: score, value: "-2.5E1"}
          - {load_id: 1, line: 11, target_id: k, name: score, value: NaN}
          - {load_id: 1, line: 12, target_id: l, name: score, value: "1e999"}
          - {load_id: 1, line: 13, target_id: m, name: intent, value: Refill  Request}
    expect:
      rows:
        - {target_id: a, name: task_success, label_number: 1, label_text: "1.0"}
        - {target_id: b, name: task_success, label_number: 0, label_text: "0.0"}
        - {target_id: c, name: task_success, label_number: 1, label_text: "1.0"}
        - {target_id: d, name: task_success, label_number: 0, label_text: "0.0"}
        - {target_id: e, name: baton_lost, label_number: null, label_text: fail}
        - {target_id: f, name: baton_lost, label_number: 0, label_text: "0.0"}
        - {target_id: g, name: score, label_number: 0.125, label_text: "0.125"}
        - {target_id: h, name: score, label_number: 1250, label_text: "1250.0"}
        - {target_id: i, name: score, label_number: 0.5, label_text: "0.5"}
        - {target_id: j, name: score, label_number: -25, label_text: "-25.0"}
        - {target_id: k, name: score, label_number: null, label_text: null}
        - {target_id: l, name: score, label_number: null, label_text: "1e999"}
        - {target_id: m, name: intent, label_number: null, label_text: refill_request}
