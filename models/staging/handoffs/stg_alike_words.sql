-- One row per stem of a word in an `alike` row of the setting note_words, with that row's name.
with words as (
    select
        is_default,
        phrases,
        {{ baton.explode(baton.regex_extract_all('lower(phrases)', '[^|\\s]+')) }} as word
    from {{ ref('baton', 'setting_note_words') }}
    where role = 'alike'
)

select
    {{ baton.stem('word') }} as stem,
    {{ baton.first_known('phrases', 'is_default') }} as shared_stem
from words
group by {{ baton.stem('word') }}
