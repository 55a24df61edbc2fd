-- One row per arm to forecast and input that could be measured for it; null where it was not.
with arms as (
    select * from {{ ref('baton', 'int_arms') }}
    where arm not in ('usual_care', 'unenrolled')
),

estimates as (
    select
        'measured' as kind,
        arm,
        outcome,
        saved,
        standard_error,
        reason
    from {{ ref('baton', 'core_arm_effects') }}
    union all
    select
        'lever' as kind,
        arm,
        outcome,
        saved,
        standard_error,
        reason
    from {{ ref('baton', 'int_lever_effects') }}
),

inputs as (
    {% for kind in ('measured', 'lever') %}
        {% for outcome, name, scale in (
            ('minutes', 'minutes_saved', 1),
            ('labour_cost', 'labour_cost_saved', 1),
            ('readmissions', 'avoided_per_1000', 1000),
        ) %}
            select
                '{{ kind }}_{{ name }}' as name,
                '{{ kind }}' as kind,
                '{{ outcome }}' as outcome,
                {{ scale }} as scale
            {{ 'union all' if not loop.last }}
        {% endfor %}
        {{ 'union all' if not loop.last }}
    {% endfor %}
),

-- Until there is an arm, the arm `planned` carries what finance assumes.
matched as (
    select
        coalesce(arms.arm, 'planned') as arm,
        inputs.name,
        estimates.saved * inputs.scale as estimate,
        estimates.standard_error * inputs.scale as standard_error,
        inputs.kind = 'lever' or arms.is_in_forecast as is_admitted,
        case
            when arms.arm is null then 'needs encounters in a programme arm and in usual_care'
            when inputs.kind = 'measured' and not arms.is_in_forecast
                then coalesce(arms.reason, estimates.reason, arms.warnings)
            else coalesce(estimates.reason, arms.reason)
        end as reason
    from inputs
    left join arms on true
    left join estimates
        on arms.arm = estimates.arm
            and inputs.kind = estimates.kind
            and inputs.outcome = estimates.outcome
),

admitted as (
    select
        arm,
        name,
        reason,
        case when is_admitted then estimate end as estimate,
        case when is_admitted then standard_error end as standard_error
    from matched
)

select
    arm,
    name,
    estimate,
    standard_error,
    estimate - {{ baton.z() }} * standard_error as low,
    estimate + {{ baton.z() }} * standard_error as high,
    coalesce(abs(estimate) > {{ baton.z() }} * standard_error, false) as is_proven,
    case
        when estimate is null or standard_error is null then coalesce(reason, 'not measured')
    end as reason
from admitted
