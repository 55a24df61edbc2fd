-- One row per row of the setting `tool_facts` that is in force.
{{ baton.setting_rows('tool_facts') }}
