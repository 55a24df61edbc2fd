-- One row per hand-off that has a note of its own. One sure invention decides it.
{{ config(materialized='view') }}

with handoffs as (
    select
        episode_id,
        bool_or(is_invented) as has_invention
    from {{ ref('baton', 'core_inventions') }}
    group by episode_id, trace_id, handoff_id
)

{{ baton.kpi_rows('handoffs', {'invented_fact_rate': ['has_invention', '1']}) }}
