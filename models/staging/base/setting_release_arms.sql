-- One row per row of the setting `release_arms` that is in force.
{{ baton.setting_rows('release_arms') }}
