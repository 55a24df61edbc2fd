-- One row per KPI, release, setting, dimension and slice, with its gap to the largest slice.
{% set dimension = ['kpi', 'release', 'setting', 'dimension'] %}
{% set size = 'case when is_patient_group then denominator end' %}

with sliced as (
    select
        episode_kpis.*,
        slices.dimension,
        slices.slice,
        slices.is_patient_group,
        slices.returning_patient_id
    from {{ ref('baton', 'fct_episode_kpis') }} as episode_kpis
    inner join {{ ref('baton', 'int_episode_slices') }} as slices
        on episode_kpis.episode_id = slices.public_episode_id
    where episode_kpis.denominator > 0 or episode_kpis.in_doubt > 0
),

entries as (
    select * from {{ ref('baton', 'kpi_catalog') }}
),

settings as (
    select * from {{ ref('baton', 'stg_settings') }}
),

estimates as (
    {{ baton.kpi_estimates('sliced', dimension + ['slice', 'is_patient_group']) }}
),

patient_counts as (
    select
        {{ dimension | join(', ') }},
        slice,
        count(distinct returning_patient_id) + count(*) - count(returning_patient_id) as patients
    from sliced
    where is_patient_group
    group by {{ dimension | join(', ') }}, slice
),

ranked as (
    select
        *,
        row_number() over (
            partition by {{ dimension | join(', ') }}
            order by slice = 'unknown' asc, denominator + in_doubt desc, slice asc
        ) as place
    from estimates
),

-- A small slice in which nothing went wrong shows no variance, and its gap would look certain. So a
-- slice is taken to vary at least as much as the reference would at its size.
referenced as (
    select
        ranked.kpi,
        ranked.release,
        ranked.setting,
        ranked.dimension,
        ranked.slice,
        ranked.is_patient_group,
        ranked.numerator,
        ranked.denominator,
        ranked.in_doubt,
        ranked.leads_with_range,
        ranked.clusters,
        ranked.value,
        ranked.ci_low,
        ranked.ci_high,
        largest.slice as reference_slice,
        greatest(
            ranked.variance,
            largest.variance * {{ baton.divide(
                'largest.denominator + largest.in_doubt', 'ranked.denominator + ranked.in_doubt'
            ) }}
        ) as variance
    from ranked
    inner join ranked as largest
        on {{ baton.same_keys('ranked', 'largest', dimension) }} and largest.place = 1
),

gaps as (
    select
        referenced.kpi,
        referenced.release,
        referenced.setting,
        referenced.dimension,
        referenced.slice,
        referenced.is_patient_group,
        patient_counts.patients,
        referenced.numerator,
        referenced.denominator,
        referenced.leads_with_range as value_is_range,
        referenced.ci_low as value_low,
        referenced.ci_high as value_high,
        referenced.reference_slice,
        {{ baton.unpaired_difference('referenced', 'largest') }},
        {{ baton.no_interval_reason('referenced', 'entries.statistic') }} as interval_reason,
        entries.title,
        entries.unit,
        entries.good_direction,
        case
            when referenced.is_patient_group and entries.statistic = 'rate'
                then ceil(referenced.numerator)
        end as events,
        settings.min_clusters
    from referenced
    inner join entries on referenced.kpi = entries.kpi
    cross join settings
    left join estimates as largest
        on referenced.reference_slice = largest.slice
            and referenced.slice != largest.slice
            and {{ baton.same_keys('referenced', 'largest', dimension) }}
    left join patient_counts
        on {{ baton.same_keys('referenced', 'patient_counts', dimension + ['slice']) }}
),

tested as (
    {{ baton.tested_differences('gaps', ['release', 'setting', 'dimension']) }}
),

marked as (
    {{ baton.mark_small_cells(
        'tested',
        [size, 'patients', 'events', 'denominator - events'],
        ['slice'],
        dimension
    ) }}
)

select
    {{ dimension | join(', ') }},
    slice,
    is_patient_group,
    patients,
    numerator,
    denominator,
    value,
    value_low as ci_low,
    value_high as ci_high,
    reference_slice,
    difference as gap,
    ci_low as gap_low,
    ci_high as gap_high,
    {{ baton.comparison_columns() }},
    title,
    unit,
    coalesce(
        interval_reason,
        case when slice != reference_slice then {{ baton.untested_reason() }} end
    ) as reason,
    -- A gap would give a hidden reference slice away.
    is_suppressed or bool_or(is_suppressed and slice = reference_slice) over (
        partition by {{ dimension | join(', ') }}
    ) as is_suppressed,
    value_is_range as leads_with_range
from marked
