"""A pilot small enough to work out by hand, and the forecast written plainly, month by month."""

import datetime
import math

# 200 discharges an arm, in one risk band, 50 in each month from January to April.
# Usual care: 40 come back, and work takes 40 or 60 minutes. v1: 32, and 30 or 50 minutes.
MINUTES_SAVED = 10
LABOUR_COST_SAVED = 15  # at 90 an hour
LABOUR_COST_ERROR = 1.5 * math.sqrt(2 * 100 / 199)
AVOIDED_PER_1000 = 40
AVOIDED_ERROR = 1000 * math.sqrt((0.2 * 0.8 + 0.16 * 0.84) / 199)

BASE = {
    "discharges_per_year": 6000,
    "adoption": 0.75,
    "ramp_months": 4.5,
    "horizon_months": 20,
    "discount_rate": 0.06,
    "time_realisation": 0.6,
    "at_risk_share": 0.3,
    "readmission_cost": 12000,
    "readmission_margin": 3000,
    "backfill_share": 0.4,
    "penalty_per_readmission": 800,
    "penalty_lag_months": 7,
    "fee_per_discharge": 25,
    "fixed_cost_per_month": 4000,
    "one_time_cost": 90000,
    "shrink_readmissions": 0,
}


def assumptions(scenario, **values):
    """Rows for `warehouse.load`. A value may be (value, low, high)."""
    return [
        {"scenario": scenario, "name": name, "source": "Finance"}
        | dict(zip(("value", "low", "high"), v if isinstance(v, tuple) else (v,), strict=False))
        for name, v in values.items()
    ]


def load_small_pilot(warehouse):
    encounters, enrollments, work = [], [], []
    for arm, readmitted, minutes in (("usual_care", 40, 40), ("v1", 32, 30)):
        for n in range(200):
            key, day = f"{arm}-{n}", datetime.date(2026, 1 + n % 4, 10)
            encounters.append(_stay(key, key, day))
            if n < readmitted:
                encounters.append(_stay(f"{key}-again", key, day + datetime.timedelta(10)))
            enrollments.append(
                {"encounter_id": key, "arm": arm, "assignment": "randomised", "risk_band": "all"}
            )
            work.append({"encounter_id": key, "role": "nurse", "minutes": minutes + 20 * (n % 2)})
    settings = """
        name,value
        outcomes_through,2026-05-20
        forecast_start,2026-03-15
        fiscal_year_start_month,10
    """
    return (
        warehouse.load("encounters", encounters)
        .load("enrollments", enrollments)
        .load("work", work)
        .load("role_rates", [{"role": "nurse", "hourly_cost": 90}])
        .load("settings", settings)
        .load("roi_assumptions", assumptions("base", **BASE))
    )


def _stay(encounter, patient, day):
    return {
        "encounter_id": encounter,
        "patient_id": patient,
        "admitted_at": day - datetime.timedelta(2),
        "discharged_at": day,
        "planned": "false",
    }


def monthly_nets(labour=LABOUR_COST_SAVED, avoided=AVOIDED_PER_1000, **changes):
    given = BASE | changes

    def served(month):
        ramp = min(1, month / given["ramp_months"]) if given["ramp_months"] else 1
        return given["discharges_per_year"] / 12 * given["adoption"] * ramp if month > 0 else 0

    at_risk = given["at_risk_share"]
    lost_margin = (1 - at_risk) * (1 - given["backfill_share"]) * given["readmission_margin"]
    each = at_risk * given["readmission_cost"] - lost_margin
    return [-given["one_time_cost"]] + [
        served(month) * (labour * given["time_realisation"] + avoided / 1000 * each)
        + served(month - given["penalty_lag_months"])
        * (avoided / 1000 * given["penalty_per_readmission"])
        - served(month) * given["fee_per_discharge"]
        - given["fixed_cost_per_month"]
        for month in range(1, given["horizon_months"] + 1)
    ]


def npv(**changes):
    rate = (BASE | changes)["discount_rate"]
    return sum(net / (1 + rate) ** (m / 12) for m, net in enumerate(monthly_nets(**changes)))
