-- One row per step from encounters to index discharges. Within a `part`, the rows add up to the
-- row before that part: all encounters, then all discharges.
{% set steps = [
    ('loaded', 'encounters', 'All encounters that were not cancelled'),
    ('encounters', 'not_inpatient', 'Emergency, observation, outpatient and other visits'),
    ('encounters', 'unknown_class', 'Of a class that the setting encounter_classes does not list'),
    ('encounters', 'merged', 'Merged into a stay that began earlier'),
    ('encounters', 'still_in_hospital', 'Began a stay that has not ended'),
    ('encounters', 'discharges', 'Began a stay that ended in a discharge'),
    ('discharges', 'died', 'Died in hospital'),
    ('discharges', 'ama', 'Left against medical advice'),
    ('discharges', 'transfer', 'Sent on to an acute hospital that is not in the encounters'),
    ('discharges', 'excluded_diagnosis', 'Treated for a diagnosis that CMS leaves out'),
    ('discharges', 'censored', 'Too recent for the whole readmission window to be seen'),
    ('discharges', 'index_discharges', 'Counted in the outcomes'),
] %}

with fates as (
    select
        case
            when encounters.encounter_class = 'unknown' then 'unknown_class'
            when merged.encounter_id is null then 'not_inpatient'
            when merged.place > 1 then 'merged'
            when discharges.stay_id is null then 'still_in_hospital'
            when discharges.is_index then 'index_discharges'
            else discharges.exclusion
        end as fate,
        discharges.stay_id
    from {{ ref('baton', 'stg_encounters') }} as encounters
    left join {{ ref('baton', 'core_stay_encounters') }} as merged
        on encounters.encounter_id = merged.encounter_id
    left join {{ ref('baton', 'int_readmissions') }} as discharges
        on encounters.encounter_id = discharges.stay_id
),

counts as (
    select
        fate,
        count(*) as encounters
    from fates
    group by fate
    union all
    select
        'encounters' as fate,
        count(*) as encounters
    from fates
    union all
    select
        'discharges' as fate,
        count(stay_id) as encounters
    from fates
),

steps as (
    {% for part, name, description in steps %}
        select
            cast({{ loop.index }} as bigint) as step,
            '{{ part }}' as part,
            '{{ name }}' as name,
            '{{ description }}' as description
        {{ 'union all' if not loop.last }}
    {% endfor %}
),

funnel as (
    select
        steps.*,
        steps.name not in ('encounters', 'discharges', 'index_discharges') as is_exclusion,
        coalesce(counts.encounters, 0) as encounters
    from steps
    left join counts on steps.name = counts.fate
    where steps.name != 'excluded_diagnosis' or counts.fate is not null
),

-- The exclusions of a part add up to the difference of two totals, and the arms to the last total.
addends as (
    select
        part,
        name,
        encounters
    from funnel
    where is_exclusion
),

exclusions as (
    {{ baton.mark_small_cells('addends', ['encounters'], ['name'], ['part']) }}
),

arms as (
    {{ baton.mark_small_cells(ref('baton', 'int_arm_designs'), ['index_discharges']) }}
),

exposed_parts as (
    select part from exclusions
    where is_total_exposed
    union all
    select 'arms' as part from arms
    where is_suppressed
),

-- A hidden total could be added up from the one after it, so those before it are hidden as well.
hidden_totals as (
    select max(case part when 'encounters' then 1 when 'discharges' then 2 else 3 end) as how_many
    from exposed_parts
),

steps_to_hide as (
    select
        funnel.*,
        case funnel.name
            when 'encounters' then hidden_totals.how_many >= 1
            when 'discharges' then hidden_totals.how_many >= 2
            when 'index_discharges' then hidden_totals.how_many >= 3
            else exclusions.is_suppressed
        end as must_hide
    from funnel
    cross join hidden_totals
    left join exclusions on funnel.name = exclusions.name
),

marked as (
    {{ baton.mark_small_cells('steps_to_hide', ['encounters'], also='must_hide') }}
)

select
    cast(row_number() over (order by step) as bigint) as step,
    part,
    name,
    description,
    is_exclusion,
    encounters,
    is_suppressed
from marked
order by step
