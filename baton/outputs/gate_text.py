"""Writes a gate's result for a terminal, a pull request and a CI server."""

import re
import shlex
from xml.etree import ElementTree

from baton.outputs.formats import SYNTHETIC, interval, money, number, percent, printable
from baton.outputs.gate import Gate
from baton.outputs.headline import figure
from baton.outputs.rows import Row
from ingest.wording import counted

_WORDS = {"pass": "PASS", "fail": "FAIL", "cannot_tell": "CANNOT TELL"}
_JUNIT_TAGS = {"fail": "failure", "cannot_tell": "error"}


def as_text(gate: Gate) -> str:
    lines = [_headline(gate), *([gate.obstacle] if gate.obstacle else [])]
    for kpi in gate.kpis:
        lines += ["", f"{_WORDS[kpi['outcome']]:<12} {kpi['title']}"]
        lines += [f"{'':<12} {line}" for line in _details(gate, kpi)]
    if gate.unchecked:
        lines += ["", _unchecked(gate)]
    return "".join(printable(line) + "\n" for line in lines)


def as_markdown(gate: Gate) -> str:
    lines = [f"### {_escaped(_headline(gate))}", ""]
    if gate.is_synthetic:
        lines += [SYNTHETIC, ""]
    if gate.obstacle:
        lines.append(gate.obstacle)
    else:
        lines += ["| KPI | Result | Value | Change | Why |", "|---|---|---|---|---|"]
    for kpi in gate.kpis:
        cells = [
            kpi["title"],
            _WORDS[kpi["outcome"]],
            _level(gate, kpi),
            _change(gate, kpi),
            " ".join(_reasons(gate, kpi)),
        ]
        lines.append(f"| {' | '.join(map(_escaped, cells))} |")
    if gate.unchecked:
        lines += ["", _escaped(_unchecked(gate))]
    return "\n".join(lines) + "\n"


def as_junit(gate: Gate) -> str:
    """What the gate cannot tell is an error, because CI servers show a skipped test as fine."""
    cases = [(kpi["kpi"], kpi["outcome"], kpi["reason"], _details(gate, kpi)) for kpi in gate.kpis]
    if gate.obstacle:
        cases.append(("current_build", "cannot_tell", gate.obstacle, []))
    outcomes = [outcome for _, outcome, _, _ in cases]
    suites = ElementTree.Element("testsuites")
    suite = ElementTree.SubElement(
        suites,
        "testsuite",
        name=printable(_headline(gate)) + (" (synthetic data)" if gate.is_synthetic else ""),
        tests=str(len(cases)),
        failures=str(outcomes.count("fail")),
        errors=str(outcomes.count("cannot_tell")),
    )
    for name, outcome, reason, details in cases:
        case = ElementTree.SubElement(suite, "testcase", classname="baton", name=printable(name))
        if outcome in _JUNIT_TAGS:
            body = ElementTree.SubElement(case, _JUNIT_TAGS[outcome], message=printable(reason))
        else:
            body = ElementTree.SubElement(case, "system-out")
        body.text = "\n".join(map(printable, details))
    ElementTree.indent(suites)
    return ElementTree.tostring(suites, encoding="unicode") + "\n"


def _headline(gate: Gate) -> str:
    if gate.obstacle:
        return f"{_WORDS[gate.outcome]}: {gate.release} was not checked"
    against = gate.baseline or "its targets alone"
    return f"{_WORDS[gate.outcome]}: {gate.release} against {against}, in {gate.setting}"


def _unchecked(gate: Gate) -> str:
    return f"Not measured, and so not checked: {'; '.join(gate.unchecked)}."


def _details(gate: Gate, kpi: Row) -> list[str]:
    return [line for line in (_level(gate, kpi), _change(gate, kpi)) if line] + _reasons(gate, kpi)


def _level(gate: Gate, kpi: Row) -> str:
    if kpi["value"] is None:
        return ""

    def write(value: float) -> str:
        return percent(value) if kpi["unit"] == "share" else _amount(gate, kpi, value)

    target = "" if kpi["target"] is None else f", target {write(kpi['target'])}"
    shown = figure("", kpi, "value", write)
    level = f"{shown.value} {shown.interval}".strip()
    return f"{level}{target}, {percent(kpi['coverage'], 0)} measured"


def _change(gate: Gate, kpi: Row) -> str:
    if kpi["difference"] is None:
        return ""

    def write(change: float) -> str:
        return ("+" if change > 0 else "") + _amount(gate, kpi, change)

    unit = "" if kpi["unit"] == "currency" else "points" if kpi["unit"] == "share" else kpi["unit"]
    shown = figure("", kpi, "difference", write, ("difference_low", "difference_high"))
    parts = [
        shown.value,
        unit,
        shown.interval,
        f"over {counted(kpi['clusters'], _cluster(gate))},",
        f"margin {_amount(gate, kpi, kpi['margin'])}",
    ]
    return " ".join(part for part in parts if part)


def _amount(gate: Gate, kpi: Row, value: float) -> str:
    if kpi["unit"] == "share":
        return number(100 * value, 1)
    return money(value, gate.currency, 4) if kpi["unit"] == "currency" else number(value, 2)


def _cluster(gate: Gate) -> str:
    return "scenario" if gate.setting == "simulation" else "episode"


def _reasons(gate: Gate, kpi: Row) -> list[str]:
    reasons = [f"{kpi['reason'][0].upper()}{kpi['reason'][1:]}."]
    if kpi["faults"]:
        heading = "Invented" if kpi["kpi"] == "invented_fact_rate" else "Why tasks failed"
        reasons.append(f"{heading}: {kpi['faults']}.")
    if kpi["outcome"] != "pass" and (episode_id := gate.examples.get(kpi["kpi"])):
        reasons.append(f"To see a case, run: baton explain {shlex.quote(episode_id)}")
    if kpi["cause"] == "harm_found":
        limit = percent(kpi["harm_limit"])
        reasons.append(f"The setting release_gate allows it in {limit} of cases (harm_limit).")
    if more := kpi["more_clusters_needed"]:
        reasons.append(
            f"It needs about {counted(more, f'more {_cluster(gate)}')} to measure it on."
        )
    if kpi["cause"] in ("missed_target", "missed_by_labels", "target_in_doubt"):
        reasons.append("The target is in the setting kpi_catalog.")
    if kpi["cause"] == "missing_scenarios":
        reasons.append(f"Not run: {number(kpi['missing_cases'])}; see kpi_scenario_coverage.")
    if kpi["cause"] == "logged_less":
        unit = "run" if gate.setting == "simulation" else "case"
        reasons.append(f"It has {percent(kpi['shortfall'])} fewer measurements per {unit}.")
    if kpi["kpi"] == "baton_loss_rate" and (loss := gate.loss):
        warnings = filter(None, (kpi["warning"], loss["warning"]))
        reasons += [f"Warning: {warning}." for warning in warnings]
        if loss["corrected_rate"] is not None:
            ends = interval(loss["corrected_rate_low"], loss["corrected_rate_high"], percent)
            reasons.append(f"Corrected by human labels: {percent(loss['corrected_rate'])} {ends}.")
    if kpi["kpi"] == "baton_loss_rate" and (edge := gate.worst_edge):
        reasons.append(
            f"Worst route: {edge['sender'] or 'unknown'} to {edge['receiver'] or 'unknown'}, "
            f"{number(edge['lost'])} of {number(edge['assessed'])} hand-offs lost{_before(edge)}."
            + (f" In doubt there: {number(edge['in_doubt'])} more." if edge["in_doubt"] else "")
        )
        if fact := gate.worst_fact:
            named = " ".join(filter(None, (fact["item"], fact["name"])))
            reasons.append(
                f"Worst fact there: {named}, omitted {number(fact['omitted'])} and altered "
                f"{number(fact['altered'])} times in {number(fact['checked'])}{_before(fact)}."
            )
    return reasons


def _before(loss: Row) -> str:
    if not loss["baseline_size"]:
        return ""
    return (
        f" (the baseline lost {number(loss['baseline_lost'])} of {number(loss['baseline_size'])})"
    )


def _escaped(text: str) -> str:
    """Users' text that Markdown will not take for a table, a link, a mention or HTML."""
    return re.sub(r"[\\`*_\[\]<>|&~#@$]", lambda mark: f"&#{ord(mark[0])};", printable(text))
