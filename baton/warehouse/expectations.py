"""Runs Great Expectations on one column of an input. Only counts come back, never a value."""

import json
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from typing import Any

import pandas as pd

from baton.errors import InputError
from ingest.wording import did_you_mean

DRIFT = "expect_column_kl_divergence_to_be_less_than"

# With 100 rows a side and ten bins, chance passes a divergence of 0.25 about 2 times in 1,000.
_FEWEST_ROWS = 100
_BINS = 10
# Baton gives all but the last, which would be run as code.
_NOT_ARGUMENTS = ("mostly", "threshold", "column", "partition_object", "row_condition")


@contextmanager
def _without_pyspark() -> Iterator[None]:
    """Great Expectations probes pyspark if it can: slowly, noisily, at times fatally."""
    loaded = [name for name in sys.modules if name.partition(".")[0] == "pyspark"]
    hidden = {name: sys.modules.pop(name) for name in loaded}
    sys.modules["pyspark"] = None  # type: ignore[assignment]
    try:
        yield
    finally:
        del sys.modules["pyspark"]
        sys.modules.update(hidden)


with _without_pyspark():
    import great_expectations as gx
    from great_expectations.data_context.types.base import ProgressBarsConfig
    from great_expectations.expectations import registry


@dataclass(frozen=True)
class Measure:
    """`observed` is None where there was too little to check."""

    unit: str | None = None
    observed: float | None = None
    passed: bool | None = None
    odd_rows: int | None = None
    checked_rows: int | None = None


def measure(check: Mapping[str, str], rows: pd.DataFrame) -> Measure:
    """`rows` has the column as `cell`, and `is_new` for the rows of the latest load."""
    name, arguments = check["expectation"], _arguments(check.get("arguments") or "{}")
    if name == DRIFT:
        return _drift(rows.dropna())
    result = _validate(name, arguments, rows["cell"])
    counts = result.result
    if "unexpected_count" not in counts:
        # Its observed value, such as the earliest birth date, may be a patient's.
        return Measure("failures", float(not result.success), result.success)
    odd = counts["unexpected_count"]
    checked = counts["element_count"] - (counts.get("missing_count") or 0)
    return Measure("share", odd / checked if checked else None, result.success, odd, checked)


def _arguments(text: str) -> dict[str, Any]:
    try:
        arguments = json.loads(text)
    except ValueError:
        arguments = None
    if not isinstance(arguments, dict):
        raise InputError('its arguments are not a JSON object, such as {"max_value": 60}.')
    for name in _NOT_ARGUMENTS:
        if name in arguments:
            raise InputError(f"it cannot take {name}. Baton sets the rows, and at_most the limit.")
    return arguments


def _drift(rows: pd.DataFrame) -> Measure:
    cells, is_new = rows["cell"], rows["is_new"]
    if min(is_new.sum(), (~is_new).sum()) < _FEWEST_ROWS:
        return Measure()
    earlier = cells[~is_new]
    if cells.dtype.kind in "fiM" and earlier.nunique() > _BINS:
        edges = earlier.quantile([step / _BINS for step in range(1, _BINS)]).drop_duplicates()
        bins = pd.Series(edges.searchsorted(cells), cells.index)
    else:
        common = earlier.value_counts().sort_index().nlargest(_BINS - 1).index
        bins = pd.Series(common.get_indexer(cells), cells.index)
    # Half a row in each bin keeps one unseen value from being an infinite divergence.
    counts = bins[~is_new].value_counts().reindex(bins.unique(), fill_value=0) + 0.5
    partition = {"values": counts.index.tolist(), "weights": (counts / counts.sum()).tolist()}
    result = _validate(DRIFT, {"partition_object": partition, "threshold": None}, bins[is_new])
    return Measure("divergence", float(result.result["observed_value"]))


def _validate(name: str, arguments: dict[str, Any], cells: "pd.Series[Any]") -> Any:
    known = registry.list_registered_expectation_implementations()
    if name not in known:
        raise InputError(f"Great Expectations has no {name}.{did_you_mean(name, known)}")
    try:
        if cells.dtype.kind == "M":
            limits = {"min_value", "max_value"} & set(arguments)
            arguments = arguments | {end: datetime.fromisoformat(arguments[end]) for end in limits}
        expectation = registry.get_expectation_impl(name).parse_obj(arguments | {"column": "cell"})
    except (TypeError, ValueError) as error:
        raise InputError(f"its arguments do not fit: {' '.join(str(error).split())}.") from None
    context = gx.get_context(mode="ephemeral")
    context.variables.progress_bars = ProgressBarsConfig(globally=False)
    batch = context.data_sources.add_pandas("inputs").read_dataframe(cells.to_frame("cell"))
    result = batch.validate(expectation, result_format="BASIC")
    if not result.result:
        # Its own message may quote a cell.
        raise InputError("it cannot be run on this column. Check its arguments' types.")
    return result
