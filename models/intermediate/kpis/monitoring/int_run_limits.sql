-- One row per run of weeks that can be judged and side (1 is up, -1 is down), with its limit.
{{ config(materialized='view') }}

with runs as (
    select * from {{ ref('baton', 'int_chart_runs') }}
),

settings as (
    select * from {{ ref('baton', 'stg_settings') }}
),

-- What is in doubt is taken the way that speaks against an alert.
sided as (
    select
        runs.*,
        sides.side,
        (runs.earlier_yes + (1 + sides.side) / 2 * runs.earlier_in_doubt) / runs.earlier_trials
            as centre,
        (runs.run_yes + (1 - sides.side) / 2 * runs.run_in_doubt) / runs.run_trials as sure_value,
        -- A long tail widens the run's own spread, so one odd episode does not pass for a change.
        greatest(
            {{ baton.dispersion('earlier') }},
            {{ baton.dispersion('run', if_unknown='run_trials / run_clusters') }},
            case when runs.is_rate then 1 else 0 end
        ) as dispersion,
        -- Standard errors. More charts get wider limits, so that their false alerts do not add up.
        sqrt(2 * ln(10 * greatest(runs.charts, 10))) as strict_z,
        -- Long runs are the likeliest way for a doubling to show, so they get the most room to.
        sqrt(2 * ln(2.2e0 * greatest(runs.releases, 2))) + 0.2e0 * (4 - runs.run_weeks) as keen_z
    from runs
    cross join (values (1), (-1)) as sides (side)
    cross join settings
    where runs.earlier_weeks >= 4
        and least(runs.earlier_clusters, runs.run_clusters) >= settings.min_clusters
        and (
            not runs.is_rate
            or (
                runs.earlier_yes between 0 and runs.earlier_trials
                and runs.run_yes between 0 and runs.run_trials
            )
        )
),

margins as (
    select
        *,
        -- At a large volume, chance explains almost nothing, and a change must also matter.
        greatest(
            case
                when is_rate then {{ baton.rate_margin('strict_z') }}
                else strict_z * sqrt(dispersion * (1 / run_trials + 1 / earlier_trials))
            end,
            0.1e0 * case when is_rate then least(centre, 1 - centre) else abs(centre) end
        ) as strict_margin,
        -- Baton loss is watched more keenly, for a rise by half or more.
        case
            when is_headline and side = 1
                then greatest({{ baton.rate_margin('keen_z') }}, centre / 2)
        end as keen_margin
    from sided
)

select
    chart_id,
    week_start,
    run_start,
    run_weeks,
    side,
    centre,
    sure_value,
    run_yes,
    run_trials,
    earlier_yes,
    earlier_trials,
    least(strict_margin, keen_margin) as margin
from margins
where strict_margin > 0
