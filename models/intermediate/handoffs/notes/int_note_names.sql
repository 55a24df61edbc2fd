-- One row per name in a note, with its stance: `deny`, `stop`, `take`, `allergy`, `aside` (a goal,
-- a warning, someone else's) or `plain`. It `is_unclear` where a denial, a stop or a hedge may or
-- may not be about it.
{{ baton.incremental('note_id') }}

{# No CTE, as DuckDB would copy all its rows for those who read it. #}
{% set tokens = baton.changed(ref('baton', 'int_note_tokens')) %}

with links as (
    select * from {{ baton.changed(ref('baton', 'int_note_links')) }}
),

cues as (
    select
        cues.*,
        tokens.word,
        tokens.dimension,
        tokens.field,
        tokens.unknowns,
        tokens.previous_word,
        tokens.previous_role
    from {{ baton.changed(ref('baton', 'int_note_cues')) }} as cues
    inner join {{ tokens }} as tokens
        on cues.note_id = tokens.note_id and cues.place = tokens.place
),

near_cues as (
    select
        links.note_id,
        links.owner_place as place,
        bool_or(cues.stance = 'stop') as is_stopped,
        bool_or(cues.stance = 'deny') as is_denied,
        bool_or(cues.stance = 'aside') as is_aside,
        bool_or(cues.stance = 'allergy' and links.is_in_previous_clause) as is_allergy,
        bool_or(cues.stance = 'take' and links.is_in_previous_clause) as is_taken,
        bool_or(cues.stance in ('take', 'affirm') and links.is_in_previous_clause) as is_affirmed
    from links
    inner join cues on links.note_id = cues.note_id and links.place = cues.place
    -- `"active": false` denies a name; `"changed": false` and "allergies: none" do not.
    where links.is_in_previous_clause
        or cues.word not in ('false', 'none', 'no')
        or cues.previous_role in ('open', 'break', 'turn')
        or cues.previous_word in (
            'active', 'taking', 'current', 'present', 'reported', 'allergic', 'value', 'status'
        )
    group by links.note_id, links.owner_place
),

list_cues as (
    select
        note_id,
        field,
        max(place) as place,
        max_by(stance, place) as stance
    from cues
    where reach = 'all_before'
    group by note_id, field
),

-- "That seems to have resolved" ends something, and the rule cannot tell what.
stray_cues as (
    select
        cues.note_id,
        cues.field,
        max(cues.place) as place
    from cues
    inner join links on cues.note_id = links.note_id and cues.place = links.place
    where cues.stance in ('deny', 'stop')
        and cues.reach = 'near'
        and cues.word not in ('false', 'none', 'no', 'not', 'negative')
        and links.owner_place is null
    group by cues.note_id, cues.field
),

hedges as (
    select distinct
        note_id,
        clause
    from {{ tokens }}
    where dimension = 'hedge' and role != 'name'
),

scoped as (
    select
        tokens.*,
        cues.stance as cue_stance,
        cues.dimension as cue_dimension,
        links.is_close_to_cue,
        least(links.unknowns_in_clause, tokens.unknowns - cues.unknowns) as unknowns_before,
        row_number() over under_cue = 1 as is_first,
        first_value(tokens.kind) over under_cue as first_kind,
        first_value(links.is_close_to_cue and tokens.unknowns = cues.unknowns)
            over under_cue as is_first_direct
    from {{ tokens }} as tokens
    inner join links on tokens.note_id = links.note_id and tokens.place = links.place
    left join cues on links.note_id = cues.note_id and links.cue_place = cues.place
    where tokens.role = 'name'
    window under_cue as (partition by links.note_id, links.cue_place order by links.place)
),

cued as (
    select
        scoped.*,
        case
            when near_cues.is_aside then 'aside'
            when near_cues.is_denied then 'deny'
            when near_cues.is_stopped and scoped.kind in ('drug', 'other') then 'stop'
            when list_cues.place > scoped.place and coalesce(scoped.cue_stance, '') != 'take'
                and (list_cues.stance = 'stop') = (scoped.kind = 'drug') then list_cues.stance
        end as later_stance,
        near_cues.is_allergy,
        near_cues.is_taken,
        hedges.clause is not null
        or (near_cues.is_stopped and scoped.kind = 'finding')
        or scoped.previous_word = 'non'
        or stray_cues.place > scoped.place
        or (list_cues.place > scoped.place and scoped.kind != 'measure')
        -- "Nausea and vomiting resolved."
        or (
            scoped.next_word = 'and' and scoped.second_next_role = 'name'
            and lead(scoped.kind) over in_order = scoped.kind
            and lead(near_cues.is_denied or near_cues.is_stopped) over in_order
        ) as may_have_ended,
        -- "No fever, cough persists": the cough has a word of its own.
        (scoped.is_close_to_cue or near_cues.is_affirmed is not true) and case scoped.cue_stance
            -- A denial runs down a list of like things: "no cough on lisinopril" spares the drug.
            when 'deny'
                then scoped.kind = scoped.first_kind
                    and scoped.previous_word not in ('due', 'because', 'after', 'since')
                    and (scoped.kind = 'finding' or scoped.is_first_direct)
                    and (scoped.kind in ('finding', 'drug') or scoped.is_close_to_cue)
            when 'stop'
                then scoped.kind in ('drug', 'other')
                    and (scoped.kind = 'drug' or (scoped.is_first and scoped.is_first_direct))
                    and (scoped.is_first or scoped.previous_word not in ('to', 'for', 'with', 'by'))
            -- "A prior stroke" is still the patient's.
            when 'aside'
                then case
                        when scoped.kind = 'finding' then scoped.cue_dimension is null
                        else scoped.is_close_to_cue
                    end
            when 'affirm' then false
            else scoped.kind = 'drug'
        end as is_reached
    from scoped
    left join near_cues on scoped.note_id = near_cues.note_id and scoped.place = near_cues.place
    left join list_cues on scoped.note_id = list_cues.note_id and scoped.field = list_cues.field
    left join hedges on scoped.note_id = hedges.note_id and scoped.clause = hedges.clause
    left join stray_cues on scoped.note_id = stray_cues.note_id and scoped.field = stray_cues.field
    window in_order as (partition by scoped.note_id order by scoped.place)
)

select
    note_id,
    place,
    field,
    word,
    item,
    name,
    is_a,
    is_own,
    kind,
    case
        when is_reached and cue_stance in ('deny', 'stop', 'aside') then cue_stance
        when later_stance is not null then later_stance
        when is_allergy then 'allergy'
        when kind = 'drug' and is_taken then 'take'
        when kind = 'drug' and previous_word = 'on' and second_previous_role != 'name' then 'take'
        when is_reached and cue_stance is not null then cue_stance
        else 'plain'
    end as stance,
    coalesce(case
        -- "No rash, eating makes her nauseous" is no list, and "no NSAIDs, losartan" may be none.
        when is_reached and cue_stance = 'deny'
            then unknowns_before > case when is_first and is_close_to_cue then 2 else 1 end
                or (kind = 'drug' and not is_close_to_cue)
        when is_reached and cue_stance in ('stop', 'aside') then false
        else later_stance is null and kind != 'measure' and may_have_ended
    end, false) as is_unclear
from cued
