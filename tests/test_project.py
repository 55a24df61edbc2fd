"""Rules that hold across the whole project."""

import re
import runpy
import tomllib

import pytest

from tests.support import ROOT

PAGES = [ROOT / "README.md", *(ROOT / "docs").rglob("*.md"), *(ROOT / "examples").rglob("*.md")]


def test_the_reference_pages_are_current():
    generator = runpy.run_path(str(ROOT / "docs" / "reference" / "generate.py"))
    for name, text in generator["pages"]().items():
        written = (generator["FOLDER"] / name).read_text(encoding="utf-8")
        assert written == text, "run `uv run python docs/reference/generate.py`"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_link_leads_to_a_file_and_a_heading(page):
    for path, anchor in re.findall(r"\]\((?!http|#!)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]


def test_the_readme_shows_what_the_demo_prints(demo):
    shown = (ROOT / "README.md").read_text("utf-8").split("```text\n")[1].split("```")[0]
    assert demo.run("show").stdout.startswith(shown)


def test_every_mart_column_is_described(compiled):
    marts = [model for model in compiled.of_type("model") if model["schema"] == "marts"]
    assert len(marts) > 11
    for mart in marts:
        assert mart["columns"], mart["name"]
        for name, column in mart["columns"].items():
            assert column.get("description"), f"{mart['name']}.{name}"


def test_no_mart_holds_nan_or_infinity(demo):
    doubles = demo.rows(
        """
        select table_name, string_agg(format('not isfinite("{}")', column_name), ' or ') as odd
        from duckdb_columns() where schema_name = 'marts' and data_type = 'DOUBLE' group by all
        """
    )
    assert len(doubles) > 11
    found = " union all ".join(
        f"select '{mart['table_name']}' from {mart['table_name']} where {mart['odd']}"
        for mart in doubles
    )
    assert demo.rows(found) == []


def test_ingest_imports_nothing_from_baton():
    for file in (ROOT / "ingest").rglob("*.py"):
        assert not re.search(r"^\s*(from|import) baton\b", file.read_text("utf-8"), re.MULTILINE)


def test_the_version_is_the_same_everywhere(demo):
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    assert f"\nversion: {version}\n" in (ROOT / "dbt_project.yml").read_text()
    assert demo.value("select baton_version from kpi_build") == version
