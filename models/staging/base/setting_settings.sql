-- One row per row of the setting `settings` that is in force.
{{ baton.setting_rows('settings') }}
