{#
    Follows a FROM item. Gives each row `<alias>.stay_id`: its patient's latest discharge at or
    before `at` (UTC), if that lies within the setting `link_window_days`. Never adds or drops a row.
#}
{% macro join_latest_discharge(patient_id, at, alias) -%}
    left join {{ ref('baton', 'core_stays') }} as {{ alias }}
        on {{ patient_id }} = {{ alias }}.patient_id
            and {{ at }} between {{ alias }}.discharged_at and {{ alias }}.link_window_ends_at
            and ({{ alias }}.next_discharged_at is null or {{ at }} < {{ alias }}.next_discharged_at)
{%- endmacro %}
