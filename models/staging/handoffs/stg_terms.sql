-- One row per word or phrase that the matcher knows, from the settings vocabulary and note_words
-- and, for the drugs that they lack, from an open dictionary.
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
    where role != 'alike'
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
),

terms as (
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
),

open_drugs as (
    select * from {{ source('raw', 'open_names') }}
    where item = 'medication' and spelling not in (select terms.term from terms)
)

select * from terms
union all
-- Where the settings know the drug, it keeps their name: "paracetamol" is acetaminophen.
select
    open_drugs.spelling as term,
    'name' as role,
    null as reach,
    null as dimension,
    null as amount,
    'medication' as item,
    coalesce(same.name, open_drugs.name) as name,
    coalesce(same.is_a, {{ baton.join_distinct('coalesce(broader.name, open_drugs.is_a)', '|') }})
        as is_a
from open_drugs
{% for side, column in [('same', 'name'), ('broader', 'is_a')] %}
    left join terms as {{ side }}
        on open_drugs.{{ column }} = {{ side }}.term and {{ side }}.item = 'medication'
{% endfor %}
group by open_drugs.spelling, open_drugs.name, same.name, same.is_a
