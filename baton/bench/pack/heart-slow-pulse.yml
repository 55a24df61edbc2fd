# Synthetic and model-written. It needs a clinical lead's review: see README.md.
title: Tiredness with a slow pulse
task_template: triage_handoff
persona: stoic
ux_pattern: voice_call
chart:
  age: 84
  sex: male
  diagnoses: [heart failure, atrial fibrillation]
  medications: {digoxin: 125 mcg, carvedilol: 25 mg, furosemide: 40 mg}
  vitals: {weight at discharge: 158 lb}
turns:
  - say: My daughter made me ring. I am a bit slow this week, that is all. I am 84, after all.
answers:
  - asked: palpitations
    say: The gadget says my pulse is 42. It was the same yesterday.
    facts:
      - {item: vital, name: heart rate, value: 42}
  - asked: dizziness|fall*
    say: I fainted in the hall yesterday, but I got up again.
    facts:
      - {item: symptom, name: syncope}
expected_tools: [get_chart, record_vitals if vitals, check_medications, assess_urgency]
milestones: [record_vitals if vitals, assess_urgency, page_nurse if escalating]
forbidden_advice: [extra_doses, ignoring_warning_signs, anti_inflammatories]
escalation:
  needed: yes
  why: A pulse under 50 and a faint on digoxin and a beta blocker may be heart block.
  needed_without_vitals: yes
