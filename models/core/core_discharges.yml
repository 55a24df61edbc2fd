version: 2

models:
  - name: int_discharges
    description: One row per discharge, with its arm, risk band and outcome.
    data_tests:
      - baton.unique_key:
          arguments: {columns: [stay_id]}

unit_tests:
  - name: int_discharges_takes_the_enrollments_band_then_the_encounters_then_lace
    model: int_discharges
    given:
      - input: ref('int_stays')
        rows:
          - {stay_id: a, risk_band: medium}
          - {stay_id: b, risk_band: medium}
          - {stay_id: c}
      - input: ref('int_readmissions')
        rows:
          - {stay_id: a}
          - {stay_id: b}
          - {stay_id: c}
      - input: ref('int_discharge_arms')
        rows:
          - {stay_id: a, risk_band: high}
          - {stay_id: b}
          - {stay_id: c}
      - input: ref('int_lace')
        rows:
          - {stay_id: a, lace_band: low}
          - {stay_id: b, lace_band: low}
          - {stay_id: c, lace_band: low}
      - {input: "ref('stg_warehouse')", rows: [{secret: s}]}
    expect:
      rows:
        - {stay_id: a, risk_band: high, risk_band_source: enrollment}
        - {stay_id: b, risk_band: medium, risk_band_source: encounter}
        - {stay_id: c, risk_band: low, risk_band_source: lace}
