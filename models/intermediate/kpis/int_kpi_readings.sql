-- One row per reading, from every KPI model. A view: fct_episode_kpis stores their sums.
{{ config(materialized='view') }}
{% set kpi_models = [
    'int_kpis_escalation', 'int_kpis_fact_flow', 'int_kpis_handoff_flow', 'int_kpis_handoffs',
    'int_kpis_inventions', 'int_kpis_own', 'int_kpis_questions', 'int_kpis_second_calls',
    'int_kpis_tools', 'int_kpis_trajectory', 'int_kpis_workload'
] %}
{% set host_models = var('baton_kpi_models', []) %}

with modelled as (
    {% for kpi_model in kpi_models + host_models %}
        {{ 'union all' if not loop.first }}
        select
            cast(episode_id as string) as episode_id,
            kpi,
            cast(numerator as double) as numerator,
            cast(denominator as double) as denominator,
            {{ 'is_in_doubt' if kpi_model == 'int_kpis_fact_flow' else 'false as is_in_doubt' }}
        from {{ ref(kpi_model) if kpi_model in host_models else ref('baton', kpi_model) }}
    {% endfor %}
),

entries as (
    select * from {{ ref('baton', 'stg_kpi_catalog') }}
),

-- A catalog row that names a label replaces the model of the same name.
readings as (
    select modelled.*
    from modelled
    inner join entries on modelled.kpi = entries.kpi
    where entries.label is null
    union all
    select
        *,
        false as is_in_doubt
    from {{ ref('baton', 'int_kpis_labels') }}
),

checked as (
    select
        *,
        -- Null, NaN and infinity all fail this test.
        coalesce(abs(numerator) < 1e100 and denominator between 0 and 1e100, false) as is_measured
    from readings
)

select
    episode_id,
    kpi,
    is_measured,
    case when is_measured then numerator * sign(denominator) end as numerator,
    case when is_measured then denominator else 0 end as denominator,
    case when is_in_doubt then denominator else 0 end as in_doubt
from checked
