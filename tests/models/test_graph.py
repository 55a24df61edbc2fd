"""The models flow one way, and subjects meet in core, whose columns are all described."""

import re

import pytest

from tests.support import ROOT

# A subject's steps may read another subject's core model.
LAYERS = {"staging": 0, "intermediate": 1, "core": 1, "marts": 2}


@pytest.fixture(scope="module")
def models(compiled):
    return compiled.of_type("model")


@pytest.fixture(scope="module")
def core(models):
    core = [model for model in models if layer(model) == "core"]
    assert len(core) > 10
    return core


def layer(model):
    return model["fqn"][1]


def test_no_model_reads_a_later_layer(compiled, models):
    backwards = [
        (model["name"], parent)
        for model in models
        for parent in model["depends_on"]["nodes"]
        if parent.startswith("model.")
        and LAYERS[layer(compiled.nodes[parent])] > LAYERS[layer(model)]
    ]

    # A user's own KPI may read these three.
    marts = ("fct_episodes", "fct_handoff_facts", "fct_handoffs")
    assert sorted(backwards) == [("int_kpis_own", f"model.baton.{mart}") for mart in marts]


def test_only_staging_reads_raw(models):
    assert {layer(model) for model in models if model["sources"]} == {"staging"}


def test_every_step_is_private_to_a_group(models):
    steps = [model for model in models if layer(model) == "intermediate"]

    open_steps = [m["name"] for m in steps if not (m["access"] == "private" and m["group"])]

    assert open_steps == ["int_episodes"]


def test_every_ref_names_the_package():
    """Inside another project, dbt would take that project's `stg_encounters` for ours."""
    files = [file for folder in ("models", "macros") for file in (ROOT / folder).rglob("*.sql")]

    assert [f.name for f in files if re.search(r"""\bref\(['"]\w+['"]\)""", f.read_text())] == []


def test_python_reads_no_model_but_those_of_core_and_the_marts(models):
    steps = {model["name"] for model in models if layer(model) in ("staging", "intermediate")}
    readers = [
        file.name
        for file in (ROOT / "baton").rglob("*.py")
        if steps & set(re.findall(r"(?:from|join) (?:\w+\.)?(\w+)", file.read_text("utf-8")))
    ]

    assert readers == []


def test_each_core_model_states_its_grain_and_tests_its_key(compiled, core):
    keyed = {
        test["attached_node"]
        for test in compiled.of_type("test")
        if test.get("test_metadata", {}).get("name") == "unique_key"
    }
    for model in core:
        assert model["description"].startswith("One row per "), model["name"]
        assert model["unique_id"] in keyed, model["name"]


def test_every_core_column_is_described(demo, core):
    for model in core:
        built = {row["column_name"] for row in demo.rows(f"describe {model['name']}")}
        described = {name for name, column in model["columns"].items() if column["description"]}
        assert described == built, model["name"]
