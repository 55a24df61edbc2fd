-- One row per release and k: pass^k, the chance that k clean runs of one scenario all succeed.
with scenarios as (
    select
        release,
        cluster_id,
        count(*) as runs,
        count(case when numerator = denominator then 1 end) as successes
    from {{ ref('baton', 'fct_episode_kpis') }}
    where kpi = 'task_success_rate'
        and setting = 'simulation'
        and noise = 'none'
        and denominator > 0
    group by release, cluster_id
),

draws as (
    select
        *,
        {{ baton.explode(baton.integers(1, 'runs')) }} as k
    from scenarios
),

-- C(successes, k) / C(runs, k) is the product of k chances of drawing one more success.
-- Taken in logarithms, it cannot overflow as factorials would.
chances as (
    select
        release,
        k,
        cluster_id,
        1 as denominator,
        cast(k <= successes as int) * exp(
            sum(ln(greatest(successes - k + 1, 1)) - ln(runs - k + 1)) over (
                partition by release, cluster_id order by k
            )
        ) as numerator
    from draws
),

estimates as (
    {{ baton.clustered_estimates('chances', ['release', 'k']) }}
)

select
    estimates.release,
    estimates.k,
    estimates.value as pass_k,
    estimates.ci_low,
    estimates.ci_high,
    estimates.clusters as scenarios,
    case
        when estimates.value is null
            then 'needs simulated episodes with no noise and a task_success label'
    end as reason
from (select 1 as one) as at_least_one_row
left join estimates on at_least_one_row.one = 1
