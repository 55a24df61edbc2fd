-- One row per hand-off and fact that it had to carry.
{{ baton.incremental('episode_id') }}

with contracts as (
    select * from {{ baton.changed(ref('baton', 'int_handoff_contracts')) }}
),

facts as (
    select
        episode_id,
        cast(null as string) as reader,
        item,
        name,
        written_name,
        is_listed,
        value,
        fact_source,
        cast(null as bigint) as read_in,
        cast(null as bigint) as read_place,
        known_at,
        valid_from,
        valid_to
    from {{ baton.changed(ref('baton', 'core_facts')) }}
    union all
    select
        episode_id,
        reader,
        item,
        name,
        name as written_name,
        true as is_listed,
        value,
        'observed' as fact_source,
        note_id as read_in,
        place as read_place,
        valid_from as known_at,
        valid_from,
        valid_to
    from {{ baton.changed(ref('baton', 'int_observed_facts')) }}
)

select
    contracts.episode_id,
    contracts.trace_id,
    contracts.handoff_id,
    contracts.handed_off_at,
    contracts.has_content,
    contracts.is_partial,
    facts.item,
    facts.name,
    facts.written_name,
    facts.is_listed,
    facts.value,
    facts.fact_source,
    facts.read_in,
    facts.read_place,
    facts.known_at,
    -- A changed note or fact has another key, and so has no reading yet.
    left({{ baton.sha256(
        "contracts.content_hash || concat_ws('|', facts.item, facts.written_name, facts.value)"
    ) }}, 24) as reading_key
from contracts
inner join facts
    on contracts.episode_id = facts.episode_id
        -- A dose changed after the hand-off could not have been passed on.
        and contracts.handed_off_at >= facts.valid_from
        and contracts.handed_off_at < facts.valid_to
where (facts.reader is null or facts.reader = coalesce(contracts.sender, ''))
    and (
        instr(contracts.must_carry, '|all|') > 0
        or instr(contracts.must_carry, '|' || facts.item || '|') > 0
    )
