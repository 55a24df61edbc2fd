version: 2

models:
  - name: int_audit_work
    description: One row per discharge, role and activity in the audit log, with its minutes.
