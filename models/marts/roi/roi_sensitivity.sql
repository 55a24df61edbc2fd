-- One row per scenario, arm and uncertain input: the NPV with that input alone at each end.
with cases as (
    select * from {{ ref('baton', 'int_roi_cases') }}
),

inputs as (
    select * from {{ ref('baton', 'core_roi_inputs') }}
),

entries as (
    select * from {{ ref('baton', 'roi_catalog') }}
),

moved as (
    select
        scenario,
        arm,
        moved_input,
        max(case when kind = 'low' then npv end) as npv_at_low,
        max(case when kind = 'high' then npv end) as npv_at_high,
        max(npv) - min(npv) as swing
    from cases
    where moved_input is not null
    group by scenario, arm, moved_input
)

select
    moved.scenario,
    moved.arm,
    moved.moved_input as name,
    inputs.value,
    inputs.low,
    inputs.high,
    cases.npv,
    moved.npv_at_low,
    moved.npv_at_high,
    moved.swing,
    cast(row_number() over (
        partition by moved.scenario, moved.arm
        order by round(moved.swing, 2) desc nulls last, entries.position asc
    ) as bigint) as swing_rank,
    inputs.is_default,
    entries.title,
    entries.unit,
    cases.evidence,
    cases.warnings,
    cases.reason
from moved
inner join cases
    on moved.scenario = cases.scenario and moved.arm = cases.arm and cases.kind = 'forecast'
inner join inputs
    on moved.scenario = inputs.scenario
        and moved.arm = inputs.arm
        and moved.moved_input = inputs.name
inner join entries on moved.moved_input = entries.name
-- Where the cost of the minutes was measured too, that cost is the input that moves the NPV.
where case moved.moved_input
        when 'measured_minutes_saved' then cases.measured_labour_cost_saved
        when 'lever_minutes_saved' then cases.lever_labour_cost_saved
    end is null
