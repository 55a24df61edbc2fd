-- One row per release, setting, measured workflow KPI and benchmark of the release's main model,
-- each beside the release before it.
with models as (
    select
        release,
        setting,
        model,
        row_number() over (partition by release, setting order by count(*) desc, model) as place
    from {{ ref('baton', 'core_episodes') }}
    where model is not null
    group by release, setting, model
),

scores as (
    select
        models.release,
        models.setting,
        benchmarks.benchmark,
        benchmarks.metric,
        max(benchmarks.score) as score
    from models
    inner join {{ ref('baton', 'stg_benchmarks') }} as benchmarks
        on lower(models.model) = lower(benchmarks.model)
    where models.place = 1
    group by models.release, models.setting, benchmarks.benchmark, benchmarks.metric
),

scorecard as (
    select * from {{ ref('baton', 'kpi_scorecard') }}
    where layer = 'workflow' and value is not null
),

comparisons as (
    select * from {{ ref('baton', 'kpi_comparisons') }}
    where is_previous
)

select
    scorecard.release,
    scorecard.setting,
    models.model,
    scores.benchmark,
    scores.metric,
    scores.score,
    scorecard.kpi,
    scorecard.value,
    scorecard.ci_low,
    scorecard.ci_high,
    comparisons.baseline,
    scores.score - earlier.score as score_difference,
    comparisons.difference as kpi_difference,
    comparisons.verdict,
    case
        when earlier.score is not null
            then scores.score > earlier.score and comparisons.verdict = 'worse'
    end as is_better_model_worse_workflow,
    case
        when scores.score is null then 'needs benchmarks for the model, named as in the traces'
        when earlier.score is null then 'needs an earlier release whose model has this benchmark'
    end as reason
from scorecard
left join models
    on scorecard.release = models.release
        and scorecard.setting = models.setting
        and models.place = 1
left join scores on scorecard.release = scores.release and scorecard.setting = scores.setting
left join comparisons
    on scorecard.kpi = comparisons.kpi
        and scorecard.release = comparisons.release
        and scorecard.setting = comparisons.setting
left join scores as earlier
    on comparisons.baseline = earlier.release
        and scores.setting = earlier.setting
        and scores.benchmark = earlier.benchmark
        and scores.metric is not distinct from earlier.metric
