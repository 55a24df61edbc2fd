-- One row per arm of a staggered roll-out, outcome and month since a unit's start.
with months as (
    select
        *,
        case outcome when 'readmissions' then 1000 else 1 end as scale,
        {{ baton.t('degrees') }} * sqrt(variance) as margin
    from {{ ref('baton', 'int_staggered_effects') }}
    where measure = 'month'
)

select
    months.arm,
    months.outcome,
    months.months_since_start,
    {% for name, shift in [
        ('saved', ''), ('ci_low', ' - months.margin'), ('ci_high', ' + months.margin')
    ] %}
        months.scale
        * {{ baton.possible_difference('months.saved' ~ shift, "months.outcome = 'readmissions'") }}
            as {{ name }},
    {% endfor %}
    months.started_units,
    months.waiting_units,
    case
        when months.margin is null then 'needs two started and two waiting units for an interval'
    end as reason,
    effects.is_suppressed
from months
inner join {{ ref('baton', 'core_arm_effects') }} as effects
    on months.arm = effects.arm and months.outcome = effects.outcome
where effects.evidence = 'staggered'
