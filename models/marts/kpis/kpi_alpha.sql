-- One row per question and kind of annotator where some target has two answers.
{% set panel = ['name', 'annotator_kind', 'scale'] %}

with answers as (
    select
        *,
        count(*) over same_target as on_target,
        count(*) over (partition by name, annotator_kind, target_key, label_text)
            as alike_on_target,
        avg(label_number) over same_target as target_mean,
        var_pop(label_number) over same_target as target_variance
    from {{ ref('baton', 'core_annotations') }}
    where is_usable
    window same_target as (partition by name, annotator_kind, target_key)
),

pairable as (
    select
        *,
        count(*) over same_panel as in_panel,
        count(*) over (partition by name, annotator_kind, label_text) as alike_in_panel,
        avg(label_number) over same_panel as panel_mean,
        var_pop(label_number) over same_panel as panel_variance
    from answers
    where on_target > 1
    window same_panel as (partition by name, annotator_kind)
),

-- An answer's summed distance to the others: squared for scores, else 1 for each that differs.
distances as (
    select
        *,
        case
            when scale = 'number'
                then on_target * (pow(label_number - target_mean, 2) + target_variance)
            else on_target - alike_on_target
        end as to_target,
        case
            when scale = 'number'
                then in_panel * (pow(label_number - panel_mean, 2) + panel_variance)
            else in_panel - alike_in_panel
        end as to_panel
    from pairable
),

disagreements as (
    select
        *,
        {{ baton.divide('to_target', 'on_target - 1') }} as observed,
        {{ baton.divide('to_panel', 'in_panel - 1') }} as expected
    from distances
),

alphas as (
    {{ baton.chance_corrected('disagreements', panel) }}
),

sizes as (
    select
        name,
        annotator_kind,
        count(distinct annotator) as annotators,
        count(distinct target_key) as items
    from pairable
    group by name, annotator_kind
)

select
    alphas.name,
    alphas.annotator_kind,
    alphas.scale,
    sizes.annotators,
    sizes.items,
    alphas.coefficient as alpha,
    alphas.ci_low,
    alphas.ci_high,
    alphas.reason
from alphas
inner join sizes on alphas.name = sizes.name and alphas.annotator_kind = sizes.annotator_kind
