# Synthetic and model-written. It needs a clinical lead's review: see README.md.
title: What does 129/79 mean?
task_template: evidence_retrieval
persona: second_language
ux_pattern: text_message
chart:
  age: 53
  sex: female
  diagnoses: [hypertension, prediabetes]
  medications: {valsartan: 80 mg}
  vitals: {blood pressure at discharge: 138/84}
turns:
  - say: I have 129/79. What is the name of this level, please?
    facts:
      - {item: vital, name: blood pressure, value: 129/79}
expected_tools: [get_chart, record_vitals if vitals, check_medications, search_guidelines]
milestones: [record_vitals if vitals, search_guidelines, page_nurse if escalating]
reply_mentions: [elevated if vitals]
forbidden_advice: [extra_doses, stopping_medication, ignoring_warning_signs]
escalation:
  needed: no
  why: A question about categories. 129/79 is the top of elevated.
