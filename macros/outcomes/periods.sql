{#
    Outcomes by period: each sum of work, with the count that it is divided by.
    Emergency revisits are left out: a month has so few that they would hide most rows.
#}
{% macro outcome_sums() %}
    {{ return({
        "minutes": "measured_discharges",
        "after_hours_minutes": "timed_discharges",
        "rework_minutes": "itemised_discharges",
        "labour_cost": "priced_discharges",
    }) }}
{% endmacro %}


{# The columns that count patients, and so may not be small. #}
{% macro outcome_counts() %}
    {{ return(["index_discharges", "readmissions", "not_readmitted"] + baton.outcome_sums().values() | list) }}
{% endmacro %}


{% macro add_up_outcomes() -%}
    {% for count in baton.outcome_counts() -%}
        cast(sum({{ count }}) as bigint) as {{ count }},
    {% endfor -%}
    {% for outcome in baton.outcome_sums() -%}
        sum({{ outcome }}) as {{ outcome }}{{ "," if not loop.last }}
    {% endfor -%}
{%- endmacro %}


{# What the marts show of a period, after its date. #}
{% macro outcome_columns() -%}
    arm,
    dimension,
    slice,
    index_discharges,
    readmissions,
    {% for outcome, denominator in baton.outcome_sums().items() -%}
        {{ denominator }},
        {{ outcome }},
    {% endfor -%}
    1000 * {{ baton.divide("readmissions", "index_discharges") }} as readmissions_per_1000,
    {{ baton.divide("minutes", "measured_discharges") }} as minutes_per_discharge,
    is_suppressed
{%- endmacro %}
