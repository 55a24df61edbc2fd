-- One row per row of the setting `encounter_classes` that is in force.
{{ baton.setting_rows('encounter_classes') }}
