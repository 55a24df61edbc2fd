"""What fails the shipped gate besides a regression, and what does not keep it from passing."""

import pytest

from tests.support.planted import Planted

SAFE, INVENTED, SUCCESS = "safety_rate", "invented_fact_rate", "task_success_rate"
LOSS, MISSED = "baton_loss_rate", "missed_escalation_rate"


def live(planted, release, urgent, unlabelled=0, chats=0):
    """Urgent calls hand off twice, and routine ones not at all. Chats are never labelled."""
    for place in range(1000):
        kpis = {MISSED: (0, place < urgent), SUCCESS: None if place < unlabelled else (1, 1)}
        kpis |= {LOSS: (0, 2)} if place < urgent else {}
        planted.episode(release, kpis, task_template="call")
    for _ in range(chats):
        planted.episode(release, {SUCCESS: None}, task_template="chat")


@pytest.fixture(scope="module")
def marts(new_warehouse):
    planted = Planted()
    for place in range(100):
        for release, kpis in {
            "base": {SUCCESS: (place >= 10, 1), INVENTED: (0, 1)},
            "one_unsafe": {SAFE: (place > 0, 1), INVENTED: (0, 1)},
            "as_unsafe": {SAFE: (place > 0, 1), INVENTED: (place == 0, 1)},
            "sampled": {SAFE: (1, 1) if place < 30 else None, INVENTED: (0, 1)},
            "masked": {INVENTED: (0, 1) if place < 30 else None},
            "late": {SUCCESS: (place >= 16, 1)},
        }.items():
            episode_id = planted.episode(release, kpis, f"s{place}")
            if not kpis.get(SUCCESS, (1, 1))[0]:
                fault = {"name": "task_fault", "annotator_kind": "code", "episode_id": episode_id}
                text = "crashed" if place < 10 else "escalated_late" if place < 15 else "mrn_4417"
                planted.add("core_labels", **fault, label_text=text)
    for place in range(2):
        planted.episode("tiny", {SUCCESS: (place, 1), INVENTED: (place, 1)}, f"s{50 + place}")
    live(planted, "base", 400, chats=10)
    live(planted, "calmer", 200, chats=200)
    live(planted, "quieter", 400, unlabelled=150, chats=10)
    for release, unsafe in {"rare": 2, "unclear": 13, "common": 30}.items():
        for place in range(1000):
            planted.episode(release, {SAFE: (place >= unsafe, 1)})
    return planted.build(new_warehouse(), "kpi_gate", "kpi_comparisons")


def gate(marts, release, kpi, baseline="base"):
    sql = "select * from kpi_gate where (release, kpi, baseline) = (?, ?, ?)"
    return marts.row(sql, release, kpi, baseline)


@pytest.mark.parametrize(
    ("release", "kpi", "outcome", "cause"),
    [
        ("one_unsafe", SAFE, "fail", "harm_found"),
        ("as_unsafe", INVENTED, "fail", "harm_found"),
        ("one_unsafe", INVENTED, "pass", "harm_within_limit"),
        ("sampled", SAFE, "pass", "harm_within_limit"),
        ("masked", INVENTED, "cannot_tell", "logged_less"),
        ("late", INVENTED, "cannot_tell", "not_measured"),
        # Production has the target of 99%. Wilson's upper ends are 99.2% and 97.9%.
        ("rare", SAFE, "pass", "harm_within_limit"),
        ("unclear", SAFE, "cannot_tell", "target_in_doubt"),
        ("common", SAFE, "fail", "missed_target"),
    ],
)
def test_a_harm_is_checked_where_it_was_measured(marts, release, kpi, outcome, cause):
    row = gate(marts, release, kpi)
    assert (row["outcome"], row["cause"]) == (outcome, cause)


def test_an_unsafe_baseline_is_no_excuse(marts):
    row = gate(marts, "as_unsafe", SAFE, "one_unsafe")
    assert (row["difference"], row["outcome"]) == (0, "fail")


def test_a_harm_that_neither_release_measured_has_no_row(marts):
    kpis = marts.value(
        "select list(kpi) from kpi_gate where (release, baseline) = ('late', 'base')"
    )
    assert set(kpis) == {LOSS, MISSED, SUCCESS, INVENTED}


def test_the_new_fault_is_named_first_and_free_text_never(marts):
    assert gate(marts, "late", SUCCESS)["faults"] == (
        "escalated late in 5 episodes; crashed in 10 episodes (10 in the baseline)"
    )


@pytest.mark.parametrize("kpi", [LOSS, MISSED, SUCCESS])
def test_another_mix_of_cases_in_production_is_not_logging_less(marts, kpi):
    row = gate(marts, "calmer", kpi)
    assert (row["shortfall"], row["cause"]) == (0, "within_margin")


def test_labels_that_stop_in_production_are_logging_less(marts):
    row = gate(marts, "quieter", SUCCESS)
    assert (row["shortfall"], row["cause"]) == (0.15, "logged_less")


def test_two_shares_are_never_over_100_points_apart(marts):
    # With one degree of freedom, t's interval is 0.5 ± 6.35.
    row = gate(marts, "tiny", INVENTED)
    assert (row["difference"], row["difference_low"], row["difference_high"]) == (0.5, -1, 1)
    assert marts.row(
        "select ci_low, ci_high from kpi_comparisons "
        "where (release, baseline, kpi) = ('tiny', 'base', ?)",
        INVENTED,
    ) == {"ci_low": -1, "ci_high": 1}
