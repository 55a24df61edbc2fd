-- One row per row of the setting `span_kinds` that is in force.
{{ baton.setting_rows('span_kinds') }}
