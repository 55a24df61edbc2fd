-- One row: what this build is made of.
with loads as (
    select coalesce(bool_or(is_synthetic), false) as is_synthetic
    from {{ ref('baton', 'stg_loads') }}
),

settings as (
    select * from {{ ref('baton', 'stg_settings') }}
),

reach as (
    select
        {% for input in ['encounters', 'work', 'annotations'] %}
            max(case when input = '{{ input }}' then dated_on end) as {{ input }}_through,
        {% endfor %}
        max(case when input in ('traces', 'simulations') then dated_on end) as traces_through
    from {{ ref('baton', 'int_feed_days') }}
)

select
    cast('{{ invocation_id }}' as string) as build_id,
    {{ baton.utc_now() }} as built_at,
    loads.is_synthetic,
    reach.traces_through,
    reach.encounters_through,
    reach.work_through,
    reach.annotations_through,
    settings.currency,
    settings.small_cell_limit,
    cast('{{ baton.version() }}' as string) as baton_version,
    cast('{{ dbt_version }}' as string) as dbt_version,
    {{ baton.engine_version() }} as engine_version
from loads
cross join settings
cross join reach
