-- One row per drug or allergen and word that is a source for it: the first word of any of its
-- names, of a drug that shares an ingredient with it or, for a class, of one of its members.
{{ config(materialized='view') }}

{% set classes = {
    'inhibitor': 'pril$',
    'nsaid': '(?:profen|proxen|fenac|coxib|oxicam|aspirin|ketorolac|indomethacin)$',
    'penicillin': 'cillin',
    'sulfa': 'sulfa[^t]',
} %}

with terms as (
    select
        name,
        is_a,
        item,
        {{ baton.regex_extract('term', '(\\pL{3,})') }} as word
    from {{ ref('baton', 'stg_terms') }}
    where role = 'name' and item in ('medication', 'allergy')
),

roots as (
    select
        name,
        item,
        word,
        {{ baton.explode(baton.regex_extract_all("concat_ws(' ', name, is_a)", '\\pL{5,}')) }}
            as root
    from terms
    union distinct
    select
        name,
        item,
        word,
        name as root
    from terms
),

members as (
    select
        root,
        word
    from roots
    {% for class, pattern in classes.items() %}
        union distinct
        select
            '{{ class }}' as root,
            word
        from terms
        where {{ baton.regex_matches('name', pattern) }}
    {% endfor %}
),

drugs as (
    select distinct
        name,
        item,
        root
    from roots
)

select distinct
    drugs.name,
    drugs.item = 'allergy' as is_everyday_word,
    {{ baton.folded('members.word') }} as word
from drugs
inner join members on drugs.root = members.root
where members.word is not null
