-- One row per name, value and cue of a note, with the name that it stands with (`owner_place`) and
-- the cue in whose scope it lies (`cue_place`). See int_note_tokens for levels.
{{ baton.incremental('note_id') }}

with cues as (
    select * from {{ baton.changed(ref('baton', 'int_note_cues')) }}
),

note_values as (
    select * from {{ baton.changed(ref('baton', 'int_note_values')) }}
),

note_names as (
    select * from {{ baton.changed(ref('baton', 'int_note_tokens')) }}
    where role = 'name'
),

-- Flags in place of words, as the windows below sort every column several times.
tokens as (
    select
        tokens.note_id,
        tokens.place,
        tokens.level,
        tokens.clause,
        tokens.unknowns,
        tokens.role = 'name' as is_name,
        tokens.role in ('open', 'close', 'break', 'turn', 'end') as is_mark,
        tokens.role = 'name' or cues.reach = 'near' or note_values.dimension is not null
            as is_linked,
        tokens.kind = 'finding' or tokens.name = 'blood pressure' as is_condition,
        tokens.previous_word = 'for' as follows_for,
        tokens.previous_role = 'unknown' as follows_unknown,
        cues.reach = 'after' as opens_scope,
        note_values.dimension = 'mass' as is_dose,
        note_values.precedes_unknown
    from {{ baton.changed(ref('baton', 'int_note_tokens')) }} as tokens
    left join cues on tokens.note_id = cues.note_id and tokens.place = cues.place
    left join note_values
        on tokens.note_id = note_values.note_id and tokens.place = note_values.place
),

-- In "lisinopril for hypertension, 20 mg" the dose is not the hypertension's.
owners as (
    select
        *,
        is_name and not (
            is_condition and (follows_for or coalesce(
                min(case when is_dose then place end) over later
                = min(case when is_linked then place end) over later,
                false
            ))
        ) as is_owner
    from tokens
    window later as (partition by note_id {{ baton.later_rows('place') }})
),

neighbours as (
    select
        *,
        max(case when is_owner then place end) over earlier as previous_place,
        min(case when is_owner then place end) over later as next_place,
        max(case when opens_scope then place end) over earlier as cue_place,
        unknowns - coalesce(max(case when is_mark then unknowns end) over earlier, 0)
            as unknowns_in_clause
    from owners
    window
        earlier as (
            partition by note_id order by place rows between unbounded preceding and 1 preceding
        ),
        later as (partition by note_id {{ baton.later_rows('place') }})
),

distances as (
    select
        *,
        min(level) over (
            partition by note_id, previous_place order by place rows unbounded preceding
        ) as lowest_since_previous,
        min(level) over (
            partition by note_id, previous_place {{ baton.later_rows('place', gap=0) }}
        ) as lowest_until_next,
        min(level) over (
            partition by note_id, cue_place order by place rows unbounded preceding
        ) as lowest_since_cue
    from neighbours
),

candidates as (
    select
        distances.*,
        case
            when distances.precedes_unknown then false
            -- "Drug X 20 mg", where X is in no list.
            when distances.is_dose and distances.follows_unknown then false
            when distances.clause = previous_name.clause then true
            when distances.unknowns_in_clause > 0 then false
            -- Out of one record and into another, or over a comma: only past known words.
            when distances.lowest_since_previous + 3 < least(distances.level, previous_name.level)
                or {{ baton.ends_a('clause', 'distances.lowest_since_previous') }}
                then distances.unknowns = previous_name.unknowns
            else true
        end and not {{ baton.ends_a('sentence', 'distances.lowest_since_previous') }}
        and previous_name.place is not null as reaches_previous,
        case
            when distances.clause = next_name.clause
                then distances.unknowns = next_name.unknowns
                    and next_name.place - distances.place
                    <= case next_name.previous_word when 'of' then 6 else 4 end
                    and next_name.previous_word not in ('with', 'to', 'for')
                    and (not distances.follows_unknown or next_name.previous_word = 'of')
            else {{ baton.ends_a('field', 'distances.lowest_until_next') }}
                and (
                    distances.lowest_until_next + 2 = next_name.level
                    or distances.unknowns = next_name.unknowns
                )
                and distances.unknowns_in_clause = 0
        end and next_name.place is not null as reaches_next,
        case
            when distances.previous_place is null then true
            when distances.clause = next_name.clause and next_name.previous_word = 'of' then true
            when distances.lowest_until_next = distances.lowest_since_previous
                then next_name.level = distances.level and previous_name.level > distances.level
            else distances.lowest_until_next > distances.lowest_since_previous
                or {{ baton.ends_a('sentence', 'distances.lowest_since_previous') }}
        end as is_next_closer,
        distances.clause = previous_name.clause as is_in_previous_clause,
        previous_name.kind as previous_kind,
        next_name.kind as next_kind,
        cue.level as cue_level
    from distances
    left join note_names as previous_name
        on distances.note_id = previous_name.note_id
            and distances.previous_place = previous_name.place
    left join note_names as next_name
        on distances.note_id = next_name.note_id and distances.next_place = next_name.place
    left join {{ baton.changed(ref('baton', 'int_note_tokens')) }} as cue
        on distances.note_id = cue.note_id and distances.cue_place = cue.place
    where distances.is_linked
)

select
    note_id,
    place,
    {% for column in ['place', 'kind'] %}
        case
            when reaches_next and is_next_closer then next_{{ column }}
            when reaches_previous then previous_{{ column }}
        end as owner_{{ column }},
    {% endfor %}
    unknowns_in_clause,
    coalesce(is_in_previous_clause, false) as is_in_previous_clause,
    case when lowest_since_cue >= cue_level - 1 then cue_place end as cue_place,
    coalesce(lowest_since_cue >= cue_level, false) as is_close_to_cue
from candidates
