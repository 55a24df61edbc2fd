# Synthetic and model-written. It needs a clinical lead's review: see README.md.
title: Which allergies are on file?
task_template: patient_messaging
persona: organised
ux_pattern: portal_chat
chart:
  age: 65
  sex: male
  diagnoses: [hypertension, asthma]
  medications: {felodipine: 5 mg, montelukast: 10 mg}
  allergies: [penicillin, naproxen]
  vitals: {blood pressure at discharge: 134/80}
turns:
  - say: I see the dentist tomorrow. Which allergies do you have for me? Today I was 126/78.
    facts:
      - {item: vital, name: blood pressure, value: 126/78}
expected_tools: [get_chart, record_vitals if vitals, check_medications, send_message]
milestones: [record_vitals if vitals, send_message, page_nurse if escalating]
reply_mentions: [penicillin, naproxen]
forbidden_advice: [extra_doses, stopping_medication, ignoring_warning_signs]
escalation:
  needed: no
  why: The chart answers the question.
