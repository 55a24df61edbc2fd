-- One row per episode, fact and stretch of time in which one value of it was in force.
{{ baton.incremental('episode_id') }}

with episode_facts as (
    select * from {{ baton.changed(ref('baton', 'int_episode_facts')) }}
),

fact_names as (
    select * from {{ ref('baton', 'int_fact_names') }}
),

named as (
    select
        episode_facts.episode_id,
        episode_facts.item,
        fact_names.name,
        fact_names.is_listed,
        lower(fact_names.written_name) as written_name,
        episode_facts.fact_source,
        coalesce(episode_facts.value, fact_names.value_in_name) as value,
        coalesce(episode_facts.known_at, timestamp '0001-01-01') as known_at,
        coalesce(episode_facts.ended_at, timestamp '9999-01-01') as ended_at,
        episode_facts.ended_at is not null as has_end,
        episode_facts.load_order,
        episode_facts.line
    from episode_facts
    inner join fact_names
        on episode_facts.item = fact_names.item
            and episode_facts.name = fact_names.written_name
            and (episode_facts.value is null) = fact_names.lacks_value
),

compared as (
    select
        *,
        min(written_name) over same_moment != max(written_name) over same_moment
        and min(coalesce(value, '')) over same_moment != max(coalesce(value, '')) over same_moment
            as has_twin
    from named
    window same_moment as (partition by episode_id, item, name, known_at)
),

-- "Morphine ER" and "morphine", given at once with two doses, are two facts and not two versions.
facts as (
    select
        *,
        case
            when bool_or(has_twin) over (partition by episode_id, item, name) then written_name
            else ''
        end as variant
    from compared
),

starts as (
    select
        *,
        known_at as valid_from
    from facts
    where known_at < ended_at
    union all
    -- When a short course ends, the standing order that it hid is in force again.
    select
        facts.*,
        ended.ended_at as valid_from
    from facts as ended
    inner join facts
        on ended.episode_id = facts.episode_id
            and ended.item = facts.item
            and ended.name = facts.name
            and ended.variant = facts.variant
            and ended.ended_at > facts.known_at
            and ended.ended_at < facts.ended_at
    where ended.has_end and ended.known_at < ended.ended_at
),

stretches as (
    select
        *,
        least(ended_at, lead(valid_from, 1, ended_at) over (
            partition by episode_id, item, name, variant
            order by
                valid_from, known_at, load_order, line, value nulls first, ended_at,
                written_name, fact_source
        )) as valid_to
    from starts
)

select
    episode_id,
    item,
    name,
    written_name,
    is_listed,
    value,
    fact_source,
    known_at,
    valid_from,
    valid_to
from stretches
where valid_from < valid_to
