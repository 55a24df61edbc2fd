-- One row per word, number or mark of a note, in order.
{{ baton.incremental('note_id') }}

with notes as (
    select
        note_id,
        {{ baton.regex_split('words', ' ') }} as word_list
    from {{ baton.changed(ref('baton', 'int_notes'), 'note_id') }}
    where words != ''
),

words as (
    select
        *,
        {{ baton.explode_with_place('word_list', 'word', 'place') }}
    from notes
)

select
    note_id,
    word,
    place,
    {{ baton.list_element('word_list', 'place + 1') }} as next_word
from words
