-- One row per row of the setting `id_sources` that is in force.
{{ baton.setting_rows('id_sources') }}
