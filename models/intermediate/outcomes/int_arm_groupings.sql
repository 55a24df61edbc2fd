-- One row per arm with index discharges: whether groups, not patients, seem to have been assigned.
{% set month = 'cast(' ~ baton.month_number('discharged_on') ~ ' as string)' %}
{% set groupings = {
    'unit': 'unit',
    'facility': 'facility',
    'month': month,
    'unit_by_month': month ~ " || ' ' || unit",
    'facility_by_month': month ~ " || ' ' || facility",
} %}

with discharges as (
    select * from {{ ref('baton', 'core_discharges') }}
    where is_index and arm != 'unenrolled'
),

arms as (
    select distinct arm from discharges
    where arm != 'usual_care'
),

counts as (
    {% for name, label in groupings.items() %}
        select
            arm,
            '{{ name }}' as grouped_by,
            {{ label }} as label,
            count(*) as discharges
        from discharges
        group by arm, {{ label }}
        {{ 'union all' if not loop.last }}
    {% endfor %}
),

mixes as (
    select
        arms.arm,
        counts.grouped_by,
        cast(sum(counts.discharges) as double) as size,
        sum(case when counts.arm = arms.arm then counts.discharges else 0 end) as in_arm
    from arms
    inner join counts on counts.arm in (arms.arm, 'usual_care')
    where counts.label is not null
    group by arms.arm, counts.grouped_by, counts.label
),

-- The variance of "is in the arm" within the groups, over its whole variance. A coin gives about 1.
spreads as (
    select
        arm,
        grouped_by,
        {{ baton.divide(
            'sum(in_arm * (size - in_arm) / size) * sum(size) * (sum(size) - 1)',
            '(sum(size) - count(*)) * sum(in_arm) * sum(size - in_arm)'
        ) }} < 0.25 and sum(size) - count(*) >= 10 as tells_the_arm
    from mixes
    group by arm, grouped_by
),

periods as (
    select
        arm,
        cluster,
        min(discharged_on) as first_on,
        max(discharged_on) as last_on
    from discharges
    where cluster is not null
    group by arm, cluster
),

switches as (
    select
        treated.arm,
        avg(case when usual.last_on <= treated.first_on then 1e0 else 0e0 end) > 0.75
            as clusters_switched
    from periods as treated
    inner join periods as usual on treated.cluster = usual.cluster and usual.arm = 'usual_care'
    where treated.arm != 'usual_care'
    group by treated.arm
)

select
    spreads.arm,
    bool_or(spreads.tells_the_arm) as seems_grouped,
    bool_or(spreads.tells_the_arm and spreads.grouped_by in ('unit', 'facility'))
        as seems_grouped_by_place,
    bool_or(switches.clusters_switched) as clusters_switched
from spreads
left join switches on spreads.arm = switches.arm
group by spreads.arm
