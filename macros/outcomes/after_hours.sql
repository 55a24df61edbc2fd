{# Exactly one row: the working day in minutes, and a 1 for each day of the week that is worked. #}
{% macro working_week() -%}
    select
        *,
        -- A day that ends no later than it starts runs past midnight.
        day_end - day_start + case when day_end <= day_start then 1440 else 0 end as day_length
    from (
        select
            {% for day in "mon tue wed thu fri sat sun".split() -%}
            case when contains(lower(working_days), '{{ day }}') then 1 else 0 end as works_{{ loop.index0 }},
            {% endfor -%}
            {% for edge in ["start", "end"] -%}
            60 * cast(split_part(workday_{{ edge }}, ':', 1) as bigint)
            + cast(split_part(workday_{{ edge }}, ':', 2) as bigint) as day_{{ edge }}{{ "," if loop.first }}
            {% endfor %}
        from {{ ref("baton", "stg_settings") }}
    ) as hours
{%- endmacro %}


{# Minutes since the Monday that began the week of a local time. #}
{% macro minute_of_week(local_time) -%}
    ({{ baton.seconds_between("cast(" ~ baton.start_of("week", local_time) ~ " as timestamp)", local_time) }} / 60e0)
{%- endmacro %}


{#
    The part of some work that lies outside working hours, in a row that has `working_week`'s columns.
    Each weekly shift takes off how much of it goes by during the work, so no length needs a loop.
    Rounding removes the dust that subtraction leaves on work wholly inside a shift.
#}
{% macro after_hours_minutes(minute_of_week, minutes) -%}
    abs(round({{ minutes }}
        {%- for day in range(7) %}
        - works_{{ day }} * (
            {%- for moment in [minute_of_week ~ " + " ~ minutes, minute_of_week] %}
            {%- set since = "(" ~ moment ~ " - day_start - " ~ day * 1440 ~ ")" %}
            {%- set weeks = "floor(" ~ since ~ " / 10080e0)" %}
            {{ "-" if loop.last }} ({{ weeks }} * day_length + least({{ since }} - {{ weeks }} * 10080e0, day_length))
            {%- endfor %}
        )
        {%- endfor %}, 6))
{%- endmacro %}
