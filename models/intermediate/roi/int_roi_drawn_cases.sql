-- One row per scenario, arm with an effect, and draw. A view, as many arms make it long.
{{ config(materialized='view') }}
{% set measured_inputs = baton.roi_measured_inputs() %}
with draws as (
    select * from {{ ref('baton', 'int_roi_draws') }}
),

arms as (
    select * from {{ ref('baton', 'int_roi_arms') }}
    where has_effect
),

measured as (
    select
        scenario,
        arm,
        {{ baton.roi_columns(measured_inputs, 'value', '_mean') }},
        {{ baton.roi_columns(measured_inputs, 'coalesce(standard_error, 0)', '_error') }}
    from {{ ref('baton', 'core_roi_inputs') }}
    where is_used
    group by scenario, arm
),

drawn as (
    select
        draws.*,
        arms.arm,
        {% for name, noise in measured_inputs.items() %}
            measured.{{ name }}_mean + measured.{{ name }}_error * draws.{{ noise }} as {{ name }},
        {% endfor %}
        arms.model_cost_per_discharge
    from arms
    inner join measured on arms.scenario = measured.scenario and arms.arm = measured.arm
    inner join draws
        on arms.scenario = draws.scenario and arms.own_terms is not distinct from draws.own_terms
)

select
    *,  -- noqa: AM04
    {{ baton.roi_effects() }}
from drawn
