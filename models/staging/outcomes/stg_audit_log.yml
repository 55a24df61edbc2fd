version: 2

models:
  - name: stg_audit_log
    description: One row per event of the audit log, with how long it was until its user's next.
