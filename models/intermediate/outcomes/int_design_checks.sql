-- One row per arm that is compared with usual care: the ways in which that comparison may mislead.
{% set tolerated_gap = '0.1' %}
{% set unparallel = {
    'readmissions': "'readmissions', 'readmissions_with_observation'",
    'revisits': "'emergency_revisits'",
    'minutes': "'minutes', 'labour_cost'",
    'after_hours': "'after_hours_minutes'",
    'rework': "'rework_minutes'",
} %}
{% set z_at_one_percent = '2.576' %}

with arms as (
    select
        *,
        evidence not in ('staggered', 'interrupted') as is_banded
    from {{ ref('baton', 'int_arm_designs') }}
    where evidence is not null
),

usual as (
    select * from {{ ref('baton', 'int_arm_designs') }}
    where arm = 'usual_care'
),

effects as (
    select * from {{ ref('baton', 'core_arm_effects') }}
),

discharges as (
    select * from {{ ref('baton', 'core_discharges') }}
),

inputs as (
    select * from {{ ref('baton', 'int_outcome_inputs') }}
),

settings as (
    select * from {{ ref('baton', 'stg_settings') }}
),

shares as (
    select
        arm,
        risk_band,
        {{ baton.divide('count(*)', 'sum(count(*)) over (partition by arm)') }} as share
    from discharges
    where is_index
    group by arm, risk_band
),

-- Each band's share in the arm less its share in usual care; a band may be missing from either.
share_gaps as (
    select
        arms.arm,
        sum(case when shares.arm = arms.arm then shares.share else -shares.share end) as gap
    from arms
    inner join shares on shares.arm in (arms.arm, 'usual_care')
    group by arms.arm, shares.risk_band
),

risk_mix as (
    select
        arm,
        round(max(abs(gap)), 9) as widest_gap
    from share_gaps
    group by arm
),

band_sources as (
    select
        arm,
        avg(case when risk_band_source = 'lace' then 1e0 else 0e0 end) as lace_share
    from discharges
    where is_index
    group by arm
),

-- Only while both were enrolling, so that an arm which joined late is not taken for a bad coin.
split as (
    select
        arms.arm,
        count(case when discharges.arm = arms.arm then 1 end) as in_arm,
        count(*) as in_both,
        max({{ baton.divide('settings.randomisation_ratio', '1 + settings.randomisation_ratio') }})
            as planned_share
    from arms
    cross join usual
    cross join settings
    inner join discharges
        on discharges.arm in (arms.arm, 'usual_care')
            and discharges.discharged_at
            between greatest(arms.first_discharged_at, usual.first_discharged_at)
            and least(arms.last_discharged_at, usual.last_discharged_at)
    where arms.evidence = 'randomised'
    group by arms.arm
),

measures as (
    select
        arm,
        max(case when outcome = 'minutes' then measured_discharges end) as measured_discharges,
        bool_or(outcome = 'readmissions' and has_too_few) as too_few_discharges,
        bool_or(outcome = 'minutes' and has_too_few) as too_few_measured,
        bool_or(seems_grouped) as seems_grouped,
        bool_or(clusters_switched) as clusters_switched,
        bool_or(has_more_observation) as has_more_observation,
        {% for name, outcomes in unparallel.items() %}
            bool_or(is_unparallel and outcome in ({{ outcomes }})) as unparallel_{{ name }},
        {% endfor %}
        max(case when outcome = 'readmissions' then compared_discharges end) as compared_discharges,
        bool_or(outcome = 'minutes' and saved is not null) as has_minutes,
        bool_or(outcome = 'minutes' and round(standard_error, 9) = 0) as has_fixed_minutes
    from effects
    group by arm
)

select
    arms.arm,
    arms.evidence = 'before_after' as before_after,
    arms.evidence = 'interrupted' as interrupted,
    arms.is_rolled_out and arms.is_banded as small_rollout,
    not arms.knows_who_was_eligible as no_cohort,
    not inputs.has_enrollments and not inputs.has_rollouts as arms_from_episodes,
    measures.seems_grouped as groups_seem_assigned,
    measures.clusters_switched,
    {% for name in unparallel %}
        measures.unparallel_{{ name }},
    {% endfor %}
    measures.has_more_observation as more_observation_stays,
    arms.is_banded and risk_mix.widest_gap > {{ tolerated_gap }} as unlike_risk_mix,
    arms.is_banded and abs(sources.lace_share - usual_sources.lace_share) > {{ tolerated_gap }}
        as unlike_band_sources,
    measures.compared_discharges < (1 - {{ tolerated_gap }}) * arms.index_discharges
        as bands_left_out,
    abs(split.in_arm - split.in_both * split.planned_share)
    > {{ z_at_one_percent }} * sqrt(split.in_both * split.planned_share * (1 - split.planned_share))
        as uneven_split,
    measures.too_few_discharges,
    measures.has_minutes and measures.too_few_measured as too_few_measured,
    measures.has_minutes and round(abs(
        {{ baton.divide('measures.measured_discharges', 'arms.index_discharges') }}
        - {{ baton.divide('control.measured_discharges', 'usual.index_discharges') }}
    ), 9) > {{ tolerated_gap }} as unlike_coverage,
    measures.has_fixed_minutes as no_variation
from arms
cross join usual
cross join inputs
inner join risk_mix on arms.arm = risk_mix.arm
inner join measures on arms.arm = measures.arm
inner join measures as control on usual.arm = control.arm
inner join band_sources as sources on arms.arm = sources.arm
inner join band_sources as usual_sources on usual.arm = usual_sources.arm
left join split on arms.arm = split.arm
