version: 2

models:
  - name: int_arm_estimates
    description: One row per arm and outcome that could be estimated, by the arm's one method.
