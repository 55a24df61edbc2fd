-- One row per question, judge and set of human labels that it is checked against.
{% set keys = ['name', 'judge', 'judge_kind', 'sampling', 'measure'] %}
{% set measures = ['agreement', 'sensitivity', 'specificity'] %}

with judgements as (
    select * from {{ ref('baton', 'int_judge_verdicts') }}
),

checks as (
    select
        name,
        judge,
        judge_kind,
        cluster_id,
        'all' as sampling,
        human_boolean as truth,
        human_agrees as is_right
    from judgements
    union all
    select
        name,
        judge,
        judge_kind,
        cluster_id,
        'random' as sampling,
        sampled_boolean as truth,
        sampled_agrees as is_right
    from judgements
),

measures as (
    select 'agreement' as measure
    union all
    select 'sensitivity' as measure
    union all
    select 'specificity' as measure
),

counted as (
    select
        checks.*,
        measures.measure,
        case when checks.is_right then 1 else 0 end as numerator,
        1 as denominator
    from checks
    cross join measures
    where checks.is_right is not null
        and case measures.measure
            when 'sensitivity' then checks.truth
            when 'specificity' then not checks.truth
            else true
        end
),

estimates as (
    {{ baton.clustered_estimates('counted', keys) }}
),

widened as (
    select
        name,
        judge,
        judge_kind,
        sampling,
        {% for measure in measures %}
            max(case when measure = '{{ measure }}' then value end) as {{ measure }},
            max(case when measure = '{{ measure }}' then ci_low end) as {{ measure }}_low,
            max(case when measure = '{{ measure }}' then ci_high end) as {{ measure }}_high,
        {% endfor %}
        cast(sum(case when measure = 'agreement' then denominator else 0 end) as bigint) as items,
        cast(sum(case when measure = 'sensitivity' then denominator else 0 end) as bigint)
            as positives,
        cast(sum(case when measure = 'specificity' then denominator else 0 end) as bigint)
            as negatives
    from estimates
    group by name, judge, judge_kind, sampling
)

select
    *,
    case
        when positives + negatives = 0 then 'sensitivity and specificity need a yes-or-no question'
        when positives = 0 then 'needs human labels that say yes'
        when negatives = 0 then 'needs human labels that say no'
    end as reason
from widened
