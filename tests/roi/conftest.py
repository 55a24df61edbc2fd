import pytest

from tests.support.roi import assumptions, load_small_pilot
from tests.support.warehouse import Warehouse


@pytest.fixture(scope="session")
def measured(compiled, once):
    """The small pilot under several scenarios, built and published. Copy it to change it."""

    def make(folder):
        scenarios = [
            *assumptions(
                "ranged",
                adoption=(0.75, 0.3, 0.9),
                ramp_months=(4.5, 0, 12),
                horizon_months=(20, 12, 24),
                discount_rate=(0.06, 0, 0.2),
                penalty_lag_months=(7, 0, 18),
                one_time_cost=(90000, 90000, 300000),
            ),
            *assumptions("losing", at_risk_share=0, cautious_effects=1, one_time_cost=0),
            *assumptions("shrunk", shrink_readmissions=1, readmission_prior_mean=0.05),
            *assumptions("wary", shrink_readmissions=1, cautious_effects=1),
            *assumptions("hopeful", assumed_minutes_saved=99),
            {"scenario": "base", "name": "adoption", "value": 0.75, "source": "=1+1"},
        ]
        warehouse = load_small_pilot(Warehouse.empty(folder, compiled))
        warehouse.load("roi_assumptions", scenarios).build()

    return Warehouse(once("roi_measured", make), compiled)


@pytest.fixture(scope="session")
def planned(compiled, once):
    """No pilot: `base` assumes no effect, and the other scenarios do."""

    def make(folder):
        scenarios = [
            *assumptions("dip", assumed_baton_loss_dip=0.2, readmissions_per_lost_handoff=0.01),
            *assumptions("minutes", assumed_minutes_saved=(12, 3, 20), cautious_effects=1),
        ]
        warehouse = Warehouse.empty(folder, compiled).load("roi_assumptions", scenarios)
        warehouse.load("settings", "name,value\nforecast_start,2026-01-01\ncurrency,EUR").build()

    return Warehouse(once("roi_planned", make), compiled)
