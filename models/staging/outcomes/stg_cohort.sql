-- One row per cohort, criterion and accepted value. A cohort that only has dates is one `any` row.
with cohorts as (
    select * from {{ ref('baton', 'setting_cohort') }}
),

criteria as (
    select
        cohort,
        'any' as criterion,
        'any' as accepted
    from cohorts
    {% for criterion in ['facilities', 'payers', 'diagnoses', 'dispositions'] %}
        union all
        select
            cohort,
            '{{ criterion }}' as criterion,
            {{ baton.explode(baton.regex_split(criterion, '[|]')) }} as accepted
        from cohorts
    {% endfor %}
),

dispositions as (
    select * from {{ ref('baton', 'stg_dispositions') }}
)

select
    cohorts.cohort,
    cohorts.discharged_from,
    cohorts.discharged_to,
    criteria.criterion,
    case
        when criteria.criterion = 'diagnoses' then {{ baton.icd_code('criteria.accepted') }}
        else coalesce(dispositions.disposition, {{ baton.spelling('criteria.accepted') }})
    end as accepted
from cohorts
inner join criteria on cohorts.cohort = criteria.cohort
left join dispositions
    on criteria.criterion = 'dispositions'
        and {{ baton.spelling('criteria.accepted') }} = dispositions.spelling_key
