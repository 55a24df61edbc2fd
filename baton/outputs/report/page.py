"""Puts the sections on a page."""

import re

import duckdb
from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from baton.outputs.formats import SYNTHETIC, printable
from baton.outputs.report.answers import answers, safety, worth, worth_leads
from baton.outputs.report.blocks import Badge, sentence
from baton.outputs.report.definitions import definitions
from baton.outputs.report.sections import (
    escalation,
    evidence,
    forecast,
    handoffs,
    harm,
    judges,
    noise,
    outcomes,
    quality,
    releases,
    trends,
)
from baton.outputs.report.view import View

_REPORT = (
    handoffs.section,
    noise.section,
    escalation.section,
    harm.section,
    releases.section,
    trends.section,
    outcomes.section,
    forecast.section,
    judges.section,
    quality.section,
)

_EVIDENCE = (
    evidence.plan,
    evidence.thresholds,
    evidence.changes,
    evidence.subgroups,
    trends.section,
    releases.section,
    evidence.handoff_content,
    handoffs.section,
    noise.section,
    escalation.section,
    harm.section,
    outcomes.section,
    forecast.section,
    judges.section,
    quality.section,
    evidence.sources,
)

_LIGHTS = {
    "green": Badge("Overall: green", "good"),
    "amber": Badge("Overall: amber", "unsure"),
    "red": Badge("Overall: red", "bad"),
}


def render(
    marts: duckdb.DuckDBPyConnection, release: str | None, *, as_evidence: bool, lag: str | None
) -> str:
    """`lag` says why the marts are behind the data, if they are; the page then says so too."""
    view = View(marts, release)
    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=_harmless,
    )
    environment.filters |= {"sentence": sentence, "code": _code}
    meanings = definitions(view)
    environment.globals["meanings"] = {key: text for key, _, text in meanings}
    return (
        environment.get_template("page.html")
        .render(
            name="Baton evidence pack" if as_evidence else "Baton report",
            view=view,
            lag=lag,
            synthetic=SYNTHETIC,
            light=_LIGHTS.get(view.subject["light"]),
            answers=answers(view),
            worth=worth(view),
            worth_leads=worth_leads(view),
            safety=safety(view),
            sections=[section(view) for section in (_EVIDENCE if as_evidence else _REPORT)],
            definitions=meanings,
            manifest=evidence.manifest(view) if as_evidence else None,
        )
        .lstrip()
    )


def _code(text: str) -> Markup:
    """Escapes the text, then sets what stands in backticks as code."""
    return Markup(re.sub(r"`([^`]+)`", r"<code>\1</code>", str(escape(text))))


def _harmless(value: object) -> object:
    """Text with no control character but line ends. Markup stays markup."""
    if not isinstance(value, str):
        return value
    return type(value)("\n".join(map(printable, str(value).split("\n"))))
