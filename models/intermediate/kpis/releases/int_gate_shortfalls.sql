-- One row per gate pair with a baseline: how much less the release measured than the baseline would
-- lead one to expect. Dropped spans, labels, runs and scenarios all show here.
with pairs as (
    select * from {{ ref('baton', 'int_gate_pairs') }}
),

readings as (
    select * from {{ ref('baton', 'int_kpi_readings') }}
    where kpi in (select gate.kpi from {{ ref('baton', 'stg_release_gate') }} as gate)
),

-- A cell is one scenario under one kind of noise. All episodes with no scenario share the cell ''.
episodes as (
    select
        episode_id,
        setting,
        release,
        case
            when setting = 'simulation' and scenario_id is not null then noise || ' ' || scenario_id
            else ''
        end as cell
    from {{ ref('baton', 'core_episodes') }}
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

volumes as (
    select
        cells.setting,
        cells.release,
        cells.cell,
        readings.kpi,
        -- What is in doubt was logged, and widens the interval instead.
        {{ baton.divide(
            'sum(readings.denominator + coalesce(readings.in_doubt, 0))', 'cells.trials'
        ) }} as volume
    from readings
    inner join episodes on readings.episode_id = episodes.episode_id
    inner join cells
        on episodes.setting = cells.setting
            and episodes.release = cells.release
            and episodes.cell = cells.cell
    group by cells.setting, cells.release, cells.cell, cells.trials, readings.kpi
)

select
    pairs.setting,
    pairs.release,
    pairs.baseline,
    pairs.kpi,
    greatest(
        0,
        round(1 - {{ baton.divide('sum(coalesce(found.volume, 0))', 'sum(expected.volume)') }}, 9)
    ) as shortfall,
    count(case when run.cell is null and expected.cell != '' then 1 end) as missing_cases
from pairs
inner join volumes as expected
    on pairs.setting = expected.setting
        and pairs.baseline = expected.release
        and pairs.kpi = expected.kpi
left join volumes as found
    on pairs.setting = found.setting
        and pairs.release = found.release
        and pairs.kpi = found.kpi
        and expected.cell = found.cell
left join cells as run
    on pairs.setting = run.setting and pairs.release = run.release and expected.cell = run.cell
where expected.volume > 0
group by pairs.setting, pairs.release, pairs.baseline, pairs.kpi
