-- One row per data-quality check that needs the models, with its figure.
{% set is_linkable = "(select count(*) > 0 from " ~ ref('baton', 'stg_encounters') ~ ")" %}
{% set has_traces = "(select count(*) > 0 from " ~ ref('baton', 'core_episodes') ~ ")" %}
{% set today = "cast(loaded_at as date)" %}

-- A share is: its name, the table, the rows looked at, and the odd ones among them.
{% set shares = [
    ('unknown_release', ref('baton', 'core_episodes'), "true", "release = 'unknown'"),
    ('mixed_patients', ref('baton', 'core_episodes'), "true",
     "'conflict' in (patient_id_found_in, encounter_id_found_in)"),
    ('broken_span_trees', ref('baton', 'core_spans'), "true", "is_too_deep"),
    ('unpriced_calls', ref('baton', 'core_spans'), "input_tokens is not null", "cost is null"),
    ('empty_handoffs', ref('baton', 'core_handoffs'), "handoff_type != 'delegation'", "content is null"),
    ('base_model_prices', ref('baton', 'core_spans'), "cost is not null", "has_base_model_price"),
    ('unpriced_cache_writes', ref('baton', 'core_spans'), "cost is not null",
     "has_unpriced_cache_writes"),
    ('spans_with_no_kind', ref('baton', 'core_spans'), "true", "has_no_kind"),
    ('calls_with_no_tokens', ref('baton', 'core_spans'), "is_llm_call and not is_error",
     "input_tokens is null"),
    ('no_handoffs_found', 'agent_releases', "true", "not has_handoffs"),
    ('shared_encounter_ids', ref('baton', 'stg_encounter_rows'), "true", "shared_id is not null"),
    ('visits_with_no_admission', ref('baton', 'stg_adt_visits'), "not is_deleted",
     "admitted_at is null"),
    ('never_run_episodes', 'listed_episodes', "true", "not has_spans"),
    ('stray_facts', 'owned_facts', has_traces, "not has_owner"),
    ('stray_labels', ref('baton', 'core_annotations'), has_traces, "resolved_to = 'nothing'"),
    ('ambiguous_labels', ref('baton', 'core_annotations'), has_traces, "resolved_to = 'ambiguous'"),
    ('unusable_labels', ref('baton', 'core_annotations'), "true", "not is_usable"),
    ('unknown_classes', ref('baton', 'stg_encounters'), "true", "encounter_class = 'unknown'"),
    ('unknown_dispositions', ref('baton', 'stg_encounters'), "encounter_class = 'inpatient'",
     "disposition = 'unknown'"),
    ('endless_stays', ref('baton', 'stg_encounters'), "encounter_class = 'inpatient'",
     baton.days_between('admitted_on', "coalesce(discharged_on, " ~ today ~ ")") ~ " > 366"),
    ('ambiguous_lengths', ref('baton', 'stg_work'), "minutes is not null", "is_length_ambiguous"),
    ('overlong_work', ref('baton', 'stg_work'), "minutes is not null", "minutes > 480"),
] %}

with listed_episodes as (
    select traced.episode_id is not null as has_spans
    from {{ ref('baton', 'stg_episodes') }} as listed
    left join {{ ref('baton', 'core_episodes') }} as traced
        on listed.episode_id = coalesce(traced.replayed_id, traced.episode_id)
),

agent_releases as (
    select count(handoffs.episode_id) > 0 as has_handoffs
    from {{ ref('baton', 'core_episodes') }} as episodes
    left join {{ ref('baton', 'core_handoffs') }} as handoffs
        on episodes.episode_id = handoffs.episode_id
    where episodes.release in (
        select staffed.release
        from {{ ref('baton', 'core_episodes') }} as staffed
        inner join {{ ref('baton', 'core_spans') }} as spans on staffed.episode_id = spans.episode_id
        where spans.is_agent
    )
    group by episodes.release
),

owners as (
    select 'episode_id=' || replayed_id as owner_key from {{ ref('baton', 'core_episodes') }}
    union distinct
    {% for column, model in [
        ('episode_id', 'core_episodes'), ('encounter_id', 'core_episodes'),
        ('patient_id', 'core_episodes'), ('encounter_id', 'stg_encounters'),
        ('patient_id', 'stg_encounters')
    ] %}
        select '{{ column }}=' || {{ column }} as owner_key from {{ ref('baton', model) }}
        {{ 'union distinct' if not loop.last }}
    {% endfor %}
),

facts as (
    select
        coalesce(
            'episode_id=' || episode_id,
            'encounter_id=' || encounter_id,
            'patient_id=' || patient_id
        ) as owner_key
    from {{ ref('baton', 'stg_facts') }}
),

owned_facts as (
    select owners.owner_key is not null as has_owner
    from facts
    left join owners on facts.owner_key = owners.owner_key
),

counted as (
    {% for check_name, table, looked_at, is_odd in shares %}
        select
            '{{ check_name }}' as check_name,
            count(case when {{ is_odd }} then 1 end) as odd_rows,
            count(*) as checked_rows
        from {{ table }}
        where {{ looked_at }}
        union all
    {% endfor %}
    select
        'unlinked_' || kind as check_name,
        sum(case when linked_by = 'unlinked' then records else 0 end) as odd_rows,
        sum(records) as checked_rows
    from {{ ref('baton', 'int_link_counts') }}
    where {{ is_linkable }}
    group by kind
    union all
    select
        'rejected_rows' as check_name,
        sum(rows_rejected) as odd_rows,
        sum(rows_rejected + rows_loaded) as checked_rows
    from {{ ref('baton', 'stg_loads') }}
)

select
    check_name,
    {{ baton.divide('odd_rows', 'checked_rows') }} as observed,
    cast(odd_rows as bigint) as odd_rows,
    cast(checked_rows as bigint) as checked_rows
from counted
union all
select
    'silent_' || input as check_name,
    cast(silent_days as double) as observed,
    null as odd_rows,
    null as checked_rows
from {{ ref('baton', 'int_feed_silences') }}
