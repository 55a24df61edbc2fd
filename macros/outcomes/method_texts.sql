{# For each grade of evidence: what was done, what that assumes, and what would be stronger. #}
{% macro method_texts() %}
    {%- set banded = "Discharges of like risk are compared with usual care, with errors by <cluster>." -%}
    {{ return({
        "randomised": banded ~ " That assumes that chance alone decided the arms. No design is stronger.",
        "staggered": "The change in each unit since its start is compared with the change in the units that"
            ~ " were still waiting. That assumes that they would have moved in parallel."
            ~ " Randomised enrollments would be stronger.",
        "interrupted": "The months since the start are compared with the trend of the months before."
            ~ " That assumes that the trend would have gone on, and that nothing else changed."
            ~ " Four or more units in rollouts, some still waiting, would be stronger.",
        "observational": banded ~ " That assumes that the arms differ in nothing but risk band."
            ~ " Randomised enrollments, or four or more units in rollouts, would be stronger.",
        "before_after": "Discharges are compared with earlier ones of like risk, with errors by <cluster>."
            ~ " That assumes that nothing drifts. A start date in rollouts, with 12 months before it"
            ~ " and 6 after, would allow for a trend.",
    }) }}
{% endmacro %}
