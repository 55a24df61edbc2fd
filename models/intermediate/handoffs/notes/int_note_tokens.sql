-- One row per term, number, mark or unknown word of a note, with its role and its surroundings.
--
-- `level` says how tightly a token holds its neighbours together: 4 for each bracket around it,
-- less 1 for the end of a clause, 2 for the end of a field and 3 for the end of a sentence. The
-- lowest level between two tokens tells how far apart they stand, in prose and JSON alike.
{{ baton.incremental('note_id') }}

{# No CTE, as DuckDB would copy all its rows for those who read it. #}
{% set terms = baton.changed(ref('baton', 'int_note_terms')) %}

with words as (
    select * from {{ baton.changed(ref('baton', 'int_note_words')) }}
),

-- A paraphrase yields to a longer term: "pulmonary" does not begin two names at once.
paraphrases as (
    select paraphrases.*
    from {{ baton.changed(ref('baton', 'int_note_paraphrases')) }} as paraphrases
    left join {{ terms }} as terms
        on paraphrases.note_id = terms.note_id and paraphrases.place = terms.place
    where paraphrases.last_place >= coalesce(terms.last_place, 0)
),

-- The later words of a term are no tokens of their own.
covered as (
    {% for found in [terms, 'paraphrases'] %}
        {{ 'union all' if not loop.first }}
        select
            note_id,
            {{ baton.explode(baton.integers('place + 1', 'last_place')) }} as place
        from {{ found }}
        where last_place > place
    {% endfor %}
),

classified as (
    select
        words.note_id,
        words.place,
        words.word,
        case
            when paraphrases.name is not null then 'name'
            when terms.role is not null then terms.role
            when words.word in ('(', '[') then 'open'
            when words.word in (')', ']') then 'close'
            when words.word = ',' then 'break'
            when words.word = '|' then 'turn'
            when words.word = '.' then 'end'
            when words.word between '0' and ':' then 'number'
            else 'unknown'
        end as role,
        terms.reach,
        terms.dimension,
        terms.amount,
        terms.term,
        case when terms.name is null then coalesce(paraphrases.item, terms.item) else terms.item end
            as item,
        coalesce(terms.name, paraphrases.name) as name,
        nullif(concat_ws('|', terms.is_a, nullif(paraphrases.names, terms.name)), '') as is_a,
        terms.is_own,
        terms.fact_value
    from words
    left join {{ terms }} as terms on words.note_id = terms.note_id and words.place = terms.place
    left join paraphrases on words.note_id = paraphrases.note_id and words.place = paraphrases.place
    where not exists (
            select 1 from covered
            where words.note_id = covered.note_id and words.place = covered.place
        )
),

surrounded as (
    select
        *,
        sum(case role when 'open' then 1 when 'close' then -1 else 0 end) over so_far as nesting,
        count(case when role in ('open', 'close', 'break', 'turn', 'end') then 1 end)
            over so_far as clause,
        count(case when role in ('turn', 'end') then 1 end) over so_far as field,
        count(case when role = 'unknown' then 1 end) over so_far as unknowns,
        lag(word, 1, '') over in_order as previous_word,
        lag(role, 1, 'end') over in_order as previous_role,
        lag(role, 2, 'end') over in_order as second_previous_role,
        lag(dimension) over in_order as previous_dimension,
        lead(word, 1, '') over in_order as next_word,
        lead(role, 1, 'end') over in_order as next_role,
        lead(dimension) over in_order as next_dimension,
        lead(amount) over in_order as next_amount,
        lead(term) over in_order as next_term,
        lead(word, 2, '') over in_order as second_next_word,
        lead(role, 2, 'end') over in_order as second_next_role,
        lead(dimension, 2) over in_order as second_next_dimension,
        lead(role, 3, 'end') over in_order as third_next_role
    from classified
    window
        in_order as (partition by note_id order by place),
        so_far as (partition by note_id order by place rows unbounded preceding)
)

select
    note_id,
    place,
    word,
    role,
    reach,
    dimension,
    amount,
    item,
    name,
    is_a,
    is_own,
    case
        when role != 'name' then null
        when item in ('medication', 'allergy') then 'drug'
        when item in ('vital', 'lab') then 'measure'
        when item in ('symptom', 'diagnosis', 'problem', 'condition') then 'finding'
        else 'other'
    end as kind,
    fact_value,
    cast(4 * nesting as bigint) - case role
        when 'open' then 4
        when 'end' then 3
        when 'turn' then 2
        when 'break' then 1
        else 0
    end as level,
    clause,
    field,
    unknowns,
    previous_word,
    previous_role,
    second_previous_role,
    previous_dimension,
    next_word,
    next_role,
    next_dimension,
    next_amount,
    next_term,
    second_next_word,
    second_next_role,
    second_next_dimension,
    third_next_role
from surrounded
-- What later steps need of the other words is in the counts and the neighbours.
where role not in ('filler', 'unknown', 'unit', 'limit', 'month')
    or item is not null
    or fact_value is not null
    or dimension in ('when', 'hedge')
    or next_word = ''
