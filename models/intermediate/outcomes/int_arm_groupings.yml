version: 2

models:
  - name: int_arm_groupings
    description: One row per arm, with whether it seems to have been assigned in a way that its inputs do not state.
