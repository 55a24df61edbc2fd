"""What each figure on the page means."""

from baton.outputs.report.view import View

_OUTSIDE_THE_CATALOG = [
    (
        "minutes_saved",
        "Minutes saved per discharge",
        "Clinicians' logged minutes per discharge under usual care, minus those in this arm, "
        "among patients of like risk. A discharge with no logged work is left out, unless the "
        "log is declared complete.",
    ),
    (
        "after_hours_minutes_saved",
        "Minutes saved after hours",
        "The part of the minutes saved that falls outside working hours, by the clock. A night "
        "shift counts too.",
    ),
    (
        "readmissions_avoided",
        "Readmissions avoided per 1,000",
        "Unplanned returns to an inpatient bed within the window (30 days unless changed), under "
        "usual care minus this arm, among patients of like risk. Deaths, transfers and discharges "
        "against advice are left out. It is an observed rate, not the one that CMS publishes.",
    ),
    (
        "forecast",
        "Forecast net value",
        "Time that becomes cash, plus or minus what avoided readmissions mean under your payment "
        "model, less the programme's costs, discounted to today. The effect on readmissions is "
        "weighed against earlier trials; as measured, it is taken at face value.",
    ),
    (
        "noise",
        "Change under noise",
        "A measure under one kind of noise minus the same measure on clean input, over the same "
        "simulated scenarios, in percentage points.",
    ),
    (
        "light",
        "Overall light",
        "Green only when work after hours has clearly dropped, enough hand-offs close without a "
        "second call, no route clearly loses more hand-offs than the target, and doubt could not "
        "hide too many losses. Red when either of the first two is clearly bad, or when lost "
        "hand-offs, missed escalations or safety clearly miss their target.",
    ),
    (
        "evidence",
        "Evidence",
        "Randomised supports cause and effect, and so does staggered, where some units wait while "
        "others have started. Interrupted sets one site against its own trend. Observational may "
        "reflect who was chosen. Before and after is the weakest, as rates drift by themselves.",
    ),
    (
        "forecast_without_unproven",
        "Without unproven effects",
        "The forecast with only the effects that are proven, or that clearly cost money. Proof "
        "takes a randomised or staggered design, and a test that holds however often one looks.",
    ),
]


def definitions(view: View) -> list[tuple[str, str, str]]:
    """Key, title and text."""
    catalog = [
        (kpi, view.term(kpi).text, " ".join(filter(None, (row["question"], row["definition"]))))
        for kpi, row in view.catalog.items()
    ]
    return sorted(_OUTSIDE_THE_CATALOG + catalog, key=lambda entry: entry[1])
