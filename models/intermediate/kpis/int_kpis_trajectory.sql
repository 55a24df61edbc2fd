-- One row per episode with expected tools and KPI of its calls, and one per expected milestone.
with trajectories as (
    select * from {{ ref('baton', 'int_trajectories') }}
),

milestones as (
    select * from {{ ref('baton', 'int_milestones') }}
)

{{ baton.kpi_rows('trajectories', {
    'tool_precision': ['matched_calls', 'calls'],
    'tool_recall': ['matched_calls', 'expected_calls'],
    'trajectory_exact_match': ['calls_in_order = expected_calls and calls = expected_calls', '1'],
    'trajectory_in_order_match': ['calls_in_order = expected_calls', '1'],
    'trajectory_any_order_match': ['matched_calls = expected_calls', '1'],
}) }}
union all
{{ baton.kpi_rows('milestones', {'milestone_completion': ['is_reached', '1']}) }}
