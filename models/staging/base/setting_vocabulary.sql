-- One row per row of the setting `vocabulary` that is in force.
{{ baton.setting_rows('vocabulary') }}
