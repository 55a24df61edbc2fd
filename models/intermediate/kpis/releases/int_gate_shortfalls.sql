-- One row per gate pair with a baseline: how much less the release measured than the baseline would
-- lead one to expect. In simulation both meet the same cases, so dropped spans, labels, runs and
-- scenarios all show. In production they do not, so only what could not be measured counts.
{% set keys = ['setting', 'release', 'baseline', 'kpi'] %}

with pairs as (
    select * from {{ ref('baton', 'int_gate_pairs') }}
),

readings as (
    select * from {{ ref('baton', 'int_kpi_readings') }}
    where kpi in (select gate.kpi from {{ ref('baton', 'stg_release_gate') }} as gate)
),

-- A cell is one scenario under one kind of noise, or in production one kind of task. Episodes
-- with neither share the cell ''.
episodes as (
    select
        episode_id,
        setting,
        release,
        coalesce(
            case
                when setting = 'simulation' then noise || ' ' || scenario_id else task_template
            end,
            ''
        ) as cell
    from {{ ref('baton', 'core_episodes') }}
    where {{ baton.is_scored('noise') }}
),

-- Releases may be run a different number of times, so each is scaled by its fullest cell.
cells as (
    select
        setting,
        release,
        cell,
        max(count(*)) over (partition by setting, release, cell = '') as trials
    from episodes
    group by setting, release, cell
),

-- What is in doubt was logged, and widens the interval instead.
volumes as (
    select
        cells.setting,
        cells.release,
        cells.cell,
        readings.kpi,
        {{ baton.divide(
            'sum(readings.denominator + coalesce(readings.in_doubt, 0))', 'cells.trials'
        ) }} as volume,
        count(case when readings.is_measured or readings.in_doubt > 0 then 1 end) as logged,
        count(*) as eligible
    from readings
    inner join episodes on readings.episode_id = episodes.episode_id
    inner join cells
        on episodes.setting = cells.setting
            and episodes.release = cells.release
            and episodes.cell = cells.cell
    group by cells.setting, cells.release, cells.cell, cells.trials, readings.kpi
),

simulated as (
    select
        pairs.{{ keys | join(', pairs.') }},
        sum(coalesce(found.volume, 0)) as found,
        sum(expected.volume) as expected,
        count(case when run.cell is null and expected.cell != '' then 1 end) as missing_cases
    from pairs
    inner join volumes as expected
        on pairs.baseline = expected.release
            and {{ baton.same_keys('pairs', 'expected', ['setting', 'kpi']) }}
    left join volumes as found
        on {{ baton.same_keys('pairs', 'found', ['setting', 'release', 'kpi']) }}
            and expected.cell = found.cell
    left join cells as run
        on pairs.setting = run.setting and pairs.release = run.release and expected.cell = run.cell
    where pairs.setting = 'simulation' and expected.volume > 0
    group by pairs.setting, pairs.release, pairs.baseline, pairs.kpi
),

totals as (
    select
        setting,
        release,
        kpi,
        {{ baton.divide('sum(logged)', 'sum(eligible)') }} as coverage
    from volumes
    group by setting, release, kpi
),

-- The release's own cases, each measured as often as its kind was in the baseline.
live as (
    select
        pairs.{{ keys | join(', pairs.') }},
        sum(found.logged) as found,
        sum(
            found.eligible
            * coalesce({{ baton.divide('alike.logged', 'alike.eligible') }}, totals.coverage)
        ) as expected,
        0 as missing_cases
    from pairs
    inner join volumes as found
        on {{ baton.same_keys('pairs', 'found', ['setting', 'release', 'kpi']) }}
    inner join totals
        on pairs.baseline = totals.release
            and {{ baton.same_keys('pairs', 'totals', ['setting', 'kpi']) }}
    left join volumes as alike
        on pairs.baseline = alike.release
            and {{ baton.same_keys('found', 'alike', ['setting', 'kpi', 'cell']) }}
    where pairs.setting != 'simulation'
    group by pairs.setting, pairs.release, pairs.baseline, pairs.kpi
)

{% for counted in ['simulated', 'live'] %}
    {{ 'union all' if not loop.first }}
    select
        {{ keys | join(', ') }},
        greatest(0, round(1 - {{ baton.divide('found', 'expected') }}, 9)) as shortfall,
        missing_cases
    from {{ counted }}
{% endfor %}
