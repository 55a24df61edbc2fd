{#
    The variance of one trial in the `earlier` weeks or in the `run`, allowing for clusters. For a
    rate it is given as a multiple of an independent trial's, which a rate of 0 or 1 cannot show.
#}
{% macro dispersion(part, if_unknown="1") -%}
    {%- set low = "(" ~ part ~ "_yes / " ~ part ~ "_trials)" -%}
    {%- set high = "((" ~ part ~ "_yes + " ~ part ~ "_in_doubt) / " ~ part ~ "_trials)" -%}
    coalesce({{ baton.divide(
        baton.cluster_variance(
            part ~ "_sum_yy - 2 * " ~ low ~ " * " ~ part ~ "_sum_yn + pow(" ~ low ~ ", 2) * " ~ part ~ "_sum_nn",
            part ~ "_sum_yy",
            part ~ "_clusters",
        ),
        part ~ "_trials * case when is_rate then greatest("
        ~ low ~ " * (1 - " ~ low ~ "), " ~ high ~ " * (1 - " ~ high ~ ")) else 1 end",
    ) }}, {{ if_unknown }})
{%- endmacro %}


{#
    How far a run's rate may stray from the centre: `z` standard errors of their difference on
    Anscombe's arcsine scale, which holds for rare events too, and never less than two cases.
#}
{% macro rate_margin(z) -%}
    {%- set earlier, run = "(earlier_trials / dispersion)", "(run_trials / dispersion)" -%}
    {%- set angle -%}
        asin(sqrt(least(1, (centre * {{ earlier }} + 0.375e0) / ({{ earlier }} + 0.75e0))))
        + side * {{ z }} / 2 * sqrt(1 / ({{ earlier }} + 0.5e0) + 1 / ({{ run }} + 0.5e0))
    {%- endset -%}
    greatest(
        side * (
            (pow(sin(least(pi() / 2, greatest(0, {{ angle }}))), 2) * ({{ run }} + 0.75e0) - 0.375e0)
            / {{ run }} - centre
        ),
        2 / {{ run }}
    )
{%- endmacro %}
