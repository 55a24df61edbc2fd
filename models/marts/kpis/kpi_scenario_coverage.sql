-- One row per simulated release, task template and kind of noise: how many of the known scenarios
-- it was run on. A template that only production has seen shows with no scenarios.
with episodes as (
    select
        *,
        coalesce(task_template, 'unknown') as template
    from {{ ref('baton', 'core_episodes') }}
),

-- Runs that were planned and left no span make a scenario known too.
planned as (
    select
        scenario_id,
        template,
        noise
    from episodes
    where setting = 'simulation'
    union distinct
    select
        scenario_id,
        coalesce(task_template, 'unknown') as template,
        coalesce(noise, 'none') as noise
    from {{ ref('baton', 'stg_episodes') }}
    where setting = 'simulation'
        and episode_id not in (select episodes.episode_id from episodes)
),

templates as (
    select
        template,
        count(distinct scenario_id) as scenarios,
        count(case when is_production then 1 end) as production_episodes
    from (
        select
            template,
            scenario_id,
            false as is_production
        from planned
        union all
        select
            template,
            null as scenario_id,
            true as is_production
        from episodes
        where setting = 'production'
    ) as seen
    group by template
),

noises as (
    select distinct noise from planned
    where {{ baton.is_scored('noise') }}
),

runs as (
    select
        release,
        template,
        noise,
        count(distinct scenario_id) as scenarios_run,
        count(*) as runs
    from episodes
    where setting = 'simulation'
    group by release, template, noise
)

select
    releases.release,
    templates.template as task_template,
    noises.noise,
    templates.scenarios,
    coalesce(runs.scenarios_run, 0) as scenarios_run,
    coalesce(runs.runs, 0) as runs,
    {{ baton.divide('coalesce(runs.scenarios_run, 0)', 'templates.scenarios') }} as coverage,
    templates.production_episodes,
    case when templates.scenarios = 0 then 'needs a scenario of this task template' end as reason
from {{ ref('baton', 'int_releases') }} as releases
cross join templates
cross join noises
left join runs
    on releases.release = runs.release
        and templates.template = runs.template
        and noises.noise = runs.noise
where releases.setting = 'simulation'
