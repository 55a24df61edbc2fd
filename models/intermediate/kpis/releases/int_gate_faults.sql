-- One row per gate pair that has any, with the three faults behind a KPI that grew most beyond the
-- baseline's share: why tasks failed, by a program's label `task_fault`, or what was invented.
{% set pair = ['setting', 'release', 'baseline', 'kpi'] %}

with episodes as (
    select
        episode_id,
        setting,
        release,
        count(*) over (partition by setting, release) as episodes
    from {{ ref('baton', 'core_episodes') }}
    where {{ baton.is_scored('noise') }}
),

listed as (
    select distinct name from {{ ref('baton', 'stg_terms') }}
),

faults as (
    select
        episode_id,
        'task_success_rate' as kpi,
        replace(label_text, '_', ' ') as fault
    from {{ ref('baton', 'core_labels') }}
    -- Only a short phrase is a category. Anything more could be about a patient.
    where name = 'task_fault'
        and annotator_kind = 'code'
        and {{ baton.regex_matches('label_text', '^[a-z_]{1,50}$') }}
    union distinct
    select
        inventions.episode_id,
        'invented_fact_rate' as kpi,
        -- Any other name is free text, and could identify someone.
        concat_ws(' ', inventions.item, listed.name) as fault
    from {{ ref('baton', 'core_inventions') }} as inventions
    left join listed on inventions.name = listed.name
    where inventions.is_invented
),

counts as (
    select
        episodes.setting,
        episodes.release,
        episodes.episodes,
        faults.kpi,
        faults.fault,
        count(*) as cases
    from faults
    inner join episodes on faults.episode_id = episodes.episode_id
    group by episodes.setting, episodes.release, episodes.episodes, faults.kpi, faults.fault
),

ranked as (
    select
        pairs.*,
        own.fault || ' in ' || cast(own.cases as string)
        || case when own.cases = 1 then ' episode' else ' episodes' end
        || case
            when base.cases is null then ''
            else ' (' || cast(base.cases as string) || ' in the baseline)'
        end as wording,
        row_number() over (
            partition by pairs.setting, pairs.release, pairs.baseline, pairs.kpi
            order by
                own.cases - own.episodes
                * coalesce({{ baton.divide('base.cases', 'base.episodes') }}, 0) desc,
                own.cases desc,
                own.fault asc
        ) as place
    from {{ ref('baton', 'int_gate_pairs') }} as pairs
    inner join counts as own on {{ baton.same_keys('pairs', 'own', ['setting', 'release', 'kpi']) }}
    left join counts as base
        on pairs.baseline = base.release
            and {{ baton.same_keys('own', 'base', ['setting', 'kpi', 'fault']) }}
)

select
    {{ pair | join(', ') }},
    {{ baton.join_in_order('wording', 'place', '; ') }} as faults
from ranked
where place <= 3
group by {{ pair | join(', ') }}
