-- One row per word or phrase that the matcher knows, from the settings vocabulary and note_words.
with vocabulary as (
    select * from {{ ref('baton', 'setting_vocabulary') }}
),

note_words as (
    select * from {{ ref('baton', 'setting_note_words') }}
),

spellings as (
    select
        {{ baton.explode(baton.regex_split("concat_ws('|', name, synonyms)", '\\|')) }} as spelling,
        'name' as role,
        cast(null as string) as reach,
        cast(null as string) as dimension,
        cast(null as double) as amount,
        {{ baton.category('item') }} as item,
        lower(trim(name)) as name,
        lower(trim(is_a)) as is_a,
        is_default
    from vocabulary
    union all
    select
        {{ baton.explode(baton.regex_split('phrases', '\\|')) }} as spelling,
        role,
        reach,
        dimension,
        amount,
        {{ baton.category('item') }} as item,
        null as name,
        null as is_a,
        is_default
    from note_words
),

worded as (
    {{ baton.with_words('spellings', 'spelling') }}
),

ranked as (
    select
        *,
        row_number() over (
            partition by words
            order by is_default, name nulls last, role, item nulls last, is_a nulls last, amount
        ) as preference
    from worded
)

select
    words as term,
    role,
    reach,
    dimension,
    amount,
    item,
    name,
    is_a
from ranked
where preference = 1 and words != ''
