{# What a model was sent, as a JSON list of messages. #}

{# The conversation in a recorded input. A whole request also lists tools, which say nothing of the patient. #}
{% macro request_messages(request) -%}
    coalesce(
        {#- LangChain sends a batch of one conversation. #}
        case
            when {{ baton.json_text(request, "messages[0]") }} like '[%'
                then {{ baton.json_text(request, "messages[0]") }}
        end,
        {{ baton.json_text(request, "messages") }},
        {{ baton.json_text(request, "contents") }},
        {#- Or it prints the conversation as one prompt, with a speaker before each message. #}
        '[{"role":"system","content":' || {{ baton.regex_replace(
            baton.json_quote(baton.json_text(request, "prompts[0]")),
            "\\\\n(Human|AI|Tool): ",
            '"},{"role":"\\1","content":"'
        ) }} || '}]',
        case when trim({{ request }}) not in ('', '{}', '[]', 'null') then {{ request }} end
    )
{%- endmacro %}


{# The system prompt that a whole request keeps beside its messages, as Anthropic's and Google's do. #}
{% macro request_system_prompt(request) -%}
    case when left({{ request }}, 1) = '{' then coalesce(
        {%- for path in ["system", "system_prompt", "instructions", "system_instruction", "systemInstruction", "config.system_instruction"] %}
            {{ baton.json_text(request, path) }}{{ "," if not loop.last }}
        {%- endfor %}
    ) end
{%- endmacro %}


{# The first of a span's numbered messages, if it is the system's. OpenInference's input lacks it. #}
{% macro numbered_system_prompt(attributes) -%}
    case
        {%- for first in ["llm.input_messages.0.message", "gen_ai.prompt.0"] %}
            when {{ baton.map_value(attributes, "'" ~ first ~ ".role'") }} in ('system', 'developer')
                then coalesce(
                    {{ baton.map_value(attributes, "'" ~ first ~ ".content'") }},
                    {{ baton.map_value(attributes, "'" ~ first ~ ".contents.0.message_content.text'") }}
                )
        {%- endfor %}
    end
{%- endmacro %}


{% macro message(role, text) -%}
    '{"role":' || {{ baton.json_quote(role) }} || ',"content":' || {{ baton.json_quote(text) }} || '}'
{%- endmacro %}


{# The conversation with the system prompt as its first message, unless it holds that already. #}
{% macro with_system_prompt(conversation, prompt) -%}
    {%- set system -%}
        case
            when {{ baton.regex_matches(prompt, '^[\\[{"]') }} and {{ baton.is_json(prompt) }}
                then '{"role":"system","content":' || {{ prompt }} || '}'
            else {{ baton.message("'system'", prompt) }}
        end
    {%- endset -%}
    case
        when {{ prompt }} is null then {{ conversation }}
        when {{ conversation }} is null then '[' || {{ system }} || ']'
        when contains({{ conversation }}, {{ baton.json_quote(prompt) }}) then {{ conversation }}
        when {{ baton.regex_matches(conversation, '^\\[\\s*[{"]') }}
            then '[' || {{ system }} || ',' || substr({{ conversation }}, 2)
        else '[' || {{ system }} || ',' || {{ baton.message("'user'", conversation) }} || ']'
    end
{%- endmacro %}


{# The messages that older conventions spread over numbered attributes or events. It reads what `span_value` reads. #}
{% macro spread_messages() -%}
    {%- set numbered -%}
        case when {{ baton.regex_matches("named", "^(?:llm\\.input_messages|gen_ai\\.prompt)\\.\\d+\\..*(?:content|text)$") }}
            then {{ baton.message(
                baton.map_value("landed.attributes", baton.regex_replace("named", "\\.content.*", ".role")),
                baton.map_value("landed.attributes", "named"),
            ) }}
        end
    {%- endset -%}
    {%- set logged = baton.message(
        baton.regex_extract(baton.json_text("logged", "name"), "^gen_ai\\.(\\w+)\\.message$"),
        baton.json_text("logged", "attributes.content"),
    ) -%}
    '[' || coalesce(
        nullif({{ baton.join_list(baton.list_of(numbered, "named", "map_keys(landed.attributes)"), ",") }}, ''),
        nullif({{ baton.join_list(baton.list_of(logged, "logged", baton.json_items("landed.events")), ",") }}, '')
    ) || ']'
{%- endmacro %}
