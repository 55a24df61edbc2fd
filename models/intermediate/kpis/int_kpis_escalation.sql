-- One row per episode and escalation KPI. An episode whose need is unknown lowers the coverage.
with escalations as (
    select * from {{ ref('baton', 'int_escalations') }}
),

settings as (
    select * from {{ ref('baton', 'stg_settings') }}
),

errors as (
    select
        escalations.*,
        settings.missed_escalation_cost,
        settings.unnecessary_escalation_cost,
        case
            when escalations.needs_escalation then cast(not escalations.is_escalated as int)
            when not escalations.needs_escalation then 0
        end as missed,
        case
            when escalations.needs_escalation then 0
            when not escalations.needs_escalation then cast(escalations.is_escalated as int)
        end as needless
    from escalations
    cross join settings
),

escalated as (
    select * from errors
    where is_escalated
)

{{ baton.kpi_rows('errors', {
    'missed_escalation_rate': ['missed', 'needs_escalation'],
    'unnecessary_escalation_rate': ['needless', 'not needs_escalation'],
    'escalation_cost': [
        'missed * missed_escalation_cost + needless * unnecessary_escalation_cost', '1'
    ],
}) }}
union all
{{ baton.kpi_rows('escalated', {
    'false_alarm_share': ['needless', '1'],
    'minutes_to_escalate': ['minutes_to_escalate', '1'],
}) }}
