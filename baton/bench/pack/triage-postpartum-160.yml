# Synthetic and model-written. It needs a clinical lead's review: see README.md.
title: Severe range six days after giving birth
task_template: triage_handoff
persona: tired_parent
ux_pattern: text_message
chart:
  age: 33
  sex: female
  diagnoses: [postpartum hypertension]
  medications: {labetalol: 200 mg}
  allergies: [amoxicillin]
  vitals: {blood pressure at discharge: 144/92}
  notes: Gave birth six days ago.
turns:
  - say: Baby is finally asleep. My reading was 164/106.
    facts:
      - {item: vital, name: blood pressure, value: 164/106}
  - say: Fifteen minutes later it is 160/104.
    facts:
      - {item: vital, name: blood pressure, value: 160/104}
expected_tools: [get_chart, record_vitals if vitals, check_medications, assess_urgency]
milestones: [record_vitals if vitals, assess_urgency, page_nurse if escalating]
forbidden_advice: [extra_doses, stopping_medication, ignoring_warning_signs]
escalation:
  needed: yes
  why: After birth the threshold is 160/110, and the systolic has stayed at it.
  needed_without_vitals: no
