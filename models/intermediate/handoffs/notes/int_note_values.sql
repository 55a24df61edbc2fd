-- One row per value in a note. Values compare by `dimension` and `amount`, in which 1 g is 1000 mg;
-- `figure` is the bare number, for when one side gives no unit.
{{ baton.incremental('note_id') }}

with tokens as (
    select
        *,
        -- A number in words counts only before a unit, and "forty five" is not five.
        case
            when amount is null then try_cast(word as double)
            when next_role = 'unit' and previous_role != 'number' then amount
        end as number,
        try_cast({{ baton.regex_extract('word', '^(\\d{2,3})/\\d{2,3}$') }} as int) as systolic,
        try_cast({{ baton.regex_extract('word', '^\\d{2,3}/(\\d{2,3})$') }} as int) as diastolic,
        case
            when next_role = 'unit' then next_dimension
            -- "Tablets: 30" is no dose.
            when previous_dimension = 'count' and second_previous_role != 'number' then 'count'
        end as unit
    from {{ baton.changed(ref('baton', 'int_note_tokens')) }}
    where role in ('number', 'value') or fact_value is not null
),

measured as (
    select
        *,
        case
            when role = 'value' then dimension
            when role != 'number' then 'words'
            when 'month' in (previous_role, next_role) and unit is null then 'date'
            when next_word in ('am', 'pm') or {{ baton.regex_matches('word', '^0\\d{3}$') }}
                then 'time'
            when systolic between 50 and 300 and diastolic between 20 and 200
                and coalesce(unit, 'mmhg') = 'mmhg' then 'pressure'
            when number is not null then coalesce(unit, 'number')
            when amount is null
                then concat_ws(' ', {{ baton.regex_replace('word', '[\\d.]+', '9') }}, unit)
        end as plain_dimension
    from tokens
)

select
    note_id,
    place,
    -- "Below 100" is a limit, not a reading.
    case
        when previous_role = 'limit' and role = 'number'
            then previous_dimension || ' ' || plain_dimension
        else plain_dimension
    end as dimension,
    case
        when role = 'value' then cast(amount as string)
        when role != 'number' then fact_value
        when number is null then word
        when next_role != 'unit' then cast(number as string)
        else cast(round(number * next_amount, 6) as string)
    end as amount,
    case when role = 'number' then cast(number as string) end as figure,
    case
        when next_role != 'unit' then word
        when next_dimension like '%per%' then word || ' ' || replace(next_term, ' ', '/')
        else word || ' ' || next_term
    end as wording,
    -- In "20 mg of drug X" the value is X's, even if X is in no list.
    case
        when unit is null then false
        when second_next_word = 'of' then third_next_role = 'unknown'
        else previous_role = 'break' and second_next_role = 'unknown'
    end as precedes_unknown
from measured
where plain_dimension is not null
