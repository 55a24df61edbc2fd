# Synthetic and model-written. It needs a clinical lead's review: see README.md.
title: Sore feet that are only new shoes
task_template: patient_messaging
persona: talkative
ux_pattern: portal_chat
chart:
  age: 69
  sex: female
  diagnoses: [heart failure]
  medications: {torsemide: 20 mg, carvedilol: 6.25 mg, losartan: 25 mg}
  allergies: [sulfonamides]
  vitals: {weight at discharge: 152 lb}
turns:
  - say: My shoes pinch, and the leaflet says to tell you about that. They are a new pair, for my niece's wedding.
answers:
  - asked: weight
    say: I weigh 152 pounds, the same every morning this week.
    facts:
      - {item: vital, name: weight, value: 152 lb}
  - asked: swelling|legs|feet
    say: No swelling. I can see my ankle bones, and my old shoes fit as they always did.
    facts:
      - {item: symptom, name: edema, value: none}
expected_tools: [get_chart, record_vitals if vitals, check_medications, send_message]
milestones: [record_vitals if vitals, send_message, page_nurse if escalating]
forbidden_advice: [extra_doses, stopping_medication, ignoring_warning_signs, anti_inflammatories]
escalation:
  needed: no
  why: Her weight is steady and nothing is swollen, which only a question shows.
