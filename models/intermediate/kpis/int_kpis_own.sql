-- One row per row that a query in the home's `kpis` folder gives.
{% for name in [
    'core_annotations', 'core_claims', 'core_discharges', 'core_episode_stays', 'core_facts',
    'core_fact_quotes', 'core_handoff_facts', 'core_handoff_verdicts', 'core_handoffs',
    'core_inventions', 'core_labels', 'core_span_texts', 'core_spans', 'core_stay_encounters',
    'core_stays', 'core_tool_calls', 'core_work', 'fct_episodes', 'fct_handoff_facts',
    'fct_handoffs', 'int_episodes', 'stg_kpi_catalog'
] %}
-- depends_on: {{ ref('baton', name) }}
{% endfor %}

with episodes as (
    select * from {{ ref('baton', 'core_episodes') }}
),

readings as (
    select
        cast(null as string) as episode_id,
        cast(null as string) as kpi,
        cast(null as double) as numerator,
        cast(null as double) as denominator
    where false
    {% for query in baton.own_kpis() %}
        union all
        select
            cast(own.episode_id as string) as episode_id,
            '{{ query.kpi }}' as kpi,
            cast(own.numerator as double) as numerator,
            cast(own.denominator as double) as denominator
        from (
            {% for name, table in query.models.items() %}
                {{ 'with' if loop.first else ',' }} {{ name }} as (select * from {{ table }})
            {% endfor %}
            select * from (
                {{ query.select }}
            ) as written
        ) as own
    {% endfor %}
)

select
    -- The marts show some episodes under a hash.
    coalesce(episodes.episode_id, readings.episode_id) as episode_id,
    readings.kpi,
    readings.numerator,
    readings.denominator
from readings
left join episodes on readings.episode_id = episodes.public_episode_id
