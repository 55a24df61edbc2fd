-- One row per fact's name, way to word it, and stem that this wording needs. "Myalgia" may be
-- worded "muscle ache", which needs two. Listed drugs, vitals and labs go by their names alone.
with names as (
    select distinct
        item,
        name
    from {{ ref('baton', 'int_fact_names') }}
    where not (is_listed and item in ('medication', 'allergy', 'vital', 'lab'))
),

findings as (
    select * from {{ ref('baton', 'stg_finding_spellings') }}
),

listed as (
    select
        item,
        name,
        name as wording
    from names
    union distinct
    select
        names.item,
        names.name,
        terms.term as wording
    from names
    inner join {{ ref('baton', 'stg_terms') }} as terms on names.name = terms.name
),

wordings as (
    select * from listed
    union distinct
    select
        listed.item,
        listed.name,
        synonyms.spelling as wording
    from listed
    inner join findings on listed.wording = findings.spelling
    inner join findings as synonyms on findings.finding = synonyms.finding
),

words as (
    select
        *,
        {{ baton.explode(baton.regex_split('wording', ' ')) }} as word
    from wordings
),

stems as (
    {{ baton.with_stems('words') }}
),

needed as (
    select distinct
        item,
        name,
        wording,
        stem
    from stems
    -- The "a" of "vitamin a" is no glue.
    where word not in {{ baton.glue_words() }} or (word = 'a' and wording not like '% of a %')
)

select
    *,
    count(*) over (partition by item, name, wording) as stems_needed
from needed
