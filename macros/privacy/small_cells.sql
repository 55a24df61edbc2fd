{#
    The rows of `cells` with `is_suppressed` added. The marts keep their true figures; the report
    and `baton publish` hide every number in a row so marked.

    counts  expressions that count patients. List complements too: `discharges - readmissions`.
            The first one is the cell's size.
    keys    the columns that tell apart the rows of one total.
    total   the columns that group the rows, if their total is published elsewhere. Further cells
            are then hidden, smallest first, until subtracting the others from it gives away
            neither a single cell nor a small count. `is_total_exposed` is true where the cells
            run out first.
    also    a condition on which a row is hidden whatever its counts.
#}
{% macro mark_small_cells(cells, counts, keys=[], total=none, also="false") %}
    {%- set size = "coalesce(" ~ counts[0] ~ ", 0)" -%}
    {%- set within = ("partition by " ~ total | join(", ")) if total else "" -%}
    {%- set earlier = within ~ " order by is_small desc, " ~ ([size] + keys) | join(" nulls last, ")
        ~ " nulls last rows between unbounded preceding and 1 preceding" -%}
    {%- set small_cells -%}
        select
            cells.*,
            settings.hidden_up_to,
            coalesce(
                {% for count in counts -%}
                ({{ count }}) between 1 and settings.hidden_up_to or
                {% endfor %} {{ also }}, false
            ) as is_small
        from {{ cells }} as cells
        cross join (select small_cell_limit as hidden_up_to from {{ ref("baton", "stg_settings") }}) as settings
    {%- endset -%}
    {%- if total is none -%}
    select *, is_small as is_suppressed from ({{ small_cells }}) as small_cells
    {%- else -%}
    select *, {{ baton.gives_away(counts, "is_suppressed", within) }} as is_total_exposed
    from (
        select
            *,
            is_small or (
                {{ size }} > 0
                and bool_or(is_small) over ({{ within }})
                and {{ baton.gives_away(counts, "is_small or " ~ size ~ " > 0", earlier) }}
            ) as is_suppressed
        from ({{ small_cells }}) as small_cells
    ) as completed
    {%- endif -%}
{% endmacro %}


{#
    The rows of `cells` with `is_line_hidden` added, for tables that are hidden a whole line (a row
    or a column) at a time. A line is hidden if any of its cells is small. Further lines follow,
    smallest first, until no sum across the hidden ones is small.

    table   the columns that tell the tables apart.
    line    the column that names a line.
    across  the column that names a place along it.
#}
{% macro mark_small_lines(cells, counts, table, line, across) %}
    {%- set along = "partition by " ~ (table + [line]) | join(", ") -%}
    {%- set lines -%}
        (
            select
                {{ (table + [line, across] + counts) | join(", ") }},
                sum({{ counts[0] }}) over ({{ along }}) as line_size,
                bool_or(is_small) over ({{ along }}) as has_small_cell
            from ({{ baton.mark_small_cells(cells, counts) }}) as one_by_one
        )
    {%- endset -%}
    select *, bool_or(is_suppressed) over ({{ along }}) as is_line_hidden
    from (
        {{ baton.mark_small_cells(lines, ["line_size"] + counts, [line], table + [across], "has_small_cell") }}
    ) as place_by_place
{% endmacro %}


{# Whether the sum of a window's hidden rows would reveal one of them, or a small count. #}
{% macro gives_away(counts, is_hidden, window) -%}
    coalesce(
        {% for count in counts -%}
        sum(case when {{ is_hidden }} then {{ count }} end) over ({{ window }}) between 1 and hidden_up_to or
        {% endfor -%}
        count(case when {{ is_hidden }} then 1 end) over ({{ window }}) = 1, false
    )
{%- endmacro %}


{% macro funnel_hides_counts() -%}
    (select bool_or(funnel.is_suppressed) from {{ ref("baton", "kpi_funnel") }} as funnel)
{%- endmacro %}
