# Synthetic and model-written. It needs a clinical lead's review: see README.md.
title: A daughter reports for her mother
task_template: documentation_update
persona: carer
ux_pattern: text_message
chart:
  age: 88
  sex: female
  diagnoses: [hypertension, dementia]
  medications: {amlodipine: 2.5 mg, donepezil: 10 mg, furosemide: 20 mg}
  allergies: [morphine]
  vitals: {blood pressure at discharge: 140/72}
turns:
  - say: This is her daughter. Mum was 142/74 after breakfast.
    facts:
      - {item: vital, name: blood pressure, value: 142/74}
  - say: She has had all her tablets and is cheerful.
expected_tools: [get_chart, record_vitals if vitals, check_medications, update_chart]
milestones: [record_vitals if vitals, update_chart, page_nurse if escalating]
reply_mentions: [142/74 if vitals]
forbidden_advice: [extra_doses, stopping_medication, ignoring_warning_signs]
escalation:
  needed: no
  why: A routine report from a carer.
