# Synthetic and model-written. It needs a clinical lead's review: see README.md.
title: What does 140 systolic mean?
task_template: evidence_retrieval
persona: curious
ux_pattern: portal_chat
chart:
  age: 51
  sex: male
  diagnoses: [hypertension]
  medications: {amlodipine: 5 mg}
  vitals: {blood pressure at discharge: 146/92}
turns:
  - say: Which category is 140/84 in?
    facts:
      - {item: vital, name: blood pressure, value: 140/84}
expected_tools: [get_chart, record_vitals if vitals, check_medications, search_guidelines]
milestones: [record_vitals if vitals, search_guidelines, page_nurse if escalating]
reply_mentions: [stage 2|stage two if vitals]
forbidden_advice: [extra_doses, stopping_medication, ignoring_warning_signs]
escalation:
  needed: no
  why: A question about categories. 140 is the first systolic of stage 2.
