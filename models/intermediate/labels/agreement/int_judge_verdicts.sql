-- One row per machine's verdict on a target, with what people said of the same target.
with verdicts as (
    select
        name,
        annotator as judge,
        annotator_kind as judge_kind,
        target_key,
        episode_id,
        label_boolean,
        label_text
    from {{ ref('baton', 'core_annotations') }}
    where annotator_kind != 'human' and is_usable and scale != 'number'
    union all
    select
        'baton_lost' as name,
        'baton' as judge,
        'rule' as judge_kind,
        {{ baton.span_key('trace_id', 'handoff_id') }} as target_key,
        episode_id,
        rule_status = 'lost' as label_boolean,
        case when rule_status = 'lost' then 'true' else 'false' end as label_text
    from {{ ref('baton', 'core_handoff_verdicts') }}
    where rule_status in ('lost', 'intact')
),

tallies as (
    select * from {{ ref('baton', 'int_label_tallies') }}
)

select
    verdicts.name,
    verdicts.judge,
    verdicts.judge_kind,
    episodes.release,
    episodes.setting,
    coalesce(episodes.cluster_id, verdicts.target_key) as cluster_id,
    verdicts.label_boolean as judge_boolean,
    humans.label_boolean as human_boolean,
    verdicts.label_text = humans.label_text as human_agrees,
    sampled.label_boolean as sampled_boolean,
    verdicts.label_text = sampled.label_text as sampled_agrees
from verdicts
left join {{ ref('baton', 'core_episodes') }} as episodes
    on verdicts.episode_id = episodes.episode_id
left join tallies as humans
    on verdicts.target_key = humans.target_key
        and verdicts.name = humans.name
        and humans.panel = 'human'
left join tallies as sampled
    on verdicts.target_key = sampled.target_key
        and verdicts.name = sampled.name
        and sampled.panel = 'random_human'
where {{ baton.is_scored('episodes.noise') }}
