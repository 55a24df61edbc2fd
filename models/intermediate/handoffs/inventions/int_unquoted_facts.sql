-- One row per asserted fact that no earlier text has letter for letter, and one per hand-off, with
-- the `gap` that keeps it from being assessed. Few facts are left for the costlier steps.
{{ baton.incremental('episode_id', in_batches=true) }}

{% set attachment = '"(?:image_url|input_audio|inline_?[dD]ata)":\\s*[{"]'
    ~ '|"type":\\s*"(?:input_)?(?:image|audio|file|document|blob|uri)"' %}
{% set messages = '"role":\\s*"' %}

with handoffs as (
    select * from {{ baton.changed(ref('baton', 'core_handoffs')) }}
    where not is_transcript
),

asserted as (
    select
        *,
        case
            when item in ('medication', 'allergy') then name
            -- A short number could be part of any other.
            when length(value) >= 5 then value
        end as wording
    from {{ baton.changed(ref('baton', 'int_asserted_facts')) }}
),

notes as (
    select * from handoffs
    where content is not null and not is_partial
),

given as (
    {{ baton.texts_before('notes') }}
),

texts as (
    select
        trace_id,
        handoff_id,
        origin,
        lower(text) as lowered,
        is_cut
        or {{ baton.has_gap('text', also=[attachment]) }}
        or {{ baton.is_unclosed('text') }} as is_partial
    from given
    where origin != 'own'
),

-- One row a hand-off, so that a text is joined once, however many facts are sought in it.
sought as (
    select
        trace_id,
        handoff_id,
        {{ baton.list_in_order('wording', 'coalesce(place, 0)') }} as wordings
    from asserted
    group by trace_id, handoff_id
),

pairs as (
    select
        texts.*,
        {{ baton.explode('sought.wordings') }} as wording
    from texts
    left join sought on texts.trace_id = sought.trace_id and texts.handoff_id = sought.handoff_id
),

-- One row per wording that is quoted, and one with no wording for all of a hand-off's texts.
records as (
    select
        trace_id,
        handoff_id,
        wording,
        bool_or(origin in ('model', 'turn') and lowered is not null) as has_talk,
        -- A made-up patient has no facts but those that the test bench recorded.
        bool_or(lowered is null) and not bool_or(origin = 'chart') as lacks_text,
        bool_or(is_partial) as is_partial
    from pairs
    where wording is null or contains(lowered, wording)
    group by trace_id, handoff_id, wording
),

judged as (
    select
        asserted.*,
        handoffs.handed_off_at,
        handoffs.receiver,
        {{ baton.regex_matches('handoffs.content', messages) }} as is_prompt,
        case
            when handoffs.content is null then 'the note was not recorded'
            when handoffs.is_partial then 'the note is masked or cut'
            when not asserted.is_read then 'the note cannot be told from the instructions in it'
            when records.is_partial then 'an earlier input is masked, cut or not text'
            when records.has_talk is not true or records.lacks_text
                then 'an earlier input was not recorded'
        end as gap
    from asserted
    inner join handoffs
        on asserted.trace_id = handoffs.trace_id and asserted.handoff_id = handoffs.handoff_id
    left join records
        on asserted.trace_id = records.trace_id
            and asserted.handoff_id = records.handoff_id
            and records.wording is null
    left join records as quoted
        on asserted.trace_id = quoted.trace_id
            and asserted.handoff_id = quoted.handoff_id
            and asserted.wording = quoted.wording
    where quoted.wording is null
)

select
    episode_id,
    trace_id,
    handoff_id,
    handed_off_at,
    receiver,
    is_prompt,
    note_id,
    place,
    item,
    name,
    value,
    figures,
    gap
from judged
where name is null or gap is null
