-- One row per row of the setting `dispositions` that is in force.
{{ baton.setting_rows('dispositions') }}
