-- One row per row of the setting `actors` that is in force.
{{ baton.setting_rows('actors') }}
