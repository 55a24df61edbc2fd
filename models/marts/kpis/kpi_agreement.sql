-- One row per question and pair of annotators who labelled the same target.
{% set pair = ['name', 'annotator_a', 'annotator_b'] %}

with items as (
    select
        *,
        case when answer_a = answer_b then 1 else 0 end as numerator,
        1 as denominator
    from {{ ref('baton', 'int_label_pairs') }}
),

sides as (
    select
        name,
        annotator_a,
        annotator_b,
        answer_a as answer,
        1 as by_a
    from items
    union all
    select
        name,
        annotator_a,
        annotator_b,
        answer_b as answer,
        0 as by_a
    from items
),

habits as (
    select
        name,
        annotator_a,
        annotator_b,
        answer,
        sum(by_a) as times_a,
        sum(1 - by_a) as times_b,
        sum(count(*)) over (partition by name, annotator_a, annotator_b) as answers
    from sides
    group by name, annotator_a, annotator_b, answer
),

-- By chance, an answer is matched as often as the other annotator gives it.
disagreements as (
    select
        items.*,
        1 - items.numerator as observed,
        1 - {{ baton.divide('habits_a.times_b + habits_b.times_a', 'habits_a.answers') }}
            as expected
    from items
    inner join habits as habits_a
        on {{ baton.same_keys('items', 'habits_a', pair) }}
            and items.answer_a = habits_a.answer
    inner join habits as habits_b
        on {{ baton.same_keys('items', 'habits_b', pair) }}
            and items.answer_b = habits_b.answer
),

distances as (
    select
        *,
        pow(number_a - number_b, 2) as observed,
        (
            pow(number_a - avg(number_b) over both_annotators, 2)
            + pow(number_b - avg(number_a) over both_annotators, 2)
            + var_pop(number_a) over both_annotators
            + var_pop(number_b) over both_annotators
        ) / 2 as expected
    from items
    where is_score and number_a is not null and number_b is not null
    window both_annotators as (partition by name, annotator_a, annotator_b)
),

kinds as (
    select
        name,
        annotator_a,
        annotator_b,
        min(kind_a) as kind_a,
        min(kind_b) as kind_b
    from items
    group by name, annotator_a, annotator_b
),

agreements as (
    {{ baton.clustered_estimates('items', pair) }}
),

kappas as (
    {{ baton.chance_corrected('disagreements', pair) }}
),

weighted_kappas as (
    {{ baton.chance_corrected('distances', pair) }}
)

select
    agreements.name,
    agreements.annotator_a,
    agreements.annotator_b,
    cast(agreements.denominator as bigint) as items,
    agreements.value as agreement,
    kappas.coefficient as kappa,
    kappas.ci_low as kappa_low,
    kappas.ci_high as kappa_high,
    agreements.ci_low as agreement_low,
    agreements.ci_high as agreement_high,
    weighted_kappas.coefficient as weighted_kappa,
    weighted_kappas.ci_low as weighted_kappa_low,
    weighted_kappas.ci_high as weighted_kappa_high,
    kinds.kind_a,
    kinds.kind_b,
    kappas.reason
from agreements
inner join kinds on {{ baton.same_keys('agreements', 'kinds', pair) }}
inner join kappas on {{ baton.same_keys('agreements', 'kappas', pair) }}
left join weighted_kappas on {{ baton.same_keys('agreements', 'weighted_kappas', pair) }}
