-- One row per row of the setting `handoff_contracts` that is in force.
{{ baton.setting_rows('handoff_contracts') }}
