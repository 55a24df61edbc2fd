-- One row per dose or reading that a hand-off's note gave, and per source that a model cited: does
-- it occur in something read earlier in the episode? Null unless all that was read is on record.
{{ baton.incremental('episode_id', in_batches=true) }}

{% set citation = '(?:https?://|\\b10\\.\\d{4,9}/)[^\\s"\\\\<>)\\]]*[\\w]' %}
{% set figure = '(?:^|[^\\w.]|\\\\n)(\\d+(?:\\.\\d+)?)' %}
{% set evidence_key = 'coalesce(cast(try_cast({0} as double) as string), {0})' %}

with passed_on as (
    select distinct
        handoffs.episode_id,
        handoffs.trace_id,
        handoffs.handoff_id as span_id,
        handoffs.handed_off_at as claimed_at,
        mentions.name as claim,
        coalesce(mentions.figure, mentions.amount) as evidence
    from {{ baton.changed(ref('baton', 'int_note_mentions')) }} as mentions
    inner join {{ baton.changed(ref('baton', 'int_notes')) }} as notes
        on mentions.note_id = notes.note_id
    inner join {{ baton.changed(ref('baton', 'core_handoffs')) }} as handoffs
        on notes.trace_id = handoffs.trace_id and notes.handoff_id = handoffs.handoff_id
    where not handoffs.is_transcript
        and mentions.kind in ('drug', 'measure')
        and (mentions.figure is not null or mentions.dimension = 'pressure')
        and mentions.dimension not in ('duration', 'count', 'date', 'time')
),

claiming as (
    select distinct episode_id from passed_on
),

texts as (
    select
        spans.episode_id,
        spans.trace_id,
        spans.span_id,
        spans.started_at,
        case
            when spans.is_tool_call then coalesce(spans.ended_at, spans.started_at)
            else spans.started_at
        end as read_at,
        case when spans.is_tool_call then given.output else given.input end as read_text,
        case when spans.is_llm_call then given.output end as written_text
    from {{ baton.changed(ref('baton', 'core_spans')) }} as spans
    left join {{ baton.changed(ref('baton', 'core_span_texts')) }} as given
        on spans.trace_id = given.trace_id and spans.span_id = given.span_id
    where (spans.is_tool_call or spans.is_llm_call) and not spans.is_error
),

-- Only these pieces are kept, as the texts of a large warehouse do not fit in memory.
spans as (
    select
        texts.episode_id,
        texts.trace_id,
        texts.span_id,
        texts.started_at,
        texts.read_at,
        texts.read_text is null as is_gap,
        {% for side in ['read', 'written'] %}
            {% set text = 'texts.' ~ side ~ '_text' %}
            -- Most texts cite nothing, and this says so faster than the pattern.
            case
                when {{ text }} like '%://%' or {{ text }} like '%10.%/%'
                    then {{ baton.regex_extract_all(text, citation) }}
            end as {{ side }}_citations,
        {% endfor %}
        case
            when claiming.episode_id is not null
                then {{ baton.regex_extract_all('texts.read_text', figure, 1) }}
        end as read_figures
    from texts
    left join claiming on texts.episode_id = claiming.episode_id
),

-- A blood pressure is two figures, and both must have been read.
claims as (
    select
        episode_id,
        trace_id,
        span_id,
        claimed_at,
        claim || ' ' || evidence as claim,
        {{ baton.explode(baton.regex_split('evidence', '/')) }} as evidence
    from passed_on
    union all
    select
        episode_id,
        trace_id,
        span_id,
        started_at as claimed_at,
        null as claim,
        {{ baton.explode('written_citations') }} as evidence
    from spans
),

read_pieces as (
    {% for pieces in ['read_figures', 'read_citations'] %}
        {{ 'union all' if not loop.first }}
        select
            episode_id,
            read_at,
            {{ baton.explode(pieces) }} as evidence
        from spans
    {% endfor %}
),

first_read as (
    select
        episode_id,
        {{ evidence_key.format('evidence') }} as evidence_key,
        min(read_at) as read_at
    from read_pieces
    group by episode_id, {{ evidence_key.format('evidence') }}
),

records as (
    select
        episode_id,
        min(read_at) as first_read_at,
        min(case when is_gap then read_at end) as first_gap_at
    from spans
    group by episode_id
)

select
    claims.episode_id,
    claims.trace_id,
    claims.span_id,
    coalesce(claims.claim, claims.evidence) as claim,
    bool_and(case
        when records.first_read_at <= claims.claimed_at
            and (records.first_gap_at is null or records.first_gap_at > claims.claimed_at)
            then coalesce(first_read.read_at <= claims.claimed_at, false)
    end) as is_traceable
from claims
left join records on claims.episode_id = records.episode_id
left join first_read
    on claims.episode_id = first_read.episode_id
        and {{ evidence_key.format('claims.evidence') }} = first_read.evidence_key
group by claims.episode_id, claims.trace_id, claims.span_id, coalesce(claims.claim, claims.evidence)
