-- One row per name in the setting `actors`, with the actor that it stands for.
with listed as (
    select * from {{ ref('baton', 'setting_actors') }}
),

names as (
    select
        {{ baton.actor_key('actor') }} as actor_key,
        min({{ baton.category('coalesce(same_as, actor)') }}) as actor,
        max(kind) as kind,
        bool_and(is_traced) as is_traced
    from listed
    group by {{ baton.actor_key('actor') }}
)

select
    names.actor_key,
    coalesce(originals.actor, names.actor) as actor,
    coalesce(originals.kind, names.kind) as kind,
    coalesce(originals.is_traced, names.is_traced) as is_traced
from names
left join names as originals on {{ baton.actor_key('names.actor') }} = originals.actor_key
