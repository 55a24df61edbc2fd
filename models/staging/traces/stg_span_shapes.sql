-- One row per set of attribute names that a span has, with the attribute that gives each meaning.
{{ baton.incremental(none) }}

{# ingest/store/unread.py has the same pattern. #}
{% set names_of_a_call = '(?i)tokens|token_count|\\.usage\\b|\\btool[._]?name\\b' %}
{% set first_role %}
    {{ baton.regex_extract('given', '^(.+\\.)\\d+\\.(?:message\\.)?role$') }}
    || '0' || {{ baton.regex_extract('given', '((?:\\.message)?\\.role)$') }}
{% endset %}

with listed as (
    select * from {{ ref('baton', 'setting_span_attributes') }}
),

vocabulary as (
    select
        meaning,
        attribute,
        coalesce(priority, 0) as priority,
        {{ baton.json_path('path') }} as path,
        pattern
    from listed
    union all
    select
        'found_' || id as meaning,
        name as attribute,
        0 as priority,
        {{ baton.json_path('path') }} as path,
        pattern
    from {{ ref('baton', 'setting_id_sources') }}
    where found_in = 'attribute'
),

shapes as (
    select distinct
        {{ baton.span_shape('landed') }} as shape_id,
        map_keys(landed.attributes) as attribute_names,
        map_keys(landed.resource) as resource_names,
        {{ baton.json_fields('landed.events', 'name') }} as event_names
    from {{ baton.changed(ref('baton', 'stg_span_records')) }} as landed
),

names as (
    {% for list, prefix in [('attribute', ''), ('resource', ''), ('event', 'event:')] %}
        select
            shape_id,
            '{{ prefix }}' as prefix,
            {{ baton.explode(list ~ '_names') }} as name
        from shapes
        union all
    {% endfor %}
    -- A limit on attributes drops the first messages, so a later one stands for them.
    select
        shape_id,
        '' as prefix,
        {{ baton.explode(baton.list_of(first_role, 'given', 'attribute_names')) }} as name
    from shapes
),

candidates as (
    select
        names.shape_id,
        vocabulary.*,
        row_number() over (
            partition by names.shape_id, vocabulary.meaning
            order by vocabulary.priority, vocabulary.attribute
        ) as preference
    from names
    inner join vocabulary on names.prefix || names.name = vocabulary.attribute
    union all
    select distinct
        shape_id,
        'call' as meaning,
        cast(null as string) as attribute,
        0 as priority,
        cast(null as string) as path,
        cast(null as string) as pattern,
        1 as preference
    from shapes
    where {{ baton.regex_matches(baton.join_list('attribute_names', ' '), names_of_a_call) }}
)

select
    {% for meaning in baton.span_meanings() %}
        max(case when meaning = '{{ meaning }}' then attribute end) as {{ meaning }}_key,
        max(case when meaning = '{{ meaning }}' then path end) as {{ meaning }}_path,
        max(case when meaning = '{{ meaning }}' then pattern end) as {{ meaning }}_pattern,
    {% endfor %}
    bool_or(meaning = 'call') as looks_like_a_call,
    shape_id
from candidates
where preference = 1
{% if is_incremental() %}
    and shape_id not in (select known.shape_id from {{ this }} as known)
{% endif %}
group by shape_id
