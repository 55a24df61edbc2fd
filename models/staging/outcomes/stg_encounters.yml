version: 2

models:
  - name: stg_encounters
    description: >
      One row per hospital visit that was not cancelled. `_at` is UTC and `_on` is the local date.
      A class or disposition that no setting lists is `unknown`.
  - name: stg_encounter_rows
    description: One row per encounter, as the last of its rows has it. `shared_id` is the id as written, where two patients have it.
  - name: stg_encounter_endings
    description: One row per encounter, with its ending as the other rows of its stay and patient show it.
  - name: stg_adt_visits
    description: One row per visit in HL7 messages. `admitted_at` is null if no message says when it began.

unit_tests:
  - name: stg_encounters_keeps_unknown_spellings_apart
    model: stg_encounters
    given:
      - input: ref('stg_encounter_endings')
        rows:
          - {encounter_id: blank}
          - {encounter_id: coded, encounter_class: IMP, disposition: "02"}
          - {encounter_id: excel, encounter_class: imp., disposition: "2.0"}
          - {encounter_id: twenty, disposition: "20"}
          - {encounter_id: strange, encounter_class: ward 9, disposition: moon}
          - {encounter_id: called_off, disposition: Cancelled}
      - &classes {input: "ref('stg_encounter_classes')", rows: [{spelling_key: imp, encounter_class: inpatient}]}
      - &dispositions
        input: ref('stg_dispositions')
        rows:
          - {spelling_key: "2", disposition: transfer}
          - {spelling_key: "20", disposition: died}
          - {spelling_key: cancelled, disposition: cancelled}
      - {input: "ref('stg_settings')", rows: [{time_zone: null}]}
    expect:
      rows:
        - {encounter_id: blank, encounter_class: inpatient, disposition: null}
        - {encounter_id: coded, encounter_class: inpatient, disposition: transfer}
        - {encounter_id: excel, encounter_class: inpatient, disposition: transfer}
        - {encounter_id: twenty, encounter_class: inpatient, disposition: died}
        - {encounter_id: strange, encounter_class: unknown, disposition: unknown}

  - name: stg_encounters_dates_follow_the_hospitals_zone
    model: stg_encounters
    given:
      - input: ref('stg_encounter_endings')
        rows:
          - {encounter_id: utc, admitted_at: "2026-01-06 03:00:00", admitted_at_offset: 0}
          - {encounter_id: bare, admitted_at: "2026-01-05 21:00:00"}
      - *classes
      - *dispositions
      - {input: "ref('stg_settings')", rows: [{time_zone: America/Chicago}]}
    expect:
      rows:
        - {encounter_id: utc, admitted_at: "2026-01-06 03:00:00", admitted_on: "2026-01-05"}
        - {encounter_id: bare, admitted_at: "2026-01-06 03:00:00", admitted_on: "2026-01-05"}

  - name: stg_encounters_drops_a_cancelled_status_and_ends_a_day_case_at_its_start
    model: stg_encounters
    given:
      - input: ref('stg_encounter_endings')
        rows:
          - {encounter_id: day_case, admitted_at: "2026-01-05 14:00:00", admitted_at_offset: 60, discharged_at: "2026-01-05 00:00:00"}
          - {encounter_id: overnight, admitted_at: "2026-01-05 14:00:00", discharged_at: "2026-01-06 00:00:00", extra: '{"status": "finished"}'}
          - {encounter_id: called_off, extra: '{"visit_status": "Entered in error"}'}
      - {input: "ref('stg_encounter_classes')", rows: [{spelling_key: entered in error, encounter_class: cancelled}]}
      - *dispositions
      - {input: "ref('stg_settings')", rows: [{time_zone: null}]}
    expect:
      rows:
        - {encounter_id: day_case, discharged_at: "2026-01-05 13:00:00"}
        - {encounter_id: overnight, discharged_at: "2026-01-06 00:00:00"}
