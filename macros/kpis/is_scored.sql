{# A run in which the bench's patient left the scenario says nothing of the agent. #}
{% macro is_scored(noise) -%}
    ({{ noise }} is distinct from 'patient_strayed')
{%- endmacro %}
