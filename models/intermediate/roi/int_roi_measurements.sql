-- One row per arm to forecast and input that could be measured for it; null where it was not.
with arms as (
    select
        forecast.arm,
        designs.arm is not null as is_known,
        designs.knows_who_was_eligible,
        coalesce(designs.reason, designs.eligibility_reason) as reason
    from (select distinct arm from {{ ref('baton', 'int_roi_assumptions') }}) as forecast
    left join {{ ref('baton', 'int_arm_designs') }} as designs on forecast.arm = designs.arm
),

estimates as (
    select
        'measured' as kind,
        arm,
        replace(outcome, '_with_observation', '') as outcome,
        saved,
        standard_error,
        is_proven,
        proof,
        reason
    from {{ ref('baton', 'core_arm_effects') }}
    -- A return that was only classed as observation has not been avoided.
    where outcome != case
            when has_more_observation then 'readmissions' else 'readmissions_with_observation'
        end
    union all
    select
        'lever' as kind,
        arm,
        outcome,
        saved,
        standard_error,
        false as is_proven,
        'not proven: it is an association' as proof,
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

matched as (
    select
        arms.arm,
        inputs.name,
        estimates.saved * inputs.scale as estimate,
        estimates.standard_error * inputs.scale as standard_error,
        usual.per_discharge * inputs.scale as usual_level,
        estimates.is_proven,
        estimates.proof,
        -- An effect with no interval would pass for a certain one in every draw.
        (inputs.kind = 'lever' or arms.knows_who_was_eligible)
        and estimates.standard_error is not null as is_admitted,
        case
            when not arms.is_known then 'needs encounters in a programme arm and in usual_care'
            when inputs.kind = 'measured' and not arms.knows_who_was_eligible then arms.reason
            else coalesce(estimates.reason, arms.reason)
        end as reason
    from inputs
    cross join arms
    left join {{ ref('baton', 'core_arm_effects') }} as usual
        on inputs.outcome = usual.outcome and usual.arm = 'usual_care'
    left join estimates
        on arms.arm = estimates.arm
            and inputs.kind = estimates.kind
            and inputs.outcome = estimates.outcome
)

select
    arm,
    name,
    case when is_admitted then estimate end as estimate,
    case when is_admitted then standard_error end as standard_error,
    case when is_admitted then estimate - {{ baton.z() }} * standard_error end as low,
    case when is_admitted then estimate + {{ baton.z() }} * standard_error end as high,
    usual_level,
    coalesce(is_admitted and is_proven, false) as is_proven,
    case when is_admitted then proof end as proof,
    case when not coalesce(is_admitted, false) then coalesce(reason, 'not measured') end as reason
from matched
