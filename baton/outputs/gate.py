"""Finds the rows of kpi_gate that answer one `baton check`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import duckdb

from baton.errors import InputError
from baton.outputs.formats import printable
from baton.outputs.headline import own_rows
from baton.outputs.rows import Row, fetch

_EDGE = ("sender", "receiver", "handoff_type")
_FACT = ("sender", "receiver", "item", "name")

_EXAMPLES = """
    select kpi, min(episode_id)
    from fct_episode_kpis inner join kpi_catalog using (kpi)
    where release = ? and setting = ?
        and kpi in (select kpi from kpi_gate where harm_limit is not null)
        and numerator != case good_direction when 'up' then denominator else 0 end
    group by kpi
"""


@dataclass(frozen=True)
class Gate:
    """The KPIs' results or, in their place, the obstacle that kept them from being read."""

    release: str
    baseline: str | None
    setting: str | None
    kpis: Sequence[Row] = ()
    worst_edge: Row | None = None
    worst_fact: Row | None = None
    # The release's row of kpi_baton_loss.
    loss: Row | None = None
    # By harm, an episode that shows it.
    examples: Mapping[str, str] = field(default_factory=dict)
    # The titles of the harms that neither release measured.
    unchecked: Sequence[str] = ()
    currency: str = ""
    is_synthetic: bool = False
    obstacle: str | None = None

    @property
    def outcome(self) -> str:
        return str(self.kpis[0]["release_outcome"]) if self.kpis else "cannot_tell"


def read_gate(
    marts: duckdb.DuckDBPyConnection, release: str, baseline: str | None, setting: str | None
) -> Gate:
    if baseline == release:
        raise InputError("A release cannot be its own baseline. Name another with --baseline.")
    setting = _choose_setting(marts, [release, baseline] if baseline else [release], setting)
    rows = fetch(
        marts,
        "select * from kpi_gate where release = ? and setting = ? order by kpi",
        release,
        setting,
    )
    if not rows:
        raise InputError(
            "The gate has no KPI to check. Add some: see `baton template release_gate`."
        )
    kpis = [
        r for r in rows if (r["baseline"] == baseline if baseline else r["is_default_baseline"])
    ]
    if not kpis:
        raise InputError(
            f"{printable(str(baseline))} is more than ten releases from {printable(release)}. "
            "Make it the setting baseline_release and run `baton build`."
        )
    (build,) = fetch(marts, "select currency, is_synthetic from kpi_build")
    edge = fact = None
    for kpi in kpis:
        if kpi["worst_handoff_type"]:
            edge = _worst(marts, kpi, "kpi_handoff_edges", "assessed", _EDGE)
            fact = _worst(marts, kpi, "kpi_fact_loss", "checked", _FACT)
    (loss,) = own_rows(marts, "kpi_baton_loss", kpis[0])
    examples = dict(marts.execute(_EXAMPLES, [release, setting]).fetchall())
    gated = fetch(marts, "select * from kpi_catalog where gate_margin is not null order by kpi")
    unchecked = [entry["title"] for entry in gated if all(entry["kpi"] != k["kpi"] for k in kpis)]
    baseline = kpis[0]["baseline"]
    return Gate(release, baseline, setting, kpis, edge, fact, loss, examples, unchecked, **build)


def _choose_setting(marts: duckdb.DuckDBPyConnection, names: list[str], wanted: str | None) -> str:
    runs = marts.execute(
        "select distinct release, setting from kpi_scorecard where release is not null"
    ).fetchall()
    known = sorted({release for release, _ in runs})
    for name in names:
        if name not in known:
            listed = f"Releases: {', '.join(known[:20])}." if known else "No traces are loaded."
            raise InputError(printable(f"There is no release {name}. {listed}"))
    settings = [wanted] if wanted else ["simulation", "production"]
    for setting in settings:
        if all((name, setting) in runs for name in names):
            return setting
    found = "; ".join(f"{name} has {setting}" for name, setting in sorted(runs) if name in names)
    raise InputError(
        printable(f"The check needs episodes in {wanted or 'one setting'}, and {found}. ")
        + "Load the missing runs, or choose with --setting."
    )


def _worst(
    marts: duckdb.DuckDBPyConnection, kpi: Row, mart: str, size: str, keys: Sequence[str]
) -> Row | None:
    """The row of a mart of losses that the gate names, with the baseline's counts."""
    named = " and ".join(f"{key} is not distinct from ?" for key in keys)
    rows = fetch(
        marts,
        f"select * from {mart} where setting = ? and {named}",
        kpi["setting"],
        *(kpi[f"worst_{key}"] for key in keys),
    )
    by_release = {row["release"]: row for row in rows}
    if kpi["release"] not in by_release:
        return None
    before = by_release.get(kpi["baseline"], {})
    counts = {"baseline_lost": before.get("lost"), "baseline_size": before.get(size)}
    return {**by_release[kpi["release"]], **counts}
