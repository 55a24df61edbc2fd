-- One row per row of the setting `handoff_tools` that is in force.
{{ baton.setting_rows('handoff_tools') }}
