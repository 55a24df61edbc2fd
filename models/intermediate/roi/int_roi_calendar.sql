-- One row per month of the longest forecast, with its dates. Month 0 is the start of month 1.
with settings as (
    select * from {{ ref('baton', 'stg_settings') }}
),

latest as (
    select max(discharged_on) as discharged_on from {{ ref('baton', 'core_discharges') }}
),

longest as (
    select max(coalesce(high, value)) as months
    from {{ ref('baton', 'stg_roi_assumptions') }}
    where name = 'horizon_months'
),

months as (
    select
        settings.fiscal_year_start_month,
        {{ baton.start_of('month', 'coalesce(settings.forecast_start, ' ~ baton.add_months(
            'coalesce(latest.discharged_on, ' ~ baton.utc_now() ~ ')', 1
        ) ~ ')') }} as first_month,
        {{ baton.explode(baton.integers(0, 'longest.months')) }} as month
    from settings
    cross join latest
    cross join longest
),

dated as (
    select
        month,
        {{ baton.add_months('first_month', 'greatest(month - 1, 0)') }} as month_start,
        -- A fiscal year is named for the year in which it ends; this shift lays it on that year.
        (13 - fiscal_year_start_month) % 12 as shift
    from months
),

shifted as (
    select
        *,
        {{ baton.add_months('month_start', 'shift') }} as fiscal_date
    from dated
)

select
    month,
    month_start,
    cast(year(fiscal_date) as bigint) as fiscal_year,
    cast(quarter(fiscal_date) as bigint) as fiscal_quarter,
    {{ baton.add_months(baton.start_of('quarter', 'fiscal_date'), '-shift') }} as quarter_start
from shifted
