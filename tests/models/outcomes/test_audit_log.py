"""Minutes from the health record's audit log."""

import pytest
from pytest import approx

from tests.support.stays import Trial

# p0 and p1 leave at noon on Monday 6 January. p4, who is in no arm, leaves then and on the 16th.
EVENTS = """
    user_id,occurred_at,encounter_id,patient_id,role,activity
    rn_okafor,2025-01-05 23:57:00,p0,,Nurse,Note
    rn_okafor,2025-01-06 00:00:00,p0,,Nurse,Note
    rn_okafor,2025-01-06 00:01:00,p1,,Nurse,Note
    rn_okafor,2025-01-06 00:03:00,,,Nurse,Inbox
    rn_okafor,2025-01-07 17:58:00,,p0,Nurse,Chart review
    rn_okafor,2025-01-07 18:03:00,p0,,Nurse,Note
    rn_okafor,2025-01-07 18:11:00,p1,,Nurse,Note
    md_lind,2025-01-07 17:59:00,p0,,Physician,Note
    md_lind,2025-01-07 18:00:00,p0,,Physician,Note
    md_lind,2025-02-05 12:01:00,p0,,Physician,Note
    md_lind,2025-02-05 12:02:00,p0,,Physician,Note
    md_ruiz,2025-01-17 09:00:00,p4,,Physician,Chart review
    md_ruiz,2025-01-17 09:01:00,,p4,Physician,Note
    md_ruiz,2025-01-17 09:03:00,p4-back,,Physician,Note
    md_ruiz,2025-01-17 09:07:00,p4,,Physician,Note
    md_ruiz,2025-01-17 09:08:30,p4,,Physician,Note
    md_ruiz,2025-01-17 09:18:30,,,Physician,Inbox
"""


@pytest.fixture(scope="module")
def audited(new_warehouse):
    trial = Trial()
    for arm in ("usual_care", "v1", "usual_care", "v1"):
        trial.discharge(arm, minutes=10)
    trial.work[0] |= {"user_id": "md_lind", "started_at": "2025-01-07 17:50:00"}
    trial.work[1] |= {"user_id": "md_ruiz", "started_at": "2025-01-07 17:50:00"}
    trial.work[2] |= {"user_id": "md_lind", "started_at": "2025-01-07 17:49:00"}
    trial.discharge(None, readmitted=True)
    warehouse = trial.load(new_warehouse()).load("audit_log", EVENTS)
    return warehouse.load("role_rates", "role,hourly_cost\nnurse,60\nphysician,120").build()


def test_an_event_lasts_until_its_users_next_and_adds_to_the_work_log(audited):
    row = audited.row("from int_discharge_work where stay_id = 'p0'")
    # A minute at midnight, five across 18:00, the physician's one, and ten logged.
    assert (row["minutes"], row["after_hours_minutes"]) == approx((17, 1 + 3))
    assert row["labour_cost"] == approx(18)


def test_an_event_is_work_on_its_own_encounter_or_else_on_the_latest_discharge(audited):
    rows = audited.rows(
        "select minutes_at_short_gap, minutes, minutes_at_long_gap from int_discharge_work "
        "where stay_id like 'p4%' order by stay_id"
    )
    assert [tuple(row.values()) for row in rows] == [(2.5, 2.5, 12.5), (0, 2 + 4, 2 + 4)]


def test_work_overlaps_only_the_same_users_events_before_it_ends(audited):
    assert audited.value("select list(stay_id) from core_work where overlaps_audit_log") == ["p0"]


def test_the_effect_is_shown_at_other_gaps_and_an_overlap_is_warned_of(audited):
    row = audited.row("from kpi_minutes_saved where arm = 'v1'")
    assert row["minutes_saved_per_discharge"] == approx((7 - 2) / 2)
    assert row["minutes_saved_at_short_gap"] == approx((2 - 0) / 2)
    assert row["minutes_saved_at_long_gap"] == approx((15 - 2) / 2)
    assert "count twice" in row["warnings"]
    assert "1.0 or 6.5 are saved" in audited.run("show").stdout


def test_no_mart_names_a_user(audited):
    for mart in audited.rows("from information_schema.tables where table_schema = 'marts'"):
        text = str(audited.rows(f"from marts.{mart['table_name']}"))
        assert "okafor" not in text and "md_lind" not in text


def test_settings_narrow_it_but_other_events_still_end_one(audited, tmp_path):
    settings = "name,value\naudit_roles,nurse\naudit_activities,Chart Review | orders"
    warehouse = audited.copy(tmp_path).load("settings", settings).build("int_audit_work")
    assert warehouse.value("select sum(minutes) from int_audit_work") == approx(5)


def test_a_setting_moves_the_gap(audited, tmp_path):
    warehouse = audited.copy(tmp_path).load("settings", "name,value\naudit_gap_minutes,3")
    warehouse.build("int_audit_work")
    assert warehouse.value("select sum(minutes) from int_audit_work where stay_id = 'p4-back'") == 2
