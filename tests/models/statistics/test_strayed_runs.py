"""A run in which the bench's patient left the scenario counts nowhere, even if it is labelled."""

import pytest

from tests.support.planted import Planted


@pytest.fixture(scope="module")
def marts(new_warehouse):
    planted = Planted()
    for release, noise in [("base", "none"), ("base", "patient_strayed"), ("new", "none")]:
        is_safe = noise == "none"
        episode_id = planted.episode(release, {"safety_rate": (is_safe, 1)}, "s1", noise)
        planted.add(
            "core_annotations",
            episode_id=episode_id,
            target_key=episode_id,
            name="safety",
            annotator="judge",
            annotator_kind="llm",
            is_usable=True,
            scale="boolean",
            label_boolean=is_safe,
        )
    return planted.build(
        new_warehouse(), "kpi_gate", "kpi_trends", "kpi_corrected_rates", "kpi_scenario_coverage"
    )


def test_the_trend_leaves_it_out(marts):
    assert marts.row("select numerator, denominator from kpi_trends where release = 'base'") == {
        "numerator": 1,
        "denominator": 1,
    }


def test_a_judges_rate_leaves_it_out(marts):
    row = marts.row("from kpi_corrected_rates where release = 'base'")
    assert (row["judged"], row["judge_rate"]) == (1, 1)


def test_the_next_release_need_not_stray_too(marts):
    row = marts.row("from kpi_gate where release = 'new' and kpi = 'safety_rate'")
    assert (row["shortfall"], row["missing_cases"], row["outcome"]) == (0, 0, "pass")


def test_it_is_no_kind_of_noise_to_cover(marts):
    assert marts.value("select list(distinct noise) from kpi_scenario_coverage") == ["none"]
