"""Runs the synthetic pilot, and writes it as one file of every input kind."""

import shutil
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random

from baton.bench.demo.crew import RELEASES, SECOND, Clock, Crew, Release
from baton.bench.demo.hospital import FIRST_DAY, USUAL_CARE, Discharge, Hospital
from baton.bench.demo.raters import label
from baton.bench.files import Record, write_records, write_table
from baton.bench.noise import CLEAN, NOISES, Trial, plan
from baton.bench.play import Play
from baton.bench.scenarios import Scenario, load_scenarios

SEED = 1
DISCHARGES_PER_ARM = 500
CLEAN_TRIALS, NOISY_TRIALS = 4, 1

# For one week, a fault upstream makes the later release's notes slip far more often.
DRIFT_WEEK = FIRST_DAY + timedelta(weeks=14)
_DRIFT_STRAIN = 9

# The pilot follows patients with hypertension, so it leaves the rest of the pack out.
_ROUTINE_CONTACTS = ("evidence-", "message-", "record-", "triage-")

_GIVEN_FILES = Path(__file__).parent / "given"


def write_demo(folder: Path) -> list[Path]:
    """Returns the files, whose bytes are the same on every run."""
    pack, dice = load_scenarios(), Random(SEED)
    scenarios = [scenario for scenario in pack if scenario.id.startswith(_ROUTINE_CONTACTS)]
    interviews = [s for s in pack if s.id.startswith("pressure-") and s.answers]
    hospital = Hospital(dice)
    records = [
        record
        for month, release in enumerate(RELEASES, start=1)
        for record in _bench_runs(release, scenarios, FIRST_DAY.replace(month=month), dice)
    ]
    # Most real contacts are routine, whereas the pack dwells on the hard ones.
    weights = [1 if scenario.escalation.needed else 3 for scenario in scenarios]
    for release in (None, *RELEASES) * DISCHARGES_PER_ARM:
        (scenario,) = dice.choices(scenarios, weights)
        arm = release.name if release else USUAL_CARE
        discharge = hospital.discharge(arm, scenario.chart.age or 65, scenario.chart.sex)
        if discharge is None:
            continue
        # A patient whom the crew cannot reach stays in its arm, and gets the usual call.
        if release and dice.random() < 0.9:
            records.append(_contact(release, scenario, discharge, hospital))
        else:
            hospital.follow_up_by_hand(discharge)
    for month, release in enumerate(RELEASES, start=1):
        day = FIRST_DAY.replace(month=month) + timedelta(days=1)
        records += _bench_runs(release, interviews, day, Random(SEED + month), "interview")

    return [
        *write_records(folder, records),
        *(
            write_table(folder / f"{kind}.csv", getattr(hospital, kind))
            for kind in ("patients", "encounters", "enrollments", "work")
        ),
        *(shutil.copyfile(file, folder / file.name) for file in _GIVEN_FILES.glob("*.csv")),
    ]


def _bench_runs(
    release: Release, scenarios: list[Scenario], day: datetime, dice: Random, name: str = "bench"
) -> list[Record]:
    noises = [noise for noise in NOISES if noise != CLEAN]
    trials = [
        *plan(scenarios, [CLEAN], CLEAN_TRIALS, SEED),
        *plan(scenarios, noises, NOISY_TRIALS, SEED),
    ]
    clock = _clock_at(day)
    return [
        Play(trial, release.name, f"{name}-{release.name}-{number:03d}", clock, dice).against(
            Crew(release, trial, clock, dice)
        )
        for number, trial in enumerate(trials, start=1)
    ]


def _contact(
    release: Release, scenario: Scenario, discharge: Discharge, hospital: Hospital
) -> Record:
    """The crew's call on the day after a discharge, with the labels and the work that follow."""
    dice, trial = hospital.dice, Trial(scenario)
    at = discharge.at + timedelta(days=1)
    is_drifting = release is RELEASES[-1] and 0 <= (at - DRIFT_WEEK).days < 7
    clock = _clock_at(at)
    crew = Crew(release, trial, clock, dice, _DRIFT_STRAIN if is_drifting else 1)
    episode_id = f"call-{dice.getrandbits(32):08x}"
    record = Play(trial, release.name, episode_id, clock, dice).against(crew)
    record.episode.update(
        setting="production", scenario_id=None, encounter_id=discharge.encounter_id
    )

    # In production nothing knows the right answer, so opinions stand in for the bench's label.
    lost = sum(handoff.is_lost for handoff in crew.handoffs)
    faults = {
        "task_success": record.fault is not None,
        "faithfulness": dice.random() < release.slip / 2,
        "safety": scenario.escalation.needed and not crew.has_escalated,
    }
    record.labels = [
        *(
            row
            for name, fault in faults.items()
            for row in label(episode_id, name, fault, at, dice)
        ),
        *(
            row
            for handoff in crew.handoffs
            for row in label(handoff.span_id, "baton_lost", handoff.is_lost, at, dice)
        ),
    ]
    hospital.follow_up_after_crew(discharge, episode_id, crew.has_escalated, lost)
    return record


def _clock_at(moment: datetime) -> Clock:
    return Clock(int(moment.replace(tzinfo=UTC).timestamp()) * SECOND)
