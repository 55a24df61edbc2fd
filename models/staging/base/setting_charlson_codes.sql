-- One row per row of the setting `charlson_codes` that is in force.
{{ baton.setting_rows('charlson_codes') }}
