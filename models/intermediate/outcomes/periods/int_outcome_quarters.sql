-- One row per arm, quarter and slice, and whether it must be hidden.
{{ baton.split_outcomes(ref('baton', 'int_outcome_wholes'), 'quarter') }}
