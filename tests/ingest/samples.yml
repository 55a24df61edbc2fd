# One small file for each reader of a text format, by the format's name. test_fuzz.py spoils them.
csv: |
  CSN,MRN,Admit Date,Admit Time,Discharge Date,planned,DOB,dx1,is_deleted
  1,007,16/01/2026,06:07,2026-01-21T13:07:00+01:00,no,1956-03-24,I10,
  2,008,17/01/2026,,,yes,,,false
json: |
  {"name": "min_coverage", "value": 0.9}
  {"name": "time_zone", "value": "Europe/Paris", "is_deleted": false}
otlp: |
  {"resourceSpans": [{"resource": {"attributes": [{"key": "service.name", "value": {"stringValue": "s"}}]}, "scopeSpans": [{"scope": {"name": "sdk"}, "spans": [{"traceId": "W47/95gDgQPSabYzgT/GDA==", "spanId": "AAAAAAAAAAE=", "name": "chat", "kind": 3, "startTimeUnixNano": "1767643200000000000", "endTimeUnixNano": "1767643201000000000", "status": {"code": 2}, "attributes": [{"key": "n", "value": {"intValue": "3"}}, {"key": "l", "value": {"arrayValue": {"values": [{"boolValue": true}]}}}], "events": [{"name": "e", "timeUnixNano": "1"}], "links": [{"spanId": "AAAAAAAAAAI="}]}]}]}]}
otel-console: |
  {"name": "chat", "context": {"trace_id": "0xa1", "span_id": "0xb1"}, "kind": "SpanKind.INTERNAL", "parent_id": null, "start_time": "2026-01-05T20:00:00Z", "end_time": "2026-01-05T20:00:01Z", "status": {"status_code": "OK"}, "attributes": {"n": 3}, "events": [{"name": "e", "timestamp": "2026-01-05T20:00:00Z", "attributes": {}}], "links": [], "resource": {"attributes": {"service.name": "s"}}}
phoenix: |
  {"name": "chat", "span_kind": "LLM", "status_code": "OK", "context.trace_id": "a1", "context.span_id": "b1", "parent_id": null, "start_time": "2026-01-05T20:00:00Z", "end_time": 1767643201000, "attributes.llm.token_count.prompt": 3.0, "attributes.metadata": {"a": 1}, "events": []}
jaeger: |
  {"data": [{"traceID": "a1", "spans": [{"traceID": "a1", "spanID": "b2", "operationName": "chat", "references": [{"refType": "CHILD_OF", "traceID": "a1", "spanID": "b1"}], "startTime": 1767643200000000, "duration": 5, "tags": [{"key": "error", "type": "bool", "value": true}], "logs": [{"timestamp": 1767643200000000, "fields": [{"key": "event", "value": "e"}]}], "processID": "p"}], "processes": {"p": {"serviceName": "s", "tags": []}}}]}
langfuse: |
  {"trace": {"id": "t", "sessionId": "s", "timestamp": "2026-01-05T20:00:00Z", "scores": [{"name": "ok", "value": 1, "dataType": "BOOLEAN", "traceId": "t", "source": "EVAL"}]}, "observations": [{"id": "o", "traceId": "t", "type": "GENERATION", "name": "chat", "startTime": "2026-01-05T20:00:00Z", "endTime": "2026-01-05T20:00:01Z", "model": "m", "usageDetails": {"input": 3, "output": 1}, "metadata": "{}", "input": [{"role": "user"}], "level": "DEFAULT"}]}
langsmith: |
  {"id": "r", "trace_id": "r", "run_type": "llm", "name": "chat", "start_time": "2026-01-05T20:00:00", "end_time": "2026-01-05T20:00:01", "extra": {"metadata": {"thread_id": "s", "ls_model_name": "m"}}, "inputs": {}, "outputs": {"generations": [[{"message": {"kwargs": {"usage_metadata": {"input_tokens": 3}}}}]]}, "error": null}
mlflow: |
  {"info": {"trace_id": "tr-5b8efff798038103d269b633813fc60c", "trace_metadata": {}, "assessments": [{"assessment_name": "ok", "source": {"source_type": "HUMAN", "source_id": "a"}, "feedback": {"value": true}}]}, "data": {"spans": [{"trace_id": "W47/95gDgQPSabYzgT/GDA==", "span_id": "AAAAAAAAAAE=", "name": "look up", "start_time_unix_nano": 1767643200000000000, "end_time_unix_nano": 1767643201000000000, "status": {"code": "STATUS_CODE_OK"}, "attributes": {"mlflow.spanType": "\"TOOL\"", "mlflow.spanInputs": "{}"}, "events": []}]}}
openai-agents: |
  {"object": "trace", "id": "trace_1", "workflow_name": "w", "group_id": "s"}
  {"object": "trace.span", "id": "span_1", "trace_id": "trace_1", "parent_id": null, "started_at": "2026-01-05T20:00:00+00:00", "ended_at": "2026-01-05T20:00:01+00:00", "span_data": {"type": "generation", "model": "m", "usage": {"input_tokens": 3}}, "error": null}
inspect: |
  {"eval": {"task": "t", "eval_id": "e", "run_id": "r", "model": "m", "created": "2026-01-05T20:00:00+00:00"}, "plan": {}, "samples": [{"id": 1, "epoch": 1, "scores": {"match": {"value": "C"}}, "attachments": {}, "events": [{"event": "span_begin", "id": "a", "type": "agent", "name": "intake", "timestamp": "2026-01-05T20:00:00+00:00"}, {"event": "model", "span_id": "a", "model": "m", "timestamp": "2026-01-05T20:00:00+00:00", "input": [], "output": {"usage": {"total_tokens": 4, "output_tokens": 1}}}, {"event": "span_end", "id": "a", "timestamp": "2026-01-05T20:00:01+00:00"}]}]}
tau-bench: |
  [{"task_id": 0, "trial": 0, "reward": 1.0, "info": {}, "traj": [{"role": "user", "content": "Hi"}, {"role": "assistant", "tool_calls": [{"id": "c", "function": {"name": "look_up", "arguments": "{}"}}]}, {"role": "tool", "tool_call_id": "c", "name": "look_up", "content": "Error"}]}]
label-studio: |
  [{"id": 7, "data": {"episode_id": "ep"}, "annotations": [{"completed_by": {"id": 1}, "result": [{"from_name": "baton_lost", "value": {"choices": ["Yes"]}}]}], "predictions": [3]}]
argilla: |
  [{"id": "ep", "fields": {"note": "x"}, "responses": {"safe": [{"value": "yes", "user_id": "u"}]}, "suggestions": {"safe": {"value": "no", "agent": "judge"}}}]
spreadsheet: |
  Episode ID,Reviewer,Task success?,Clarity (1-5)
  007,Ann,Y,4
fhir: |
  {"resourceType": "Bundle", "entry": [{"fullUrl": "urn:uuid:a", "resource": {"resourceType": "Patient", "id": "p", "gender": "female", "birthDate": "1956-03-24"}}, {"resource": {"resourceType": "Encounter", "id": "e", "status": "finished", "class": {"code": "IMP"}, "subject": {"reference": "urn:uuid:a"}, "period": {"start": "2026-01-01T10:00:00-05:00"}}}, {"resource": {"resourceType": "AllergyIntolerance", "patient": {"reference": "Patient/p"}, "code": {"text": "Latex"}}}]}
synthea: |
  Id,START,STOP,PATIENT,ORGANIZATION,PAYER,ENCOUNTERCLASS,CODE,DESCRIPTION
  e,2026-01-01T10:00:00Z,2026-01-03T10:00:00Z,p,o,y,inpatient,1,Stay
mimic: |
  subject_id,hadm_id,admittime,dischtime,admission_type,discharge_location,race,hospital_expire_flag
  1,2,2130-01-01 10:00:00,2130-01-05 10:00:00,ELECTIVE,HOME,WHITE,0
cms: |
  DESYNPUF_ID,CLM_ID,SEGMENT,CLM_ADMSN_DT,NCH_BENE_DSCHRG_DT,ICD9_DGNS_CD_1
  b,c,1,20090210,20090220,4280
tuva: |
  encounter_id,person_id,encounter_type,encounter_start_date,encounter_end_date,admit_type_code,discharge_disposition_code
  e,p,acute inpatient,2022-05-01,2022-05-03,1,6
review: |
  Case,Answer (yes or no),target_id,name,sampling
  1,yes,h1,baton_lost,random
langsmith-feedback: |
  {"id": "f", "run_id": "r", "key": "task_success", "score": 0, "value": null, "created_at": "2026-01-05T20:00:00", "feedback_source": {"type": "app", "user_id": "u"}}
phoenix-annotations: |
  span_id,annotation_name,annotator_kind,created_at,result.label,result.score
  b1,baton_lost,LLM,2026-01-05T20:00:00+00:00,yes,1.0
agentcore: |
  {"traceId": "5b8efff798038103d269b633813fc60c", "spanId": "eee19b7ec3c1b174", "name": "chat", "kind": "CLIENT", "startTimeUnixNano": 1767643200000000000, "endTimeUnixNano": 1767643201000000000, "attributes": {"session.id": "s"}, "status": {"code": "OK"}}
  {"traceId": "5b8efff798038103d269b633813fc60c", "spanId": "eee19b7ec3c1b174", "timeUnixNano": 1767643201000000000, "attributes": {}, "body": {"input": {"messages": [{"role": "user", "content": {"content": "Hi"}}]}}}
app-insights: |
  timestamp [UTC],operation_Id,id,operation_ParentId,name,duration,success,customDimensions
  "1/25/2026, 8:00:00.000 PM",a1,b1,a1,chat,12.5,True,"{""gen_ai.operation.name"": ""chat""}"
cloud-trace: |
  {"traces": [{"projectId": "p", "traceId": "a1", "spans": [{"spanId": "17", "parentSpanId": "16", "name": "chat", "startTime": "2026-01-05T20:00:00.123456789Z", "endTime": "2026-01-05T20:00:01Z", "labels": {"/error/message": "Timeout"}}]}]}
datadog: |
  {"data": [{"attributes": {"trace_id": "a1", "span_id": "17", "parent_id": "undefined", "name": "chat", "span_kind": "llm", "start_ns": 1767643200000, "duration": 5, "status": "ok", "tags": ["session_id:s"], "input": {"messages": [{"role": "user", "content": "Hi"}]}, "metrics": {"input_tokens": 3}, "evaluation": {"tone": {"value": 1}}}}]}
omop: |
  visit_occurrence_id,person_id,visit_concept_id,visit_start_date,visit_start_datetime,visit_end_date,visit_type_concept_id,care_site_id,discharged_to_concept_id
  1,2,9201,2026-01-01,2026-01-01 10:00:00,2026-01-03,32817,4,0
hl7-adt: |
  MSH|^~\&|ADT|North|||202601051000||ADT^A01|1|P|2.5.1
  PID|1||p^^^North^MR||||19560324|F||||||||||a1
  PV1|1|I|4W|C
  DG1|1||I50.9^^I10|||F
procedures: |
  encounter_id,procedure_date,code
  e,2026-01-02,02703ZZ
rollouts: |
  unit,arm,started_on
  4W,v1,2026-01-05
value-sets: |
  icd_10_cm,ccs_diagnosis_category
  I509,108
