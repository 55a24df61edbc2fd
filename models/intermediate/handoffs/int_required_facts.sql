-- One row per hand-off and fact that it had to carry.
{{ baton.incremental('episode_id') }}

with contracts as (
    select * from {{ baton.changed(ref('baton', 'int_handoff_contracts')) }}
),

facts as (
    select * from {{ baton.changed(ref('baton', 'int_fact_versions')) }}
)

select
    contracts.episode_id,
    contracts.trace_id,
    contracts.handoff_id,
    contracts.handed_off_at,
    contracts.has_content,
    facts.item,
    facts.name,
    facts.is_listed,
    facts.value,
    facts.known_at
from contracts
inner join facts
    on contracts.episode_id = facts.episode_id
        -- A dose changed after the hand-off could not have been passed on.
        and contracts.handed_off_at >= facts.valid_from
        and contracts.handed_off_at < facts.valid_to
where instr(contracts.must_carry, '|all|') > 0
    or instr(contracts.must_carry, '|' || facts.item || '|') > 0
