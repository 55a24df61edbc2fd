-- One row per hand-off that has an unquoted fact and piece of the texts before it: a `word`, a
-- `number`, the `dose` of a drug that no list knows, or a sign of a `script` that is not Latin.
{{ baton.incremental('episode_id', in_batches=true) }}

{% set ids_and_times = '\\d{4}-\\d\\d-\\d\\d(?:[t ]\\d\\d:[\\d:.+]*)?|[\\da-f-]{16,}' %}
{% set named_dose = '(\\pL{4,})[":, ]+(?:de |of )?(\\d+(?:[.,]\\d+)?) ?(?:mg|mcg|mic|mil|u)' %}
{% set script = '[\\x{0400}-\\x{1dff}\\x{3040}-\\x{d7ff}]|\\\\u(?:0[4-9a-f]|[3-9a-c].)..' %}

with handoffs as (
    select distinct
        episode_id,
        trace_id,
        handoff_id,
        handed_off_at,
        receiver
    from {{ baton.changed(ref('baton', 'int_unquoted_facts')) }}
    where name is not null
),

given as (
    {{ baton.texts_before('handoffs') }}
),

texts as (
    select distinct
        trace_id,
        handoff_id,
        origin = 'own' as is_own,
        {{ baton.regex_matches('text', script) }} as has_script,
        -- An escaped letter with an accent becomes some letter, and so a near miss.
        {{ baton.regex_replace(
            baton.regex_replace('lower(text)', '\\\\+u00[c-f].', 'a'), '\\\\+(?:u....|[nrt])', ' '
        ) }} as text
    from given
    where text is not null
),

pieces as (
    {% for piece, text, pattern in [
        ('word', 'text', '\\pL{3,}'),
        ('number', baton.regex_replace('text', ids_and_times, ' '), '\\d+(?:\\.\\d+)?'),
        ('comma', 'text', '\\d+,\\d+'),
        ('dose', 'text', named_dose),
    ] %}
        {{ 'union distinct' if not loop.first }}
        select
            trace_id,
            handoff_id,
            is_own,
            '{{ piece }}' as piece,
            {{ baton.explode(baton.regex_extract_all(text, pattern)) }} as written
        from texts
    {% endfor %}
    union distinct
    select
        trace_id,
        handoff_id,
        is_own,
        'script' as piece,
        '' as written
    from texts
    where has_script
),

parsed as (
    select
        *,
        case piece
            when 'word' then written
            when 'dose' then {{ baton.regex_extract('written', named_dose) }}
        end as word,
        case
            when piece = 'dose' then {{ baton.regex_extract('written', named_dose, 2) }}
            when piece != 'word' then written
        end as figure
    from pieces
)

select
    handoffs.episode_id,
    parsed.trace_id,
    parsed.handoff_id,
    parsed.is_own,
    case when parsed.piece = 'comma' then 'number' else parsed.piece end as piece,
    parsed.word as written,
    {{ baton.folded('parsed.word') }} as word,
    terms.term is not null as is_known,
    -- A comma before exactly three digits groups thousands. Any other is a decimal mark.
    try_cast(
        replace({{ baton.regex_replace('parsed.figure', ',(\\d{3})$', '\\1') }}, ',', '.') as double
    ) as number
from parsed
inner join handoffs
    on parsed.trace_id = handoffs.trace_id and parsed.handoff_id = handoffs.handoff_id
left join {{ ref('baton', 'stg_terms') }} as terms on parsed.word = terms.term
where parsed.piece != 'dose' or terms.term is null
