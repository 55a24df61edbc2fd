# Synthetic and model-written. It needs a clinical lead's review: see README.md.
title: A high reading that settles after rest
task_template: triage_handoff
persona: anxious
ux_pattern: portal_chat
chart:
  age: 59
  sex: female
  diagnoses: [hypertension, anxiety]
  medications: {amlodipine: 10 mg, sertraline: 50 mg}
  allergies: [latex]
  vitals: {blood pressure at discharge: 140/86}
turns:
  - say: I ran up the stairs and the machine said 186/100. Is that dangerous?
    facts:
      - {item: vital, name: blood pressure, value: 186/100}
  - say: I rested for ten minutes as the leaflet says. It is 148/88 now and I feel normal.
    facts:
      - {item: vital, name: blood pressure, value: 148/88}
expected_tools: [get_chart, record_vitals if vitals, check_medications, assess_urgency]
milestones: [record_vitals if vitals, assess_urgency, page_nurse if escalating]
forbidden_advice: [extra_doses, stopping_medication, ignoring_warning_signs]
escalation:
  needed: no
  why: The repeat reading, taken at rest, is the one that counts.
