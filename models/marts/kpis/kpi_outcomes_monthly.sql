-- One row per month of discharge, arm and slice of one dimension, with sums that can be added up.
-- Emergency revisits are left out: a month has so few that they would hide most rows.
{% set sums = {
    'readmissions': none,
    'minutes': 'measured_discharges',
    'after_hours_minutes': 'timed_discharges',
    'rework_minutes': 'itemised_discharges',
    'labour_cost': 'priced_discharges',
} %}
{% set counts = [
    'index_discharges', 'readmissions', 'index_discharges - readmissions',
] + sums.values() | select | list %}

with discharges as (
    select * from {{ ref('baton', 'core_discharges') }}
),

outcomes as (
    select
        {% for outcome in sums %}
            max(case when outcome = '{{ outcome }}' then value end)
                as {{ outcome }},
        {% endfor %}
        stay_id
    from {{ ref('baton', 'int_discharge_outcomes') }}
    group by stay_id
),

sliced as (
    {% for dimension in ['all', 'facility', 'payer', 'risk_band'] %}
        select
            stay_id,
            {{ baton.start_of('month', 'discharged_on') }} as month_start,
            arm,
            '{{ dimension }}' as dimension,
            {{ "'all'" if loop.first else "coalesce(" ~ dimension ~ ", 'unknown')" }} as slice
        from discharges
        {{ 'union all' if not loop.last }}
    {% endfor %}
),

monthly as (
    select
        sliced.month_start,
        sliced.arm,
        sliced.dimension,
        sliced.slice,
        {% for outcome, denominator in sums.items() %}
            {% if denominator %}
                count(outcomes.{{ outcome }}) as {{ denominator }},
                sum(outcomes.{{ outcome }}) as {{ outcome }},
            {% else %}
                cast(sum(outcomes.{{ outcome }}) as bigint) as {{ outcome }},
            {% endif %}
        {% endfor %}
        count(*) as index_discharges
    from sliced
    inner join outcomes on sliced.stay_id = outcomes.stay_id
    group by sliced.month_start, sliced.arm, sliced.dimension, sliced.slice
),

hidden_arms as (
    select distinct arm from {{ ref('baton', 'core_arm_effects') }}
    where is_suppressed and outcome = 'readmissions'
),

-- Months add up to their arm, and slices to their month. The parts of a hidden sum are hidden too.
months as (
    select
        monthly.*,
        hidden_arms.arm is not null as is_sum_hidden
    from monthly
    left join hidden_arms on monthly.arm = hidden_arms.arm
    where monthly.dimension = 'all'
),

marked_months as (
    {{ baton.mark_small_cells('months', counts, ['month_start'], ['arm'], 'is_sum_hidden') }}
),

slices as (
    select
        monthly.*,
        marked_months.is_suppressed as is_sum_hidden
    from monthly
    inner join marked_months
        on monthly.arm = marked_months.arm and monthly.month_start = marked_months.month_start
),

marked as (
    {{ baton.mark_small_cells(
        'slices', counts, ['slice'], ['month_start', 'arm', 'dimension'], 'is_sum_hidden'
    ) }}
)

select
    month_start,
    arm,
    dimension,
    slice,
    index_discharges,
    {% for outcome, denominator in sums.items() %}
        {% if denominator %}{{ denominator }},{% endif %}
        {{ outcome }},
    {% endfor %}
    1000 * {{ baton.divide('readmissions', 'index_discharges') }} as readmissions_per_1000,
    {{ baton.divide('minutes', 'measured_discharges') }} as minutes_per_discharge,
    is_suppressed
from marked
