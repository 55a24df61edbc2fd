-- One row per row of the setting `quality_checks` that is in force.
{{ baton.setting_rows('quality_checks') }}
