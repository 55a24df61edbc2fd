-- One row per row of the setting `cohort` that is in force.
{{ baton.setting_rows('cohort') }}
