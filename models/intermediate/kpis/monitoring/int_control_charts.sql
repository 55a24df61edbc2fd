-- One row per chart and week, with that week's own limits and the run that alerts, if one does.
with weeks as (
    select * from {{ ref('baton', 'int_chart_weeks') }}
),

runs as (
    select
        *,
        side * (sure_value - centre) / margin as strength
    from {{ ref('baton', 'int_run_limits') }}
),

-- A week that weakens its run is no news, so one bad week does not alert four times.
judged as (
    select
        *,
        strength > 1 and strength >= max(strength) over (
            partition by chart_id, run_start, side order by run_weeks rows unbounded preceding
        ) as is_beyond
    from runs
),

ranked as (
    select
        *,
        max(case when run_weeks = 1 and side = -1 then centre - margin end)
            over (partition by chart_id, week_start) as lower_limit,
        max(case when run_weeks = 1 and side = 1 then centre + margin end)
            over (partition by chart_id, week_start) as upper_limit,
        -- The shortest run that is enough.
        row_number() over (
            partition by chart_id, week_start order by is_beyond desc, run_weeks asc, side desc
        ) as place
    from judged
)

select
    weeks.chart_id,
    weeks.is_route,
    weeks.kpi,
    weeks.release,
    weeks.setting,
    weeks.statistic,
    weeks.week_start,
    weeks.numerator,
    weeks.denominator,
    weeks.in_doubt,
    weeks.clusters,
    weeks.value,
    weeks.ci_low,
    weeks.ci_high,
    weeks.leads_with_range,
    {{ baton.divide('sum(weeks.numerator) over earlier', 'sum(weeks.denominator) over earlier') }}
        as centre,
    count(*) over earlier as earlier_weeks,
    ranked.lower_limit,
    ranked.upper_limit,
    case
        when ranked.is_beyond
            then {{ baton.change_in_words('ranked.side', 'weeks.good_direction') }}
    end as alert,
    case when ranked.is_beyond then ranked.run_start end as alert_since,
    ranked.side,
    ranked.centre as run_centre,
    ranked.sure_value as run_value,
    least(
        ranked.run_yes,
        ranked.run_trials - ranked.run_yes,
        ranked.earlier_yes,
        ranked.earlier_trials - ranked.earlier_yes
    ) as smallest_count
from weeks
left join ranked
    on weeks.chart_id = ranked.chart_id
        and weeks.week_start = ranked.week_start
        and ranked.place = 1
window earlier as (
    partition by weeks.chart_id order by weeks.week_start
    rows between unbounded preceding and 1 preceding
)
