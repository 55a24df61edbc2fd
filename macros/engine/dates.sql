{# Timestamps carry no zone. On Spark that holds because the session's zone is UTC. #}

{# `baton build` redoes the models with this tag when the date in UTC has changed. #}
{% macro utc_now() -%}
    {{ config(tags=["reads_clock"]) -}}
    {{ adapter.dispatch("utc_now", "baton")() }}
{%- endmacro %}

{% macro default__utc_now() -%}
    timezone('UTC', now())
{%- endmacro %}

{% macro spark__utc_now() -%}
    current_timestamp()
{%- endmacro %}


{% macro from_nanoseconds(nanoseconds) -%}
    {{ adapter.dispatch("from_nanoseconds", "baton")(nanoseconds) }}
{%- endmacro %}

{% macro default__from_nanoseconds(nanoseconds) -%}
    make_timestamp(({{ nanoseconds }}) // 1000)
{%- endmacro %}

{% macro spark__from_nanoseconds(nanoseconds) -%}
    timestamp_micros(({{ nanoseconds }}) div 1000)
{%- endmacro %}


{% macro add_seconds(timestamp, seconds) -%}
    {{ adapter.dispatch("add_seconds", "baton")(timestamp, seconds) }}
{%- endmacro %}

{% macro default__add_seconds(timestamp, seconds) -%}
    ({{ timestamp }} + to_microseconds(cast(({{ seconds }}) * 1e6 as bigint)))
{%- endmacro %}

{% macro spark__add_seconds(timestamp, seconds) -%}
    timestamp_micros(unix_micros(cast({{ timestamp }} as timestamp)) + cast(rint(({{ seconds }}) * 1e6) as bigint))
{%- endmacro %}


{% macro seconds_between(start, end) -%}
    {{ adapter.dispatch("seconds_between", "baton")(start, end) }}
{%- endmacro %}

{% macro default__seconds_between(start, end) -%}
    ((epoch_us({{ end }}) - epoch_us({{ start }})) / 1e6)
{%- endmacro %}

{% macro spark__seconds_between(start, end) -%}
    ((unix_micros(cast({{ end }} as timestamp)) - unix_micros(cast({{ start }} as timestamp))) / 1e6)
{%- endmacro %}


{% macro add_days(date, days) -%}
    (cast({{ date }} as date) + cast({{ days }} as int))
{%- endmacro %}


{% macro add_months(date, months) -%}
    {{ adapter.dispatch("add_months", "baton")(date, months) }}
{%- endmacro %}

{% macro default__add_months(date, months) -%}
    cast(cast({{ date }} as date) + to_months(cast({{ months }} as int)) as date)
{%- endmacro %}

{% macro spark__add_months(date, months) -%}
    add_months(cast({{ date }} as date), cast({{ months }} as int))
{%- endmacro %}


{# Calendar days, whatever the time of day. #}
{% macro days_between(start, end) -%}
    {{ adapter.dispatch("days_between", "baton")(start, end) }}
{%- endmacro %}

{% macro default__days_between(start, end) -%}
    date_diff('day', cast({{ start }} as date), cast({{ end }} as date))
{%- endmacro %}

{% macro spark__days_between(start, end) -%}
    cast(datediff(cast({{ end }} as date), cast({{ start }} as date)) as bigint)
{%- endmacro %}


{# The first day of the `week` (a Monday), `month`, `quarter` or `year`. #}
{% macro start_of(period, date) -%}
    cast(date_trunc('{{ period }}', {{ date }}) as date)
{%- endmacro %}


{# A clock time that comes twice, when summer time ends, is the later one. #}
{% macro zone_to_utc(timestamp, zone) -%}
    {{ adapter.dispatch("zone_to_utc", "baton")(timestamp, zone) }}
{%- endmacro %}

{% macro default__zone_to_utc(timestamp, zone) -%}
    timezone('UTC', timezone({{ zone }}, {{ timestamp }}))
{%- endmacro %}

{% macro spark__zone_to_utc(timestamp, zone) -%}
    {%- set later = "to_utc_timestamp(" ~ timestamp ~ " + interval 3 hours, " ~ zone ~ ") - interval 3 hours" -%}
    case
        when from_utc_timestamp({{ later }}, {{ zone }}) = {{ timestamp }} then {{ later }}
        else to_utc_timestamp({{ timestamp }}, {{ zone }})
    end
{%- endmacro %}


{% macro utc_to_zone(timestamp, zone) -%}
    {{ adapter.dispatch("utc_to_zone", "baton")(timestamp, zone) }}
{%- endmacro %}

{% macro default__utc_to_zone(timestamp, zone) -%}
    timezone({{ zone }}, timezone('UTC', {{ timestamp }}))
{%- endmacro %}

{% macro spark__utc_to_zone(timestamp, zone) -%}
    from_utc_timestamp({{ timestamp }}, {{ zone }})
{%- endmacro %}
