{#
    A raw time is a clock reading and, perhaps, its UTC offset. `time_zone` is the setting.
    Dates and working hours use the local time; comparisons with spans use the UTC time.
#}

{% macro utc_time(column, time_zone) -%}
    case
        when {{ column }}_offset is not null
            then {{ baton.add_seconds(column, "-60 * " ~ column ~ "_offset") }}
        when {{ time_zone }} is not null then {{ baton.zone_to_utc(column, time_zone) }}
        else {{ column }}
    end
{%- endmacro %}


{% macro local_time(column, time_zone) -%}
    case
        when {{ column }}_offset is not null and {{ time_zone }} is not null
            then {{ baton.utc_to_zone(baton.add_seconds(column, "-60 * " ~ column ~ "_offset"), time_zone) }}
        else {{ column }}
    end
{%- endmacro %}


{# The local day of a time in UTC, such as a span's. #}
{% macro local_date(utc, time_zone) -%}
    cast(
        case when {{ time_zone }} is null then {{ utc }} else {{ baton.utc_to_zone(utc, time_zone) }} end
        as date
    )
{%- endmacro %}


{#
    The two ends of a period in UTC. Where the clocks go back, a clock time may be either of two
    instants, and the period is the shortest that it can be.
#}
{% macro utc_start(start, end, time_zone) -%}
    case
        when {{ baton.utc_time(start, time_zone) }} > {{ baton.utc_time(end, time_zone) }}
            then {{ baton.earlier_utc_time(start, time_zone) }}
        else {{ baton.utc_time(start, time_zone) }}
    end
{%- endmacro %}


{% macro utc_end(start, end, time_zone) -%}
    case
        when {{ baton.earlier_utc_time(end, time_zone) }} >= {{ baton.utc_time(start, time_zone) }}
            then {{ baton.earlier_utc_time(end, time_zone) }}
        else {{ baton.utc_time(end, time_zone) }}
    end
{%- endmacro %}


{# Like `utc_time`, but the first of the two instants where there are two. #}
{% macro earlier_utc_time(column, time_zone) -%}
    {%- set before = baton.add_seconds(baton.zone_to_utc(baton.add_seconds(column, -10800), time_zone), 10800) -%}
    case
        when {{ column }}_offset is not null or {{ time_zone }} is null then {{ baton.utc_time(column, time_zone) }}
        when {{ baton.utc_to_zone(before, time_zone) }} = {{ column }} then {{ before }}
        else {{ baton.utc_time(column, time_zone) }}
    end
{%- endmacro %}
