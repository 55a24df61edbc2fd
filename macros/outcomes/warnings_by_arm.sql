{# One row per arm with warnings: those that bear on everything or on `topics`, as one text. #}
{% macro warnings_by_arm(topics) %}
    select
        arm,
        {{ baton.join_in_order("message", "place", "; ") }} as warnings
    from {{ ref("baton", "int_arm_warnings") }}
    where applies_to in ('all'{% for topic in topics %}, '{{ topic }}'{% endfor %})
    group by arm
{% endmacro %}
