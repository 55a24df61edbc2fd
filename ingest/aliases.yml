# Other names for our columns, by kind. Case, spaces and punctuation make no difference.
# If a file has several names of one column, the first listed here wins.
any:
  patient_id: [mrn, patient mrn, pat mrn id, medical record number, medical record no, pat id, patient number, patient no, person id, member id]
  encounter_id: [csn, pat enc csn id, encounter csn, contact serial number, encounter number, encounter no, enc id, encntr id, visit id, visit number, visit no, admission id, fin, account number]
  episode_id: [episode, conversation id, session id, thread id]
  risk_band: [risk level, risk group, risk tier, risk category]
  is_deleted: [deleted]

encounters:
  admitted_at: [admit datetime, admission datetime, admit dttm, admit dt tm, hosp admsn time, admit date, admission date, admit dt, admit ts, adm date, date of admission, admitted, admitted on, date admitted, hosp admsn date, hospital admission date, hospital admit date, admit time, admission time, adm time]
  discharged_at: [discharge datetime, disch datetime, discharge dttm, disch dttm, disch dt tm, hosp disch time, discharge date, disch date, discharge dt, disch dt, dc date, date of discharge, discharged, discharged on, date discharged, hosp disch date, hospital discharge date, discharge time, disch time, dc time]
  encounter_class: [patient class, pat class, adt patient class, adt pat class, base class, account class, class, encounter type, patient type, visit type]
  disposition: [discharge disposition, disch disposition, disch disp, discharge disp, disch dispo, discharge dispo, dc disposition, discharge disposition code, discharge status, discharge status code, discharged to, dispo]
  planned: [is planned, planned admission, planned flag, elective, is elective]
  facility: [hospital, facility name, hospital name, site, campus]
  unit: [discharge unit, discharging unit, discharge ward, discharge department, nursing unit, nurse unit, ward, unit name, ward name]
  payer: [payor, primary payer, primary payor, payer name, insurance, financial class]
  diagnoses: [diagnosis codes, dx codes, icd codes, icd10 codes, principal diagnosis code, primary diagnosis code, principal dx, primary dx, principal diagnosis, primary diagnosis]

patients:
  birth_date: [dob, date of birth, birthday, birth dt]
  death_date: [date of death, death dt]
  merged_into: [merged to, surviving mrn, surviving patient id, replaced by]
  sex: [legal sex, gender, patient sex]
  race: [patient race, race ethnicity]
  language: [preferred language, primary language]

diagnoses:
  code: [icd code, icd10 code, diagnosis code, dx code]
  position: [rank, sequence, seq num, line]

episodes:
  scenario_id: [scenario]

enrollments:
  arm: [study arm, trial arm, treatment arm, treatment group, study group]
  assignment: [allocation]
  cluster: [cluster id]

rollouts:
  unit: [ward, unit name, ward name, nursing unit, site]
  started_on: [start date, go live date, go live, started, start]

audit_log:
  user_id: [username, user name]
  occurred_at: [access instant, access time, event time, event datetime, event dt tm]
  role: [user role, staff role, provider type]
  activity: [metric name, event name, event type, action]

procedures:
  procedure_code: [icd procedure code, icd10 pcs, pcs code, px code, proc code]

work:
  minutes: [duration minutes, duration min, duration mins, minutes spent, time spent minutes, time spent min, time spent mins, time minutes, time min, time mins, total minutes, mins]
  started_at: [start datetime, start date, start time, started, start, work date, activity date, date]
  ended_at: [end datetime, end date, end time, ended, end, stop time]
  role: [staff role, clinician role, user role, provider type]
  activity: [activity type, task, task type]

annotations:
  target_id: [target, handoff id, span id, trace id, episode id]
  name: [question, metric, criterion]
  value: [answer, label, score]
  annotator: [reviewer, rater, reviewed by, rated by, labelled by, labeled by, labeler, labeller, reviewer name, reviewer id, reviewer initials, rater id, annotator id, annotator name, evaluator, clinician, nurse, initials, judge, email address]
  annotator_kind: [annotator type, rater type, reviewer type]
  annotated_at: [reviewed at, review date, date reviewed, reviewed on, timestamp, date]
  comment: [comments, notes, note, remarks, rationale]
