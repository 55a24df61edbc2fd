-- One row per asserted fact that no earlier text gives in another spelling, unit or rounding, with
-- the `doubt` that it may still have been given in a way that the rule cannot read.
{{ baton.incremental('episode_id') }}

{% set fact = ['note_id', 'place', 'item', 'name'] %}
{% set handoff = ['trace_id', 'handoff_id'] %}
{% set spoken_number = '^(?:(?:twen|thir|for|fif|six|seven|eigh|nine)ty|hundred|cien(?:to)?'
    ~ '|veint\\pL+|(?:trei|cuare|cincue|sese|sete|oche|nove)nta)$' %}

with facts as (
    select * from {{ baton.changed(ref('baton', 'int_unquoted_facts')) }}
    where name is not null
),

sources as (
    select * from {{ baton.changed(ref('baton', 'int_suspect_sources')) }}
),

spellings as (
    select * from {{ ref('baton', 'int_drug_spellings') }}
),

drugs as (
    select
        facts.*,
        spellings.word,
        spellings.is_everyday_word
    from facts
    inner join spellings on facts.name = spellings.name
    where facts.item in ('medication', 'allergy')
),

-- A word that is known as something else is no slip of the pen.
drug_sightings as (
    select
        drugs.{{ fact | join(', drugs.') }},
        bool_or(not sources.is_own) as was_given
    from drugs
    inner join sources on {{ baton.same_keys('drugs', 'sources', handoff) }}
    where sources.piece = 'word'
        and case
            when sources.word = drugs.word then true
            when sources.is_known or abs(length(sources.word) - length(drugs.word)) > 2 then false
            when length(drugs.word) < 5 then false
            -- Two letters that changed places are two edits.
            when length(drugs.word) >= 8 or translate(sources.word, drugs.word, '') = ''
                then levenshtein(sources.word, drugs.word) <= 2
            else levenshtein(sources.word, drugs.word) <= 1
        end
    group by drugs.{{ fact | join(', drugs.') }}
),

-- A blood pressure is two figures, and both must have been given.
figures as (
    select
        *,
        {{ baton.explode(baton.regex_split('figures', '/')) }} as part
    from facts
    where item not in ('medication', 'allergy')
),

conversions as (
    select
        *,
        try_cast(part as double) as figure,
        case name
            when 'weight' then 2.2046e0
            when 'glucose' then 18e0
            when 'creatinine' then 88.4e0
            when 'temperature' then 1.8e0
            when 'hemoglobin' then 10e0
            when 'platelets' then 1000e0
            when 'white blood cell count' then 1000e0
        end as factor,
        case name when 'temperature' then 32 else 0 end as shift,
        case when part like '%.0' or name = 'blood pressure' then 0.5e0 else 0.05e0 end + 1e-9
            as rounding
    from figures
),

figure_sightings as (
    select
        wanted.{{ fact | join(', wanted.') }},
        wanted.figures,
        bool_or(not sources.is_own) as was_given
    from conversions as wanted
    left join sources
        on {{ baton.same_keys('wanted', 'sources', handoff) }}
            and sources.piece = 'number'
            and (
                abs(sources.number - wanted.figure) <= wanted.rounding
                or abs(sources.number * wanted.factor + wanted.shift - wanted.figure)
                <= 2 * wanted.rounding
                or abs(wanted.figure * wanted.factor + wanted.shift - sources.number)
                <= 2 * wanted.rounding * wanted.factor
            )
    group by wanted.{{ fact | join(', wanted.') }}, wanted.figures, wanted.part
),

sightings as (
    select
        {{ fact | join(', ') }},
        '' as figures,
        was_given,
        true as was_written
    from drug_sightings
    union all
    select
        {{ fact | join(', ') }},
        figures,
        bool_and(was_given is true) as was_given,
        bool_and(was_given is not null) as was_written
    from figure_sightings
    group by {{ fact | join(', ') }}, figures
),

signs as (
    select
        trace_id,
        handoff_id,
        bool_or(piece = 'script') as has_script,
        bool_or({{ baton.regex_matches('written', spoken_number) }}) as has_spoken_number,
        bool_or(word like 'al_rg%') as has_foreign_allergy,
        {{ baton.join_distinct("case when piece = 'dose' then cast(number as string) end", '|') }}
            as unnamed_doses
    from sources
    where not is_own
    group by trace_id, handoff_id
),

everyday_words as (
    select distinct name from drugs
    where is_everyday_word
)

select
    facts.episode_id,
    facts.trace_id,
    facts.handoff_id,
    facts.{{ fact | join(', facts.') }},
    facts.value,
    case
        when facts.is_prompt and sightings.was_written is not true
            then 'code, and not a model, may have put it in the prompt of the receiver'
        when signs.has_script or (signs.has_foreign_allergy and everyday_words.name is not null)
            then 'it may have been said in another language'
        when facts.item not in ('medication', 'allergy') and signs.has_spoken_number
            then 'its number may have been said in words'
        when facts.item = 'medication'
            and contains('|' || signs.unnamed_doses || '|', '|' || facts.figures || '|')
            then 'its dose was given with a name that is in no list'
    end as doubt
from facts
left join sightings
    on {{ baton.same_keys('facts', 'sightings', fact) }}
        and sightings.figures in ('', facts.figures)
left join signs on {{ baton.same_keys('facts', 'signs', handoff) }}
left join everyday_words on facts.name = everyday_words.name
where sightings.was_given is not true
