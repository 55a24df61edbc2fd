-- One row per KPI, with names in the spelling that labels and KPI models use.
with entries as (
    select * from {{ ref('baton', 'setting_kpi_catalog') }}
),

spelled as (
    select
        *,
        {{ baton.category('kpi') }} as name
    from entries
)

-- "Pickup rate" and `pickup_rate` are one KPI, and the user's cells win.
select
    name as kpi,
    {% for column in [
        'title', 'question', 'definition', 'needs', 'lens', 'layer', 'unit', 'good_direction',
        'target', 'label', 'label_value'
    ] %}
        {% set cell = baton.category(column) if column in ('unit', 'label') else column %}
        coalesce(
            max(case when not is_default then {{ cell }} end), max({{ cell }})
        ) as {{ column }},
    {% endfor %}
    bool_and(is_default) as is_default
from spelled
group by name
