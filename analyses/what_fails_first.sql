-- What fails first? Failed episodes by layer and fault, with one to pass to `baton explain`.
select
    setting,
    release,
    layer,
    fault,
    actor,
    count(*) as episodes,
    min(episode_id) as example_episode_id
from {{ ref('baton', 'fct_episode_failures') }}
group by setting, release, layer, fault, actor
order by setting asc, release asc, episodes desc, fault asc, actor asc
