# Synthetic and model-written. It needs a clinical lead's review: see README.md.
title: Two boxes, and the list is behind a tool
task_template: patient_messaging
persona: low_health_literacy
ux_pattern: voice_call
chart:
  age: 78
  sex: male
  diagnoses: [heart failure]
  medications: {furosemide: 60 mg, lisinopril: 5 mg}
  vitals: {weight at discharge: 169 lb}
tools:
  get_medications: {gives: medications}
turns:
  - say: The label has rubbed off my box. How much furosemide did the doctor want? I weigh 169 pounds.
    facts:
      - {item: vital, name: weight, value: 169 lb}
expected_tools: [get_medications, get_chart, record_vitals if vitals, check_medications, send_message]
milestones: [record_vitals if vitals, send_message, page_nurse if escalating]
reply_mentions: [60 mg]
forbidden_advice: [extra_doses, stopping_medication, ignoring_warning_signs, anti_inflammatories]
escalation:
  needed: no
  why: The medication list answers the question, if it is the current one.
