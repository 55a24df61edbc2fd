version: 2

models:
  - name: int_note_paraphrases
    description: "One row per place where facts of the episode begin in other words."
