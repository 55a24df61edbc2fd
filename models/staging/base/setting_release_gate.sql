-- One row per row of the setting `release_gate` that is in force.
{{ baton.setting_rows('release_gate') }}
