"""A home of format 2 opens whole. Each figure was worked out by hand from its inputs."""

from pathlib import Path

import pytest

from baton.watch.memory import recall
from tests.promise import homes

FOLDER = Path(__file__).parent / "format_2"


@pytest.fixture
def old(tmp_path):
    return homes.unpack(FOLDER, tmp_path / "home")


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return homes.built(FOLDER, tmp_path_factory.mktemp("format_2"))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("sql", "expected"),
    [
        # The rule doubts v2's only hand-off, so it is assessed only through the stored reading.
        (
            "select release, numerator, denominator from kpi_scorecard "
            "where kpi = 'baton_loss_rate'",
            [("v1", 1, 3), ("v2", 0, 1)],
        ),
        (
            "select value from kpi_scorecard where kpi = 'calls_per_episode' and release = 'v1'",
            [(3,)],
        ),
        # The stay from HL7 is in the roll-out's arm. Its events last 3 and 1 minutes, then a gap.
        ("select arm, minutes from fct_discharges where unit = '4W'", [("v2", 4)]),
        # The correction had only an id and a payer, and left the stay as it was.
        ("select arm, minutes from fct_discharges where lower(payer) = 'medicare'", [("v1", 10)]),
        # One of five calls is longer than an hour.
        (
            "select odd_rows, checked_rows from kpi_data_quality where check_name = 'long_calls'",
            [(1, 5)],
        ),
        ("select is_open from kpi_alerts where kind = 'refused_file'", [(True,)]),
        ("select distinct forecast, frozen_npv from roi_variance", [("approved", 8_000)]),
    ],
)
def test_it_builds_and_gives_the_known_figures(built, sql, expected):
    assert homes.published(built, sql) == expected


def test_every_stored_column_and_setting_is_still_read(old):
    homes.check_all_is_read(old, settings=22)


def test_its_rows_stay_when_more_are_loaded(old):
    counts = {"adt_events": 2, "audit_log": 4, "fact_readings": 1, "procedures": 1, "value_sets": 1}
    old.load("role_rates", "role,hourly_cost\nclerk,1")
    assert {table: old.value(f"select count(*) from {table}") for table in counts} == counts
    assert "already stored" in old.run("ingest", FOLDER / "inputs" / "adt.hl7").stdout


def test_its_watch_remembers_the_files_and_the_alerts(old):
    memory = recall(old.home)
    (files,) = memory.files.values()
    assert sorted(file.status for file in files.values()) == ["loaded", "refused"]
    assert {key.split("-")[0] for key in memory.screen.known} == {"refused_file", "silent_feed"}
