# The raw schema, declared once: dbt creates these tables on-run-start, and ingest reads this file.
#
# A table with a `key` is an input kind. Ingest checks its rows against the `meta` here:
#   table   key       the latest load wins for these columns
#           one_of    at least one of these columns must be filled
#           period    two times, of which the second may not be before the first
#           retracts_by       a retraction also withdraws the rows that share just these columns
#           outlives_replace  SQL for the rows that Baton made itself, which `--replace` leaves
#           read_in_extra     names in `extra` that a model reads, so a file without them keeps `extra`
#           shown     the text columns that marts show, in which record numbers are masked
#   column  match (`lower`, `category`, `icd_code`, `annotator`): how two spellings of a key meet
#           required, accepted, min, max, format (`past`: a two-digit year is not in the future;
#           `open_end`: a date such as 9999-12-31 is an empty cell;
#           `number_or_text`: a decimal comma becomes a point)
# A timestamp is the clock time as written; `<column>_offset` holds its UTC offset, if it had one.
version: 2

anchors:
  - &load_id {name: load_id, data_type: bigint, description: The load that brought this row.}
  - &line {name: line, data_type: bigint, description: Where it stood in its file. Null when `--replace` retracted the key.}
  - &is_deleted {name: is_deleted, data_type: boolean, description: True retracts the key.}
  - &extra {name: extra, data_type: string, description: "Columns that Baton does not know, as a JSON object."}
  - &lacks {name: lacks, data_type: string, description: "The columns that its file did not have, as a JSON list. They keep their earlier values."}
  - &offset {data_type: bigint, description: "Minutes ahead of UTC, if the time before it said so."}
  - &open_end {meta: {format: open_end}}
  - &required {meta: {required: true}}
  - &category {meta: {match: category}}
  - &required_category {meta: {required: true, match: category}}
  - &required_code {meta: {required: true, match: icd_code}}
  - &simulated "regexp_full_match(episode_id, 'sim-[0-9a-f]{8}-[0-9a-f]{12}')"
  # Few hospitals have every feed, so a stale or absent one only warns.
  - &feed
    loaded_at_query: >-
      select max(loaded_at) from {{ this.schema }}.loads
      where load_id in (select load_id from {{ this }})
    freshness: {warn_after: {count: 7, period: day}}

sources:
  - name: raw
    schema: "{{ var('baton_raw_schema', 'raw') }}"
    description: The users' data. Everything else can be rebuilt from it.
    config:
      meta: {format_version: 2}
    tables:
      - name: warehouse
        description: One row, written with the first load.
        columns:
          - {name: format_version, data_type: bigint, description: The version of this schema.}
          - {name: secret, data_type: string, description: Keys the hashes that stand for patients and encounters in the marts.}
          - {name: revision, data_type: bigint, description: "Goes up whenever raw changes, so a build can tell that it is out of date."}
          - {name: has_remains, data_type: boolean, description: True from an erasure until the database has moved into a fresh file.}

      - name: forgotten
        description: One row per id that `baton forget` erased. No load may bring it back.
        columns:
          - {name: kind, data_type: string, description: "`patient_id`, `encounter_id`, `episode_id`, `trace_id` or `span_id`; or `text`, which marts must go on masking."}
          - {name: id_hash, data_type: string, description: The id's keyed hash.}

      - name: loads
        description: The ledger. One row per file and set of options.
        columns:
          - *load_id
          - {name: load_order, data_type: bigint, description: The highest wins. Loading the same bytes again raises it.}
          - {name: path, data_type: string, description: The file as it was named.}
          - {name: sha256, data_type: string, description: The hash of its bytes.}
          - {name: options, data_type: string, description: "The flags that changed how it was read, as a JSON object."}
          - {name: format, data_type: string, description: The reader that took it.}
          - {name: kinds, data_type: string, description: "Rows stored per kind, as a JSON object."}
          - {name: rows_loaded, data_type: bigint, description: Rows stored.}
          - {name: rows_rejected, data_type: bigint, description: Rows sent to `rejects`.}
          - {name: loaded_at, data_type: timestamp, description: "When it first landed, in UTC."}
          - {name: is_synthetic, data_type: boolean, description: True for the demo's files.}

      - name: paths
        description: One row each time that a path was found to hold other bytes than before.
        columns:
          - {name: load_id, data_type: bigint, description: The load that holds those bytes.}
          - {name: path_hash, data_type: string, description: "The full path's keyed hash, as a path may name a patient."}
          - {name: sha256, data_type: string, description: The hash of the bytes.}
          - {name: seen_order, data_type: bigint, description: The highest is what the path held last.}

      - name: rejects
        description: One row per row that could not be read.
        columns:
          - *load_id
          - *line
          - {name: file, data_type: string, description: The file it stood in.}
          - {name: reason, data_type: string, description: What is wrong with it.}
          - {name: record, data_type: string, description: The row as it was written.}

      - name: open_names
        description: The names of drugs and findings in two open packages, copied here by `baton ingest` and `baton build`.
        columns:
          - {name: item, data_type: string, description: "`medication` or `symptom`."}
          - {name: name, data_type: string, description: The package's own name for it.}
          - {name: spelling, data_type: string, description: "That name, a brand or a synonym."}
          - {name: is_a, data_type: string, description: "An ingredient, or a broader drug that it also counts as."}
          - {name: source, data_type: string, description: The packages and their versions.}

      - name: builds
        description: One row per dbt invocation that changed tables, written by the run hooks.
        columns:
          - {name: build_id, data_type: string, description: dbt's invocation id.}
          - {name: started_at, data_type: timestamp, description: "When it began, in UTC."}
          - {name: revision, data_type: bigint, description: The revision of raw that it read.}
          - {name: status, data_type: string, description: "`good`, `partial`, `failed`, or `running` until it ends."}

      - name: incidents
        description: One row per file that `baton watch` could not load, and per spell in which it could not publish.
        columns:
          - {name: incident_id, data_type: string, description: Random letters.}
          - {name: kind, data_type: string, description: "`refused_file` or `failed_publish`."}
          - {name: subject, data_type: string, description: "The file's path, which may name a patient, or where to publish."}
          - {name: cause, data_type: string, description: What went wrong the last time.}
          - {name: began_at, data_type: timestamp, description: "When it first went wrong, in UTC."}
          - {name: ended_at, data_type: timestamp, description: "When it worked, or the file was gone."}

      - name: quality_verdicts
        description: One row per check that Great Expectations measured; written by `baton build`.
        columns:
          - {name: check_name, data_type: string, description: The check.}
          - {name: observed, data_type: double, description: Its figure. Null if there was too little to check.}
          - {name: at_most, data_type: double, description: Filled only by format 1. The limit is in the setting.}
          - {name: passed, data_type: boolean, description: Whether the expectation held with no exception.}
          - {name: unit, data_type: string, description: "`share`, `divergence` or `failures`."}
          - {name: odd_rows, data_type: bigint, description: Rows that were not as expected.}
          - {name: checked_rows, data_type: bigint, description: Rows that were looked at.}
          - {name: rule, data_type: string, description: "The input, column, expectation and arguments that it ran with."}
          - {name: load_orders, data_type: bigint, description: "The sum of the input's `load_order`s, which changes when its loads do."}

      - name: spans
        description: A span of a trace. It has OpenTelemetry's shape, whatever the file's format was.
        config:
          <<: *feed
          meta:
            kind: traces
            key: [trace_id, span_id]
            outlives_replace: "regexp_full_match(resource['baton.episode.id'], 'sim-[0-9a-f]{8}-[0-9a-f]{12}')"
        columns:
          - *load_id
          - *line
          - {name: trace_id, data_type: string, description: The trace., config: *required}
          - {name: span_id, data_type: string, description: Unique within the trace., config: *required}
          - {name: parent_span_id, data_type: string, description: Null for a root.}
          - {name: name, data_type: string, description: The span's name.}
          - {name: kind, data_type: string, description: "OpenTelemetry's span kind, such as `internal` or `client`."}
          - {name: start_ns, data_type: bigint, description: Nanoseconds since 1970 in UTC.}
          - {name: end_ns, data_type: bigint, description: Null if it never ended.}
          - {name: status, data_type: string, description: "`ok`, `error` or `unset`."}
          - {name: status_message, data_type: string, description: May hold patient text.}
          - {name: attributes, data_type: "map(string, string)", description: Every attribute as text; lists and objects as JSON.}
          - {name: resource, data_type: "map(string, string)", description: "The resource's attributes, likewise."}
          - {name: scope, data_type: string, description: The instrumentation's name.}
          - {name: events, data_type: string, description: "A JSON list of `name`, `time_ns` and `attributes`; null if none."}
          - {name: links, data_type: string, description: "A JSON list of `trace_id`, `span_id` and `attributes`; null if none."}
          - *is_deleted

      - name: facts
        description: Something that the next person must know.
        config:
          <<: *feed
          meta:
            key: [episode_id, encounter_id, patient_id, item, name, known_at, known_at_offset]
            one_of: [episode_id, encounter_id, patient_id]
            outlives_replace: *simulated
            shown: [item]
        columns:
          - *load_id
          - *line
          - {name: episode_id, data_type: string, description: The one episode that it holds for.}
          - {name: encounter_id, data_type: string, description: It holds for every episode of this encounter.}
          - {name: patient_id, data_type: string, description: It belongs to this patient's latest discharge.}
          - {name: item, data_type: string, description: "`medication`, `allergy`, `vital`, `diagnosis`, `action` or your own.", config: *required_category}
          - {name: name, data_type: string, description: "What a note must mention, such as `lisinopril`.", config: *required_category}
          - {name: value, data_type: string, description: "What must stand with the name, such as `20 mg`."}
          - {name: known_at, data_type: timestamp, description: When it became known. Empty means from the start.}
          - {name: known_at_offset, <<: *offset}
          - {name: ended_at, data_type: timestamp, description: When it stopped being true. Empty means that it still is., config: *open_end}
          - {name: ended_at_offset, <<: *offset}
          - {name: is_standing, data_type: boolean, description: "True if it holds for every episode of the patient, as an allergy does, and not for one discharge."}
          - *is_deleted
          - *extra
          - *lacks

      - name: annotations
        description: A label or a score.
        config:
          <<: *feed
          meta:
            key: [target_id, name, annotator, annotated_at, annotated_at_offset]
            retracts_by: [target_id, name, annotator]
            outlives_replace: "annotator = 'baton_simulate' or (annotator_kind = 'llm' and starts_with(comment, '[rubric '))"
            shown: [name, annotator]
        columns:
          - *load_id
          - *line
          - {name: target_id, data_type: string, description: "An episode, trace, span or hand-off id.", config: *required}
          - {name: name, data_type: string, description: "The question, such as `baton_lost`.", config: *required_category}
          - {name: value, data_type: string, description: "True or false, a number, or a category.", config: {meta: {required: true, format: number_or_text}}}
          - {name: annotator, data_type: string, description: Who or what gave it., config: {meta: {match: annotator}}}
          - {name: annotator_kind, data_type: string, description: Empty means `human`., config: {meta: {accepted: [human, llm, code]}}}
          - {name: annotated_at, data_type: timestamp, description: An annotator's latest label counts.}
          - {name: annotated_at_offset, <<: *offset}
          - {name: sampling, data_type: string, description: How the target was chosen. Empty means `targeted`., config: {meta: {accepted: [random, targeted]}}}
          - {name: comment, data_type: string, description: Free text.}
          - *is_deleted
          - *extra
          - *lacks

      - name: fact_readings
        description: "A model's or a person's reading of a fact that the rule left in doubt, from `baton judge facts` or `baton review facts`."
        config:
          meta: {key: [reading_key, trace_id, reader_kind, reader], outlives_replace: "reader_kind = 'model'"}
        columns:
          - *load_id
          - *line
          - {name: reading_key, data_type: string, description: "The hash of the content and the fact, so that a change to either voids the reading.", config: *required}
          - {name: trace_id, data_type: string, description: "A trace that holds the content, by which `baton forget` finds the reading.", config: *required}
          - {name: episode_id, data_type: string, description: That trace's episode.}
          - {name: reader_kind, data_type: string, description: Who read it., config: {meta: {required: true, accepted: [model, human]}}}
          - {name: reader, data_type: string, description: The model's or the person's name., config: *required}
          - {name: fate, data_type: string, description: What became of the fact., config: {meta: {required: true, accepted: [carried, altered, omitted, unsure]}}}
          - {name: quote, data_type: string, description: The words of the content that the reading rests on.}
          - *is_deleted
          - *extra

      - name: episodes
        description: What an episode was for. A filled cell wins over the span attribute `baton.<column>`.
        config:
          <<: *feed
          meta: {key: [episode_id], outlives_replace: *simulated, shown: [release, scenario_id, task_template, ux_pattern, persona, noise]}
        columns:
          - *load_id
          - *line
          - {name: episode_id, data_type: string, description: As in the traces., config: *required}
          - {name: release, data_type: string, description: "The model, prompt and vendor under test."}
          - {name: setting, data_type: string, description: The environment. Empty means `production`., config: {meta: {accepted: [production, simulation]}}}
          - {name: encounter_id, data_type: string, description: The hospital visit that it followed.}
          - {name: patient_id, data_type: string, description: Links it to a discharge when the encounter is not known.}
          - {name: scenario_id, data_type: string, description: The scenario that a simulation played.}
          - {name: task_template, data_type: string, description: "The kind of task, such as `triage_handoff`."}
          - {name: ux_pattern, data_type: string, description: How people met the agent.}
          - {name: persona, data_type: string, description: The kind of patient or user.}
          - {name: noise, data_type: string, description: "`typo`, `missing_vitals`, `conflicting_meds`, `interruption`, `tool_fault` or your own. Empty means `none`. No KPI counts `patient_strayed`."}
          - {name: needs_escalation, data_type: boolean, description: Whether it had to reach a person.}
          - {name: expected_tools, data_type: string, description: "A JSON list, or names separated by `|`."}
          - {name: milestones, data_type: string, description: "A JSON list, or names separated by `|`."}
          - *is_deleted
          - *extra
          - *lacks

      - name: encounters
        description: A hospital visit.
        config:
          <<: *feed
          meta:
            key: [encounter_id]
            period: [admitted_at, discharged_at]
            shown: [facility, unit, payer, risk_band]
            read_in_extra: [status, encounter_status, visit_status]
        columns:
          - *load_id
          - *line
          - {name: encounter_id, data_type: string, description: The visit., config: *required}
          - {name: patient_id, data_type: string, description: The patient., config: *required}
          - {name: admitted_at, data_type: timestamp, description: When it began., config: *required}
          - {name: admitted_at_offset, <<: *offset}
          - {name: discharged_at, data_type: timestamp, description: "Empty, or a date such as 9999-12-31, means still in hospital.", config: *open_end}
          - {name: discharged_at_offset, <<: *offset}
          - {name: encounter_class, data_type: string, description: "`inpatient` (the default), `emergency`, `observation` or `outpatient`, in any spelling that the setting `encounter_classes` lists."}
          - {name: disposition, data_type: string, description: "`home`, `transfer`, `died`, `ama`, a UB-04 code, or any spelling that the setting `dispositions` lists."}
          - {name: planned, data_type: boolean, description: A planned admission is not a readmission.}
          - {name: facility, data_type: string, description: The hospital.}
          - {name: unit, data_type: string, description: "The ward or site that discharged the patient, as `rollouts` names it."}
          - {name: payer, data_type: string, description: Who pays.}
          - {name: risk_band, data_type: string, description: Your own band of readmission risk.}
          - {name: diagnoses, data_type: string, description: "ICD codes separated by `|`, the principal one first."}
          - {name: part_of, data_type: string, description: "The encounter of the whole stay, if this one is only a part of it, such as the time on one ward."}
          - {name: source_version, data_type: string, description: "Text that sorts as the source's versions of this row do, such as an ISO time. A lower one never corrects a higher."}
          - *is_deleted
          - *extra
          - *lacks

      - name: adt_events
        description: What one HL7 message says about a visit. An empty cell changes nothing.
        config:
          <<: *feed
          meta: {key: [encounter_id, trigger_event, message_at, message_at_offset, message_id], shown: [facility, unit, payer]}
        columns:
          - *load_id
          - *line
          - {name: encounter_id, data_type: string, description: The visit., config: *required}
          - {name: trigger_event, data_type: string, description: "HL7's code of the event, such as `A01`.", config: *required}
          - {name: message_at, data_type: timestamp, description: When the sender recorded it. Events apply in this order., config: *required}
          - {name: message_at_offset, <<: *offset}
          - {name: message_id, data_type: string, description: The sender's number for the message.}
          - {name: patient_id, data_type: string, description: The patient.}
          - {name: happened_at, data_type: timestamp, description: "When the event took place, if not when it was recorded."}
          - {name: happened_at_offset, <<: *offset}
          - {name: admitted_at, data_type: timestamp, description: When the visit began.}
          - {name: admitted_at_offset, <<: *offset}
          - {name: discharged_at, data_type: timestamp, description: When it ended., config: *open_end}
          - {name: discharged_at_offset, <<: *offset}
          - {name: encounter_class, data_type: string, description: As in `encounters`.}
          - {name: disposition, data_type: string, description: As in `encounters`.}
          - {name: planned, data_type: boolean, description: As in `encounters`.}
          - {name: facility, data_type: string, description: As in `encounters`.}
          - {name: unit, data_type: string, description: As in `encounters`.}
          - {name: payer, data_type: string, description: As in `encounters`.}
          - {name: diagnoses, data_type: string, description: As in `encounters`.}
          - {name: emptied_columns, data_type: string, description: "The columns whose value the message erases, separated by `|`."}
          - {name: renamed_to, data_type: string, description: The visit's id that replaces this one.}
          - *is_deleted
          - *extra

      - name: diagnoses
        description: A diagnosis of a visit, for extracts that keep them in a file of their own.
        config:
          <<: *feed
          meta: {key: [encounter_id, code]}
        columns:
          - *load_id
          - *line
          - {name: encounter_id, data_type: string, description: The visit., config: *required}
          - {name: code, data_type: string, description: An ICD-9 or ICD-10 code., config: *required_code}
          - {name: icd_version, data_type: bigint, description: "9 or 10, if known."}
          - {name: position, data_type: bigint, description: 1 is the principal diagnosis.}
          - *is_deleted
          - *extra
          - *lacks

      - name: patients
        description: A person.
        config:
          <<: *feed
          meta: {key: [patient_id], shown: [sex, race, language]}
        columns:
          - *load_id
          - *line
          - {name: patient_id, data_type: string, description: The patient., config: *required}
          - {name: birth_date, data_type: date, description: Only an age band reaches the marts., config: {meta: {format: past}}}
          - {name: sex, data_type: string, description: As recorded.}
          - {name: race, data_type: string, description: As recorded.}
          - {name: language, data_type: string, description: As recorded.}
          - {name: death_date, data_type: date, description: A stay that holds this day ended in death., config: *open_end}
          - {name: merged_into, data_type: string, description: The patient's id that replaced this one.}
          - *is_deleted
          - *extra
          - *lacks

      - name: enrollments
        description: The arm of a discharge.
        config:
          <<: *feed
          meta: {key: [encounter_id], shown: [arm, risk_band, cluster]}
        columns:
          - *load_id
          - *line
          - {name: encounter_id, data_type: string, description: Any encounter of the stay., config: *required}
          - {name: arm, data_type: string, description: "`usual_care`, or a release.", config: *required}
          - {name: assignment, data_type: string, description: Empty means `observational`., config: {meta: {accepted: [randomised, observational]}}}
          - {name: risk_band, data_type: string, description: Wins over the encounter's.}
          - {name: cluster, data_type: string, description: "The ward, team or clinic, if whole groups were assigned together. Empty means the patient."}
          - *is_deleted
          - *extra
          - *lacks

      - name: rollouts
        description: A unit that was eligible for the programme, and the day on which it started.
        config:
          meta: {key: [unit], shown: [unit, arm]}
        columns:
          - *load_id
          - *line
          - {name: unit, data_type: string, description: As in the encounters., config: *required_category}
          - {name: arm, data_type: string, description: The arm of its discharges from the start., config: *required}
          - {name: started_on, data_type: date, description: Empty means that it has not started.}
          - *is_deleted
          - *extra
          - *lacks

      - name: audit_log
        description: Something that a user did in the health record.
        config:
          <<: *feed
          meta: {key: [user_id, occurred_at, occurred_at_offset, encounter_id, patient_id, activity], shown: [role, activity]}
        columns:
          - *load_id
          - *line
          - {name: user_id, data_type: string, description: Who did it. It never reaches a mart., config: *required}
          - {name: occurred_at, data_type: timestamp, description: "When, with the time of day.", config: *required}
          - {name: occurred_at_offset, <<: *offset}
          - {name: encounter_id, data_type: string, description: The visit whose chart was open.}
          - {name: patient_id, data_type: string, description: "The patient whose chart was open. Keep events that name neither, as they end the one before."}
          - {name: role, data_type: string, description: Priced by the setting `role_rates`.}
          - {name: activity, data_type: string, description: What was done., config: *category}
          - *is_deleted
          - *extra
          - *lacks

      - name: procedures
        description: A procedure of a visit, for CMS's planned-readmission rule.
        config:
          <<: *feed
          meta: {key: [encounter_id, procedure_code]}
        columns:
          - *load_id
          - *line
          - {name: encounter_id, data_type: string, description: The visit., config: *required}
          - {name: procedure_code, data_type: string, description: An ICD-10-PCS or ICD-9 procedure code. Its length tells which., config: *required_code}
          - *is_deleted
          - *extra

      - name: value_sets
        description: A code in one of the lists behind CMS's planned-readmission rule.
        config:
          meta: {key: [value_set, code]}
        columns:
          - *load_id
          - *line
          - name: value_set
            data_type: string
            description: The list.
            config:
              meta:
                required: true
                accepted:
                  - ccs_of_icd10_diagnoses
                  - ccs_of_icd10_procedures
                  - ccs_of_icd9_diagnoses
                  - ccs_of_icd9_procedures
                  - always_planned_diagnosis_ccs
                  - always_planned_procedure_ccs
                  - potentially_planned_procedure_ccs
                  - potentially_planned_procedure_icd10
                  - acute_diagnosis_ccs
                  - acute_diagnosis_icd10
                  - excluded_diagnosis_ccs
          - {name: code, data_type: string, description: "An ICD code, or a CCS category in a list that ends in `_ccs`.", config: *required_code}
          - {name: ccs, data_type: bigint, description: "The code's CCS category, in a list that begins with `ccs_of`."}
          - *is_deleted
          - *extra
          - *lacks

      - name: work
        description: A piece of clinician work.
        config:
          <<: *feed
          meta: {key: [work_key], one_of: [encounter_id, episode_id, patient_id], period: [started_at, ended_at], shown: [role, activity]}
        columns:
          - *load_id
          - *line
          - {name: work_key, data_type: string, description: "Set by ingest: the same for every row, in any load, of one piece of work."}
          - {name: work_id, data_type: string, description: "Lets a later file correct this row, if its stay or its time agrees too."}
          - {name: encounter_id, data_type: string, description: The visit that it was for.}
          - {name: episode_id, data_type: string, description: The episode that it was for.}
          - {name: patient_id, data_type: string, description: Links it to this patient's latest discharge.}
          - {name: role, data_type: string, description: Priced by the setting `role_rates`., config: *category}
          - {name: activity, data_type: string, description: "`second_call` and `chart_recheck` count as rework.", config: *category}
          - {name: started_at, data_type: timestamp, description: Needed for after-hours time.}
          - {name: started_at_offset, <<: *offset}
          - {name: ended_at, data_type: timestamp, description: Gives the minutes when they are empty.}
          - {name: ended_at_offset, <<: *offset}
          - {name: minutes, data_type: double, description: "If empty, from the two times, else from the setting `standard_minutes`.", config: {meta: {min: 0, max: 525600}}}
          - *is_deleted
          - *extra
          - *lacks

      - name: benchmarks
        description: A model's score on a static test.
        config:
          meta: {key: [model, benchmark, metric], shown: [model]}
        columns:
          - *load_id
          - *line
          - {name: model, data_type: string, description: As in the traces., config: {meta: {required: true, match: lower}}}
          - {name: benchmark, data_type: string, description: The test., config: *required}
          - {name: metric, data_type: string, description: What the score measures.}
          - {name: score, data_type: double, description: The score., config: *required}
          - *is_deleted
          - *extra

      - name: frozen_forecasts
        description: One figure of a forecast that `baton roi --freeze` kept.
        config:
          meta: {key: [forecast, scenario, arm, month, measure]}
        columns:
          - *load_id
          - *line
          - {name: forecast, data_type: string, description: The name that it was frozen under., config: *required}
          - {name: scenario, data_type: string, description: Its assumption set., config: *required}
          - {name: arm, data_type: string, description: Its arm., config: *required}
          - {name: month, data_type: bigint, description: Empty for an input or a total.}
          - {name: measure, data_type: string, description: What the figure is., config: *required}
          - {name: value, data_type: string, description: The figure.}
          - *is_deleted
          - *extra

      - name: overrides
        description: One row of a setting, as a user gave it. A new setting needs no new table.
        columns:
          - *load_id
          - *line
          - {name: setting, data_type: string, description: The seed's name without `default_`.}
          - {name: cells, data_type: string, description: "The row's filled cells, as a JSON object of canonical text."}
          - *is_deleted
