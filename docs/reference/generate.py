"""Writes the pages of this folder from the project's own declarations.

uv run python docs/reference/generate.py
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import click
import yaml

from baton.cli import baton
from ingest.kinds import kind_named, kinds
from ingest.project import PROJECT_DIR

FOLDER = Path(__file__).parent
_NOTICE = "<!-- Written by generate.py. Change the source that it reads, then run it. -->"


def pages() -> dict[str, str]:
    return {
        f"{write.__name__.lstrip('_')}.md": "\n\n".join([_NOTICE, *write()]) + "\n"
        for write in (_commands, _inputs, _kpis, _marts, _core)
    }


def _commands() -> Iterator[str]:
    yield "# Commands"
    yield (
        "Results go to standard output, and progress and warnings to standard error. The exit "
        "status is 0 when all is good, 1 when a build or a gate failed, 2 for bad input or usage, "
        "and 3 when a gate could not tell."
    )
    root = click.Context(baton, info_name="baton", terminal_width=100, **baton.context_settings)
    for name in baton.list_commands(root):
        command = baton.get_command(root, name)
        assert command
        yield f"## {name}"
        yield f"```text\n{command.get_help(click.Context(command, root, name))}\n```"


def _inputs() -> Iterator[str]:
    yield "# Columns of the inputs and settings"
    yield "Required columns are in bold. `baton template KIND` writes any of these to fill in."
    for kind in sorted(kinds().values(), key=lambda kind: (kind.is_setting, kind.name)):
        if kind.name == "traces":
            continue
        yield f"## {kind.name}"
        yield ("A setting. " if kind.is_setting else "") + kind.description.strip()
        yield _table(
            ["Column", "Type", "Meaning"],
            (
                [f"**{name}**" if rule.required else name, rule.type, kind.descriptions[name]]
                for name, rule in kind.columns.items()
            ),
        )
        if kind.name == "settings":
            yield _table(["Name", "Default", "Meaning"], (row.values() for row in kind.defaults()))


def _kpis() -> Iterator[str]:
    yield "# KPIs of the scorecard"
    yield (
        "[Evaluation](../evaluation.md) has the methods. Minutes saved and readmissions are "
        "measured per discharge and defined in [Outcomes](../outcomes.md)."
    )
    catalog = kind_named("kpi_catalog").defaults()
    columns = ["definition", "needs", "layer", "unit", "good_direction", "target"]
    for lens in dict.fromkeys(row["lens"] for row in catalog):
        yield f"## Lens: {lens}"
        yield _table(
            ["KPI", "Definition", "Needs", "Layer", "Unit", "Good is", "Target"],
            (
                [f"`{row['kpi']}`<br>{row['question']}", *(row.get(c, "") for c in columns)]
                for row in catalog
                if row["lens"] == lens
            ),
        )


def _marts() -> Iterator[str]:
    yield "# Marts"
    yield "`fct_` marts hold pseudonymised rows. `kpi_` and `roi_` marts hold aggregates."
    yield from _models("marts", "Mart", {"Column": "name", "Type": "data_type"})


def _core() -> Iterator[str]:
    yield "# Core tables"
    yield (
        "[Your own KPIs](../evaluation.md#from-sql) and `baton query --live` can read these, in "
        "the schema `intermediate`. They hold patients' ids and notes, so they are never published."
    )
    yield from _models("core", "Table", {"Column": "name"})


def _models(layer: str, noun: str, fields: dict[str, str]) -> Iterator[str]:
    folder = PROJECT_DIR / "models"
    block = re.compile(r"{% docs (\w+) %}(.*?){% enddocs %}", re.DOTALL)
    shared = dict(
        found for md in folder.rglob("*.md") for found in block.findall(md.read_text("utf-8"))
    )
    models = sorted(
        (
            model
            for file in (folder / layer).rglob("*.yml")
            for model in yaml.safe_load(file.read_text("utf-8")).get("models", [])
        ),
        key=lambda model: model["name"],
    )

    def described(node: dict[str, str]) -> str:
        return re.sub(r"{{ doc\('(\w+)'\) }}", lambda found: shared[found[1]], node["description"])

    yield _table([noun, "Holds"], ([f"[{m['name']}](#{m['name']})", described(m)] for m in models))
    for model in models:
        yield f"## {model['name']}"
        yield _table(
            [*fields, "Meaning"],
            ([*(c[field] for field in fields.values()), described(c)] for c in model["columns"]),
        )


def _table(headers: Sequence[str], rows: Iterable[Iterable[str]]) -> str:
    def line(cells: Iterable[str]) -> str:
        return "| " + " | ".join(" ".join(c.split()).replace("|", "\\|") for c in cells) + " |"

    return "\n".join([line(headers), "|" + "---|" * len(headers), *map(line, rows)])


if __name__ == "__main__":
    for page, text in pages().items():
        (FOLDER / page).write_text(text, encoding="utf-8")
