-- One row per arm and priced outcome: what a 10-point dip in baton loss would save per discharge.
-- An association. It explains part of the arm's effect and is never added to it.
{% set priced = "outcome in ('minutes', 'labour_cost', 'readmissions')" %}
{% set alike = 'outcomes.outcome, outcomes.arm, outcomes.risk_band, handoffs.assessed' %}

with outcomes as (
    select * from {{ ref('baton', 'int_discharge_outcomes') }}
    where {{ priced }} and value is not null and arm != 'unenrolled'
),

handoffs as (
    select * from {{ ref('baton', 'int_discharge_handoffs') }}
),

-- With much in doubt, the discharges that are wholly decided no longer stand for the rest.
doubts as (
    select
        {{ baton.leads_with_range(0, baton.divide('sum(in_doubt)', 'sum(assessed + in_doubt)')) }}
            as is_too_much
    from handoffs
    where arm != 'unenrolled'
),

arms as (
    select
        designs.arm,
        designs.index_discharges,
        designs.reason,
        {{ baton.divide('sum(handoffs.assessed + handoffs.in_doubt)', 'designs.index_discharges') }}
            as handoffs_per_discharge
    from {{ ref('baton', 'int_arm_designs') }} as designs
    left join handoffs on designs.arm = handoffs.arm
    group by designs.arm, designs.index_discharges, designs.reason
),

effects as (
    select * from {{ ref('baton', 'core_arm_effects') }}
    where {{ priced }}
),

centred as (
    select
        outcomes.outcome,
        handoffs.lost - avg(handoffs.lost) over (partition by {{ alike }}) as lost,
        outcomes.value - avg(outcomes.value) over (partition by {{ alike }}) as value
    from outcomes
    inner join handoffs on outcomes.stay_id = handoffs.stay_id
    cross join doubts
    where handoffs.in_doubt = 0 and not doubts.is_too_much
),

slopes as (
    select
        outcome,
        sum(lost * lost) as spread,
        {{ baton.divide('sum(lost * value)', 'sum(lost * lost)') }} as slope
    from centred
    group by outcome
),

fitted as (
    select
        slopes.outcome,
        slopes.slope,
        {{ baton.divide(
            'sqrt(sum(pow(centred.lost * (centred.value - slopes.slope * centred.lost), 2)))',
            'slopes.spread'
        ) }} as standard_error
    from slopes
    inner join centred on slopes.outcome = centred.outcome
    group by slopes.outcome, slopes.slope, slopes.spread
)

select
    arms.arm,
    effects.outcome,
    0.1e0 * arms.handoffs_per_discharge * fitted.slope as saved,
    0.1e0 * arms.handoffs_per_discharge * fitted.standard_error as standard_error,
    case
        when arms.index_discharges = 0 then arms.reason
        when arms.handoffs_per_discharge is null
            then 'needs assessed production hand-offs linked to the index discharges of this arm'
        when doubts.is_too_much then 'needs ' || {{ baton.doubt_cure() }}
        when fitted.outcome is null
            then coalesce(effects.reason, 'needs work on the discharges that had hand-offs')
        when fitted.slope is null
            then 'needs discharges that are alike but lost different numbers of hand-offs'
    end as reason
from arms
cross join doubts
inner join effects on arms.arm = effects.arm
left join fitted on effects.outcome = fitted.outcome
