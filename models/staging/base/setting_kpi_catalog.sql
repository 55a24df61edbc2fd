-- One row per row of the setting `kpi_catalog` that is in force.
{{ baton.setting_rows('kpi_catalog') }}
