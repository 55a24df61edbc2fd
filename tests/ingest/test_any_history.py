"""Any history of extracts ends in the marts of the one clean extract that it amounts to.

The clean extract, and what each load should count, are worked out here with plain dicts.
"""

import csv
import random
from collections import Counter
from dataclasses import dataclass

import pytest

from ingest.database import connect
from ingest.errors import InputError
from ingest.loader import load
from ingest.options import Options
from ingest.store import ledger
from tests.ingest.test_any_order import rounded
from tests.support.spans import agent, handoff, trace, write

MARTS = ["fct_discharges", "fct_handoff_facts", "kpi_work", "kpi_readmissions", "fct_episode_kpis"]
STAYS = range(6)


def day(n, hour=9):
    return f"2026-01-{n + 1:02} {hour:02}:00"


# Per kind: each row's fixed cells, and the values that its other cells take over time.
# The first of those is in every file. Any other may be missing.
ROWS = {
    "encounters": [
        (
            {"encounter_id": f"e{n}", "patient_id": f"p{n % 4}"},
            {
                "admitted_at": [day(3 * n, 8), day(3 * n, 10)],
                "discharged_at": ["", day(3 * n + 1), day(3 * n + 2)],
                "encounter_class": ["", "inpatient", "inpatient", "emergency"],
                "payer": ["", "Acme", "Medicare"],
            },
        )
        for n in STAYS
    ],
    "patients": [
        ({"patient_id": f"p{n}"}, {"sex": ["f", "m", ""], "race": ["", "asian", "white"]})
        for n in range(4)
    ],
    "enrollments": [
        ({"encounter_id": f"e{n}"}, {"arm": ["usual_care", "v1"], "risk_band": ["", "high"]})
        for n in STAYS
    ],
    # Ids come again on other stays, and some work has none.
    "work": [
        (
            {"work_id": id, "encounter_id": f"e{n}", "started_at": day(3 * n + 2, 9 if id else 11)},
            {"minutes": ["5", "10", "20"] if id else [str(n + 1)]},
        )
        for n in STAYS
        for id in (str(n % 2 + 1), "")
    ],
    "facts": [
        (
            {"episode_id": f"s{n}", "item": "medication", "name": name},
            {"value": ["", "20 mg", "40 mg"]},
        )
        for n in range(2)
        for name in ("lisinopril", "warfarin")
    ],
    "annotations": [
        (
            {"target_id": f"s{n}", "name": "task_success", "annotator": by},
            {"value": ["yes", "no"], "annotator_kind": ["", "llm"]},
        )
        for n in range(2)
        for by in ("kim", "lee")
    ],
}


@dataclass
class Extract:
    """`rows` maps a row's number to its changing cells, or to None if it is retracted."""

    kind: str
    rows: dict
    is_whole: bool = False
    path: object = None
    load_id: int = 0


def random_extract(chance, kind):
    always, *others = ROWS[kind][0][1]
    columns = [always, *(column for column in others if chance.random() < 0.6)]
    numbers = chance.sample(range(len(ROWS[kind])), chance.randint(2, len(ROWS[kind])))
    rows = {n: {c: chance.choice(ROWS[kind][n][1][c]) for c in columns} for n in numbers}
    rows |= {n: None for n in numbers[1:] if chance.random() < 0.12}
    return Extract(kind, rows, is_whole=chance.random() < 0.2)


def amounts_to(history, kind):
    rows = {}
    for extract in (each for each in history if each.kind == kind):
        if extract.is_whole:
            rows = {n: cells for n, cells in rows.items() if n in extract.rows}
        for n, cells in extract.rows.items():
            if cells is None:
                rows.pop(n, None)
            else:
                rows[n] = dict.fromkeys(ROWS[kind][n][1], "") | rows.get(n, {}) | cells
    return rows


def save(extract, path, chance=None):
    """With `chance`, as a person might: in other capitals, and with a column that is not used."""
    lines = []
    for n, cells in extract.rows.items():
        fixed, changing = ROWS[extract.kind][n]
        line = fixed | (cells or {c: v[0] for c, v in changing.items() if len(v) == 1})
        if chance and chance.random() < 0.3:
            line |= {c: line[c].upper() for c in ("item", "name") if c in line}
        lines.append(line | {"is_deleted": cells is None, "extracted": path.stem})
    with path.open("w", newline="") as file:
        writer = csv.DictWriter(file, list({column: 0 for line in lines for column in line}))
        writer.writeheader()
        writer.writerows(lines)
    return path


def ingest(home, history, extract):
    options = Options(kind=extract.kind, replace=extract.is_whole)
    before = amounts_to(history, extract.kind)
    (outcome,) = load(home.database, [extract.path], options)
    history.append(Extract(**vars(extract) | {"load_id": outcome.load_id}))
    after = amounts_to(history, extract.kind)
    expected = Counter(
        "new" if n not in before else "retracted" if n not in after else "changed"
        for n in before.keys() | after.keys()
        if before.get(n) != after.get(n)
    )
    counted = Counter(new=outcome.new, changed=outcome.changed, retracted=outcome.retracted)
    assert counted == expected, extract


def unload(home, history, load_id):
    with connect(home.database) as connection:
        try:
            ledger.unload(connection, [load_id])
        except InputError as refusal:
            assert "came with --replace" in str(refusal)
            return
    history[:] = [extract for extract in history if extract.load_id != load_id]


def marts(warehouse):
    warehouse.build(*MARTS)
    return {mart: [*map(rounded, warehouse.rows(f"from {mart} order by all"))] for mart in MARTS}


@pytest.mark.parametrize(
    "seed", [1, *(pytest.param(n, marks=pytest.mark.slow) for n in range(2, 7))]
)
def test_any_history_ends_in_the_marts_of_its_one_clean_extract(seed, warehouse, tmp_path_factory):
    chance, folder = random.Random(seed), tmp_path_factory.mktemp("extracts")
    note = handoff("nurse", "Takes lisinopril 20 mg.", kind="human")
    calls = [trace(f"s{n}", agent("intake", note), encounter_id=f"e{n}") for n in range(2)]
    warehouse.ingest(write(folder / "traces.jsonl", *calls))
    # A copy shares the secret, and so the pseudonyms.
    clean = warehouse.copy(tmp_path_factory.mktemp("clean"))

    history = []
    for step, kind in enumerate([*ROWS, *chance.choices(list(ROWS), [3, 1, 1, 3, 1, 1], k=34)]):
        earlier = [extract for extract in history if extract.kind == kind]
        dice = chance.random() if len(earlier) > 1 else 1
        if dice < 0.2:
            unload(warehouse.home, history, chance.choice(earlier).load_id)
        elif dice < 0.4:
            ingest(warehouse.home, history, chance.choice(earlier))
        else:
            extract = random_extract(chance, kind)
            extract.path = save(extract, folder / f"{step}.csv", chance)
            ingest(warehouse.home, history, extract)

    for kind in ROWS:
        if rows := amounts_to(history, kind):
            clean.ingest(save(Extract(kind, rows), folder / f"{kind}.csv"))
    expected, found = marts(clean), marts(warehouse)
    assert expected["fct_handoff_facts"] and expected["fct_episode_kpis"]
    for mart in MARTS:
        assert found[mart] == expected[mart], mart
