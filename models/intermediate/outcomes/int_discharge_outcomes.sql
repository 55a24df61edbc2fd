-- One row per index discharge and outcome. `value` is null where it was not measured, and for a
-- whole arm whose log has gaps that would skew its mean; `gap` then says what would fill them.
{% set returns = {'readmissions': 'is_readmitted', 'emergency_revisits': 'has_emergency_revisit'} %}
{% set observed = {
    'observation_returns': 'has_observation_return',
    'readmissions_with_observation': 'is_readmitted or has_observation_return',
} %}
{% set work_outcomes = {
    'minutes': 'needs minutes or an end time on more of the work, or standard_minutes for its activities',
    'after_hours_minutes': 'needs started_at, with the time of day, on more of the work',
    'rework_minutes': 'needs an activity on more of the work',
    'labour_cost': 'needs a rate in role_rates for every role in the work, or one for other',
} %}

with discharges as (
    select
        *,
        coalesce('group ' || cluster, 'patient ' || patient_id) as assigned_with
    from {{ ref('baton', 'core_discharges') }}
    where is_index
),

work_done as (
    select * from {{ ref('baton', 'int_discharge_work') }}
),

settings as (
    select * from {{ ref('baton', 'stg_settings') }}
),

gaps as (
    select
        discharges.arm,
        {% for outcome in ['minutes', 'after_hours_minutes', 'rework_minutes'] %}
            count(work_done.{{ outcome }}) < settings.min_coverage * count(*)
                as lacks_{{ outcome }},
        {% endfor %}
        -- Leaving out the discharges that one unpriced role worked on would hide that role's cost.
        count(work_done.labour_cost) < count(work_done.minutes) as lacks_labour_cost
    from discharges
    inner join work_done on discharges.stay_id = work_done.stay_id
    cross join settings
    where work_done.has_work
    group by discharges.arm, settings.min_coverage
),

outcomes as (
    {% for outcome, column in returns.items() %}
        select
            stay_id,
            arm,
            risk_band,
            assigned_with,
            '{{ outcome }}' as outcome,
            cast({{ column }} as double) as value,
            case when {{ column }} is null then 'needs emergency encounters' end as gap
        from discharges
        union all
    {% endfor %}
    {% for outcome, test in observed.items() %}
        select
            stay_id,
            arm,
            risk_band,
            assigned_with,
            '{{ outcome }}' as outcome,
            cast({{ test }} as double) as value,
            null as gap
        from discharges
        where has_observation_return is not null
        union all
    {% endfor %}
    {% for outcome in ['minutes_at_short_gap', 'minutes_at_long_gap'] %}
        select
            discharges.stay_id,
            discharges.arm,
            discharges.risk_band,
            discharges.assigned_with,
            '{{ outcome }}' as outcome,
            work_done.{{ outcome }} as value,
            case when gaps.lacks_minutes then '{{ work_outcomes.minutes }}' end as gap
        from discharges
        left join work_done on discharges.stay_id = work_done.stay_id
        left join gaps on discharges.arm = gaps.arm
        where (select bool_or(audited.is_audited) from work_done as audited)
        union all
    {% endfor %}
    {% for outcome, cure in work_outcomes.items() %}
        select
            discharges.stay_id,
            discharges.arm,
            discharges.risk_band,
            discharges.assigned_with,
            '{{ outcome }}' as outcome,
            work_done.{{ outcome }} as value,
            case
                when gaps.lacks_minutes then '{{ work_outcomes.minutes }}'
                {% if not loop.first %}when gaps.lacks_{{ outcome }} then '{{ cure }}'{% endif %}
            end as gap
        from discharges
        left join work_done on discharges.stay_id = work_done.stay_id
        left join gaps on discharges.arm = gaps.arm
        {{ 'union all' if not loop.last }}
    {% endfor %}
)

select
    stay_id,
    arm,
    risk_band,
    assigned_with as cluster,
    outcome,
    case when gap is null then value end as value,
    gap
from outcomes
