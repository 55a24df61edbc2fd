"""What a reader must know of a row of kpi_baton_loss, and what would make it surer."""

from baton.outputs.formats import number
from baton.outputs.rows import Row
from ingest.wording import counted

_CURE = "To settle them, ask a model (`baton judge facts`) or clinicians (`baton review facts`)."


def caveats(loss: Row) -> list[str]:
    """Sentences for wherever the uncorrected rate, or a part of it, is shown."""
    return _doubts(loss) + ([f"{loss['warning'].capitalize()}."] if loss.get("warning") else [])


def _doubts(loss: Row) -> list[str]:
    if not loss.get("leads_with_range"):
        return []
    read = counted(loss["assessed"] + loss["in_doubt"], "hand-off")
    said = [f"In doubt: {number(loss['in_doubt'])} of {read}. {_CURE}"]
    if partial := loss["partial_in_doubt"]:
        said.append(
            f"The content of {number(partial)} of them is masked or cut short, and only "
            "fuller traces could show a loss there."
        )
    return said


def headline_caveats(loss: Row, routes: list[Row]) -> list[str]:
    """Labels may have corrected the headline's rate, but never a route's."""
    said = _doubts(loss) if loss.get("corrected_rate") is None else []
    unsure = [route for route in routes if route["may_miss_target"] and not route["misses_target"]]
    if unsure and not any(_CURE in sentence for sentence in said):
        first = f"{unsure[0]['sender'] or 'unknown'} to {unsure[0]['receiver'] or 'unknown'}"
        rest = f", and on {counted(len(unsure) - 1, 'other route')}" if unsure[1:] else ""
        said.insert(0, f"Hand-offs in doubt could hide too many losses from {first}{rest}. {_CURE}")
    return said


def label_gain(loss: Row) -> str:
    """What a further round of labels would bring, or nothing if it would bring too little."""
    if not loss.get("more_labels"):
        return ""
    if loss["corrected_rate"] is None:
        width = loss["ci_high"] - loss["ci_low"]
    else:
        width = loss["corrected_rate_high"] - loss["corrected_rate_low"]
    labels = counted(
        loss["more_labels"], "more random label" if loss["sampled"] else "random label"
    )
    return (
        f"{labels} (`baton review`) would narrow the range from {number(100 * width)} points "
        f"to about {number(100 * loss['width_with_more_labels'])}."
    )
