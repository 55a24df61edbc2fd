version: 2

models:
  - name: int_sender_inputs
    description: "One row per text that a sender was given or read, in the episodes that have no facts."
