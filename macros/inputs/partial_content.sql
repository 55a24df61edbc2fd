{# Signs that a recorded text is not all that its reader was given. #}

{# What SDKs, collectors and vendors write in place of text that they hid or cut. #}
{% macro gap_pattern() %}
    {%- set marks = [
        "_*\\b_*(?:REDACTED|TRUNCATED|MASKED_)\\w*",
        "(?i:[<\\[(][\\w .…]{0,30}(?:redacted|truncated|scrubbed)[^\\])>\\n\"]{0,80}[\\])>])",
        "(?i:[<\\[](?:fully )?(?:masked|hidden|elided|filtered|omitted|removed)\\b[^\\]>\\n\"]{0,80}[\\]>])",
        "(?i:(?:\\.\\.\\.|…) ?(?:truncated|[(\\[]?\\+?\\d+ more (?:char|byte)\\w*))",
        "<(?:PERSON|DATE_TIME)>|\\*{4,}|█+|^\\*+$|(?:\\.\\.\\.|…)$",
    ] -%}
    {{ return(marks | join("|")) }}
{% endmacro %}


{# A mask, a truncation mark, or a message that was kept with its words taken out, or one of `also`. #}
{% macro has_gap(text, also=[]) -%}
    {%- set emptied = [
        '[\\[,]\\s*\\{\\s*"type":\\s*"(?:input_)?text"\\s*\\}',
        '\\{\\s*"role":\\s*"user"(?:,\\s*"(?:content|parts)":\\s*(?:""|null|\\[\\s*\\]))?\\s*\\}',
        '\\{\\s*"content":\\s*(?:""|null),\\s*"role":\\s*"user"\\s*\\}',
        '"role":\\s*"user",\\s*"parts":\\s*\\[\\{"type":\\s*"text",\\s*"content":\\s*(?:""|null)\\}\\]',
    ] -%}
    {{ baton.regex_matches(text, ([baton.gap_pattern()] + emptied + also) | join("|")) }}
{%- endmacro %}


{# Whether any word is left once the masks and the frame of the messages are taken away. #}
{% macro says_something(text) -%}
    {%- set frame = '"(?:role|type|name|\\w*id|finish_reason)":\\s*"[^"]*"|"[\\w.]+":|\\bnull\\b' -%}
    {{ baton.regex_matches(baton.regex_replace(text, baton.gap_pattern() ~ "|" ~ frame, ""), "[\\pL\\d]") }}
{%- endmacro %}


{# JSON, or Python's print of a list or dict, that ends before its brackets close. #}
{% macro is_unclosed(text) -%}
    case
        when not {{ baton.regex_matches(text, "^\\s*[\\[{][\\s\\[{]*(?:[\"']|\\w+\\(\\w+=)") }} then false
        when {{ baton.is_json(text) }} then false
        else length(translate({{ text }}, '[{', '')) < length(translate({{ text }}, ']}', ''))
    end
{%- endmacro %}


{#
    Plain text that an SDK cut at its limit on an attribute's length, which leaves no mark. It stops
    in mid-sentence, at a length that limits are set to or at which the span's longest texts all stop.
#}
{% macro was_cut_at_limit(text, attributes) -%}
    {%- set longer = "case when length(other) > length(" ~ text ~ ") then 1 end" -%}
    {%- set as_long -%}
        case when length(other) = length({{ text }}) and other != {{ text }}
            and {{ baton.regex_matches("other", '[ "]') }} then 1 end
    {%- endset -%}
    {%- set others = "map_values(" ~ attributes ~ ")" -%}
    case
        when {{ text }} is null or right({{ text }}, 1) in ('.', '!', '?', '}', ']') then false
        when {{ baton.list_size(baton.list_of(longer, "other", others)) }} > 0 then false
        when length({{ text }}) in (100, 128, 200, 250, 255, 256, 500, 512) then true
        when length({{ text }}) >= 1000
            and (length({{ text }}) % 1000 = 0 or (length({{ text }}) + 1) % 1024 <= 1) then true
        else {{ baton.list_size(baton.list_of(as_long, "other", others)) }} > 0
    end
{%- endmacro %}


{# The span itself says that it lacks something. It reads what `span_value` reads. #}
{% macro is_flagged_partial() -%}
    coalesce(lower({{ baton.span_value("is_partial") }}) not in ('', '0', 'false'), false)
{%- endmacro %}
