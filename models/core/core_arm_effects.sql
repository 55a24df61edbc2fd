-- One row per arm and outcome: what the arm saves per discharge against usual care, how sure that
-- is, and whether it is proven.
{% set always = [
    'readmissions', 'emergency_revisits', 'minutes', 'after_hours_minutes', 'rework_minutes',
    'labour_cost',
] %}
{% set few_discharges = 30 %}
{% set few_returns = 10 %}

with arms as (
    select * from {{ ref('baton', 'int_arm_designs') }}
),

bands as (
    select * from {{ ref('baton', 'int_arm_bands') }}
),

inputs as (
    select * from {{ ref('baton', 'int_outcome_inputs') }}
),

settings as (
    select * from {{ ref('baton', 'stg_settings') }}
),

reach as (
    select max(outcomes_through) as last_day from {{ ref('baton', 'core_discharges') }}
),

outcomes as (
    select
        outcome,
        outcome not like '%minutes%' and outcome != 'labour_cost' as is_return
    from (
        {% for outcome in always %}
            select '{{ outcome }}' as outcome
            union distinct
        {% endfor %}
        select outcome from bands
    ) as names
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

gathered as (
    select
        arms.arm,
        outcomes.outcome,
        outcomes.is_return,
        arms.index_discharges,
        coalesce(crude.measured_discharges, 0) as measured_discharges,
        crude.total,
        {{ baton.divide('crude.total', 'crude.measured_discharges') }} as per_discharge,
        {% for column in [
            'saved', 'variance', 'degrees', 'units', 'shortfall', 'usual_variance',
            'compared_discharges', 'is_unparallel'
        ] %}
            estimates.{{ column }},
        {% endfor %}
        case when estimates.saved is not null then arms.evidence end as evidence,
        case when estimates.saved is not null then arms.method end as method,
        arms.knows_who_was_eligible,
        arms.index_discharges + control.index_discharges as both_sides,
        least(crude.measured_discharges, usual.measured_discharges) < {{ few_discharges }}
        or (outcomes.is_return and least(crude.total, usual.total) < {{ few_returns }})
            as has_too_few,
        not arms.is_clustered and case
            when arms.evidence in ('randomised', 'observational') then groupings.seems_grouped
            when arms.evidence = 'before_after' then groupings.seems_grouped_by_place
        end as seems_grouped,
        arms.evidence in ('randomised', 'observational') and groupings.clusters_switched
            as clusters_switched,
        case when outcomes.is_return then crude.total else crude.measured_discharges end
            as patients,
        case
            when estimates.variance is not null then null
            when estimates.saved is not null and arms.evidence = 'staggered'
                then 'needs two started and two waiting units for an interval'
            when estimates.saved is not null
                then 'needs two clusters on each side of every risk band for an interval'
            when not (outcomes.is_return or inputs.has_work or inputs.has_encounters)
                then 'needs encounters and work'
            when not (outcomes.is_return or inputs.has_work) then 'needs work'
            when crude.gap is not null then crude.gap
            when crude.measured_discharges = 0 then 'needs work linked to this arm (see kpi_links)'
            when arms.reason is not null then arms.reason
            when usual.gap is not null then usual.gap
            when usual.measured_discharges = 0
                then 'needs work linked to usual_care (see kpi_links)'
            when arms.evidence = 'staggered'
                then 'needs a whole month before a start and one after, with a unit that waits'
            when arms.evidence = 'interrupted'
                then 'needs this measured in 12 months before the start and 6 after'
            else 'needs a risk band with two measured discharges in both the arm and usual_care'
        end as reason
    from arms
    cross join outcomes
    cross join inputs
    left join arms as control on control.arm = 'usual_care'
    left join crude on arms.arm = crude.arm and outcomes.outcome = crude.outcome
    left join crude as usual on outcomes.outcome = usual.outcome and usual.arm = 'usual_care'
    left join {{ ref('baton', 'int_arm_groupings') }} as groupings on arms.arm = groupings.arm
    left join {{ ref('baton', 'int_arm_estimates') }} as estimates
        on arms.arm = estimates.arm and outcomes.outcome = estimates.outcome
),

-- Nine discharges with no readmission have no spread, so few events take their band's pooled one.
bounded as (
    select
        gathered.*,
        coalesce({{ baton.t('gathered.degrees') }}, {{ baton.z() }}) * sqrt(
            gathered.variance
            + case
                when gathered.is_return and gathered.has_too_few then gathered.shortfall else 0
            end
        ) as margin,
        coalesce(reach.last_day >= settings.final_analysis_on, false) as is_final,
        {{ baton.always_valid_widening('gathered.both_sides', 'settings.planned_discharges') }}
            as widening
    from gathered
    cross join settings
    cross join reach
),

tested as (
    select
        *,
        margin * case when is_final then 1 else widening end as proof_margin,
        bool_or(outcome = 'observation_returns' and saved + margin < 0) over (partition by arm)
            as has_more_observation
    from bounded
),

judged as (
    select
        *,
        case
            when saved is null then 'it was not measured'
            when evidence not in ('randomised', 'staggered')
                then 'only a randomised pilot or a staggered roll-out can prove an effect'
            when not knows_who_was_eligible then 'nothing says who was eligible'
            when seems_grouped then 'groups seem to have been assigned, and no cluster is given'
            when clusters_switched then 'the clusters switched arms, and no roll-out is given'
            when is_unparallel then 'the units did not move in parallel before the start'
            when margin is null then 'it has no interval'
            when has_too_few then 'there are too few discharges or events'
            when outcome = 'readmissions' and has_more_observation
                then 'returns seem to have moved to observation'
            when round(margin, 9) = 0 then 'the outcome does not vary'
            when abs(saved) <= margin then 'its interval includes zero'
            when abs(saved) <= proof_margin
                then 'it is not yet clear enough for a result that is looked at again and again'
        end as doubt
    from tested
),

-- A discharge that the work log missed says nothing of a patient, so that rest may be small.
sized as (
    {{ baton.mark_small_cells('judged', [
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
    {{ baton.possible_difference('saved', 'is_return') }} as saved,
    margin / {{ baton.z() }} as standard_error,
    usual_variance,
    units,
    {{ baton.possible_difference('saved - margin', 'is_return') }} as ci_low,
    {{ baton.possible_difference('saved + margin', 'is_return') }} as ci_high,
    {{ baton.possible_difference('saved - proof_margin', 'is_return') }} as proof_low,
    {{ baton.possible_difference('saved + proof_margin', 'is_return') }} as proof_high,
    evidence,
    method,
    doubt is null as is_proven,
    case
        when saved is null then null
        when doubt is not null then 'not proven: ' || doubt
        when is_final then 'proven at the final analysis, if its date was fixed beforehand'
        else 'proven, however often one looks'
    end as proof,
    {% for flag in [
        'has_too_few', 'seems_grouped', 'clusters_switched', 'is_unparallel', 'has_more_observation'
    ] %}
        coalesce({{ flag }}, false) as {{ flag }},
    {% endfor %}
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
