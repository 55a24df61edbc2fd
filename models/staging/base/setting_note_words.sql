-- One row per row of the setting `note_words` that is in force.
{{ baton.setting_rows('note_words') }}
