import os
import shutil
import subprocess

import openpyxl
import pytest
from pytest import approx

from tests.support.roi import npv


def export(warehouse, path, *arguments):
    assert warehouse.run("roi", "--xlsx", path, *arguments).exit_code == 0
    return path


def named(book, name):
    ((sheet, cell),) = book.defined_names[name].destinations
    return book[sheet][cell]


def edit(path, **values):
    """Saving also drops every cached value, so whatever opens the file next must calculate."""
    book = openpyxl.load_workbook(path)
    for name, value in values.items():
        named(book, name).value = value
    book.save(path)
    return path


def shown(path):
    book = openpyxl.load_workbook(path, data_only=True)
    return {
        f"{sheet.title}!{cell.coordinate}": cell.value
        for sheet in book
        for row in sheet.iter_rows()
        for cell in row
        if cell.value not in (None, "")
    }


def shown_npv(path):
    return named(openpyxl.load_workbook(path, data_only=True), "net_present_value").value


@pytest.fixture
def recalculate(tmp_path):
    if not shutil.which("soffice") and not os.environ.get("CI"):
        pytest.skip("LibreOffice is not installed")

    def run(*paths):
        profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
        convert = ["--headless", "--convert-to", "xlsx", "--outdir", tmp_path / "saved"]
        subprocess.run(["soffice", profile, *convert, *paths], check=True, timeout=300)
        return [tmp_path / "saved" / path.name for path in paths]

    return run


def test_the_npv_is_a_formula_with_the_marts_value_and_text_is_text(measured, tmp_path):
    path = export(measured, tmp_path / "case.xlsx")
    book = openpyxl.load_workbook(path)
    assert named(book, "net_present_value").data_type == "f"
    assert shown_npv(path) == approx(npv())
    source = named(book, "adoption").offset(column=4)
    assert (source.value, source.data_type) == ("=1+1", "s")


def test_an_edited_workbook_loads_as_a_scenario(measured, tmp_path):
    warehouse = measured.copy(tmp_path / "home")
    path = export(warehouse, tmp_path / "case.xlsx", "--scenario", "ranged")
    warehouse.ingest(edit(path, adoption=0.95)).build("roi_summary", "roi_assumptions")
    where = "where scenario = 'ranged_edited'"
    assert warehouse.value(f"select npv from roi_summary {where}") == approx(npv(adoption=0.95))
    rows = {row["name"]: row for row in warehouse.rows(f"select * from roi_assumptions {where}")}
    assert (rows["adoption"]["high"], rows["adoption"]["source"]) == (
        0.95,
        "Edited in the workbook",
    )
    assert rows["labour_cost_per_hour"]["is_default"] and not rows["ramp_months"]["is_default"]


@pytest.mark.parametrize("value", [80, None, "most"])
def test_a_workbook_with_an_impossible_value_is_refused(measured, warehouse, tmp_path, value):
    path = edit(export(measured, tmp_path / "case.xlsx"), adoption=value)
    result = warehouse.run("ingest", path)
    assert result.exit_code == 2 and "adoption" in result.stderr


@pytest.mark.slow
def test_libreoffice_calculates_every_cell_to_its_cached_value(
    measured, planned, demo, tmp_path, recalculate
):
    cases = [
        *(
            (measured, scenario)
            for scenario in ("base", "conservative", "losing", "shrunk", "wary")
        ),
        *((planned, scenario) for scenario in ("base", "dip", "minutes")),
        (demo, "base"),
    ]
    paths = [
        export(warehouse, tmp_path / f"{n}.xlsx", "--scenario", scenario)
        for n, (warehouse, scenario) in enumerate(cases)
    ]
    cached = [shown(path) for path in paths]
    for before, path in zip(cached, recalculate(*map(edit, paths)), strict=True):
        assert shown(path) == {
            cell: approx(value, abs=1e-6) if isinstance(value, float) else value
            for cell, value in before.items()
        }


@pytest.mark.slow
@pytest.mark.parametrize(
    ("pilot_name", "changes"),
    [
        ("measured", {"horizon_months": 120, "ramp_months": 0, "cautious_effects": 1}),
        ("planned", {"assumed_baton_loss_dip": 0.15, "fee_per_discharge": 1.25}),
    ],
)
def test_after_a_change_libreoffice_and_the_marts_agree(
    request, pilot_name, changes, tmp_path, recalculate
):
    warehouse = request.getfixturevalue(pilot_name).copy(tmp_path / "home")
    (saved,) = recalculate(edit(export(warehouse, tmp_path / "case.xlsx"), **changes))
    warehouse.ingest(saved).build("roi_summary")
    npvs = {row["scenario"]: row["npv"] for row in warehouse.rows("select * from roi_summary")}
    assert shown_npv(saved) == approx(npvs["base_edited"])
    assert npvs["base_edited"] != npvs["base"]
    assert "out of date" in shown(saved)["Summary!A5"]


@pytest.mark.slow
def test_a_lever_with_no_role_rates_is_priced_by_the_hour(demo, tmp_path, recalculate):
    warehouse = demo.copy(tmp_path / "home")
    warehouse.load("role_rates", "role,is_deleted\nnurse,true\nphysician,true\nother,true").build()
    path = export(warehouse, tmp_path / "case.xlsx")
    cached = shown(path)
    (saved,) = recalculate(edit(path))

    levers = {cell: value for cell, value in cached.items() if cell.startswith("Levers!")}
    assert any("priced at labour_cost_per_hour" in str(value) for value in levers.values())
    assert {cell: shown(saved)[cell] for cell in levers} == approx(levers)


def test_each_vendor_has_its_own_fee_in_the_marts_and_through_the_workbook(warehouse, tmp_path):
    quotes = """
        scenario,name,value,arm
        base,assumed_minutes_saved,10,
        base,fee_per_discharge,4,Vendor A
        base,fee_per_discharge,25,Vendor B
        free,fee_per_discharge,0,
    """
    warehouse.load("roi_assumptions", quotes).build()
    path = export(warehouse, tmp_path / "case.xlsx", "--arm", "Vendor A")
    warehouse.ingest(edit(path, fee_per_discharge=6)).build("roi_summary")

    rows = {(row["scenario"], row["arm"]): row for row in warehouse.rows("from roi_summary")}
    free, at_ten = rows["free", "planned"], rows["base", "planned"]
    for key, fee in {
        ("base", "vendor_a"): 4,
        ("base", "vendor_b"): 25,
        ("base_edited", "vendor_a"): 6,
        ("base_edited", "vendor_b"): 25,
        ("free", "vendor_b"): 0,
    }.items():
        for column, tolerance in (("npv", 1e-9), ("npv_p50", 0.05)):
            each = (free[column] - at_ten[column]) / 10
            assert rows[key][column] == approx(free[column] - fee * each, rel=tolerance)
