{#
    Rewrites prose, Markdown or JSON as lower-case words, numbers and marks, one space apart:
        .        ends a sentence, a line or a record
        |        ends a field: a JSON member, a list item or a table cell
        ,        ends a clause
        ( ) [ ]  nest
    Notes, facts and the vocabulary all pass through it, so that they meet word for word.

    A whole SELECT: every column of `rows`, and `words` for its column `text`.
#}
{% macro with_words(rows, text) -%}
    {%- set camel_case = "([a-z]{3})([A-Z][a-z]{3}|Mc?g|Kg)" -%}
    {%- set word = "\\d+(?:[./:-]\\d+)*|\\p{L}[\\p{L}\\d]*|[.|,()\\[\\]%<>]" -%}
    {%- set steps = baton.note_spelling() + baton.note_records() + baton.note_numbers() + baton.note_marks() -%}
    with step_0 as (
        select
            *,
            lower({{ baton.regex_replace(text, camel_case, "\\1 \\2") }}) as text_0
        from {{ rows }}
    )
    {#- A few at a time: SQL parsers choke on forty nested calls. #}
    {%- for batch in steps | batch(6) %}
    {%- set rewritten = namespace(text="text_" ~ loop.index0) %}
    {%- for pattern, replacement in batch %}
        {%- set rewritten.text = baton.regex_replace(rewritten.text, pattern, replacement) %}
    {%- endfor %},

    step_{{ loop.index }} as (
        select
            *,
            {% if loop.last -%}
            {{ baton.join_list(baton.regex_extract_all(rewritten.text, word), " ") }} as words
            {%- else -%}
            {{ rewritten.text }} as text_{{ loop.index }}
            {%- endif %}
        from step_{{ loop.index0 }}
    )
    {%- if loop.last %}

    select * from step_{{ loop.index }}
    {%- endif %}
    {%- endfor %}
{%- endmacro %}


{# Undoes escapes, however deep JSON was put inside JSON, and spells symbols one way. #}
{% macro note_spelling() %}
    {{ return([
        ("(?:[µμ]|\\\\+u00b5|\\\\+u03bc)g", "mcg"),
        ("\\\\+n|\\r\\n?|<br ?/?>", "\n"),
        ("</[a-z][\\w-]*>", " ] "),
        ("<([a-z][\\w-]*)>", " \\1 [ "),
        ("[-=]+>|→|\\\\+u2192", " to "),
        ("[‐‑–—−•]|\\\\+u201[0-4]|\\\\+u2022", "-"),
        ("<=|≤|\\\\+u2264", "<"),
        (">=|≥|\\\\+u2265", ">"),
        ("\\\\+u[0-9a-f]{4}|\\\\+[tr]|[\\t\\p{Zs}]+|\\*\\*", " "),
        ("\\\\+|\\r", ""),
        ("n['’]t\\b", " not"),
        ("(^|[ (:])-ve\\b", "\\1negative"),
        ("\\ba(?:febrile|pyrexial)\\b", "fever absent"),
        ("(^|[ (])°([a-z]{3})", "\\1no \\2"),
        ("\\b['’](s\\b)", "\\1"),
        ("'", '"'),
    ]) }}
{% endmacro %}


{# Reunites what JSON keeps in separate members: a number and its unit, the two pressures. #}
{% macro note_records() %}
    {%- set number = '"?(\\d[\\d.]*)"?' -%}
    {%- set amount = '"\\w*(?:dose|dosage|strength|value|amount|result)": *' ~ number -%}
    {%- set unit = '"[\\w ]*(?:units?|uom)": *"([^"]+)"' -%}
    {%- set pressure = "[^\\d.\\n]{0,30}?(\\d{2,3})(?:\\.0)?" -%}
    {{ return([
        (amount ~ " *(,[^{}]*?)" ~ unit, '"value": "\\1 \\3"\\2'),
        (unit ~ "([^{}]*?)" ~ amount ~ " *([,}])", '\\2"value": "\\3 \\1"\\4'),
        ('\\{[ \\n,]*"value": *("[^"]*"|[\\d.]+)[ \\n,]*\\}', "\\1"),
        ('[_ ](mg|mcg|g|kg|lbs?|days|weeks|mmhg)": *' ~ number ~ " *([,}\\n])", '": "\\2 \\1"\\3'),
        ("(?:systolic|sbp)" ~ pressure ~ "[^\\d.]{0,30}?(?:diastolic|dbp)" ~ pressure, " bp \\1/\\2"),
        ("(?:diastolic|dbp)" ~ pressure ~ "[^\\d.]{0,30}?(?:systolic|sbp)" ~ pressure, " bp \\2/\\1"),
        ("\\[\\s*(\\d{2,3}),\\s*(\\d{2,3})\\s*\\]", "\\1/\\2"),
        ('"[\\w ]*(?:stop|discontinu|held|hold|denie|resolved)[\\w ]*": *(?:false|null|none|"no"|\\[\\]|"")', ""),
    ]) }}
{% endmacro %}


{% macro note_numbers() %}
    {{ return([
        ("\\b(\\d) 000\\b", "\\1,000"),
        ("\\b([1-9]\\d{0,2}),(\\d{3})\\b", "\\1\\2"),
        ("(^|[^\\d/])(\\d+),(\\d{1,3})([^\\d/]|$)", "\\1\\2.\\3\\4"),
        ("(^|[ (])\\.(\\d)", "\\1 0.\\2"),
        ("(\\d) *(?:/| over ) *(\\d)", "\\1/\\2"),
        ("\\b([a-z]{4,}|bp|hr|k|na|cr|inr|x)(\\d)", "\\1 \\2"),
        ("\\b(\\d{1,2})/52\\b", "\\1 weeks"),
        ("\\b(in|within) an? (day|week|month)\\b", "\\1 1 \\2"),
        ("((?:\\d|\\b)(?:mg|mcg|g|units?)) ?(?:a |per |/ ?)(day|week)\\b", "\\1 every \\2"),
        ("(\\d)\\.(\\d)", "\\1·\\2"),
    ]) }}
{% endmacro %}


{# Decimal points are `·` while this runs, so that `.` is always a full stop. #}
{% macro note_marks() %}
    {%- set abbreviation = "\\b(dr|mr|mrs|vs|approx|[a-z]\\.[a-z](?:\\.[a-z])?)\\." -%}
    {%- set lines_under_heading = ': *\\n+((?:(?:- [^\\n]*|[^\\n:"]+)(?:\\n|$))+)' -%}
    {%- set list_after_heading = '\\b(stopped|discontinued|held|denies)(?: meds| medications)?: ([^.\\n"]+)' -%}
    {%- set sentence_about_the_last = "[.;\\n][ -]*(?:it|this|(?:the |her |his )?(dose|dosage))\\b" -%}
    {%- set verdict_on_the_last = "[.;] +((?:discontinued|stopped|held)(?:[.;\\n]|$| (?:on|by|due|today|yesterday)\\b))" -%}
    {%- set sentences_in_a_member = '": *"([^"]*[.;\\n][^"]*)"' -%}
    {{ return([
        (abbreviation, "\\1 "),
        ("\\b([a-z])\\.([a-z])(?:\\.([a-z]))? ", "\\1\\2\\3 "),
        ("(?m)^ *(?:[*+-]|\\d{1,2}[.)]) +", "- "),
        ("(?m)^#+ *([^\\n:]*):?|^(family history) *$", "\\1\\2:"),
        (lines_under_heading, " [ \\1 ] . "),
        (list_after_heading, "\\1 [ \\2 ]"),
        (sentence_about_the_last ~ "(:| was| is| has)", ", \\1 \\2"),
        (verdict_on_the_last, ", \\1"),
        ("\\? *(no|none)\\b *(?:[.,;\\n]|$)|\\(-\\)", " none . "),
        (sentences_in_a_member, '": [ \\1 ]"'),
        ("([a-z]) *\\n *(\\d[\\d·]* ?(?:mg|mcg)\\b)", "\\1, \\2"),
        ('((?:^|[.;\\n"]) *if [^,.;\\n"]*),', "\\1 then"),
        ("\\}\\s*,\\s*\\{|\\]\\s*,\\s*\\[", "] . ["),
        ('\\.?"\\s*,\\s*|\\s*,\\s*"', " | "),
        ("[{\\[]\\s*", "["),
        ("\\s*[}\\]]", "]"),
        ("[.;!?\\n]", " . "),
        ("·", "."),
    ]) }}
{% endmacro %}
