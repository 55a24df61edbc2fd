-- One row per arm and outcome: what the arm saves per discharge against usual care, band by band,
-- weighted to one case mix.
{% set returns = ['readmissions', 'emergency_revisits'] %}
{% set work_outcomes = ['minutes', 'after_hours_minutes', 'rework_minutes', 'labour_cost'] %}

with arms as (
    select * from {{ ref('baton', 'int_arm_designs') }}
),

bands as (
    select * from {{ ref('baton', 'int_arm_bands') }}
),

inputs as (
    select * from {{ ref('baton', 'int_outcome_inputs') }}
),

outcomes as (
    {% for outcome in returns + work_outcomes %}
        select
            '{{ outcome }}' as outcome,
            {{ (outcome in returns) | lower }} as is_return
        {{ 'union all' if not loop.last }}
    {% endfor %}
),

crude as (
    select
        arm,
        outcome,
        cast(sum(measured_discharges) as bigint) as measured_discharges,
        sum(total) as total,
        max(gap) as gap
    from bands
    group by arm, outcome
),

case_mix as (
    select
        outcome,
        risk_band,
        sum(index_discharges) as discharges
    from bands
    where arm != 'unenrolled'
    group by outcome, risk_band
),

compared as (
    select
        treated.arm,
        treated.outcome,
        treated.index_discharges,
        {{ baton.divide(
            'case_mix.discharges',
            'sum(case_mix.discharges) over (partition by treated.arm, treated.outcome)'
        ) }} as weight,
        usual.mean - treated.mean as saved,
        {{ baton.divide('treated.variance', 'treated.measured_discharges') }} as arm_variance,
        {{ baton.divide('usual.variance', 'usual.measured_discharges') }} as usual_variance
    from bands as treated
    inner join bands as usual
        on treated.outcome = usual.outcome
            and treated.risk_band = usual.risk_band
            and usual.arm = 'usual_care'
    inner join case_mix
        on treated.outcome = case_mix.outcome and treated.risk_band = case_mix.risk_band
    where treated.arm not in ('usual_care', 'unenrolled')
        and treated.measured_discharges >= 2
        and usual.measured_discharges >= 2
),

effects as (
    select
        arm,
        outcome,
        cast(sum(index_discharges) as bigint) as compared_discharges,
        sum(weight * saved) as saved,
        sqrt(sum(weight * weight * (arm_variance + usual_variance))) as standard_error,
        sum(weight * weight * usual_variance) as usual_variance
    from compared
    group by arm, outcome
),

explained as (
    select
        arms.arm,
        outcomes.outcome,
        outcomes.is_return,
        arms.index_discharges,
        coalesce(crude.measured_discharges, 0) as measured_discharges,
        crude.total,
        {{ baton.divide('crude.total', 'crude.measured_discharges') }} as per_discharge,
        effects.compared_discharges,
        effects.saved,
        effects.standard_error,
        effects.usual_variance,
        effects.saved - {{ baton.z() }} * effects.standard_error as ci_low,
        effects.saved + {{ baton.z() }} * effects.standard_error as ci_high,
        case when effects.saved is not null then arms.evidence end as evidence,
        case when outcomes.is_return then crude.total else crude.measured_discharges end
            as patients,
        case
            when effects.saved is not null then null
            when not (outcomes.is_return or inputs.has_work or inputs.has_encounters)
                then 'needs encounters and work'
            when not (outcomes.is_return or inputs.has_work) then 'needs work'
            when crude.gap is not null then crude.gap
            when crude.measured_discharges = 0 then 'needs work linked to this arm (see kpi_links)'
            when arms.reason is not null then arms.reason
            when usual.gap is not null then usual.gap
            when usual.measured_discharges = 0
                then 'needs work linked to usual_care (see kpi_links)'
            else 'needs a risk band with two measured discharges in both the arm and usual_care'
        end as reason
    from arms
    cross join outcomes
    cross join inputs
    left join crude on arms.arm = crude.arm and outcomes.outcome = crude.outcome
    left join crude as usual on outcomes.outcome = usual.outcome and usual.arm = 'usual_care'
    left join effects on arms.arm = effects.arm and outcomes.outcome = effects.outcome
),

-- A discharge that the work log missed says nothing of a patient, so that rest may be small.
sized as (
    {{ baton.mark_small_cells('explained', [
        'index_discharges',
        'patients',
        'case when is_return then index_discharges - patients end',
    ]) }}
)

select
    arm,
    outcome,
    index_discharges,
    measured_discharges,
    total,
    per_discharge,
    compared_discharges,
    saved,
    standard_error,
    usual_variance,
    ci_low,
    ci_high,
    evidence,
    reason,
    -- One side's rate and the effect give the other side's, and the forecast shows the effect on
    -- readmissions even of an arm that is hidden here.
    is_suppressed or (
        is_return and (arm = 'usual_care' or saved is not null)
        and bool_or(
            is_suppressed
            and (arm = 'usual_care' or (saved is not null and outcome = 'readmissions'))
        ) over (partition by outcome)
    ) as is_suppressed
from sized
