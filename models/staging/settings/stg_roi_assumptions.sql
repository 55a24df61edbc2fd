-- One row per scenario, assumption and arm that it names, if any. A scenario takes what it does not
-- set from base, and what it sets for every arm replaces base's rows for single arms too.
with setting as (
    select * from {{ ref('baton', 'setting_roi_assumptions') }}
),

defaults as (
    select * from {{ ref('baton', 'default_roi_assumptions') }}
),

candidates as (
    select
        scenario,
        name,
        value,
        low,
        high,
        source,
        arm,
        1 as precedence
    from setting
    union all
    -- The forecast needs every row of base, so deleting one brings its default back.
    select
        scenario,
        name,
        value,
        low,
        high,
        source,
        cast(null as string) as arm,
        2 as precedence
    from defaults
    where scenario = 'base'
),

scenarios as (
    select distinct scenario from candidates
),

ranked as (
    select
        scenarios.scenario,
        candidates.name,
        candidates.arm,
        candidates.value,
        candidates.low,
        candidates.high,
        candidates.source,
        candidates.scenario as set_in,
        bool_or(candidates.scenario != 'base' and candidates.arm is null) over (
            partition by scenarios.scenario, candidates.name
        ) and candidates.scenario = 'base' as is_replaced,
        row_number() over (
            partition by scenarios.scenario, candidates.name, candidates.arm
            order by candidates.scenario = 'base', candidates.precedence
        ) as preference
    from scenarios
    inner join candidates on candidates.scenario in (scenarios.scenario, 'base')
)

select
    ranked.scenario,
    ranked.name,
    ranked.arm,
    ranked.value,
    -- A range with one end given stops at the value on the other side.
    coalesce(ranked.low, case when ranked.high is not null then ranked.value end) as low,
    coalesce(ranked.high, case when ranked.low is not null then ranked.value end) as high,
    ranked.set_in,
    -- A default that comes back in a template or a workbook is still a default,
    -- and a changed figure may not go on citing our source.
    coalesce(ranked.value = defaults.value, false) as is_default,
    case when defaults.name is null or ranked.value = defaults.value then ranked.source end
        as source
from ranked
left join defaults on ranked.name = defaults.name and ranked.source = defaults.source
where ranked.preference = 1 and not ranked.is_replaced
