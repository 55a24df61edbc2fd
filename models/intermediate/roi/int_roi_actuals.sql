-- One row per arm and calendar month that the encounters cover whole: the discharges it served.
with discharges as (
    select * from {{ ref('baton', 'core_discharges') }}
),

arms as (
    select distinct arm from {{ ref('baton', 'int_roi_measurements') }}
),

covered as (
    select
        {{ baton.start_of('month', 'min(discharged_on)') }} as first_month,
        min(discharged_on) as first_day,
        max(outcomes_through) as last_day
    from discharges
),

-- No month is shorter than 28 days, so these are at least all of them.
months as (
    select
        covered.first_day,
        covered.last_day,
        {{ baton.add_months('first_month', 'offsets.element') }} as month_start
    from covered
    {{ baton.join_elements(
        baton.integers(0, 'floor(' ~ baton.days_between('first_month', 'last_day') ~ ' / 28e0)'), 'offsets'
    ) }}
),

volumes as (
    select
        arm,
        {{ baton.start_of('month', 'discharged_on') }} as month_start,
        count(*) as served
    from discharges
    -- A discharge too recent to judge for readmission was served all the same.
    where is_index or exclusion = 'censored'
    group by arm, {{ baton.start_of('month', 'discharged_on') }}
),

-- Where the outcomes hide a month for its few discharges, those hidden beside it must stay unknown.
withheld as (
    select
        cells.arm,
        cells.period_start as month_start,
        cells.is_suppressed and bool_or(
            cells.index_discharges between 1 and settings.small_cell_limit
        ) over (partition by cells.arm) as is_withheld
    from {{ ref('baton', 'int_outcome_months') }} as cells
    cross join {{ ref('baton', 'stg_settings') }} as settings
    where cells.dimension = 'all'
)

select
    arms.arm,
    months.month_start,
    coalesce(volumes.served, 0) as served,
    coalesce(withheld.is_withheld, false) as is_withheld
from arms
cross join months
left join volumes on arms.arm = volumes.arm and months.month_start = volumes.month_start
left join withheld on arms.arm = withheld.arm and months.month_start = withheld.month_start
where months.month_start >= months.first_day
    and {{ baton.add_months('months.month_start', 1) }}
    <= {{ baton.add_days('months.last_day', 1) }}
    and (arms.arm != 'planned' or volumes.arm is not null)
