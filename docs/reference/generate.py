"""Writes the pages of this folder from the project's own declarations.

uv run python docs/reference/generate.py
"""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import click
import jinja2
import yaml

from baton.cli import baton
from ingest import limits
from ingest.kinds import Kind, kind_named, kinds
from ingest.project import PACKAGE_DIR, PROJECT_DIR, read_yaml

FOLDER = Path(__file__).parent
_NOTICE = "<!-- Written by generate.py. Change the source that it reads, then run it. -->"
# Longer settings are lists of words or codes, which `baton template` writes out.
_MOST_DEFAULTS = 40


def pages() -> dict[str, str]:
    return {
        f"{write.__name__.lstrip('_')}.md": "\n\n".join([_NOTICE, *write()]) + "\n"
        for write in (_commands, _inputs, _kpis, _warnings, _marts, _core)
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
    aliases = read_yaml(PACKAGE_DIR / "aliases.yml")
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
        yield f"Key: {', '.join(f'`{name}`' for name in kind.key)}."
        if kind.is_setting:
            yield from _defaults(kind)
        elif others := [
            [name, ", ".join(names)]
            for name, names in (aliases["any"] | aliases.get(kind.name, {})).items()
            if name in kind.columns
        ]:
            yield _table(["Column", "Also read from"], others)
    yield from _limits()


def _defaults(kind: Kind) -> Iterator[str]:
    rows = kind.defaults()
    if kind.name == "roi_assumptions":
        with (PROJECT_DIR / "seeds" / "roi_catalog.csv").open(encoding="utf-8") as file:
            titles = {row["name"]: row["title"] for row in csv.DictReader(file)}
        rows = [{**row, "meaning": titles[row["name"]]} for row in rows]
    has_own_page = kind.name in ("kpi_catalog", "quality_checks")
    if rows and not has_own_page and (len(rows) <= _MOST_DEFAULTS or kind.name == "settings"):
        columns = [name for name in (*kind.columns, "meaning") if any(r.get(name) for r in rows)]
        yield "It ships with these rows."
        yield _table(columns, ([row.get(name) or "" for name in columns] for row in rows))


def _limits() -> Iterator[str]:
    yield "## Limits"
    yield "Files are streamed, except that a sheet or a single JSON value is held whole."
    floor, ratio = limits.unpacked_bytes(0), limits.unpacked_bytes(limits.MB) // limits.MB
    yield _table(
        ["What", "At most"],
        [
            ["One JSON line, document or outermost item", _megabytes(limits.JSON_VALUE_BYTES)],
            ["Depth of JSON", "Python's recursion limit"],
            ["One row of a CSV", _megabytes(limits.TABLE_ROW_BYTES)],
            ["Columns", f"{limits.COLUMNS:,}"],
            ["Cells of a sheet, from A1 to the farthest", f"{limits.SHEET_CELLS:,}"],
            ["Unpacked size", f"{ratio} times the file, or {_megabytes(floor)} if that is more"],
            ["Zips within zips", f"{limits.ZIP_DEPTH} deep"],
            ["Lines that cannot be parsed", f"{limits.UNREADABLE_ROWS:,} a file"],
        ],
    )


def _megabytes(size: int) -> str:
    return f"{size // limits.MB} MB"


def _warnings() -> Iterator[str]:
    yield "# Warnings"
    yield "## About an effect"
    yield (
        "These are rows of `kpi_warnings`, the gravest first. The models `int_design_checks` and "
        "`int_input_checks` hold their thresholds."
    )
    (model,) = (PROJECT_DIR / "models").rglob("int_arm_warnings.sql")
    declarations = model.read_text("utf-8").partition("\nwith ")[0]
    warnings = vars(jinja2.Template(declarations).module)["warnings"]
    yield _table(["Warning", "Applies to", "Says"], (warning[1:] for warning in warnings))
    yield "## About the inputs"
    yield "These are rows of `kpi_data_quality`. The setting `quality_checks` moves their limits."
    columns = ["check_name", "finding", "at_most", "unit", "cure"]
    yield _table(
        ["Check", "Finding", "Limit", "Unit", "Cure"],
        ([row.get(c) or "" for c in columns] for row in kind_named("quality_checks").defaults()),
    )


def _kpis() -> Iterator[str]:
    yield "# KPIs of the scorecard"
    yield (
        "[The analyst's guide](../evaluation.md) has the methods. Minutes saved and readmissions "
        "are measured per discharge and [defined apart](../outcomes.md)."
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
