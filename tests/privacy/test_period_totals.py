"""Random hospitals against a reader who solves every equation that the published outcomes give."""

import random
from collections import Counter, defaultdict
from datetime import date
from itertools import product

import numpy
import pytest
from scipy.linalg import null_space
from scipy.optimize import linprog

from tests.support.stays import MONDAY, Trial

pytestmark = pytest.mark.slow

LIMIT = 3
DIMENSIONS = {"facility": "abcd", "payer": "xyz"}
MEASURES = ("index_discharges", "readmissions", "index_discharges - readmissions")
PERIODS = """
    select *, index_discharges - readmissions as "index_discharges - readmissions"
    from (
        select 'month' as period, month_start as period_start, * from kpi_outcomes_monthly
        union all by name from kpi_outcomes_totals
    )
"""


def starts(month):
    return {"month": month, "quarter": month.replace(month=(month.month - 1) // 3 * 3 + 1)}


def random_hospital(trial, arm, chance):
    """Uneven sites and payers, of which some are missing in some months."""
    first, volume = chance.randint(1, 4), chance.choice([8, 25, 50, 90])
    weights = {name: chance.choice([1, 6, 10]) for names in DIMENSIONS.values() for name in names}
    truth = Counter()
    for month in range(first, first + chance.randint(2, 7)):
        day = date(2025, month, 15)
        present = [[n for n in names if chance.random() < 0.85] for names in DIMENSIONS.values()]
        for _ in range(round(volume * chance.choice([0.1, 1, 1, 1])) if all(present) else 0):
            facility, payer = (chance.choices(n, [weights[i] for i in n])[0] for n in present)
            is_back = chance.random() < 0.4
            after = (day - MONDAY.date()).days
            trial.discharge(arm, day=after, readmitted=is_back, facility=facility, payer=payer)
            truth[day.replace(day=1), facility, payer, is_back] += 1
    return truth


@pytest.fixture(scope="module")
def hospitals(new_warehouse):
    """Each is an arm of one warehouse, with its true counts and its rows of the marts."""
    trial, chance = Trial(), random.Random(18)
    truths = {f"h{n}": random_hospital(trial, f"h{n}", chance) for n in range(40)}
    warehouse = trial.load(new_warehouse(), small_cell_limit=LIMIT)
    warehouse.build("kpi_outcomes_monthly", "kpi_outcomes_totals", "kpi_readmissions")
    rows = warehouse.rows(PERIODS)
    arms = warehouse.rows(
        """
        select *, 'arm' as period, null as period_start, 'all' as dimension, 'all' as slice,
            index_discharges - readmissions as "index_discharges - readmissions"
        from kpi_readmissions
        """
    )
    return [
        (truth, [row for row in rows + arms if row["arm"] == arm])
        for arm, truth in truths.items()
        if truth
    ]


def covers(row, month, facility, payer):
    own = {"facility": facility, "payer": payer}.get(row["dimension"], row["slice"])
    return own == row["slice"] and starts(month).get(row["period"]) == row["period_start"]


def leaks(rows, is_hidden):
    """The hidden rows, and the small sums of hidden rows, that follow from the shown ones."""
    listed = {(row["period_start"], row["slice"]) for row in rows if row["period"] == "month"}
    # The unknowns. A reader takes a row that is not listed for a zero.
    cells = [
        (month, *slices)
        for month, *slices in product(sorted({m for m, _ in listed}), *DIMENSIONS.values())
        if all((month, name) in listed for name in slices)
    ]
    sums = numpy.array([[covers(row, *cell) for cell in cells] for row in rows], float)
    hidden = numpy.array([is_hidden(row) for row in rows])
    if hidden.all():
        return []
    free = null_space(sums[~hidden])
    found = [
        row
        for row, terms, is_secret in zip(rows, sums, hidden, strict=True)
        if is_secret and row["index_discharges"] and follows(terms, free)
    ]
    for measure in MEASURES:
        counts = numpy.array([row[measure] for row in rows])
        zeros = forced_zeros(sums[~hidden], counts[~hidden])
        free = null_space(numpy.vstack([sums[~hidden], numpy.eye(len(cells))[zeros]]))
        found += [
            (measure, [rows[place] for place in group])
            for group in hidden_groups(rows, hidden)
            if 0 < counts[group].sum() <= LIMIT and follows(sums[group].sum(axis=0), free)
        ]
    return found


def follows(terms, free):
    return numpy.allclose(terms @ free, 0)


def forced_zeros(sums, counts):
    """No count is negative, so some cells can only be zero. One programme lifts all the others."""
    size = sums.shape[1]
    lifted = linprog(
        [-1] * size + [0] * (size + 1),
        A_eq=numpy.column_stack([sums, sums, -counts]),
        b_eq=0 * counts,
        bounds=[(0, 1)] * size + [(0, None)] * (size + 1),
    )
    return lifted.x[:size] < 0.5


def hidden_groups(rows, hidden):
    """Each hidden row, and those of one period, and those of one slice in a quarter or in all."""
    groups = defaultdict(list)
    for place in numpy.flatnonzero(hidden):
        row = rows[place]
        start, name = row["period_start"], row["slice"]
        quarter = start and starts(start)["quarter"]
        for key in {(start, name), ("at", start), ("in", name, quarter), ("of", name)}:
            groups[row["period"], row["dimension"], *key].append(place)
    return groups.values()


def is_small(row):
    return any(0 < row[measure] <= LIMIT for measure in MEASURES)


def test_every_period_has_the_true_counts_and_no_small_one_is_shown(hospitals):
    for truth, rows in hospitals:
        for row in rows:
            own = [(key[3], count) for key, count in truth.items() if covers(row, *key[:3])]
            assert row["index_discharges"] == sum(count for _, count in own)
            assert row["readmissions"] == sum(count for is_back, count in own if is_back)
            assert row["is_suppressed"] or not is_small(row)


def test_no_hidden_count_follows_from_months_quarters_slices_and_arms_together(hospitals):
    for _, rows in hospitals:
        assert leaks(rows, lambda row: row["is_suppressed"]) == []


def test_this_reader_does_find_counts_when_only_the_small_ones_are_hidden(hospitals):
    assert sum(bool(leaks(rows, is_small)) for _, rows in hospitals[:6]) >= 4


def test_each_kind_of_row_is_hidden_in_some_hospitals_and_shown_in_others(hospitals):
    seen = Counter(
        (row["period"], row["dimension"], row["is_suppressed"])
        for _, rows in hospitals
        for row in rows
    )
    kinds = product(("month", "quarter"), ("all", *DIMENSIONS), (True, False))
    assert min(seen[kind] for kind in kinds) >= 10, seen


def test_a_small_hospital_has_quarters_where_every_month_is_hidden(warehouse):
    trial = Trial()
    for month, number in product(range(6), range(30)):
        trial.discharge("v1", day=10 + 30 * month, readmitted=number < 4, minutes=20)
    trial.load(warehouse).build("kpi_outcomes_monthly", "kpi_outcomes_totals")
    shown = warehouse.rows(
        f"select period, index_discharges, readmissions, minutes from ({PERIODS}) "
        "where dimension = 'all' and not is_suppressed order by period"
    )
    quarter, whole = ("quarter", 90, 12, 1800), ("whole", 180, 24, 3600)
    assert [tuple(row.values()) for row in shown] == [quarter, quarter, whole]
