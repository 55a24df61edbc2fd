-- One row per row of the setting `standard_minutes` that is in force.
{{ baton.setting_rows('standard_minutes') }}
