-- One row per cue ("denies", "stopped", "if") that takes effect, and whether it speaks of the names
-- after it ("stop lisinopril") or of one near it ("lisinopril was stopped").
{{ baton.incremental('note_id') }}

with tokens as (
    select
        *,
        max(case when role = 'name' then clause end) over earlier as previous_name_clause,
        min(case when role = 'name' then clause end) over later as next_name_clause,
        max(case when role in ('deny', 'stop', 'aside', 'relative') then clause end)
            over earlier as previous_doubt_clause,
        min(case when word in ('if', 'unless') then clause end) over later as next_if_clause,
        min(case when word = '[' then clause end) over later as next_list_clause
    from {{ baton.changed(ref('baton', 'int_note_tokens')) }}
    where word = '['
        or role in (
            'name', 'deny', 'stop', 'replace', 'take', 'allergy', 'affirm', 'aside', 'relative'
        )
        -- "Per her mother" and "his wife says" tell of the patient.
        and not (
            role = 'relative'
            and (previous_word in ('with', 'per', 'by', 'to') or next_dimension = 'speech') is true
        )
    window
        earlier as (
            partition by note_id order by place rows between unbounded preceding and 1 preceding
        ),
        later as (partition by note_id {{ baton.later_rows('place') }})
),

cues as (
    select
        *,
        coalesce(previous_name_clause = clause, false) as follows_name,
        coalesce(next_name_clause = clause, false) as precedes_name,
        next_role = 'number' and coalesce(second_next_dimension = 'mass', false) as precedes_dose,
        role = 'deny' and 'take' in (next_role, second_next_role)
        and next_role in ('take', 'filler') and reach = 'either' as denies_taking
    from tokens
    where role not in ('name', 'open')
        -- "Not taking" and "if she has" affirm nothing.
        and not (
            role in ('take', 'allergy', 'affirm')
            and coalesce(previous_doubt_clause = clause, false)
        )
        -- "Hold if dizzy" stops nothing yet.
        and not (role in ('stop', 'deny') and coalesce(next_if_clause = clause, false))
        and not (role = 'replace' and next_role != 'name')
),

directed as (
    select
        note_id,
        place,
        -- "Not taking" is about a drug, and says nothing against an allergy to it.
        case
            when role = 'replace' or denies_taking then 'stop'
            when role = 'relative' then 'aside'
            else role
        end as stance,
        case
            when role = 'replace' then 'near'
            -- "Diabetes in her mother."
            when role = 'relative' and next_role in ('close', 'break', 'turn', 'end')
                and (follows_name or previous_role = 'open') then 'near'
            when reach in ('after', 'all_before') then reach
            when next_role = 'name' or next_word = '[' then 'after'
            when reach = 'before' and follows_name then 'near'
            when precedes_name or next_list_clause = clause + 1 then 'after'
            -- "Changed from 10 mg" is about the dose.
            when precedes_dose then null
            when next_role in ('open', 'close', 'break', 'turn', 'end') then 'near'
            -- "Stopped smoking", "no appetite" and "avoid the sun" are about something else.
            when role = 'stop' and next_role = 'unknown' and next_word like '%ing' then null
            when role = 'deny' and not denies_taking and (reach = 'either' or next_role = 'unknown')
                then 'after'
            when reach = 'either' and not follows_name
                and 'unknown' in (next_role, second_next_role) then 'after'
            else 'near'
        end as reach
    from cues
)

select * from directed
where reach is not null
