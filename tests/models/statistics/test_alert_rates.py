"""A short, seeded run of benchmarks/alerts.py."""

import pytest

from benchmarks import alerts


@pytest.fixture(scope="module")
def simulated(demo, compiled):
    sql = {node["name"]: node["compiled_code"] for node in compiled.models(alerts.MODELS)}
    with alerts.simulation(demo.home, sql) as simulation:
        yield simulation


def test_a_year_with_nothing_wrong_has_few_alerts_over_all_kpis_and_routes(simulated):
    assert sum(len(pool.charts) for pool in simulated.pools) > 70
    # Half of one a month, since a watch also looks at weeks that are not over.
    assert 0 < simulated.false_alerts_a_year(years=6) <= 6


def test_a_doubling_of_loss_is_caught_within_four_weeks_four_times_in_five(simulated):
    power = simulated.power(years=400, quiet_weeks=12)
    assert list(power) == ["v1", "v2"]
    assert min(power.values()) >= 0.8
