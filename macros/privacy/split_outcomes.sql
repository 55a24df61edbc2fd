{#
    Splits the rows of `totals`, whose `is_suppressed` is settled, by `period`, and marks the parts
    to hide. `within` is the totals' own period, or none for the whole time. A whole SELECT.

    The parts form a table of periods by slices, and both its margins are published. Hiding a second
    cell in each line is not enough there, as one line's remainder can be taken from another's. So
    the hidden cells form a rectangle in which no line's sum is small: any of them could then be
    larger or smaller and leave every margin as it is.
#}
{% macro split_outcomes(totals, period, within=none) %}
    {%- set counts = baton.outcome_counts() -%}
    {%- set table = ["arm", "total_start", "dimension"] -%}
    {%- set summed -%}
        {% for count in counts %}sum({{ count }}) as {{ count }}{{ ", " if not loop.last }}{% endfor %}
    {%- endset -%}
    with dated as (
        select
            cells.*,
            {{ baton.start_of(period, "cells.month_start") }} as period_start,
            totals.period_start as total_start,
            totals.is_suppressed as is_total_hidden
        from {{ ref("baton", "int_outcome_cells") }} as cells
        inner join {{ totals }} as totals
            on {{ baton.same_keys("cells", "totals", ["arm", "dimension", "slice"]) }}
            {% if within %}and {{ baton.start_of(within, "cells.month_start") }} = totals.period_start{% endif %}
    ),

    parts as (
        select {{ table | join(", ") }}, slice, period_start, is_total_hidden, {{ baton.add_up_outcomes() }}
        from dated
        group by {{ table | join(", ") }}, slice, period_start, is_total_hidden
    ),

    periods as (
        {{ baton.mark_small_cells(
            "(select * from parts where dimension = 'all')",
            counts, ["period_start"], ["arm", "total_start"], "is_total_hidden"
        ) }}
    ),

    -- Of lines that are hidden from end to end only the sum is known, so they count as one, named null.
    placed as (
        select
            parts.*,
            periods.is_suppressed as is_period_hidden,
            case when not periods.is_suppressed then parts.period_start end as period_line,
            case when not parts.is_total_hidden then parts.slice end as slice_line
        from parts
        inner join periods on parts.arm = periods.arm and parts.period_start = periods.period_start
    ),

    grid as (
        select {{ table | join(", ") }}, slice_line, period_line, {{ summed }}
        from placed
        group by {{ table | join(", ") }}, slice_line, period_line
    ),

    by_slice as (
        {{ baton.mark_small_lines("grid", counts, table, "slice_line", "period_line") }}
    ),

    chosen_slices as (
        select {{ table | join(", ") }}, slice_line, period_line, {{ counts | join(", ") }}
        from by_slice
        where is_line_hidden
    ),

    rectangle as (
        {{ baton.mark_small_lines("chosen_slices", counts, table, "period_line", "slice_line") }}
    )

    select
        {% for column in ["period_start", "arm", "dimension", "slice"] + counts + baton.outcome_sums() | list -%}
            placed.{{ column }},
        {% endfor -%}
        placed.is_total_hidden or placed.is_period_hidden or coalesce(rectangle.is_line_hidden, false)
            as is_suppressed
    from placed
    left join rectangle
        on {{ baton.same_keys("placed", "rectangle", table + ["slice_line", "period_line"], nulls_match=true) }}
{% endmacro %}
