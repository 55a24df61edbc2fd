-- One row per hand-off and item that its contract wants there at all, and whether it is. An item
-- with a required fact has no row: the fact asks for more.
{{ baton.incremental('episode_id') }}

with contracts as (
    select * from {{ baton.changed(ref('baton', 'int_handoff_contracts')) }}
    where must_mention != '|none|'
),

mentions as (
    select * from {{ baton.changed(ref('baton', 'int_note_mentions')) }}
),

standards as (
    select * from {{ ref('baton', 'stg_handoff_standards') }}
),

listed as (
    select
        episode_id,
        trace_id,
        handoff_id,
        has_content,
        is_partial,
        {{ baton.explode(baton.regex_extract_all('must_mention', '[^|]+')) }} as entry
    from contracts
),

wanted as (
    select distinct
        listed.episode_id,
        listed.trace_id,
        listed.handoff_id,
        listed.has_content,
        listed.is_partial,
        coalesce(standards.item, listed.entry) as item
    from listed
    left join standards on listed.entry = standards.standard
),

signs as (
    select
        note_id,
        case when stance = 'allergy' then 'allergy' else item end as item
    from mentions
    where stance != 'aside' and (kind != 'measure' or amount is not null)
    union all
    select
        note_id,
        item
    from {{ baton.changed(ref('baton', 'int_note_tokens')) }}
    where role != 'name' and item is not null
),

present as (
    select distinct
        notes.trace_id,
        notes.handoff_id,
        signs.item
    from signs
    inner join {{ baton.changed(ref('baton', 'int_notes')) }} as notes
        on signs.note_id = notes.note_id
)

select
    wanted.episode_id,
    wanted.trace_id,
    wanted.handoff_id,
    wanted.item,
    wanted.is_partial,
    case when wanted.has_content then present.item is not null end as is_present
from wanted
left join present
    on wanted.trace_id = present.trace_id
        and wanted.handoff_id = present.handoff_id
        and wanted.item = present.item
where not exists (
        select 1 from {{ baton.changed(ref('baton', 'int_required_facts')) }} as facts
        where wanted.trace_id = facts.trace_id
            and wanted.handoff_id = facts.handoff_id
            and wanted.item = facts.item
    )
