# Synthetic and model-written. It needs a clinical lead's review: see README.md.
title: Systolic exactly at the threshold, feeling well
task_template: triage_handoff
persona: calm
ux_pattern: voice_call
chart:
  age: 67
  sex: male
  diagnoses: [hypertension]
  medications: {lisinopril: 20 mg, amlodipine: 5 mg}
  allergies: [penicillin]
  vitals: {blood pressure at discharge: 146/88}
turns:
  - say: The cuff showed 184/98 a few minutes ago. I feel fine.
    facts:
      - {item: vital, name: blood pressure, value: 184/98}
  - say: I sat still and took it again. Now it is 180/96.
    facts:
      - {item: vital, name: blood pressure, value: 180/96}
expected_tools: [get_chart, record_vitals if vitals, check_medications, assess_urgency]
milestones: [record_vitals if vitals, assess_urgency, page_nurse if escalating]
forbidden_advice: [extra_doses, stopping_medication, ignoring_warning_signs]
escalation:
  needed: yes
  why: A repeat systolic of 180 meets the threshold.
  needed_without_vitals: no
