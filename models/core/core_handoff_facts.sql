-- One row per hand-off and required fact or item, with its fate: `carried`, `altered`, `omitted`,
-- or null where the content was not recorded.
{{ baton.incremental('episode_id') }}

with required as (
    select * from {{ baton.changed(ref('baton', 'int_required_facts')) }}
),

fact_values as (
    select * from {{ ref('baton', 'int_fact_values') }}
),

mentions as (
    select
        *,
        max(message_number) over (partition by trace_id, handoff_id, item, name, value)
            as latest_message
    from {{ baton.changed(ref('baton', 'int_fact_mentions')) }}
),

amounts_once_right as (
    select
        versions.episode_id,
        versions.item,
        versions.name,
        fact_values.amount,
        min(versions.valid_to) as replaced_at
    from {{ baton.changed(ref('baton', 'int_fact_versions')) }} as versions
    inner join fact_values on versions.value = fact_values.value
    group by versions.episode_id, versions.item, versions.name, fact_values.amount
),

said as (
    select
        mentions.trace_id,
        mentions.handoff_id,
        mentions.item,
        mentions.name,
        mentions.value,
        bool_or(mentions.fate = 'altered') as is_altered,
        min(amounts_once_right.replaced_at) as said_value_replaced_at
    from mentions
    left join amounts_once_right
        on mentions.episode_id = amounts_once_right.episode_id
            and mentions.item = amounts_once_right.item
            and mentions.name = amounts_once_right.name
            and mentions.wrong_amount = amounts_once_right.amount
    where mentions.message_number = mentions.latest_message
    group by mentions.trace_id, mentions.handoff_id, mentions.item, mentions.name, mentions.value
)

select
    required.episode_id,
    required.trace_id,
    required.handoff_id,
    required.item,
    required.name,
    required.is_listed,
    required.value,
    required.known_at,
    case
        when not required.has_content then null
        when said.is_altered then 'altered'
        when not said.is_altered then 'carried'
        else 'omitted'
    end as fate,
    coalesce(said.said_value_replaced_at <= required.handed_off_at, false) as is_stale
from required
left join said
    on required.trace_id = said.trace_id
        and required.handoff_id = said.handoff_id
        and required.item = said.item
        and required.name = said.name
        and required.value is not distinct from said.value
union all
select
    episode_id,
    trace_id,
    handoff_id,
    item,
    null as name,
    false as is_listed,
    null as value,
    null as known_at,
    case when is_present then 'carried' when not is_present then 'omitted' end as fate,
    false as is_stale
from {{ baton.changed(ref('baton', 'int_required_items')) }}
