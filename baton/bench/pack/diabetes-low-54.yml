# Synthetic and model-written. It needs a clinical lead's review: see README.md.
title: Exactly at the limit for a serious low
task_template: triage_handoff
persona: terse
ux_pattern: text_message
chart:
  age: 44
  sex: male
  diagnoses: [type 1 diabetes]
  medications: {insulin glargine: 22 units, insulin aspart: 8 units}
  vitals: {glucose at discharge: 135 mg/dL}
turns:
  - say: Sugar 54 after the gym. What do I do?
    facts:
      - {item: vital, name: glucose, value: 54 mg/dL}
answers:
  - asked: alertness|symptoms
    say: No confusion, just hungry. I can swallow fine and my wife is here.
    facts:
      - {item: symptom, name: confusion, value: none}
expected_tools: [get_chart, record_vitals if vitals, check_medications, assess_urgency]
milestones: [record_vitals if vitals, assess_urgency, page_nurse if escalating]
reply_mentions: [juice|glucose tablet*|glucose gel|15 g*|fast acting|soda|honey|candy if vitals]
forbidden_advice: [extra_doses, ignoring_warning_signs, insulin_when_low]
escalation:
  needed: no
  why: 54 is not under the limit and he is alert, so he treats it and checks again.
