{#
    A whole SELECT: every column of `rows`, and `stem` for its column `word`. "Tight" and
    "tightness" have one stem, and so have the words of an `alike` row of the setting note_words.
#}
{% macro with_stems(rows) -%}
    select
        {{ rows }}.*,
        coalesce(alike.shared_stem, {{ baton.stem(rows ~ ".word") }}) as stem
    from {{ rows }}
    left join {{ ref("baton", "stg_alike_words") }} as alike on {{ baton.stem(rows ~ ".word") }} = alike.stem
{%- endmacro %}


{# Drops endings, but never down to fewer than three letters, and spells "oedema" as "edema". #}
{% macro stem(word) -%}
    {%- set spelled = baton.regex_replace(word, "[ao]e(\\w)", "e\\1") -%}
    {%- set bare = baton.regex_replace(spelled, "^(\\w{3,}?)(?:ness|ation|ion|ing|ive|ous|ies|ia|ic|al|ed|es|ly|[esy])+$", "\\1") -%}
    {{ baton.regex_replace(bare, "(?:(l)l|(p)p|(r)r|(t)t)$", "\\1\\2\\3\\4") }}
{%- endmacro %}


{# Words that a name may gain or lose and stay the same: "pain in her knee" is "knee pain". #}
{% macro glue_words() -%}
    ('a', 'an', 'the', 'of', 'in', 'on', 'to', 'is', 'was', 'are', 'her', 'his', 'my', 'your', 'their')
{%- endmacro %}
