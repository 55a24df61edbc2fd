-- One row per row that a query in the home's `kpis` folder gives.
{{ config(pre_hook="{{ baton.refuse_to_drop_own_kpis() }}") }}
{% set queries = fromjson(env_var('BATON_OWN_KPIS', '{}')) %}

with episodes as (
    select * from {{ ref('baton', 'core_episodes') }}
),

{% for name in queries.values() | sum('models', []) | unique %}
    {{ name }} as (
        select * from {{ ref('baton', name) }}
    ),
{% endfor %}

readings as (
    select
        cast(null as string) as episode_id,
        cast(null as string) as kpi,
        cast(null as double) as numerator,
        cast(null as double) as denominator
    where false
    {% for kpi, query in queries.items() %}
        union all
        select
            cast(own.episode_id as string) as episode_id,
            '{{ kpi }}' as kpi,
            cast(own.numerator as double) as numerator,
            cast(own.denominator as double) as denominator
        from (
            {{ query.select }}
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
