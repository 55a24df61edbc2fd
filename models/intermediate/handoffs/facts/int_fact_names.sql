-- One row per item and name as the facts write it, with the name that a note must mention.
-- Charts write "24 HR Metformin hydrochloride 500 MG Oral Tablet"; notes write "metformin 500 mg".
{% set aside = '\\([^)]*\\)|\\[[^\\]]*\\]' %}
{% set package = '^(?:\\S*[\\d-]\\S* )?\\d[\\d.]* (?:hr|ml|actuat|day) ' %}
{% set dose = '\\d[\\d.,]* ?(?:mg|mcg|µg|g|meq|iu|units?|unt|ml)\\b' %}
{% set form = '(?: (?:hydrochloride|hcl|besylate|maleate|mesylate|er|xl|xr|sr|oral|tablet))+ *$' %}
{% set reading = ':? (\\d[\\d./]*(?: ?[a-z%/]+)?) *$' %}
{% set allergy = '^allerg\\w+ to | allergy *$' %}

with written as (
    select distinct
        item,
        name as written_name,
        lower({{ baton.regex_replace('name', aside, ' ') }}) as plain_name,
        value is null as lacks_value
    from {{ ref('baton', 'int_episode_facts') }}
),

terms as (
    select * from {{ ref('baton', 'stg_terms') }}
    where role = 'name'
),

drugs as (
    select
        *,
        {{ baton.regex_replace('plain_name', package, '') }} as product,
        item in ('vital', 'lab') and lacks_value as may_hold_reading
    from written
),

parted as (
    select
        item,
        written_name,
        lacks_value,
        case
            when item = 'allergy' then {{ baton.regex_replace('plain_name', allergy, '') }}
            when may_hold_reading then {{ baton.regex_replace('plain_name', reading, '') }}
            when item like 'med%'
                then {{ baton.regex_replace(
                    baton.regex_replace('product', ':? +' ~ dose ~ '.*', ''), form, ''
                ) }}
            else plain_name
        end as bare_name,
        case
            when may_hold_reading then {{ baton.regex_extract('plain_name', reading) }}
            -- A strength per ml or per puff is not a dose.
            when item like 'med%'
                then {{ baton.regex_extract('product', ' (' ~ dose ~ ')(?:[^/]|$)') }}
        end as value_in_name
    from drugs
),

named as (
    select
        *,
        coalesce(nullif(trim(bare_name), ''), written_name) as short_name
    from parted
),

worded as (
    {{ baton.with_words('named', 'short_name') }}
)

select
    worded.item,
    worded.written_name,
    worded.lacks_value,
    coalesce(terms.name, {{ baton.regex_replace('worded.words', '( [.,|])+$', '') }}) as name,
    terms.name is not null as is_listed,
    worded.value_in_name
from worded
left join terms on worded.words = terms.term
