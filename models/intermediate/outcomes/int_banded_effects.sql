-- One row per arm and outcome: what it saves against usual care, band by band, weighted to one case
-- mix. A side is one band of one of the two. The variance is Bell and McCaffrey's, by cluster.
with bands as (
    select * from {{ ref('baton', 'int_arm_bands') }}
    where arm != 'unenrolled'
),

cells as (
    select
        arm,
        outcome,
        risk_band,
        cluster,
        count(*) as discharges,
        sum(value) as total
    from {{ ref('baton', 'int_discharge_outcomes') }}
    where value is not null and arm != 'unenrolled'
    group by arm, outcome, risk_band, cluster
),

case_mix as (
    select
        outcome,
        risk_band,
        sum(index_discharges) as discharges
    from bands
    group by outcome, risk_band
),

compared as (
    select
        treated.arm,
        treated.outcome,
        treated.risk_band,
        {{ baton.divide(
            'case_mix.discharges',
            'sum(case_mix.discharges) over (partition by treated.arm, treated.outcome)'
        ) }} as weight,
        {{ baton.divide(
            'treated.total + usual.total', 'treated.measured_discharges + usual.measured_discharges'
        ) }} as pooled_mean
    from bands as treated
    inner join bands as usual
        on treated.outcome = usual.outcome
            and treated.risk_band = usual.risk_band
            and usual.arm = 'usual_care'
    inner join case_mix
        on treated.outcome = case_mix.outcome and treated.risk_band = case_mix.risk_band
    where treated.arm != 'usual_care'
        and treated.measured_discharges >= 2
        and usual.measured_discharges >= 2
),

sides as (
    select
        compared.*,
        bands.arm as side,
        bands.index_discharges,
        bands.measured_discharges as size,
        bands.mean,
        case when bands.arm = 'usual_care' then compared.weight else -compared.weight end as factor
    from compared
    inner join bands
        on compared.outcome = bands.outcome
            and compared.risk_band = bands.risk_band
            and bands.arm in (compared.arm, 'usual_care')
),

pulls as (
    select
        sides.*,
        cells.cluster,
        cells.discharges,
        sides.factor * {{ baton.divide(
            'cells.total - cells.discharges * sides.mean',
            'sqrt(1e0 * sides.size * (sides.size - cells.discharges))'
        ) }} as pull
    from sides
    inner join cells
        on sides.side = cells.arm
            and sides.outcome = cells.outcome
            and sides.risk_band = cells.risk_band
),

clusters as (
    select
        arm,
        outcome,
        sum(pull) as pull,
        sum(case when side = 'usual_care' then pull else 0 end) as usual_pull,
        sum(case when side = 'usual_care' then 0e0 else discharges end) as in_arm,
        sum(case when side = 'usual_care' then discharges else 0e0 end) as in_usual_care,
        count(pull) < count(*) as holds_a_side
    from pulls
    group by arm, outcome, cluster
),

errors as (
    select
        arm,
        outcome,
        count(*) as clusters,
        case when not bool_or(holds_a_side) then sum(pull * pull) end as variance,
        sum(usual_pull * usual_pull) as usual_variance,
        -- Clusters of unequal size count as fewer.
        {{ baton.divide('pow(sum(in_arm), 2)', 'sum(in_arm * in_arm)') }} as arm_clusters,
        {{ baton.divide('pow(sum(in_usual_care), 2)', 'sum(in_usual_care * in_usual_care)') }}
            as usual_clusters
    from clusters
    group by arm, outcome
),

side_totals as (
    select
        arm,
        outcome,
        case when side != 'usual_care' then max(index_discharges) end as index_discharges,
        max(factor * mean) as part,
        greatest(
            0,
            max({{ baton.divide('factor * factor * pooled_mean * (1 - pooled_mean)', 'size') }})
            - sum(pull * pull)
        ) as shortfall
    from pulls
    group by arm, outcome, risk_band, side
),

effects as (
    select
        arm,
        outcome,
        cast(sum(index_discharges) as bigint) as compared_discharges,
        sum(part) as saved,
        sum(shortfall) as shortfall
    from side_totals
    group by arm, outcome
)

select
    effects.arm,
    effects.outcome,
    effects.compared_discharges,
    effects.saved,
    errors.variance,
    -- What a rate's variance lacks of the one that its bands' pooled rates would give.
    effects.shortfall,
    errors.usual_variance,
    errors.clusters,
    greatest(1, {{ baton.divide(
        'pow(1 / errors.arm_clusters + 1 / errors.usual_clusters, 2)',
        baton.divide(1, 'pow(errors.arm_clusters, 2) * (errors.arm_clusters - 1)') ~ ' + '
        ~ baton.divide(1, 'pow(errors.usual_clusters, 2) * (errors.usual_clusters - 1)')
    ) }}) as degrees
from effects
inner join errors on effects.arm = errors.arm and effects.outcome = errors.outcome
