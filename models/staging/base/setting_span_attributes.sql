-- One row per row of the setting `span_attributes` that is in force.
{{ baton.setting_rows('span_attributes') }}
