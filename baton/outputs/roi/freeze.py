"""Keeps an approved forecast and its inputs in raw, where no build can move them."""

import csv
import tempfile
from collections.abc import Iterator
from pathlib import Path

from baton.errors import InputError
from baton.outputs.formats import printable
from baton.outputs.roi.case import Case
from baton.warehouse.home import Home
from ingest.database import connect
from ingest.loader import load
from ingest.options import Options

_KEYS = ("scenario", "arm", "month")


def freeze(home: Home, name: str, case: Case) -> None:
    name = name.strip()
    if not name:
        raise InputError("--freeze needs a name, such as fy27_budget.")
    if not case.is_priced:
        raise InputError(printable(f"There is no forecast to freeze. It {case.summary['reason']}."))
    _require_unused(home, name)
    with tempfile.TemporaryDirectory(dir=home.path, prefix=".") as folder:
        path = Path(folder) / "frozen_forecast.csv"
        with path.open("w", newline="", encoding="utf-8") as file:
            writer = csv.writer(file)
            # A line that began with a name such as "Total" would be read as a footer.
            writer.writerow(["measure", "month", "value", "forecast", "scenario", "arm"])
            writer.writerows(
                [*figure, name, case.summary["scenario"], case.summary["arm"]]
                for figure in _figures(case)
            )
        options = Options(
            kind="frozen_forecasts", max_rejects=0, synthetic=case.build["is_synthetic"]
        )
        (outcome,) = load(home.database, [path], options)
    # The file is gone, so its name would tell a reader of the ledger nothing.
    with connect(home.database) as connection:
        connection.execute(
            "update raw.loads set path = ? where load_id = ?",
            [f"baton roi --freeze {name}", outcome.load_id],
        )


def _require_unused(home: Home, name: str) -> None:
    with connect(home.require_database(), read_only=True) as connection:
        taken = connection.execute(
            "select max(load_id) from raw.frozen_forecasts where lower(forecast) = lower(?)", [name]
        ).fetchone()
    if taken and taken[0] is not None:
        raise InputError(
            f'A forecast is already frozen as "{printable(name)}". Choose another name, '
            f"or take that one back with `baton unload {taken[0]}`."
        )


def _figures(case: Case) -> Iterator[tuple[str, int | None, object]]:
    for row in (case.summary, *case.months):
        for measure, value in row.items():
            if measure not in _KEYS:
                yield measure, row.get("month"), value
    effects = [row for row in case.effects if row["evidence"] != "assumed"]
    for row in (*case.assumptions, *effects):
        yield row["name"], None, row["value"]
        for detail in ("low", "high", "source", "is_default", "evidence", "estimate", "proof"):
            if row.get(detail) is not None:
                yield f"{row['name']}.{detail}", None, row[detail]
