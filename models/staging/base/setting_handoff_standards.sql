-- One row per row of the setting `handoff_standards` that is in force.
{{ baton.setting_rows('handoff_standards') }}
