version: 2

models:
  - name: int_overlapping_work
    description: One row per piece of logged work during which the audit log times the same user.
