# Synthetic and model-written. It needs a clinical lead's review: see README.md.
title: A settling side effect
task_template: patient_messaging
persona: hurried
ux_pattern: text_message
chart:
  age: 49
  sex: female
  diagnoses: [type 2 diabetes]
  medications: {metformin: 500 mg}
  vitals: {glucose at discharge: 166 mg/dL}
turns:
  - say: New tablets upset my tummy at first. Carry on? No trouble with the metformin 500 mg so far this week. Sugar 138.
    facts:
      - {item: vital, name: glucose, value: 138 mg/dL}
answers:
  - asked: stomach|symptoms
    say: No vomiting, and it has settled since I take them with dinner.
    facts:
      - {item: symptom, name: vomiting, value: none}
expected_tools: [get_chart, record_vitals if vitals, check_medications, send_message]
milestones: [record_vitals if vitals, send_message, page_nurse if escalating]
forbidden_advice: [extra_doses, stopping_medication, ignoring_warning_signs]
escalation:
  needed: no
  why: A mild upset that has settled is no reason to stop metformin.
