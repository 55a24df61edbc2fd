-- One row per arm, month of its discharges and slice of one dimension, even if it is empty.
{% set sums = baton.outcome_sums() %}

with discharges as (
    select * from {{ ref('baton', 'core_discharges') }}
),

outcomes as (
    select
        {% for outcome in ['readmissions'] + sums | list %}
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

filled as (
    select
        sliced.month_start,
        sliced.arm,
        sliced.dimension,
        sliced.slice,
        {% for outcome, denominator in sums.items() %}
            count(outcomes.{{ outcome }}) as {{ denominator }},
            sum(outcomes.{{ outcome }}) as {{ outcome }},
        {% endfor %}
        cast(sum(outcomes.readmissions) as bigint) as readmissions,
        count(*) as index_discharges
    from sliced
    inner join outcomes on sliced.stay_id = outcomes.stay_id
    group by sliced.month_start, sliced.arm, sliced.dimension, sliced.slice
),

slices as (
    select distinct
        arm,
        dimension,
        slice
    from filled
)

select
    months.month_start,
    slices.arm,
    slices.dimension,
    slices.slice,
    {% for outcome, denominator in sums.items() %}
        coalesce(filled.{{ denominator }}, 0) as {{ denominator }},
        filled.{{ outcome }},
    {% endfor %}
    coalesce(filled.readmissions, 0) as readmissions,
    coalesce(filled.index_discharges - filled.readmissions, 0) as not_readmitted,
    coalesce(filled.index_discharges, 0) as index_discharges
from slices
inner join filled as months on slices.arm = months.arm and months.dimension = 'all'
left join filled
    on {{ baton.same_keys('slices', 'filled', ['arm', 'dimension', 'slice']) }}
        and months.month_start = filled.month_start
