-- One row per scenario and Monte Carlo draw: the assumptions, and the noise of the effects.
-- Arms share these rows, unless an assumption names one, so more arms cost no further draws.
{% set rules = baton.roi_assumption_rules() %}
with settings as (
    select * from {{ ref('baton', 'stg_settings') }}
),

inputs as (
    select * from {{ ref('baton', 'core_roi_inputs') }}
),

arms as (
    select * from {{ ref('baton', 'int_roi_arms') }}
    where has_effect
),

ranges as (
    select
        scenario,
        own_terms,
        {{ baton.roi_columns(rules) }},
        {{ baton.roi_columns(rules, 'low', '_low') }},
        {{ baton.roi_columns(rules, 'high', '_high') }}
    from inputs
    where scenario in (select arms.scenario from arms)
    group by scenario, own_terms
),

numbers as (
    select {{ baton.explode(baton.integers(1, 'monte_carlo_draws')) }} as draw
    from settings
    where exists (select 1 from arms)
),

luck as (
    select
        draw,
        {% for name in rules %}
            {{ baton.roi_uniform(name) }} as {{ name }}_uniform,
        {% endfor %}
        {{ baton.roi_normal('time') }} as time_noise,
        {{ baton.roi_normal('readmission') }} as readmission_noise
    from numbers
),

drawn as (
    select
        ranges.scenario,
        ranges.own_terms,
        luck.draw,
        {% for name, rule in rules.items() %}
            {{ 'round' if rule.type == 'bigint' }}(
                {{ baton.triangular(name ~ '_uniform', name ~ '_low', name, name ~ '_high') }}
            ) as {{ name }},
        {% endfor %}
        luck.time_noise,
        luck.readmission_noise
    from ranges
    cross join luck
)

{{ baton.roi_discounted('drawn') }}
