-- One row per arm: clinicians' time per discharge, and what is saved against usual care.
with effects as (
    select * from {{ ref('baton', 'core_arm_effects') }}
),

checks as (
    select * from {{ ref('baton', 'int_input_checks') }}
),

inputs as (
    select * from {{ ref('baton', 'int_outcome_inputs') }}
),

warnings as (
    {{ baton.warnings_by_arm(['work']) }}
)

select
    logged.arm,
    logged.measured_discharges,
    case
        when inputs.has_work
            then {{ baton.divide('logged.measured_discharges', 'logged.index_discharges') }}
    end as coverage,
    logged.per_discharge as minutes_per_discharge,
    logged.saved as minutes_saved_per_discharge,
    logged.ci_low,
    logged.ci_high,
    after_hours.saved as after_hours_minutes_saved,
    labour.saved as labour_cost_saved,
    logged.evidence,
    case
        when logged.measured_discharges = 0 then null
        when checks.estimated_minutes then 'estimated'
        else 'measured'
    end as basis,
    logged.index_discharges,
    after_hours.per_discharge as after_hours_minutes_per_discharge,
    after_hours.ci_low as after_hours_minutes_saved_low,
    after_hours.ci_high as after_hours_minutes_saved_high,
    rework.per_discharge as rework_minutes_per_discharge,
    rework.saved as rework_minutes_saved,
    rework.ci_low as rework_minutes_saved_low,
    rework.ci_high as rework_minutes_saved_high,
    labour.per_discharge as labour_cost_per_discharge,
    labour.ci_low as labour_cost_saved_low,
    labour.ci_high as labour_cost_saved_high,
    logged.is_proven,
    logged.proof,
    logged.method,
    logged.proof_low,
    logged.proof_high,
    short_gap.saved as minutes_saved_at_short_gap,
    long_gap.saved as minutes_saved_at_long_gap,
    warnings.warnings,
    logged.reason,
    after_hours.reason as after_hours_reason,
    rework.reason as rework_reason,
    labour.reason as labour_cost_reason,
    logged.is_suppressed,
    {{ baton.saving_verdict('logged.ci_low', 'logged.ci_high') }} as verdict,
    {{ baton.saving_verdict('after_hours.ci_low', 'after_hours.ci_high') }} as after_hours_verdict
from effects as logged
cross join inputs
{% for alias, outcome in [
    ('after_hours', 'after_hours_minutes'), ('rework', 'rework_minutes'), ('labour', 'labour_cost')
] %}
    inner join effects as {{ alias }}
        on logged.arm = {{ alias }}.arm and {{ alias }}.outcome = '{{ outcome }}'
{% endfor %}
{% for alias in ['short_gap', 'long_gap'] %}
    left join effects as {{ alias }}
        on logged.arm = {{ alias }}.arm and {{ alias }}.outcome = 'minutes_at_{{ alias }}'
{% endfor %}
left join checks on logged.arm = checks.arm
left join warnings on logged.arm = warnings.arm
where logged.outcome = 'minutes' and (logged.arm != 'unenrolled' or logged.measured_discharges > 0)
