-- One row per row of the setting `role_rates` that is in force.
{{ baton.setting_rows('role_rates') }}
