-- One row per row of the setting `roi_assumptions` that is in force.
{{ baton.setting_rows('roi_assumptions') }}
