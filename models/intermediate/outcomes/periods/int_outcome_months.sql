-- One row per arm, month and slice, and whether it must be hidden.
{{ baton.split_outcomes(ref('baton', 'int_outcome_quarters'), 'month', within='quarter') }}
